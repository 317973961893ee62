breaks:
  substitution: "---\nallowed-tools: Bash(echo *)\n---\n!`echo $(pwd)`\n"
  variable: "---\nname: report\n---\n!`ls $PROJECT`\n"
  second part of a pipeline: "---\nallowed-tools: Bash(gh *)\n---\n!`gh pr list | awk 1`\n"
  bundled script: "---\nallowed-tools: Bash\n---\n!`./total.sh`\n==> report/total.sh <==\n"
  assignment first: "---\nallowed-tools: Read\n---\n!`PAGER=cat gh pr list`\n"
quiet:
  allowed with its assignment: "---\nallowed-tools: Bash(PAGER=cat gh pr *)\n---\n!`PAGER=cat gh pr list`\n"
  only reads: "---\nname: report\n---\n!`git log -5 2>/dev/null | head -n 3 || echo $HOME $ARGUMENTS`\n"
  plain Bash: "---\nallowed-tools: Bash\n---\n!`echo $(pwd)`\n"
  allowed script: "---\nallowed-tools: Bash(${CLAUDE_SKILL_DIR}/a.sh:*)\n---\n!`\"${CLAUDE_SKILL_DIR}/a.sh\" x`\n"
  allowed by the project: |
    ---
    name: report
    ---
    !`gh pr list`
    ==> /.claude/settings.json <==
    {"permissions": {"allow": ["Bash(gh *)"]}}
