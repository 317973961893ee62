breaks:
  permission rule: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Bash(git push *)", "hooks": [{"type": "command", "command": "audit"}]}]}}
  rule with a path: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Write(docs/**)", "hooks": [{"type": "command", "command": "audit"}]}]}}
  part of a name: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Bas", "hooks": [{"type": "command", "command": "audit"}]}]}}
  spaces between names: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Edit Write", "hooks": [{"type": "command", "command": "audit"}]}]}}
  small letters in an expression: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "^bash$", "hooks": [{"type": "command", "command": "audit"}]}]}}
  glob: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "*.py", "hooks": [{"type": "command", "command": "audit"}]}]}}
  expression: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "tool == \"Bash\"", "hooks": [{"type": "command", "command": "audit"}]}]}}
  broken expression: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Edit|(Write", "hooks": [{"type": "command", "command": "audit"}]}]}}
  server alone: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "mcp__ledger", "hooks": [{"type": "command", "command": "audit"}]}]}}
  plugin's own server: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"matcher": "mcp__ledger__.*", "hooks": [{"type": "command", "command": "audit"}]}]}}
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "ledger"}}}
  start: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"matcher": "start", "hooks": [{"type": "command", "command": "audit"}]}]}}
  if with no tool: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "audit", "if": "Bash(git *)"}]}]}}
  prompt at the start: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"hooks": [{"type": "prompt", "command": "audit", "prompt": "Greet."}]}]}}
  one name of two in small letters: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Edit|bash", "hooks": [{"type": "command", "command": "audit"}]}]}}
  an expression that fits no source: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"matcher": "^start$", "hooks": [{"type": "command", "command": "audit"}]}]}}
  prompt at the end: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionEnd": [{"hooks": [{"type": "prompt", "prompt": "Sum up."}]}]}}
  two rules in if: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "if": "Bash(git *)|Bash(gh *)"}]}]}}
  no rule in if: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "if": "git push *"}]}]}}
  small letters in if: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "if": "bash(git *)"}]}]}}
quiet:
  one rule in if, with a pipe and brackets inside: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "if": "Bash(echo $(date) | Tee *)"}]}]}}
  lists and expressions: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "", "hooks": []}, {"matcher": "*", "hooks": []}, {"matcher": "Edit | Bash", "hooks": []}, {"matcher": "Task", "hooks": []}, {"matcher": "Bash(.*)", "hooks": []}, {"matcher": "^Note.*", "hooks": []}, {"matcher": "mcp__ledger__.*", "hooks": []}, {"matcher": "Bash|apply_patch", "hooks": []}, {"matcher": "NewerTool", "hooks": []}]}}
  anything on Stop: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"matcher": "bash", "hooks": [{"type": "command", "command": "audit"}]}]}}
  sources: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"matcher": "startup|clear", "hooks": [{"type": "command", "command": "audit"}]}]}}
  expression that would run away: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "(.*)*(.*)*(.*)*(.*)*!", "hooks": [{"type": "command", "command": "audit"}]}]}}
  both spellings: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": "Bash|bash", "hooks": [{"type": "command", "command": "audit"}]}]}}
  an expression for two sources: |
    ==> /.claude/settings.json <==
    {"hooks": {"SessionStart": [{"matcher": "^(startup|clear)$", "hooks": [{"type": "command", "command": "audit"}]}]}}
