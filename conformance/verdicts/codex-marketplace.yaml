version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  interface: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: accepts, unknown key: accepts}
  interface/displayName: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins: {absent: complains, 'null': complains, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0: {absent: accepts, 'null': loses url and git-subdir and npm, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses skill}
  plugins/0/source: {absent: loses all, 'null': loses skill, flag: loses skill, number: loses skill, text: loses skill, list: loses skill, unknown key: accepts}
  plugins/0/source/source: {absent: loses skill, 'null': loses skill, flag: loses skill, number: loses skill, list: loses skill, object: loses skill, unknown word: loses skill}
  plugins/0/source/path: {absent: loses skill, 'null': loses skill, flag: loses skill, number: loses skill, list: loses skill, object: loses skill, unknown word: loses skill}
  plugins/0/policy: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/0/policy/installation: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/policy/authentication: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/policy/products: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0/policy/products/0: {absent: loses skill, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  plugins/0/category: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins/1: {absent: accepts, 'null': loses skill and git-subdir and npm, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/1/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  plugins/1/source: {absent: loses all, 'null': loses url, flag: loses url, number: loses url, text: loses url, list: loses url, unknown key: accepts}
  plugins/1/source/source: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: loses url}
  plugins/1/source/url: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: loses url}
  plugins/1/source/ref: {absent: accepts, 'null': accepts, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: accepts}
  plugins/1/source/sha: {absent: accepts, 'null': accepts, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: accepts}
  plugins/2: {absent: accepts, 'null': loses skill and url and npm, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/2/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  plugins/2/source: {absent: loses all, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, text: loses git-subdir, list: loses git-subdir, unknown key: accepts}
  plugins/2/source/source: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: loses git-subdir}
  plugins/2/source/url: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: loses git-subdir}
  plugins/2/source/path: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: accepts}
  plugins/3: {absent: accepts, 'null': loses skill and url and git-subdir, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  plugins/3/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  plugins/3/source: {absent: loses all, 'null': loses npm, flag: loses npm, number: loses npm, text: loses npm, list: loses npm, unknown key: accepts}
  plugins/3/source/source: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: loses npm}
  plugins/3/source/package: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: accepts}
  plugins/3/source/version: {absent: accepts, 'null': accepts, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: accepts}
  plugins/3/source/registry: {absent: accepts, 'null': accepts, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: loses npm}
