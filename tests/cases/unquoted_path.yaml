breaks:
  a path that is partly in quotes, which gets no fix: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/'log'.sh"}]}]}}
  no fix for a pattern: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "cat ${CLAUDE_PLUGIN_ROOT}/notes/*.md"}]}]}}
  twice: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "${CLAUDE_PLUGIN_ROOT}/run.sh ${CLAUDE_PLUGIN_ROOT}/run.sh"}]}]}}
  no fix where YAML would take the quotes: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: ${CLAUDE_PLUGIN_ROOT}/log.sh -q
    ---
  in YAML: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh ${CLAUDE_PLUGIN_ROOT}/log.sh
    ---
  a plugin's hook that guards nothing: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/greet.sh"}]}]}}
  guards of two plugins: |
    ==> /a/.claude-plugin/plugin.json <==
    {"name": "a"}
    ==> /a/hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/guard.sh"}]}]}}
    ==> /b/.claude-plugin/plugin.json <==
    {"name": "b"}
    ==> /b/hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/guard.sh"}]}]}}
  a script that may refuse: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/run.sh ${CLAUDE_PLUGIN_ROOT}/list.txt"}]}]}}
    ==> /run.sh <==
    exit 2
  single quotes: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh '${CLAUDE_PLUGIN_ROOT}/guard.sh'"}]}]}}
quiet:
  only the variable is quoted: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/guard.sh"}]}]}}
  no shell: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "${CLAUDE_PLUGIN_ROOT}/guard.sh", "args": []}]}]}}
  assignment: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "ROOT=${CLAUDE_PLUGIN_ROOT} audit"}]}]}}
  inner shell: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh -c '\"${CLAUDE_PLUGIN_ROOT}/guard.sh\" -q'"}]}]}}
  the word of a case: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "case $CLAUDE_PROJECT_DIR in */work) audit;; esac"}]}]}}
  left for an inner shell to expand: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh -c '$CLAUDE_PROJECT_DIR/log.sh'"}]}]}}
doubts:
  a project's hook that guards nothing: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/log.sh"}]}]}}
