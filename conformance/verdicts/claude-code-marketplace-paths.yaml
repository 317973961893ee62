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
  plugins/0/skills: {absent: accepts, 'null': loses skill and command and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/commands: {absent: accepts, 'null': loses skill and extra and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/agents: {absent: accepts, 'null': loses skill and extra and command and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/mcpServers: {absent: accepts, 'null': loses skill and extra and command and agent and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/lspServers: {absent: accepts, 'null': loses skill and extra and command and agent and stdio, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/outputStyles: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/workflows: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
