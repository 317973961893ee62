version: 1.19.5
fields:
  (file): {byte order mark: accepts, CRLF: accepts, invalid YAML: loses description and agent and model and subtask, colon: accepts, colon after a hyphenated key: loses description and agent and model and subtask, two brackets: loses description and agent and model and subtask, bare star: loses description and agent and model and subtask, repeated key: loses description and agent and model and subtask, unknown key: accepts}
  description: {absent: accepts, 'null': loses command and agent and model and subtask, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  agent: {absent: accepts, 'null': loses command and description and model and subtask, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  model: {absent: accepts, 'null': loses command and description and agent and subtask, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  variant: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  subtask: {absent: accepts, 'null': loses command and description and agent and model, number: loses all, text: loses all, list: loses all, object: loses all}
