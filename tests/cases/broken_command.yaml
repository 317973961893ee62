breaks:
  input in a variable: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "lint \"$CLAUDE_FILE_PATHS\""}]}]}}
  a plugin's own paths, given as relative ones: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"ledger": {"command": "uv", "args": ["run", "--directory", "./server", "main.py"]},
     "tax": {"command": "uv", "args": ["--directory", ".", "run", "server/main.py"]},
     "bank": {"command": "npx", "args": ["bank", "--config=server/bank.toml"]}}
    ==> /server/main.py <==
    ==> /server/bank.toml <==
  the skill's folder: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh ${CLAUDE_SKILL_DIR}/log.sh
    ---
  the plugin's folder in settings: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/log.sh\""}]}]}}
  arguments in the command: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "npx -y ledger"}}}
  an editor's variable: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["${workspaceFolder}/ledger.js"]}}}
  the project's folder: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PROJECT_DIR}/ledger.js"]}}}
  quotes: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["\"${CLAUDE_PLUGIN_ROOT}/ledger.js\""]}}}
  cwd: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "npm", "args": ["start"], "cwd": "${CLAUDE_PLUGIN_ROOT}"}}}
  arguments after a whole path: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "/usr/bin/env ledger"}}}
quiet:
  assigned first: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "TOOL_NAME=$(jq -r .tool_name); echo \"$TOOL_NAME\""}]}]}}
  relative paths that may be the user's: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"files": {"command": "npx", "args": ["files", ".", "./docs", "--config", "package.json"]},
     "tax": {"command": "uv", "args": ["run", "--project", ".", "tax"]}}
    ==> /.lsp.json <==
    {"ledger": {"command": "ledger-ls", "args": ["docs/rules.txt"], "workspaceFolder": "${CLAUDE_PLUGIN_ROOT}",
     "extensionToLanguage": {".led": "ledger"}}}
    ==> /package.json <==
    ==> /docs/rules.txt <==
  the plugin's folder in a skill: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: sh "${CLAUDE_PLUGIN_ROOT}/log.sh"
    ---
  default: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PROJECT_DIR:-.}/ledger.js"]}}}
  through a shell: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "sh", "args": ["-c", "node \"$CLAUDE_PLUGIN_ROOT/ledger.js\""]}}}
  space in a path: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "/opt/My Tools/ledger"}}}
