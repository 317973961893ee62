version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  version: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  description: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  author: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  author/name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  author/email: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  author/url: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  homepage: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  repository: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  license: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  keywords: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  keywords/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  skills: {absent: accepts, 'null': accepts, flag: loses skill, number: loses skill, list: loses skill, object: loses skill, unknown word: loses skill}
  hooks: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, list: loses hook, object: loses hook, unknown word: loses hook}
  mcpServers: {absent: accepts, 'null': accepts, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: loses local server}
  apps: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: complains}
  interface: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: accepts, unknown key: accepts}
  interface/displayName: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/shortDescription: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/longDescription: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/developerName: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/category: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/websiteURL: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/privacyPolicyURL: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/termsOfServiceURL: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/composerIcon: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: complains}
  interface/logo: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: complains}
  interface/logoDark: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: complains}
  interface/screenshots: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  interface/screenshots/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: complains}
  interface/capabilities: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  interface/capabilities/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface/defaultPrompt: {absent: accepts, 'null': accepts, flag: complains, number: complains, text: accepts, object: complains}
  interface/defaultPrompt/0: {absent: accepts, 'null': complains, flag: complains, number: complains, list: complains, object: complains, unknown word: accepts}
  interface/brandColor: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
