breaks:
  stands for a skill: "==> report -> ../gone <==\n"
  points at itself: "==> report -> report <==\n"
  entry file: "==> report/SKILL.md -> gone.md <==\n"
  link into the author's machine: |
    ==> report -> /Users/ada/shop/skills/report <==
    ==> /skills/report/SKILL.md <==
    Totals sales.
quiet:
  link to its own parent: "Totals sales.\n==> report/up -> .. <==\n"
