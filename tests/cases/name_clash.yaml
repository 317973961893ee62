breaks:
  in a project: |
    ==> report/SKILL.md <==
    Totals.
    ==> /.claude/commands/report.md <==
    Print the report.
  agents: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    ---
    ==> /.claude/agents/a-copy.md <==
    ---
    name: auditor
    ---
  skill folders: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./extra"}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /extra/report/SKILL.md <==
    Draws.
  entries: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./a"}, {"name": "books", "source": "./b"}]}
  a short skill with content of its own: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/report.md <==
    <Add up the next region. × 10>
    ==> /skills/report/SKILL.md <==
    Round each total down.
doubts:
  two copies of one skill: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": ["./report"]}
    ==> /skills/report/SKILL.md <==
    Totals sales.
    ==> /report/SKILL.md <==
    Totals sales.
  a twin that the manifest leaves out: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": ["./skills/rates"]}
    ==> /commands/report.md <==
    Add up each region.
    ==> /skills/report/SKILL.md <==
    Totals.
  a command that says the same: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/report.md <==
    Add up each region.
    ==> /skills/report/SKILL.md <==
    Add up each region.
  project's command that loads the skill: |
    ==> report/SKILL.md <==
    Totals.
    ==> /.claude/commands/report.md <==
    Use the report skill.
  a skill that only points at the command: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/report.md <==
    <Add up the next region. × 10>
    ==> /skills/report/SKILL.md <==
    Run `/books:report`.
quiet:
  a command that the manifest does not list: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": ["./commands/close.md"]}
    ==> /commands/report.md <==
    Add up each region.
    ==> /skills/report/SKILL.md <==
    Totals.
  command for users alone: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /commands/report.md <==
    ---
    disable-model-invocation: true
    ---
  command in a subfolder: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    Totals.
    ==> /commands/money/report.md <==
    Print.
  agents of two plugins: |
    ==> /a/.claude-plugin/plugin.json <==
    {"name": "a"}
    ==> /b/.claude-plugin/plugin.json <==
    {"name": "b"}
    ==> /a/agents/auditor.md <==
    ---
    name: auditor
    ---
    ==> /b/agents/auditor.md <==
    ---
    name: auditor
    ---
  skill listed again: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./skills/report"}
    ==> /skills/report/SKILL.md <==
    Totals.
