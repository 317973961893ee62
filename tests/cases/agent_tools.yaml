breaks:
  none is known: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: [codebase, search]
    ---
  all: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: all
    ---
  small letters: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: Read bash
    ---
  empty: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: []
    ---
  pattern: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: Read, Bash(git log:*)
    ---
  pattern in what is denied: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    disallowedTools: Bash(rm *)
    ---
  slip in what is denied: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    disallowedTools: Wirte
    ---
  plugin's own server: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: Read, mcp__ledger__find
    ---
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "ledger"}}}
quiet:
  retired and newer tools: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: Read, LS, BashOutput, Holodeck
    ---
  every tool: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: "*"
    ---
  meant to have none: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: []
    ---
    You have no tools.
  the user's server: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: mcp__ledger__find
    ---
