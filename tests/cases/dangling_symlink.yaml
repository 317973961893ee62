breaks:
  stands for a skill: "==> report -> ../gone <==\n"
  points at itself: "==> report -> report <==\n"
  entry file: "==> report/SKILL.md -> gone.md <==\n"
quiet:
  link to its own parent: "Totals sales.\n==> report/up -> .. <==\n"
