breaks:
  a plain word: "---\nModel: large\n---\n"
  camel case: "---\nallowedTools: Read\n---\n"
  a slip: "---\ndescripton: Totals sales.\n---\n"
  two slips for one key: "---\nallowed_tools: Read\nallowedTools: Grep\n---\n"
quiet:
  an ordinary other key: "---\nversion: 1\nmodes: [a]\n---\n"
doubts:
  the key of agents: "---\ntools: Read, Bash\n---\n"
  the default anyway: "---\nuser_invocable: true\n---\n"
  an empty list: "---\ntools: []\n---\n"
  programs as tools: |
    ---
    tools: [pandoc, ledger-cli]
    ---
