version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  commands: {absent: accepts, 'null': loses skill, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  commands/case-id-command: {absent: complains, 'null': loses skill, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  commands/case-id-command/content: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
