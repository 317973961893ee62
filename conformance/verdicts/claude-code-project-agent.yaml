version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, no frontmatter: loses all, invalid YAML: accepts, unknown key: accepts}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  tools: {absent: accepts, 'null': accepts, flag: loses tools, number: loses tools, text: loses tools, object: loses tools}
  tools/0: {absent: accepts, 'null': accepts, flag: loses tools, number: loses tools, list: loses tools, object: loses tools, unknown word: loses tools}
  disallowedTools: {absent: accepts, 'null': accepts, flag: loses disallowed tools, number: loses disallowed tools, text: loses disallowed tools, object: loses disallowed tools}
  disallowedTools/0: {absent: accepts, 'null': accepts, flag: loses disallowed tools, number: loses disallowed tools, list: loses disallowed tools, object: loses disallowed tools, unknown word: loses disallowed tools}
  model: {absent: accepts, 'null': accepts, flag: loses model, number: loses model, list: loses model, object: loses model}
  effort: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  maxTurns: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  skills: {absent: accepts, 'null': accepts, flag: loses skill, number: loses skill, text: loses skill, object: loses skill}
  skills/0: {absent: accepts, 'null': accepts, flag: loses skill, number: loses skill, list: loses skill, object: loses skill}
  memory: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  background: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  isolation: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  color: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  initialPrompt: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  permissionMode: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  mcpServers: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  mcpServers/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  hooks: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  hooks/Stop: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, text: loses hook, object: loses hook}
  hooks/Stop/0: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: accepts}
  hooks/Stop/0/hooks: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, text: loses hook, object: loses hook}
  hooks/Stop/0/hooks/0: {absent: accepts, 'null': accepts, flag: loses hook, number: loses hook, text: loses hook, list: loses hook, unknown key: accepts}
  hooks/Stop/0/hooks/0/type: {absent: loses hook, 'null': loses hook, flag: loses hook, number: loses hook, list: loses hook, object: loses hook, unknown word: loses hook}
  hooks/Stop/0/hooks/0/command: {absent: loses hook, 'null': loses hook, flag: loses hook, number: loses hook, list: loses hook, object: loses hook}
