quiet:
  a copy for each host: |
    ==> /kit/report/claude/SKILL.md <==
    ---
    name: report
    ---
    ==> /kit/report/codex/SKILL.md <==
    ---
    name: report
    ---
