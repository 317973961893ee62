breaks:
  missing: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "python3 -u \"${CLAUDE_PLUGIN_ROOT}/gaurd.py\""}]}]}}
    ==> /guard.py <==
  relative in a plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh guard.sh"}]}]}}
    ==> /guard.sh <==
  relative in a skill: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh ./log.sh
    ---
    ==> report/log.sh <==
  relative in a plugin's skill: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh ./log.sh
    ---
    ==> /skills/report/log.sh <==
  relative to cwd: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["ledger.js"], "cwd": "${CLAUDE_PLUGIN_ROOT}/server"}}}
    ==> /server/ledger.js <==
  relative in a project: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": ".claude/guard.sh"}]}]}}
    ==> /.claude/guard.sh (executable) <==
    #!/bin/sh
  in a file that the manifest names: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "hooks": "./config/events.json"}
    ==> /config/events.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "\"${CLAUDE_PLUGIN_ROOT}/guard.sh\""}]}]}}
  in a marketplace's entry: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./books", "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/guard.sh\""}]}]}}]}
    ==> /books/SKILL.md <==
    Totals.
    ==> /guard.sh <==
  found only from cwd: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["ledger.js"], "cwd": "server"}}}
    ==> /server/ledger.js <==
  after a here-document: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "cat <<END\nhello\nEND\nsh \"$CLAUDE_PROJECT_DIR/log.sh\""}]}]}}
  in a branch of a case: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "case \"$1\" in a) echo a;; *) sh \"$CLAUDE_PROJECT_DIR/log.sh\";; esac"}]}]}}
  through npx: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "npx", "args": ["tsx", "ledger.ts"]}}}
  a script with no suffix: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash \"$CLAUDE_PROJECT_DIR/log\""}]}]}}
  a shell that stops on errors: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash -e \"$CLAUDE_PROJECT_DIR/log.sh\""}]}]}}
doubts:
  a server that a hook may build: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "${CLAUDE_PLUGIN_ROOT}/bin/ledger"}}}
    ==> /hooks/hooks.json <==
    {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "make"}]}]}}
  the user's own: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "./gradlew check"}]}]}}
  settings for other projects: |
    ==> /starter/.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\""}]}]}}
  yet to be built: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["dist/ledger.js"]}}}
quiet:
  given to an interpreter: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "uv run \"${CLAUDE_PLUGIN_ROOT}/guard.py\""}]}]}}
    ==> /guard.py <==
  tested for: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "[ -f \"${CLAUDE_PLUGIN_ROOT}/own.sh\" ] && sh \"${CLAUDE_PLUGIN_ROOT}/own.sh\""}]}]}}
  only an argument: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit --log \"${CLAUDE_PLUGIN_ROOT}/audit.log\" > \"${CLAUDE_PLUGIN_ROOT}/out.sh\""}]}]}}
  after cd: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "cd \"${CLAUDE_PLUGIN_ROOT}\" && sh guard.sh"}]}]}}
    ==> /guard.sh <==
  at the start of a session: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "sh setup.sh"}]}]}}
    ==> /setup.sh <==
  a project's server: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["ledger.js"]}}}
    ==> /ledger.js <==
  the skill's folder: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh "${CLAUDE_PLUGIN_ROOT}/log.sh"
    ---
    ==> report/log.sh <==
  a path in a here-document: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "cat <<'END'\n./release.sh is for the owner\nEND"}]}]}}
  paths as patterns of a case: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "case \"$(cat)\" in src/a.py) echo a;; docs/b.md|docs/c.md) echo b;; esac"}]}]}}
  a package named like a script: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "npx", "args": ["-y", "@acme/ledger.js"]}}}
