breaks:
  in awk: "Look up $ARGUMENTS.\n\n```sh\nawk '$1==\"a\"{print $2}' sales\n```\n"
  in a function: "Look up $ARGUMENTS.\n\n```sh\ntotal() {\n  cat \"$1\"\n}\n```\n"
  code that other hosts read too: "==> /skills/report/SKILL.md <==\nLook up $ARGUMENTS.\n\n```sql\nselect $1\n```\n"
  in a query: "Look up $ARGUMENTS.\n\n```sql\nselect * from sales where id = $1\n```\n"
doubts:
  in a long awk program: "Look up $ARGUMENTS.\n\n```sh\nawk '\n{ sum += $2 }\n' sales\n```\n"
  a price that few arguments reach: |
    Quote this parcel: $ARGUMENTS. Add a fee of $5.
  no arguments expected: "It costs $1 each.\n"
quiet:
  a cell: "Look up $ARGUMENTS.\n\n```excel\n=C7*$D$2\n```\n"
  a template for the argument: "Look up $ARGUMENTS.\n\nName it $0.\n\n```yaml\nname: $0\n```\n"
  a copy for another host: "==> /skills-codex/report/SKILL.md <==\nLook up $ARGUMENTS.\n\nIt costs $1 each.\n"
  spared, or meant: "Compare $0 with $1 ($ARGUMENTS). It costs $1.50 or \\$2. Use `awk '{print $1}'`.\n"
