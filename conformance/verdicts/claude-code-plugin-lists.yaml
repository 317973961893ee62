version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  skills: {absent: accepts, 'null': loses skill and command and agent and stdio and lsp, flag: loses all, number: loses all, text: loses all, object: loses all}
  skills/0: {absent: accepts, 'null': loses skill and command and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  commands: {absent: accepts, 'null': loses skill and extra and agent and stdio and lsp, flag: loses all, number: loses all, text: loses all, object: loses all}
  commands/0: {absent: accepts, 'null': loses skill and extra and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  agents: {absent: accepts, 'null': loses skill and extra and command and stdio and lsp, flag: loses all, number: loses all, text: loses all, object: loses all}
  agents/0: {absent: accepts, 'null': loses skill and extra and command and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hooks: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: complains}
  hooks/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: complains, unknown word: loses all}
  mcpServers: {absent: accepts, 'null': loses skill and extra and command and agent and lsp, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcpServers/0: {absent: accepts, 'null': loses skill and extra and command and agent and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  lspServers: {absent: accepts, 'null': loses skill and extra and command and agent and stdio, flag: loses all, number: loses all, text: loses all, object: loses all}
  lspServers/0: {absent: accepts, 'null': loses skill and extra and command and agent and stdio, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  outputStyles: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  outputStyles/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  workflows: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  workflows/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  experimental: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  experimental/themes: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  experimental/themes/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  experimental/monitors: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  experimental/monitors/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  experimental/monitors/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  experimental/monitors/0/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  experimental/monitors/0/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  experimental/monitors/0/when: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  experimental/evals: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: accepts, object: loses all, unknown word: accepts}
