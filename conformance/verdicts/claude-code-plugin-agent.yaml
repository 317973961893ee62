version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, no frontmatter: loses description and model and tools and disallowed tools and skill, invalid YAML: accepts, unknown key: accepts}
  name: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts}
  description: {absent: loses description, 'null': loses description, flag: accepts, number: accepts, list: loses description, object: loses description}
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
