version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  owner: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  owner/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/email: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  owner/url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plugins: {absent: complains, 'null': complains, flag: loses all, number: loses all, text: loses all, object: loses all}
  plugins/0: {absent: accepts, 'null': accepts, flag: loses github, number: loses github, text: loses github, list: loses github, unknown key: accepts}
  plugins/0/name: {absent: loses github, 'null': loses github, flag: loses github, number: loses github, list: loses github, object: loses github}
  plugins/0/source: {absent: loses github, 'null': loses github, flag: loses github, number: loses github, text: loses github, list: loses github, unknown key: accepts}
  plugins/0/source/source: {absent: loses github, 'null': loses github, flag: loses github, number: loses github, list: loses github, object: loses github, unknown word: loses github}
  plugins/0/source/repo: {absent: loses github, 'null': loses github, flag: loses github, number: loses github, list: loses github, object: loses github, unknown word: accepts}
  plugins/0/source/ref: {absent: accepts, 'null': loses github, flag: loses github, number: loses github, list: loses github, object: loses github, unknown word: accepts}
  plugins/0/source/sha: {absent: accepts, 'null': loses github, flag: loses github, number: loses github, list: loses github, object: loses github, unknown word: loses github}
  plugins/1: {absent: accepts, 'null': accepts, flag: loses url, number: loses url, text: loses url, list: loses url, unknown key: accepts}
  plugins/1/name: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url}
  plugins/1/source: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, text: loses url, list: loses url, unknown key: accepts}
  plugins/1/source/source: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: loses url}
  plugins/1/source/url: {absent: loses url, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: accepts}
  plugins/1/source/ref: {absent: accepts, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: accepts}
  plugins/1/source/sha: {absent: accepts, 'null': loses url, flag: loses url, number: loses url, list: loses url, object: loses url, unknown word: loses url}
  plugins/2: {absent: accepts, 'null': accepts, flag: loses git-subdir, number: loses git-subdir, text: loses git-subdir, list: loses git-subdir, unknown key: accepts}
  plugins/2/name: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir}
  plugins/2/source: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, text: loses git-subdir, list: loses git-subdir, unknown key: accepts}
  plugins/2/source/source: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: loses git-subdir}
  plugins/2/source/url: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: accepts}
  plugins/2/source/path: {absent: loses git-subdir, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: accepts}
  plugins/2/source/ref: {absent: accepts, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: accepts}
  plugins/2/source/sha: {absent: accepts, 'null': loses git-subdir, flag: loses git-subdir, number: loses git-subdir, list: loses git-subdir, object: loses git-subdir, unknown word: loses git-subdir}
  plugins/3: {absent: accepts, 'null': accepts, flag: loses npm, number: loses npm, text: loses npm, list: loses npm, unknown key: accepts}
  plugins/3/name: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm}
  plugins/3/source: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, text: loses npm, list: loses npm, unknown key: accepts}
  plugins/3/source/source: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: loses npm}
  plugins/3/source/package: {absent: loses npm, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: accepts}
  plugins/3/source/version: {absent: accepts, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: accepts}
  plugins/3/source/registry: {absent: accepts, 'null': loses npm, flag: loses npm, number: loses npm, list: loses npm, object: loses npm, unknown word: loses npm}
  plugins/4: {absent: accepts, 'null': accepts, flag: loses archive, number: loses archive, text: loses archive, list: loses archive, unknown key: accepts}
  plugins/4/name: {absent: loses archive, 'null': loses archive, flag: loses archive, number: loses archive, list: loses archive, object: loses archive}
  plugins/4/source: {absent: loses archive, 'null': loses archive, flag: loses archive, number: loses archive, text: loses archive, list: loses archive, unknown key: accepts}
  plugins/4/source/source: {absent: loses archive, 'null': loses archive, flag: loses archive, number: loses archive, list: loses archive, object: loses archive, unknown word: loses archive}
  plugins/4/source/url: {absent: loses archive, 'null': loses archive, flag: loses archive, number: loses archive, list: loses archive, object: loses archive, unknown word: loses archive}
  plugins/4/source/sha256: {absent: accepts, 'null': loses archive, flag: loses archive, number: loses archive, list: loses archive, object: loses archive, unknown word: loses archive}
  plugins/5: {absent: accepts, 'null': accepts, flag: loses command, number: loses command, text: loses command, list: loses command, unknown key: accepts}
  plugins/5/name: {absent: loses command, 'null': loses command, flag: loses command, number: loses command, list: loses command, object: loses command}
  plugins/5/source: {absent: loses command, 'null': loses command, flag: loses command, number: loses command, text: loses command, list: loses command, unknown key: accepts}
  plugins/5/source/source: {absent: loses command, 'null': loses command, flag: loses command, number: loses command, list: loses command, object: loses command, unknown word: loses command}
  plugins/5/source/command: {absent: loses command, 'null': loses command, flag: loses command, number: loses command, list: loses command, object: loses command, unknown word: accepts}
  plugins/5/source/timeout: {absent: accepts, 'null': loses command, flag: loses command, text: loses command, list: loses command, object: loses command}
  plugins/5/source/mode: {absent: accepts, 'null': loses command, flag: loses command, number: loses command, list: loses command, object: loses command, unknown word: loses command}
