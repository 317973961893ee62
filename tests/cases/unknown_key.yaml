breaks:
  outside the specification @spec: "---\nmodel: sonnet\n---\n"
quiet:
  a line of the description: "---\ndescription: Totals sales.\nUse when: the month ends.\n---\n"
