breaks:
  not a real variable: "Read `${CLAUDE_PROJECT_ROOT}/notes.md`.\n"
  outside a plugin: "Run `${CLAUDE_PLUGIN_ROOT}/total.sh`.\n"
  on another host @codex: "Run `${CLAUDE_SKILL_DIR}/total.sh`.\n"
quiet:
  in a hook's settings: "```json\n{\"command\": \"$CLAUDE_PROJECT_DIR/check.sh\"}\n```\n"
