breaks:
  settings that void the file: |
    ==> /.claude/settings.json <==
    {
      "permissions": {"defaultMode": "accept-edits"},
      "enabledPlugins": {"books@shop": "true"},
      "cleanupPeriodDays": 0,
      "statusLine": {"command": "date"},
      "disabledHooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit"}]}]}
    }
  settings that are lost alone: |
    ==> /.claude/settings.json <==
    {
      "permissions": {"deny": ["bash(rm *)", "Bash(rm *", "Bash()"]},
      "plugins": ["./books"],
      "deny": ["WebFetch"],
      "hooks": ["./hooks.json"]
    }
  a list of handlers for the hooks of settings: |
    ==> /.claude/settings.json <==
    {"hooks": [{"event": "Stop", "command": "audit"}]}
  a word that Codex's marketplace refuses: |
    ==> /.agents/plugins/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "policy": {"authentication": "on-install"}}]}
  a comment among Codex's hooks: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "hooks": "./parts/codex.json"}
    ==> /parts/codex.json <==
    {"//": "For Codex.", "hooks": {}}
  a project's hooks for Codex: |
    ==> /.codex/hooks.json <==
    {"Stop": []}
  hooks that two hosts read: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.codex-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "audit", "timeout": "5"}]}]}}
  a name that Agent Plugins forbids: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "My_Books"}
  a server of an Agent Plugins package: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books"}
    ==> /mcp.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/mcp.schema.json", "mcpServers": {"ledger": {"command": "ledger"}}}
  Codex's list of skills beside an Agent Plugins manifest: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books"}
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "skills": "./extra"}
  an extension that only Copilot refuses: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books", "extensions": {"com.example": 1}}
  a manifest at the top that Copilot's marketplace lists: |
    ==> /.github/plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Us"}, "plugins": [{"name": "books", "source": "books"}]}
    ==> /books/plugin.json <==
    {"name": "books", "skills": true}
  a manifest at the top beside Copilot's agents: |
    ==> /plugin.json <==
    {"name": "books", "skills": true}
    ==> /agents/clerk.agent.md <==
    File.
  no name: |
    ==> /.claude-plugin/plugin.json <==
    {}
  a plugin's options: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "userConfig": {
      "api-key": {"type": "string", "title": "Key", "description": "For the bank.", "sensitve": true, "enum": []},
      "year": {"type": "number", "title": "Year", "description": "To total.", "options": ["2020"]},
      "side": {"type": "string", "title": "Side", "description": "To total.", "options": ["in", "IN"]}}}
  a plugin's commands and monitors: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books",
     "commands": {"open": {"description": "Opens."}, "close": {"source": "./close.md", "content": "Close."}},
     "monitors": [{"name": "a", "command": "true", "description": "A."}, {"name": "a", "command": "true", "description": "B."}]}
  language servers: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.lsp.json <==
    {"ledger": {"command": "ledger-ls --stdio", "extensionToLanguage": {"led": "ledger"}, "startupTimeout": 0.5}}
  language servers in a file that the manifest names: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "lspServers": "./languages.json"}
    ==> /languages.json <==
    {"lspServers": {"ledger": {"command": "ledger-ls", "extensionToLanguage": {".led": "ledger"}}}}
  a server with a list of tools' names: |
    ==> /.mcp.json <==
    {"mcpServers": {"bank": {"type": "http", "url": "https://bank.example/mcp", "tools": ["*"]}}}
  entries that are held to more than a manifest: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [
      {"name": "books", "source": {"source": "github", "repo": "shop/books", "sha": "4f2a91c"}},
      {"name": "tax", "source": "./", "hooks": {"Stop": [{"hooks": [{"type": "command"}]}]}},
      {"name": "pay", "source": "./", "commands": {"pay": {"content": "Pay."}}}]}
  a name that only the validator refuses: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "claude-books", "settings": "./settings.json"}
  space in the name: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "My Books"}
  path with no dot: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": ["extra"]}
    ==> /extra/SKILL.md <==
    Totals.
  path that climbs: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "../extra"}
  objects for paths: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": [{"path": "./a"}]}
  folder of agents: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "agents": "./agents"}
  folder of hooks: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "hooks": "./hooks"}
  mapping of dependencies: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "dependencies": {"tax": "1"}}
  option with no title: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "userConfig": {"key": {"type": "string", "description": "Key."}}}
  discarded fields: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "author": "Shop", "homepage": "shop", "keywords": "a, b", "license": null}
  hooks wrapped twice: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "hooks": {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit"}]}]}}}
  no owner: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": []}
  reserved name: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "claude-code-plugins", "owner": {"name": "Shop"}, "plugins": []}
  imitation: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "official-claude-tools", "owner": {"name": "Shop"}, "plugins": []}
  bare source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "books"}]}
  no source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books"}]}
  local source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": {"source": "local", "path": "./a"}}]}
  file of hooks in an entry: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "hooks": "./hooks.json"}]}
  guard with no inner list: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"type": "command", "command": "audit"}]}}
  timeout as text: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "timeout": "30"}]}]}}
  unknown type: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "shell", "command": "audit"}]}]}}
  no type: |
    ==> /.claude/settings.json <==
    {"hooks": {"Stop": [{"hooks": [{"command": "audit"}]}]}}
  list as a matcher: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"matcher": ["Bash"], "hooks": [{"type": "command", "command": "audit"}]}]}}
  miscased event: |
    ==> /.claude/settings.json <==
    {"hooks": {"preToolUse": [{"hooks": [{"type": "command", "command": "audit"}]}]}}
  event outside hooks: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"PreToolUse": [{"hooks": [{"type": "command", "command": "audit"}]}]}
  servers in settings: |
    ==> /.claude/settings.json <==
    {"mcpServers": {"ledger": {"command": "ledger"}}}
  one rule for a list: |
    ==> /.claude/settings.json <==
    {"permissions": {"deny": "WebFetch"}}
  a skill's hook: |
    ---
    hooks:
      Stop:
        - command: audit
    ---
  url with no type: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"url": "https://example.com/mcp"}}}
  misspelled transport: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"type": "streamableHttp", "url": "https://example.com/mcp"}}}
  number in env: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "ledger", "env": {"PORT": 80}}}}
  text for args: |
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "ledger", "args": "-v"}}}
  another wrapper: |
    ==> /.mcp.json <==
    {"servers": {"ledger": {"command": "ledger"}}}
  no wrapper in a project: |
    ==> /.mcp.json <==
    {"ledger": {"command": "ledger"}}
  agent with no description: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    ---
  colon in the name: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: books:auditor
    description: Audits.
    ---
  list of hooks in an agent: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    hooks: []
    ---
  hooks in a plugin's agent: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    hooks:
      Stop: []
    ---
  a skill's key in an agent: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    allowed-tools: Read
    ---
  beside a value that is repaired: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Use when: asked
    allowedTools: Read
    ---
  nothing after tools: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools:
    ---
  another product's name for a model: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    model: claude-sonnet-4.5
    ---
  unknown model: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    model: sonet
    ---
  plugin's command with no description: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    ---
    model: haiku
    ---
  policy as text: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    policy:
      allow_implicit_invocation: no
  policy at the top: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    allow_implicit_invocation: false
  list of prompts: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    interface:
      default_prompt: [Total]
  Codex's keywords: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "keywords": "tax"}
  Gemini's skills: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1", "skills": "./extra"}
  Gemini CLI's command in a subfolder: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1"}
    ==> /commands/tax/file.toml <==
    description = "Files the return."
  a description that is not text, in TOML: |
    ==> /.gemini/commands/close.toml <==
    prompt = "Close the year."
    description = ["Closes."]
  a server and an exclusion in Gemini CLI's extension: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1", "excludeTools": "glob",
     "mcpServers": {"ledger": {"command": "ledger", "env": {"PORT": 80}}}}
  Claude Code's habits in OpenCode's agents: |
    ==> /.opencode/agents/auditor.md <==
    ---
    description: Use when: the year ends.
    tools: Read, Grep
    color: blue
    mode: sub-agent
    ---
    ==> /.opencode/agent/tax/clerk.md <==
    ---
    color: #3366ff
    steps: 0
    ---
  Gemini's name: |
    ==> /gemini-extension.json <==
    {"name": "my_books", "version": "1"}
  Gemini's agent: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1"}
    ==> /agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    color: red
    tools: Read
    ---
  a number as the version of Codex's plugin: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "version": 2}
  a flag that quotes would not mend: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "license": false}
quiet:
  settings that are forgiven: |
    ==> /.claude/settings.json <==
    {"theme": 7, "effortLevel": "max", "env": {"PORT": 80}, "hooks": [], "newerKey": {"Stop": 1}, "disableWorkflows": null}
  an extension that only Copilot refuses @codex: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books", "extensions": {"com.example": 1}}
  another program's plugin.json and mcp.json: |
    ==> /plugin.json <==
    {"name": "Sales Panel", "version": 2, "skills": true}
    ==> /mcp.json <==
    {"servers": []}
    ==> /skills/report/SKILL.md <==
    Totals.
  hooks that Codex's manifest passes over @codex: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "hooks": {}}
    ==> /hooks/hooks.json <==
    {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "audit", "timeout": "5"}]}]}}
  a manifest that Copilot passes over for the one at the top: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books"}
    ==> /.github/plugin/plugin.json <==
    {"name": "books", "skills": true}
  a note in a subfolder of agents: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/shared/style.md <==
    ---
    title: Style
    ---
  language servers outside a plugin: |
    ==> /.lsp.json <==
    {"ledger": {"command": "ledger-ls"}}
    ==> /.mcp.json <==
    {"mcpServers": {"bank": {"type": "http", "url": "${BANK_URL}"}}}
  loose but sound manifest: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "My_Books", "version": "next", "skills": ".", "commands": {"close": {"source": "./close.md"}}, "extra": 1}
  bare source below a root: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "metadata": {"pluginRoot": "./plugins"}, "plugins": [{"name": "books", "source": "books"}]}
  remote source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": {"source": "github", "repo": "shop/books"}}]}
  Anthropic's own: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "claude-code-plugins", "owner": {"name": "Anthropic"}, "plugins": []}
  Gemini CLI's events: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    {"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "audit"}]}]}}
  notes among events: |
    ==> /.claude/settings.json <==
    {"hooks": {"note": "Audits.", "PreToolUse": [{"hooks": [{"type": "command", "command": "audit", "id": "audit"}]}]}}
  no wrapper in a plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"ledger": {"command": "ledger"}}
  both keys: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    tools: Read
    allowed-tools: Read
    ---
  models: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    model: Sonnet
    ---
    ==> /.claude/agents/clerk.md <==
    ---
    name: clerk
    description: Files.
    model: glm-4.6
    ---
  command for users alone: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    ---
    disable-model-invocation: true
    ---
