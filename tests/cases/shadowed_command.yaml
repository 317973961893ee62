breaks:
  a command: "==> /.claude/commands/clear.md <==\nClears the ledger.\n"
quiet:
  a bundled prompt: "==> review/SKILL.md <==\nReviews the ledger.\n"
  in a subfolder, or for another host: "==> /.claude/commands/ledger/clear.md <==\nClears.\n==> /.agents/skills/status/SKILL.md <==\n"
  a plugin's: "==> /skills/status/SKILL.md <==\n==> /.claude-plugin/plugin.json <==\n{\"name\": \"books\"}\n"
