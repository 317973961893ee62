version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  sandbox: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/allowAppleEvents: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/allowManagedExcludedCommandsOnly: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/allowNestedUserNamespaces: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/allowNewRepositories: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/allowUnsandboxedCommands: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/autoAllowBashIfSandboxed: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/enabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/enableWeakerNestedSandbox: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/enableWeakerNetworkIsolation: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/failIfUnavailable: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/bwrapPath: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/socatPath: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/limits: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/excludedCommands: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/excludedCommands/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/ignoreViolations: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  sandbox/ignoreViolations/git: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/ignoreViolations/git/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/ripgrep: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/ripgrep/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/ripgrep/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/ripgrep/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/filesystem: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/filesystem/allowRead: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/filesystem/allowRead/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/filesystem/allowWrite: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/filesystem/allowWrite/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/filesystem/denyRead: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/filesystem/denyRead/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/filesystem/denyWrite: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/filesystem/denyWrite/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/filesystem/allowManagedReadPathsOnly: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/filesystem/disabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/network/allowedDomains: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/allowedDomains/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/deniedDomains: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/deniedDomains/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/trustGitOverSsh: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/trustGitOverSsh/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/allowMachLookup: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/allowMachLookup/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/allowUnixSockets: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/allowUnixSockets/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/allow: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sandbox/network/ask: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sandbox/network/deny: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sandbox/network/allowAllUnixSockets: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/allowLocalBinding: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/allowManagedDomainsOnly: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/strictAllowlist: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/allowLocalPorts: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/allowLocalPorts/0: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/covers: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sandbox/network/httpProxyPort: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/socksProxyPort: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/network/tlsTerminate: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/network/tlsTerminate/excludeDomains: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/tlsTerminate/excludeDomains/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/tlsTerminate/extraCaCertPaths: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/network/tlsTerminate/extraCaCertPaths/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/network/tlsTerminate/onlyWhereNeeded: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/credentials: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/credentials/preset: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  sandbox/credentials/files: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/credentials/files/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/credentials/files/0/path: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/credentials/files/0/mode: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  sandbox/credentials/envVars: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/credentials/envVars/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/credentials/envVars/0/name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/credentials/envVars/0/mode: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  sandbox/credentials/allowPlaintextInject: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  sandbox/credentials/awsPairs: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  sandbox/credentials/awsPairs/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/credentials/awsPairs/0/accessKeyIdVar: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/credentials/awsPairs/0/secretAccessKeyVar: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/credentials/awsPairs/0/sessionTokenVar: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  sandbox/credentials/sigv4: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  sandbox/credentials/sigv4/presigned: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  sandbox/credentials/sigv4/sigv4a: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  sandbox/credentials/sigv4/streaming: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
