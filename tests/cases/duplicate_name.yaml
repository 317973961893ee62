breaks:
  a copied folder: |
    ==> /skills/report/SKILL.md <==
    ---
    name: report
    ---
    ==> /skills/april-report/SKILL.md <==
    ---
    name: report
    ---
  three, of which none has the name of its folder: |
    ==> /skills/march/SKILL.md <==
    ---
    name: report
    ---
    ==> /skills/april/SKILL.md <==
    ---
    name: report
    ---
    ==> /skills/may/SKILL.md <==
    ---
    name: report
    ---
quiet:
  in Claude Code's own folder, where the folder's name counts: |
    ==> report/SKILL.md <==
    ---
    name: report
    ---
    ==> april-report/SKILL.md <==
    ---
    name: report
    ---
  a copy for each host: |
    ==> /kit/report/claude/SKILL.md <==
    ---
    name: report
    ---
    ==> /kit/report/codex/SKILL.md <==
    ---
    name: report
    ---
