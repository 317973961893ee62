version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: loses all}
  description: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks: {absent: accepts, 'null': complains, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/PreToolUse: {absent: accepts, 'null': loses stop command, flag: loses all, number: loses all, text: loses all, object: loses all}
  hooks/PreToolUse/0: {absent: accepts, 'null': loses stop command, flag: loses all, number: loses all, text: loses all, list: loses preToolUse command and preToolUse mcpTool, unknown key: accepts}
  hooks/PreToolUse/0/matcher: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks: {absent: accepts, 'null': loses stop command, flag: loses all, number: loses all, text: loses all, object: loses all}
  hooks/PreToolUse/0/hooks/0: {absent: accepts, 'null': loses preToolUse mcpTool and stop command, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/PreToolUse/0/hooks/0/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hooks/PreToolUse/0/hooks/0/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks/0/commandWindows: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks/0/timeout: {absent: accepts, 'null': accepts, flag: loses all, text: loses all, list: loses all, object: loses all}
  hooks/PreToolUse/0/hooks/0/async: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  hooks/PreToolUse/0/hooks/0/statusMessage: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks/0/additionalContextLimit: {absent: accepts, 'null': accepts, flag: loses all, text: loses all, list: loses all, object: loses all}
  hooks/PreToolUse/0/hooks/1: {absent: accepts, 'null': loses preToolUse command and stop command, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/PreToolUse/0/hooks/1/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hooks/PreToolUse/0/hooks/1/server: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks/1/tool: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  hooks/PreToolUse/0/hooks/1/input: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/PreToolUse/0/hooks/1/input/hive: {absent: accepts, 'null': loses all, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  hooks/PreToolUse/0/hooks/1/timeout: {absent: accepts, 'null': accepts, flag: loses all, text: loses all, list: loses all, object: loses all}
  hooks/Stop: {absent: accepts, 'null': loses preToolUse command and preToolUse mcpTool, flag: loses all, number: loses all, text: loses all, object: loses all}
  hooks/Stop/0: {absent: accepts, 'null': loses preToolUse command and preToolUse mcpTool, flag: loses all, number: loses all, text: loses all, list: loses stop command, unknown key: accepts}
  hooks/Stop/0/hooks: {absent: accepts, 'null': loses preToolUse command and preToolUse mcpTool, flag: loses all, number: loses all, text: loses all, object: loses all}
  hooks/Stop/0/hooks/0: {absent: accepts, 'null': loses preToolUse command and preToolUse mcpTool, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/Stop/0/hooks/0/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  hooks/Stop/0/hooks/0/command: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
