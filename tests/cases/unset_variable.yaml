breaks:
  beside a guard: "```sh\n[ -n \"${CLAUDE_SKILL_DIR:-}\" ] && sh $CLAUDE_SKILL_DIR/total.sh\n```\n"
  not a real variable: "Read `${CLAUDE_PROJECT_ROOT}/notes.md`.\n"
  outside a plugin: "Run `${CLAUDE_PLUGIN_ROOT}/total.sh`.\n"
  on another host @codex: "Run `${CLAUDE_SKILL_DIR}/total.sh`.\n"
quiet:
  in messages: "```sh\necho \"Nothing in $CLAUDE_SKILL_DIR/bin\"\nlog \"See \\$CLAUDE_SKILL_DIR/bin\"\n```\n"
  in a file being written: "```sh\ncat > check.sh <<'EOF'\nsh $CLAUDE_PROJECT_DIR/lint.sh\nEOF\n```\n"
  in a hook's settings: "```json\n{\"command\": \"$CLAUDE_PROJECT_DIR/check.sh\"}\n```\n"
doubts:
  a base folder: "Read `{baseDir}/notes.md`.\n"
