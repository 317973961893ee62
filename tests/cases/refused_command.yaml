breaks:
  an apostrophe: "---\nallowed-tools: Bash\n---\n!`echo it's late`\n"
  an open quote: "---\nallowed-tools: Bash\n---\n!`echo \"$(date)`\n"
  an open bracket: "---\nallowed-tools: Bash\n---\n!`echo $(date`\n"
  a stray bracket: "---\nallowed-tools: Bash\n---\n!`date)`\n"
  a placeholder: "---\nallowed-tools: Bash\n---\n!`cat <file>`\n"
  a pipe to nothing: "---\nallowed-tools: Bash\n---\n!`ls |`\n"
  a pipe from nothing: "---\nallowed-tools: Bash\n---\n!`| sort`\n"
  an open branch: "---\nallowed-tools: Bash\n---\n!`if true; then ls`\n"
  beside a form that the grammar cannot read: "---\nallowed-tools: Bash(exec *)\n---\n!`exec 3<>lock; gh pr list`\n"
  substitution: "---\nallowed-tools: Bash(echo *)\n---\n!`echo $(pwd)`\n"
  variable: "---\nname: report\n---\n!`ls $PROJECT`\n"
  second part of a pipeline: "---\nallowed-tools: Bash(gh *)\n---\n!`gh pr list | awk 1`\n"
  bundled script: "---\nallowed-tools: Bash\n---\n!`./total.sh`\n==> report/total.sh <==\n"
  assignment first: "---\nallowed-tools: Read\n---\n!`PAGER=cat gh pr list`\n"
  git that writes: "---\nname: report\n---\n!`git stash`\n"
  a branch deleted: "---\nname: report\n---\n!`git branch -D old`\n"
  sed in place: "---\nname: report\n---\n!`sed -i s/a/b/ notes.txt`\n"
  find that runs something: "---\nallowed-tools: Bash(find *)\n---\n!`find . -exec cat {} \\;`\n"
  a subshell: "---\nname: report\n---\n!`(cd docs && ls)`\n"
  output to a file: "---\nname: report\n---\n!`ls > list.txt`\n"
  a variable between apostrophes: "---\nname: report\n---\n!`echo \"it's $OWNER's\"`\n"
  the project asks first: |
    ---
    allowed-tools: Bash
    ---
    !`gh pr list`
    ==> /.claude/settings.json <==
    {"permissions": {"ask": ["Bash(gh *)"]}}
quiet:
  valid forms that the grammar cannot read: "---\nallowed-tools: Bash\n---\n!`echo $((10#$n+1)); exec 3<>lock`\n"
  an apostrophe in a comment: "---\nallowed-tools: Bash\n---\n!`ls # it's late`\n"
  quotes within quotes: "---\nallowed-tools: Bash\n---\n!`echo \"$(echo \"it's\")\" $'a\\'b' `\n"
  a case: "---\nallowed-tools: Bash\n---\n!`case $1 in a) ls;; esac`\n"
  keywords as arguments: "---\nallowed-tools: Bash\n---\n!`echo if for; diff <(ls) x 2>&1 >| y`\n"
  an apostrophe in a here-document: "---\nallowed-tools: Bash\n---\n```!\ncat <<EOF\nit's\nEOF\n```\n"
  a group of find: "---\nname: report\n---\n!`find . \\( -name a -o -name b \\) | xargs wc -l`\n"
  git that lists: "---\nname: report\n---\n!`git stash list; git branch -a; git tag --points-at HEAD`\n"
  a condition: "---\nname: report\n---\n!`if [ -f a ]; then echo '|' \\$A \"in $(pwd)\"; fi # it's`\n"
  a wrapper: "---\nallowed-tools: Bash(gh pr:*)\n---\n!`timeout 5 gh pr list`\n"
  PowerShell: "---\nshell: powershell\n---\n!`Get-Date`\n"
  only other hosts load it: "==> /.codex/skills/report/SKILL.md <==\n---\nname: report\n---\n!`gh pr list`\n"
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
