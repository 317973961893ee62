breaks:
  a reserved word, and a skill inside @spec: "---\nname: claude-report\n---\n==> report/assets/new/SKILL.md <==\n"
quiet:
  a comparison @spec: "---\ndescription: Totals sales < 5 or > 9.\n---\n"
  not for upload: "---\nname: claude-report\n---\n"
