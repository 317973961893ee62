version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  commands: {absent: accepts, 'null': loses skill and stdio and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  commands/case-id-command: {absent: complains, 'null': loses skill and stdio and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  commands/case-id-command/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  commands/case-id-command/description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  commands/case-id-command/argumentHint: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  commands/case-id-command/model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  commands/case-id-command/allowedTools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  commands/case-id-command/allowedTools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: complains}
  hooks/SessionEnd: {absent: accepts, 'null': complains, flag: complains, number: complains, text: complains, object: complains}
  mcpServers: {absent: accepts, 'null': loses skill and command and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  mcpServers/case-id-stdio: {absent: accepts, 'null': loses skill and command and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcpServers/case-id-stdio/type: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcpServers/case-id-stdio/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcpServers/case-id-stdio/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcpServers/case-id-stdio/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcpServers/case-id-stdio/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcpServers/case-id-stdio/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcpServers/case-id-stdio/timeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  mcpServers/case-id-stdio/alwaysLoad: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  lspServers: {absent: accepts, 'null': loses skill and command and stdio, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  lspServers/hive: {absent: accepts, 'null': loses skill and command and stdio, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  lspServers/hive/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  lspServers/hive/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  lspServers/hive/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  lspServers/hive/extensionToLanguage: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  lspServers/hive/extensionToLanguage/.case-id: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  lspServers/hive/transport: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  lspServers/hive/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  lspServers/hive/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  lspServers/hive/initializationOptions: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  lspServers/hive/settings: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  lspServers/hive/workspaceFolder: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  lspServers/hive/startupTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  lspServers/hive/shutdownTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  lspServers/hive/requestTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  lspServers/hive/restartOnCrash: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  lspServers/hive/maxRestarts: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  lspServers/hive/diagnostics: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  themes: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  monitors: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  monitors/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  monitors/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  monitors/0/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  monitors/0/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  monitors/0/when: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
