breaks:
  each slip: "---\nallowed-tools: bash, Bash(git add *, git log *), Bash(npm:* test), Write(docs/**), Bash(ls\n---\n"
  a star: "---\nallowed-tools: \"*\"\n---\n"
quiet:
  sound rules: "---\nallowed-tools: [\"Bash(git log:*)\", Read, mcp__tracker, \"Edit(docs/**)\"]\n---\n"
