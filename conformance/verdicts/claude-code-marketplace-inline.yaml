version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  owner: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  owner/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/email: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins: {absent: complains, 'null': complains, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  plugins/0/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/commands: {absent: accepts, 'null': loses skill and stdio and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/commands/case-id-command: {absent: complains, 'null': loses skill and stdio and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/commands/case-id-command/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/commands/case-id-command/description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/commands/case-id-command/argumentHint: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/commands/case-id-command/model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/commands/case-id-command/allowedTools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/commands/case-id-command/allowedTools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/hooks: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/hooks/SessionEnd: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/mcpServers: {absent: accepts, 'null': loses skill and command and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/mcpServers/case-id-stdio: {absent: accepts, 'null': loses skill and command and lsp, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/mcpServers/case-id-stdio/type: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/mcpServers/case-id-stdio/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/mcpServers/case-id-stdio/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/mcpServers/case-id-stdio/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/mcpServers/case-id-stdio/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/mcpServers/case-id-stdio/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/mcpServers/case-id-stdio/timeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/mcpServers/case-id-stdio/alwaysLoad: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers: {absent: accepts, 'null': loses skill and command and stdio, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/lspServers/hive: {absent: accepts, 'null': loses skill and command and stdio, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/lspServers/hive/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/lspServers/hive/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/lspServers/hive/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/lspServers/hive/extensionToLanguage: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  plugins/0/lspServers/hive/extensionToLanguage/.case-id: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/lspServers/hive/transport: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/lspServers/hive/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/lspServers/hive/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/lspServers/hive/initializationOptions: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  plugins/0/lspServers/hive/settings: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  plugins/0/lspServers/hive/workspaceFolder: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/lspServers/hive/startupTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers/hive/shutdownTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers/hive/requestTimeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers/hive/restartOnCrash: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers/hive/maxRestarts: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/lspServers/hive/diagnostics: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
