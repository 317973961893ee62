breaks:
  in a sample: "```markdown\nBranch: !`git branch`\n```\n"
  in a comment: "<!-- !`make` -->\n"
quiet:
  meant to run: "Branch: !`git branch`\n\n```\n!`git status`\n```\n\n```!\ndate\n```\n"
  after another character: "Write `unreachable!`, and never `todo!`.\n"
doubts:
  fills in a template: "```md\n!`cat rates.md 2>/dev/null || true`\n```\n"
