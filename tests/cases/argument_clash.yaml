breaks:
  in a query: "Look up $ARGUMENTS.\n\n```sql\nselect * from sales where id = $1\n```\n"
doubts:
  no arguments expected: "It costs $1 each.\n"
quiet:
  spared, or meant: "Compare $0 with $1 ($ARGUMENTS). It costs $1.50 or \\$2. Use `awk '{print $1}'`.\n"
