version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  additionalMarketplaces: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  additionalMarketplaces/shop: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  additionalMarketplaces/shop/source: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, list: accepts, unknown key: accepts}
  additionalMarketplaces/shop/source/source: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: loses all}
  additionalMarketplaces/shop/source/path: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  additionalMarketplaces/shop/autoUpdate: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  allowedMarketplaces: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, object: loses all}
  allowedMarketplaces/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  allowedMarketplaces/0/source: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  allowedMarketplaces/0/path: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/filesystem: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/filesystem/allow: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sandbox/filesystem/allow/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/filesystem/ask: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sandbox/filesystem/ask/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/filesystem/deny: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: accepts, object: loses all}
  sandbox/filesystem/deny/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: accepts, object: loses all, unknown word: accepts}
