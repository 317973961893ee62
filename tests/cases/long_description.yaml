breaks:
  the triggers are lost: "---\ndescription: <Totals sales. × 120> Use when the month ends.\n---\n"
  for a host that is asked for @codex: "---\ndescription: <Totals sales. × 80>\n---\n"
doubts:
  only the tail is lost: "---\ndescription: Use when the month ends. <Totals sales. × 120>\n---\n"
quiet:
  in someone's own Claude Code folder: |
    ==> /CLAUDE.md <==
    ==> /settings.json <==
    ==> /skills/report/SKILL.md <==
    ---
    description: <Totals sales. × 80>
    ---
  in a plugin for Cursor alone: |
    ==> /.cursor-plugin/plugin.json <==
    ==> /skills/report/SKILL.md <==
    ---
    description: <Totals sales. × 120>
    ---
