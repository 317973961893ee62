breaks:
  commands as context: "---\ncontext:\n  - \"!`git status`\"\n---\n"
  metadata @codex: "---\nmetadata: some words\n---\n"
  effort: "---\neffort: hgih\n---\n"
  tools as a mapping: "---\nallowed-tools:\n  Read: true\n---\n"
  metadata types @spec: "---\nmetadata:\n  version: 1\n---\n"
  commands with no backticks: |
    ---
    context: |
      !git status
    ---
quiet:
  what Claude Code reads: "---\nargument-hint: [x]\nuser-invocable: no\nmetadata:\n  version: 1\n---\n"
doubts:
  notes as context: "---\ncontext: the finance team\n---\n"
