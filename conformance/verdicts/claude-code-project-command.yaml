version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, no frontmatter: loses when to use and fork and model and effort, invalid YAML: accepts, unknown key: accepts}
  description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  when_to_use: {absent: accepts, 'null': accepts, flag: loses when to use, number: loses when to use, list: loses when to use, object: loses when to use}
  argument-hint: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  arguments: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  arguments/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  allowed-tools: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  allowed-tools/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  disallowed-tools: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  disallowed-tools/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  disable-model-invocation: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  user-invocable: {absent: accepts, 'null': loses command, number: loses command, text: loses command, list: loses command, object: loses command}
  model: {absent: accepts, 'null': accepts, flag: loses model, number: loses model, list: loses model, object: loses model}
  effort: {absent: accepts, 'null': accepts, flag: loses effort, number: loses effort, list: loses effort, object: loses effort, unknown word: loses effort}
  context: {absent: loses model, 'null': loses model, flag: loses fork and model, number: loses fork and model, list: loses fork and model, object: loses fork and model, unknown word: loses fork and model}
  agent: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  shell: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
