version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  version: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  author: {absent: accepts, 'null': complains, flag: complains, number: complains, text: complains, list: complains, unknown key: accepts}
  author/name: {absent: complains, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
