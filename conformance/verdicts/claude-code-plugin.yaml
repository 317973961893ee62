version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  $schema: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  displayName: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  version: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  description: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  author: {absent: accepts, 'null': complains, flag: complains, number: complains, text: complains, list: complains, unknown key: accepts}
  author/name: {absent: complains, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  author/email: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  author/url: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  homepage: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: complains}
  repository: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  license: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  keywords: {absent: accepts, 'null': complains, flag: complains, number: complains, text: complains, object: complains}
  keywords/0: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  metadata: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  defaultEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  skills: {absent: accepts, 'null': loses skill and command and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  commands: {absent: accepts, 'null': loses skill and extra and agent and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  agents: {absent: accepts, 'null': loses skill and extra and command and stdio and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hooks: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: complains, unknown word: loses all}
  mcpServers: {absent: accepts, 'null': loses skill and extra and command and agent and lsp, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  lspServers: {absent: accepts, 'null': loses skill and extra and command and agent and stdio, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  outputStyles: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  workflows: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  userConfig/token: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  userConfig/token/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig/token/title: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/token/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/token/sensitive: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  userConfig/token/required: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  userConfig/token/multiple: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  userConfig/side: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  userConfig/side/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig/side/title: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/side/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/side/options: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  userConfig/side/options/0: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig/side/options/1: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/side/default: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig/frames: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  userConfig/frames/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  userConfig/frames/title: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/frames/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  userConfig/frames/default: {absent: accepts, 'null': loses all, flag: accepts, text: accepts, list: accepts, object: loses all}
  userConfig/frames/min: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  userConfig/frames/max: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  settings: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  channels: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  channels/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  channels/0/server: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  channels/0/displayName: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  channels/0/userConfig: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  channels/0/userConfig/box: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  channels/0/userConfig/box/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  channels/0/userConfig/box/title: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  channels/0/userConfig/box/description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  experimental: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  experimental/themes: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  experimental/monitors: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
