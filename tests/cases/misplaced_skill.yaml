breaks:
  left off its plugin's list: "==> /.claude-plugin/plugin.json <==\n{\"name\": \"kit\", \"skills\": [\"./skills/money/rates\"]}\n==> /skills/money/rates/SKILL.md <==\nRates.\n==> /skills/money/report/SKILL.md <==\nTotals.\n"
  loose file: "==> report.md <==\n---\ndescription: Totals sales.\n---\n"
  not moved if that breaks a path: "==> money/report/SKILL.md <==\nSee ../notes.md.\n"
  inside another skill: "Totals.\n==> report/charts/SKILL.md <==\nCharts.\n"
  in the shared root: "==> /.agents/skills/money/report/SKILL.md <==\nTotals.\n"
doubts:
  twin of a command: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/report.md <==
    Totals sales.
    ==> /skills/generated/report/SKILL.md <==
    Totals sales.
  put away: "==> drafts/report/SKILL.md <==\nTotals.\n"
quiet:
  a loose template: |
    ==> SKILL_TEMPLATE.md <==
    ---
    description: What it does.
    ---
  synced by the host: "==> ~/.claude/skills/synced/report/SKILL.md <==\nTotals.\n"
  in no root: "==> /skills/money/report/SKILL.md <==\nTotals.\n"
  reached by a link: "==> money/report/SKILL.md <==\nTotals.\n==> report -> money/report <==\n"
  declared by its plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "tools", "skills": ["./skills/money"]}
    ==> /skills/money/report/SKILL.md <==
