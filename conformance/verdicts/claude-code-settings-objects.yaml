version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  attribution: {absent: accepts, 'null': loses all, flag: accepts, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  attribution/commit: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  attribution/pr: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  attribution/sessionUrl: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoMode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  autoMode/allow: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  autoMode/allow/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  autoMode/environment: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  autoMode/environment/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  autoMode/hard_deny: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  autoMode/hard_deny/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  autoMode/soft_deny: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  autoMode/soft_deny/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  autoMode/classifyAllShell: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  env/HIVE: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  fileSuggestion: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  fileSuggestion/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  fileSuggestion/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  modelOverrides: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  modelOverrides/bees: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  permissions: {absent: accepts, 'null': loses Stop command, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  permissions/allow: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  permissions/allow/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  permissions/ask: {absent: accepts, 'null': loses Stop command and deny rule, flag: loses all, number: loses all, text: loses all, object: loses all}
  permissions/ask/0: {absent: accepts, 'null': accepts, flag: loses ask rule, number: loses ask rule, list: loses ask rule, object: loses ask rule, unknown word: loses ask rule}
  permissions/deny: {absent: accepts, 'null': loses Stop command and ask rule, flag: loses all, number: loses all, text: loses all, object: loses all}
  permissions/deny/0: {absent: accepts, 'null': accepts, flag: loses deny rule, number: loses deny rule, list: loses deny rule, object: loses deny rule, unknown word: loses deny rule}
  permissions/additionalDirectories: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  permissions/additionalDirectories/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  permissions/defaultMode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  permissions/disableAutoMode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  permissions/disableBypassPermissionsMode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  permissions/blockReadsOutsideWorkingDirectories: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  permissions/blockWritesOutsideWorkingDirectories: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  permissions/denyInsteadOfPrompting: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  permissions/webFetchAllowRulesSkipAsk: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  permissions/blockReadsExemptPaths: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  permissions/workingDirectoriesAsGiven: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  permissions/workingDirectoriesExclude: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  remote: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  remote/defaultEnvironmentId: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  skillOverrides: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  skillOverrides/bees: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  spinnerVerbs: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  spinnerVerbs/mode: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  spinnerVerbs/verbs: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  spinnerVerbs/verbs/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sshConfigs: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sshConfigs/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sshConfigs/0/id: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sshConfigs/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sshConfigs/0/sshHost: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sshConfigs/0/sshPort: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  sshConfigs/0/sshIdentityFile: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sshConfigs/0/startDirectory: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  statusLine: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  statusLine/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  statusLine/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  statusLine/padding: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  statusLine/refreshInterval: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  statusLine/hideVimModeIndicator: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  voice: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  voice/enabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  voice/mode: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  voice/autoSubmit: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  worktree: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  worktree/symlinkDirectories: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  worktree/symlinkDirectories/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  worktree/sparsePaths: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  worktree/sparsePaths/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  worktree/baseRef: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  worktree/bgIsolation: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  worktree/location: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
