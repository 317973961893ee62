breaks:
  colons: "---\nallowed-tools: Bash(which:jq), Write(*:*), Bash(*:*)\n---\n"
  perhaps a remark: "---\nallowed-tools: Bash (for tests)\n---\n"
  each slip: "---\nallowed-tools: bash, Bash(git add *, git log *), Bash(npm:* test), Write(docs/**), Bash(ls\n---\n"
  two rules in one: "---\nallowed-tools: Bash(git:* date:*)\n---\n"
  a star: "---\nallowed-tools: \"*\"\n---\n"
  a space, beside the rule that was meant: "---\nallowed-tools: Bash (git *), Bash(git *)\n---\n"
  misspelled tools: "---\nallowed-tools: Raed, Webfetch, Bsah(ls *)\n---\n"
quiet:
  a remark after a rule that has its pattern: "---\nallowed-tools: Bash(git log *) (for the history)\n---\n"
  a remark, and a script with a colon: "---\nallowed-tools: Read (for notes), Bash(npm run test:unit)\n---\n"
  sound rules: "---\nallowed-tools: [\"Bash(git log:*)\", Read, mcp__tracker, \"Edit(docs/**)\"]\n---\n"
  other tools: "---\nallowed-tools: LS, TodoRead, Shell, Kill, web_fetch, read_file, mcp__Read\n---\n"
doubts:
  another host's spelling: "==> /skills/report/SKILL.md <==\n---\nallowed-tools: bash\n---\n"
