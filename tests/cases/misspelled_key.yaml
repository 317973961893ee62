breaks:
  camel case: "---\nallowedTools: Read\n---\n"
  a slip: "---\ndescripton: Totals sales.\n---\n"
  two slips for one key: "---\nallowed_tools: Read\nallowedTools: Grep\n---\n"
quiet:
  an ordinary other key: "---\nversion: 1\nmodes: [a]\n---\n"
