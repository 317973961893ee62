breaks:
  Copilot's list of skills: |
    ==> /.github/plugin/plugin.json <==
    {"name": "books", "skills": ["./skills/report"]}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /skills/audit/SKILL.md <==
    Audits.
  commands: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": "./more"}
    ==> /more/open.md <==
    ==> /commands/close.md <==
  entry at the top: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "skills": ["./skills/report"]}]}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /skills/charts/SKILL.md <==
    Totals.
  plugin beside a listed one: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./plugins/books"}]}
    ==> /plugins/books/SKILL.md <==
    Totals.
    ==> /plugins/tax/.claude-plugin/plugin.json <==
    {"name": "tax"}
  Codex's skills: |
    ==> /.codex-plugin/plugin.json <==
    {"skills": "./skills/report"}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /skills/charts/SKILL.md <==
    Totals.
  a command in a subfolder: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": ["./commands/total.md"]}
    ==> /commands/total.md <==
    ==> /commands/tax/file.md <==
    ---
    description: Files the return.
    ---
quiet:
  skills only add: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./skills/report"}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /skills/charts/SKILL.md <==
    Totals.
  shared between entries: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "skills": ["./skills/report"]}, {"name": "art", "source": "./skills/charts"}]}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /skills/charts/SKILL.md <==
    Totals.
  default folder is listed: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": ["./commands/"]}
    ==> /commands/close.md <==
  README: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "agents": []}
    ==> /agents/README.md <==
  template: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./plugins/books"}]}
    ==> /plugins/books/SKILL.md <==
    Totals.
    ==> /plugins/plugin-template/.claude-plugin/plugin.json <==
    {"name": "new"}
  notes in a subfolder: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": ["./commands/total.md"]}
    ==> /commands/total.md <==
    ==> /commands/notes/rates.md <==
    The rate is a fifth.
