breaks:
  no frontmatter in a folder whose name is not valid: |
    ==> Sales_Report/SKILL.md <==
    Totals the sales of a month.
  colon in a skill for any installer: |
    ==> /skills/report/SKILL.md <==
    ---
    name: report
    description: Use when: due.
    ---
  pair of escapes @codex: "---\ndescription: \"Totals \\ud83d\\udcc8\"\n---\n"
  tab that opens a block @codex: "---\ndescription: |\n  \tTotals sales.\n---\n"
  a stray NUL: "---\nname: report\n---\nTotals<U+0> sales.\n"
  a quote that swallows a key: "---\ndescription: \"Totals\nlicense: MIT\"\n---\n"
  repeated key with a comment: "---\nlicense: MIT # agreed\nlicense: MIT\n---\n"
  colon in a plugin @claude-code: "==> /.claude-plugin/plugin.json <==\n{\"name\": \"kit\"}\n==> /skills/report/SKILL.md <==\n---\ndescription: Use when: due.\n---\n"
  colon on a wrapped line: "---\ndescription: Totals sales.\n  Use when: due.\n---\n"
  colon in a nested value: "---\nmetadata:\n  note: see: below\n---\n"
  apostrophe in single quotes: "---\ndescription: 'The team's totals.'\n---\n"
  two quoted words: "---\ndescription: \"total\" or \"sum\"\n---\n"
  quote never closed: "---\ndescription: \"Totals sales.\n---\n"
  unindented line in quotes: "---\ndescription: \"Totals\nsales.\"\n---\n"
  stray line: "---\ndescription: Totals sales.\nremember this\n---\n"
  no space after the key: "---\nname: report\ndescription:Totals sales.\n---\n"
  tab: "---\nmetadata:\n\towner: finance\n---\n"
  control character: "---\ndescription: Totals<U+1B> sales.\n---\n"
  no frontmatter: "# Report\n\nTotals sales: by region.\n"
  no frontmatter, and orders first: "# Report\n\nYou total the sales.\n"
  no frontmatter, and a list first: "# Report\n\nGiven a month:\n\n- Total the sales.\n"
  empty file: ""
  blank line first: "\n---\nname: report\ndescription: Totals sales.\n---\n"
  space before the dashes: " ---\nname: report\ndescription: Totals sales.\n---\n"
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
  indented frontmatter: "  ---\n  name: report\n  description: Totals sales.\n  ---\nBody.\n"
  frontmatter in a fence: "```yaml\n---\nname: report\n---\n```\nBody.\n"
  escaped dashes: "\\---\nname: report\n\\---\nBody.\n"
  plus signs: "+++\nname = \"report\"\n+++\nBody.\n"
  all on one line: "--- name: report description: Totals sales. ---\nBody.\n"
  keys below a title: "# Report\n\nname: report\ndescription: Totals sales.\n"
  a sample is no attempt: "# Report\n\nTotals sales.\n\n```yaml\nname: north\n```\n"
  large file pointer: "version https://git-lfs.github.com/spec/v1\noid sha256:0a1b\nsize 120\n"
  symlink as text: "../../common/report/SKILL.md"
  list without brackets: "---\nallowed-tools: \"Read\", \"Bash\"\n---\n"
  list without commas: "---\nallowed-tools: \"Read\" \"Bash\"\n---\n"
  globs as items: "---\npaths:\n  - *.py\n  - docs\n  - **/*.ts\n---\n"
  merge conflict: "---\n<<<<<<< HEAD\nname: report\n=======\nname: totals\n>>>>>>> topic\n---\n"
  merge conflict from the first line: "<<<<<<< HEAD\n---\nname: report\n---\n=======\n>>>>>>> topic\n"
  full-width colon: "---\nname: report\ndescription\uFF1ATotals sales.\n---\n"
  only full-width colons: "---\nname\uFF1Areport\n---\n"
  unindented folded text: "---\ndescription: >\nTotals sales\nby region.\nname: report\n---\n"
  repeated key in an item: "---\nhooks:\n  Stop:\n    - matcher: a\n      matcher: b\n---\n"
  repeated key in braces, with an alias: "---\nmetadata: &m {a: b, a: b}\nother: *m\n---\n"
  glued key: "---\nname: report\ndescription: Totals sales.license: MIT\n---\n"
  valid escapes beside a bad one: "---\ndescription: \"Totals \\u2014 by \\d.\"\n---\n"
  block indicator before text: "---\ndescription: >- Totals sales.\n---\n"
  broken mapping: "---\nmetadata: {a: b: c}\n---\n"
  address on a line of its own: "---\ndescription: Totals sales, see\nhttps://example.com/totals\n---\n"
  flattened to a heading: "---\n\n## name: report description: Totals sales. license: MIT\n\nBody.\n\n---\n"
  description below a title: "# Report\n\ndescription: Totals sales.\n\nBody.\n"
  no space after any colon: |
    ---
    name:report
    description:Totals sales.
    ---
  a long dash and two hyphens: |
    —--
    name: report
    description: Totals sales.
    ---
  setting in a file with no frontmatter: |
    Totals sales.

    disable-model-invocation: true
  setting below loose keys: |
    # Report
    name: report
    description: Totals sales.

    disable-model-invocation: true
  denied tools given twice: |
    ---
    name: report
    description: Totals sales.
    disallowed-tools: Bash
    disallowed-tools: Write
    ---
  bytes of another script: |
    ---
    name: report
    description: <U+DCCF><U+DCFA><U+DCCA><U+DCDB>
    ---
  no frontmatter, and only a title to describe it: |
    # Sales report

    1. Total the sales.
quiet:
  the subfolders of a skill that is the root: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/SKILL.md <==
    ---
    name: books
    ---
    ==> /skills/rates/rates.md <==
    Rates.
  a folder of checklists: |
    ==> report/SKILL.md <==
    ---
    name: report
    ---
    ==> checks/one.md <==
    One.
    ==> checks/two.md <==
    Two.
  anchor defined again: "---\nmetadata:\n  a: &x one\n  b: &x two\n  c: *x\n---\n"
  emoji as a pair of escapes: "---\ndescription: \"Totals \\ud83d\\udcc8\"\n---\n"
  tab that opens a block: "---\ndescription: |\n  \tTotals sales.\n---\n"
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
  one key in two mappings: "---\nname: report\nmetadata:\n  name: a\n  more: [{name: b}, {name: c}]\n---\n"
doubts:
  perhaps a key on the same line: "---\ndescription: Totals sales version: 2\n---\n"
  repeated nested key: "---\nmetadata:\n  owner: finance\n  owner: finance\n---\n"
  text in brackets: "---\ndescription: [*Beta*, totals]\nargument-hint: [@from, to]\n---\n"
  globs in brackets: "---\npaths: [*.py, \"a, b\", src/*.{c,h}, docs] # sources\n---\n"
  repeated key: "---\nlicense: MIT\nlicense: MIT\n---\n"
  two bad values: "---\ndescription: `total` adds up\nargument-hint: [from] [to]\n---\n"
  colon with CRLF: "---\r\nname: report\r\ndescription: Use when: due.\r\n---\r\n"
  colon in a description: "---\nname: report\ndescription: Totals \"sales\". Use when: it's due.\n---\n"
  colon in a plugin: "==> /.claude-plugin/plugin.json <==\n{\"name\": \"kit\"}\n==> /skills/report/SKILL.md <==\n---\ndescription: Use when: due.\n---\n"
