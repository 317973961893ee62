version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: loses all}
  hive: {absent: accepts, 'null': complains, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  hive/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hive/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  hive/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hive/extensionToLanguage: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  hive/extensionToLanguage/.case-id: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hive/transport: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hive/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hive/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hive/initializationOptions: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  hive/settings: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  hive/workspaceFolder: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hive/startupTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  hive/shutdownTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  hive/requestTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  hive/restartOnCrash: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  hive/maxRestarts: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  hive/diagnostics: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
