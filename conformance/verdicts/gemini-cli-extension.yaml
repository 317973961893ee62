version: 0.72.0
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  version: {absent: loses all, 'null': loses all, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  contextFileName: {absent: accepts, 'null': accepts, flag: loses context, number: loses context, list: loses context, object: loses context, unknown word: loses context}
  mcpServers: {absent: accepts, 'null': accepts, flag: loses server and argument and variable, number: loses server and argument and variable, text: loses server and argument and variable, list: loses server and argument and variable, unknown key: accepts}
  mcpServers/case-id: {absent: accepts, 'null': loses skill and context and exclusion, flag: loses server and argument and variable, number: loses server and argument and variable, text: loses server and argument and variable, list: loses server and argument and variable, unknown key: accepts}
  mcpServers/case-id/command: {absent: loses server and argument and variable, 'null': loses server and argument and variable, flag: loses server and argument and variable, number: loses server and argument and variable, list: loses server and argument and variable, object: loses server and argument and variable}
  mcpServers/case-id/args: {absent: accepts, 'null': accepts, flag: loses argument and variable, number: loses argument and variable, text: loses argument and variable, object: loses argument and variable}
  mcpServers/case-id/args/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: loses argument, unknown word: accepts}
  mcpServers/case-id/env: {absent: accepts, 'null': accepts, flag: loses variable, number: loses variable, text: loses variable, list: loses variable, unknown key: accepts}
  mcpServers/case-id/env/HIVE: {absent: accepts, 'null': accepts, flag: loses server and argument and variable, number: loses server and argument and variable, list: loses server and argument and variable, object: loses server and argument and variable, unknown word: accepts}
  mcpServers/case-id/cwd: {absent: accepts, 'null': accepts, flag: loses server and argument and variable, number: loses server and argument and variable, list: loses server and argument and variable, object: loses server and argument and variable, unknown word: loses server and argument and variable}
  mcpServers/case-id/timeout: {absent: accepts, 'null': accepts, flag: loses server and argument and variable, text: loses server and argument and variable, list: loses server and argument and variable, object: loses server and argument and variable}
  mcpServers/case-id/description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  mcpServers/case-id/excludeTools: {absent: accepts, 'null': accepts, flag: loses server and argument and variable, number: loses server and argument and variable, text: loses server's exclusion, object: loses server and argument and variable}
  mcpServers/case-id/excludeTools/0: {absent: accepts, 'null': accepts, flag: loses server's exclusion, number: loses server's exclusion, list: loses server's exclusion, object: loses server's exclusion}
  excludeTools: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses exclusion, object: loses all}
  excludeTools/0: {absent: accepts, 'null': accepts, flag: loses exclusion, number: loses exclusion, list: loses exclusion, object: loses exclusion}
  migratedTo: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  plan: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  plan/directory: {absent: accepts, 'null': accepts, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  settings: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: accepts, object: loses all}
  settings/0: {absent: accepts, 'null': loses all, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  settings/0/name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  settings/0/description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  settings/0/envVar: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  settings/0/sensitive: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  themes: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: accepts, object: loses all}
  themes/0: {absent: accepts, 'null': loses all, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  themes/0/name: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  themes/0/type: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  themes/0/text: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: complains, list: accepts, unknown key: accepts}
  themes/0/text/primary: {absent: accepts, 'null': accepts, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
