version: 2.1.358
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: complains}
  case-id-stdio: {absent: accepts, 'null': complains, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  case-id-stdio/type: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  case-id-stdio/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  case-id-stdio/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  case-id-stdio/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  case-id-stdio/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  case-id-stdio/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  case-id-stdio/timeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  case-id-stdio/alwaysLoad: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
