version: 0.72.0
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: accepts, unknown escape: loses all, repeated key: loses all, table: loses all, unknown key: accepts}
  description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  prompt: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
