version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, invalid YAML: loses all, unknown key: accepts}
  interface: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  interface/display_name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  interface/short_description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  interface/icon_small: {absent: accepts, 'null': accepts, flag: loses small icon, number: loses small icon, list: loses all, object: loses all, unknown word: loses small icon}
  interface/icon_large: {absent: accepts, 'null': accepts, flag: loses large icon, number: loses large icon, list: loses all, object: loses all, unknown word: loses large icon}
  interface/brand_color: {absent: accepts, 'null': accepts, flag: loses colour, number: loses colour, list: loses all, object: loses all, unknown word: loses colour}
  interface/default_prompt: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  dependencies: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  dependencies/tools: {absent: accepts, 'null': loses policy and interface and small icon and large icon and colour, flag: loses all, number: loses all, text: loses all, object: loses all}
  dependencies/tools/0: {absent: accepts, 'null': loses policy and interface and small icon and large icon and colour, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  dependencies/tools/0/type: {absent: loses dependency, 'null': loses dependency, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  dependencies/tools/0/value: {absent: loses dependency, 'null': loses dependency, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  dependencies/tools/0/description: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  dependencies/tools/0/transport: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  dependencies/tools/0/url: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: loses all, object: loses all, unknown word: accepts}
  policy: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  policy/allow_implicit_invocation: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  policy/products: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  policy/products/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
