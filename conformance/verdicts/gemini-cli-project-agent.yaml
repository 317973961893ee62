version: 0.72.0
fields:
  (file): {byte order mark: accepts, CRLF: accepts, no frontmatter: loses all, invalid YAML: loses all, colon: loses all, colon after a hyphenated key: loses all, two brackets: loses all, bare star: loses all, repeated key: loses all, unknown key: loses all}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  display_name: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  kind: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  tools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  tools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  temperature: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  max_turns: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  timeout_mins: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
