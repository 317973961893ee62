version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  owner: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  owner/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/email: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  $schema: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  version: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  metadata: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  metadata/pluginRoot: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  metadata/description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  metadata/version: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  allowCrossMarketplaceDependenciesOn: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  allowCrossMarketplaceDependenciesOn/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  forceRemoveDeletedPlugins: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  renames: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  renames/skep: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  plugins: {absent: complains, 'null': complains, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  plugins/0/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/$schema: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/displayName: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/version: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/author: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/author/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/author/email: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/author/url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/homepage: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/repository: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/license: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/keywords: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/keywords/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/metadata: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  plugins/0/defaultEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/category: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/tags: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/tags/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/strict: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  plugins/0/relevance: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  plugins/0/relevance/topic: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/relevance/signals/cwd: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/relevance/signals/cwd/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals/cli: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/relevance/signals/cli/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals/hosts: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/relevance/signals/hosts/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals/filesRead: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/relevance/signals/filesRead/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals/manifestDeps: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/relevance/signals/manifestDeps/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/relevance/signals/manifestDeps/0/file: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/0/relevance/signals/manifestDeps/0/pattern: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
