breaks:
  a whole root: "==> /skills/report/SKILL.md <==\nTotals.\n==> /.claude/skills <==\n../skills"
  a skill's folder of scripts: "Totals.\n==> report/scripts <==\n../../../tools\n==> /tools/a.sh <==\n"
quiet:
  a file that names another: "Totals.\n==> report/CURRENT <==\nv2.md\n==> report/v2.md <==\n==> report/LICENSE <==\nMIT\n"
