version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  skills: {absent: accepts, 'null': accepts, flag: loses skill, number: loses skill, text: loses skill, object: loses skill}
  skills/0: {absent: accepts, 'null': complains, flag: loses skill, number: loses skill, list: loses skill, object: loses skill, unknown word: loses skill}
  hooks: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: loses hook}
  hooks/hooks: {absent: accepts, 'null': complains, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: accepts}
  hooks/hooks/Stop: {absent: accepts, 'null': complains, flag: loses hook, number: loses hook, text: loses hook, object: loses hook}
  hooks/hooks/Stop/0: {absent: accepts, 'null': complains, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: accepts}
  hooks/hooks/Stop/0/hooks: {absent: accepts, 'null': complains, flag: loses hook, number: loses hook, text: loses hook, object: loses hook}
  hooks/hooks/Stop/0/hooks/0: {absent: accepts, 'null': complains, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: accepts}
  hooks/hooks/Stop/0/hooks/0/type: {absent: loses hook, 'null': loses hook, flag: loses hook, number: loses hook, list: loses hook, object: loses hook, unknown word: loses hook}
  hooks/hooks/Stop/0/hooks/0/command: {absent: loses hook, 'null': loses hook, flag: loses hook, number: loses hook, list: loses hook, object: loses hook, unknown word: accepts}
  mcpServers: {absent: accepts, 'null': accepts, flag: loses local server, number: loses local server, text: loses local server, list: loses local server, unknown key: complains}
  mcpServers/hive-local: {absent: accepts, 'null': complains, flag: loses local server, number: loses local server, text: loses local server, list: loses local server, unknown key: accepts}
  mcpServers/hive-local/command: {absent: loses local server, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: accepts}
