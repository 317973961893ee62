version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  enabledPlugins: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  enabledPlugins/kit@shop: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: accepts, object: loses all}
  pluginConfigs: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  pluginConfigs/kit@shop: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  pluginConfigs/kit@shop/options: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  pluginConfigs/kit@shop/options/hive: {absent: accepts, 'null': loses all, flag: accepts, number: accepts, list: accepts, object: loses all, unknown word: accepts}
  pluginConfigs/kit@shop/mcpServers: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  pluginConfigs/kit@shop/mcpServers/ledger: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  pluginConfigs/kit@shop/mcpServers/ledger/hive: {absent: accepts, 'null': loses all, flag: accepts, number: accepts, list: accepts, object: loses all, unknown word: accepts}
  allowedChannelPlugins: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  allowedChannelPlugins/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  allowedChannelPlugins/0/marketplace: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  allowedChannelPlugins/0/plugin: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  extraKnownMarketplaces: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  extraKnownMarketplaces/shop: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  extraKnownMarketplaces/shop/source: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  extraKnownMarketplaces/shop/source/source: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: loses all}
  extraKnownMarketplaces/shop/source/path: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  extraKnownMarketplaces/shop/autoUpdate: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  strictKnownMarketplaces: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, object: loses all}
  strictKnownMarketplaces/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  strictKnownMarketplaces/0/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  strictKnownMarketplaces/0/repo: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  strictKnownMarketplaces/0/ref: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  strictKnownMarketplaces/0/path: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  blockedMarketplaces: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, object: loses all}
  blockedMarketplaces/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  blockedMarketplaces/0/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  blockedMarketplaces/0/hostPattern: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
