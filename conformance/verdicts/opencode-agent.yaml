version: 1.19.5
fields:
  (file): {byte order mark: accepts, CRLF: accepts, invalid YAML: loses description and permission, colon: accepts, colon after a hyphenated key: loses description and permission, two brackets: loses description and permission, bare star: loses description and permission, repeated key: loses description and permission, unknown key: accepts}
  description: {absent: accepts, 'null': loses agent and permission, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  variant: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  prompt: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  temperature: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  top_p: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  steps: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  maxSteps: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  hidden: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  disable: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  color: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  options: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  options/effort: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  tools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  tools/write: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  permission: {absent: accepts, 'null': loses agent and description, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  permission/edit: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  permission/webfetch: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  permission/bash: {absent: accepts, 'null': loses agent and description, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  permission/bash/rm *: {absent: accepts, 'null': loses agent and description, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
