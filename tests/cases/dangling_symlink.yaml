breaks:
  two links into the author's machine: |
    ==> rates -> /Users/kdl/shop/skills/rates <==
    ==> report -> /Users/kdl/shop/skills/report <==
    ==> /skills/rates/SKILL.md <==
    ==> /skills/report/SKILL.md <==
  stands for a skill: "==> report -> ../gone <==\n"
  points at itself: "==> report -> report <==\n"
  entry file: "==> report/SKILL.md -> gone.md <==\n"
  link into the author's machine: |
    ==> report -> /Users/ada/shop/skills/report <==
    ==> /skills/report/SKILL.md <==
    Totals sales.
quiet:
  into a submodule that is not checked out: |
    ==> report -> ../../tools/report <==
    ==> /.gitmodules <==
    [submodule "tools"]
    path = tools
  link to its own parent: "Totals sales.\n==> report/up -> .. <==\n"
doubts:
  skill of an installer, beside the repository: |
    ==> /skills/report/SKILL.md <==
    Totals sales.
    ==> charts -> ../../../.agents/skills/charts <==
  into the author's other checkout: |
    ==> report -> /Users/kdl/other/report <==
