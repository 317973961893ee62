breaks:
  a device, and a final dot: "Totals.\n==> report/aux.md <==\n==> report/etc./a.md <==\n"
  twins: "Totals.\n==> report/Notes.md <==\n==> report/notes.md <==\n"
  the skill's folder: "==> sales:report/SKILL.md <==\nTotals.\n"
  a long path: "Totals.\n==> report/<sales × 20>/<north × 20>/a.md <==\n"
quiet:
  only like a device: "Totals.\n==> report/console.md <==\n==> report/a/notes.md <==\n==> report/b/Notes.md <==\n"
  ignored: "Totals.\n==> report/12:00.log <==\n==> /.gitignore <==\n*.log\n"
  installed: "==> ~/.claude/skills/sales:report/SKILL.md <==\nTotals.\n"
  a house style: "==> sales:report/SKILL.md <==\nTotals.\n==> /skilllint.toml <==\npolicy = [{ name-pattern = '.+:.+' }]\n"
