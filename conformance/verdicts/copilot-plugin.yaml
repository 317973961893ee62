version: 1.0.102
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts}
  version: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  author: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  author/name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  author/email: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  author/url: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  homepage: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  repository: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  license: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  keywords: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  keywords/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  category: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  tags: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  tags/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  skills: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses skill, object: loses all}
  skills/0: {absent: accepts, 'null': loses agent and hook and local server, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses skill}
  agents: {absent: accepts, 'null': accepts, flag: loses agent, number: loses agent, list: loses agent, object: loses agent, unknown word: loses agent}
  hooks: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, list: loses hook, object: loses hook, unknown word: loses hook}
  mcpServers: {absent: accepts, 'null': complains, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: loses local server}
