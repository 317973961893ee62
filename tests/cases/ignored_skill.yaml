breaks:
  by its name: "Totals.\n==> report/a.sh <==\n==> /.gitignore <==\nSKILL.md\n"
quiet:
  generated: "Totals.\n==> report/SKILL.md.in <==\n==> /.gitignore <==\n*.md\n"
  nothing else is kept: "Totals.\n==> report/.keep <==\n==> /.gitignore <==\n*.md\n"
