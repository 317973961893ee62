version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  allowedMcpServers: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  allowedMcpServers/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  allowedMcpServers/0/serverName: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  allowedProviders: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  allowedProviders/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  attributionProjectPolicy: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  attributionProjectPolicy/default: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  deniedMcpServers: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  deniedMcpServers/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  deniedMcpServers/0/serverName: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  footerLinksRegexes: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  footerLinksRegexes/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  footerLinksRegexes/0/type: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  footerLinksRegexes/0/pattern: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  footerLinksRegexes/0/url: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  inferenceIdpOidc: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  managedMcpServers: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelPicker: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelPicker/options: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  modelPicker/options/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelPicker/options/0/model: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  modelPicker/replaceBuiltInOptions: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  modelPricing: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelPricing/multiplier: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  modelSettings: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelSettings/haiku: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  modelSettings/haiku/effortLevel: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  pluginRedirects: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  pluginRedirects/old@shop: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  policyHelper: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  policyHelper/path: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  spellcheck: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  spellcheck/enabled: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  spellcheck/language: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  spinnerTipsOverride: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  spinnerTipsOverride/excludeDefault: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  spinnerTipsOverride/tips: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  spinnerTipsOverride/tips/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  strictPluginOnlyCustomization: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  subagentStatusLine: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  subagentStatusLine/type: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  subagentStatusLine/command: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  vimInsertModeRemaps: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  vimInsertModeRemaps/jj: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
