breaks:
  colon in a description: "---\nname: report\ndescription: Totals \"sales\". Use when: it's due.\n---\n"
  colon with CRLF: "---\r\nname: report\r\ndescription: Use when: due.\r\n---\r\n"
  two bad values: "---\ndescription: `total` adds up\nargument-hint: [from] [to]\n---\n"
  colon on a wrapped line: "---\ndescription: Totals sales.\n  Use when: due.\n---\n"
  colon in a nested value: "---\nmetadata:\n  note: see: below\n---\n"
  apostrophe in single quotes: "---\ndescription: 'The team's totals.'\n---\n"
  two quoted words: "---\ndescription: \"total\" or \"sum\"\n---\n"
  quote never closed: "---\ndescription: \"Totals sales.\n---\n"
  unindented line in quotes: "---\ndescription: \"Totals\nsales.\"\n---\n"
  stray line: "---\ndescription: Totals sales.\nremember this\n---\n"
  no space after the key: "---\nname: report\ndescription:Totals sales.\n---\n"
  tab: "---\nmetadata:\n\towner: finance\n---\n"
  repeated key: "---\nlicense: MIT\nlicense: MIT\n---\n"
  control character: "---\ndescription: Totals<U+1B> sales.\n---\n"
  no frontmatter: "# Report\n\nTotals sales: by region.\n"
  empty file: ""
  blank line first: "\n---\nname: report\n---\n"
  comment first: "<!-- generated -->\n---\nname: report\n---\nBody.\n"
  no opening line: "name: report\n---\nBody.\n"
  never closed: "---\nname: report\n\nBody.\n"
  closed by a rule in the body: "---\nname: report\n\nBody text.\n\n---\nMore.\n"
  closed with dots: "---\nname: report\n...\nBody.\n"
  a list: "---\n- report\n---\n"
  legacy encoding: "---\nname: report\n---\nCaf<U+DCE9>\n"
  every host @codex @opencode: "---\ndescription: *Totals* sales.\n---\n"
  wrong case: |
    ==> report/Skill.md <==
    ---
    name: report
    ---
  no entry file: |
    ==> report/instructions.md <==
    Totals sales.
quiet:
  folded text: "---\ndescription: >\n  Groups: urgent and stale. See #4.\n---\n"
  byte order mark: "<U+FEFF>---\nname: report\n---\n"
  spaces after the dashes: "--- \nname: report\n--- "
  impossible date: "---\nupdated: 2026-13-45\n---\n"
  shared folder: |
    ==> _shared/notes.md <==
    Notes.
    ==> report/SKILL.md <==
    ---
    name: report
    ---
