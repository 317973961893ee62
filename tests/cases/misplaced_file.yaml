breaks:
  nested skill of an Agent Plugins package: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books"}
    ==> /skills/money/report/SKILL.md <==
    Totals.
  manifest at the top of a plugin that Claude Code's marketplace lists: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./books"}]}
    ==> /books/plugin.json <==
    {"name": "books"}
    ==> /books/skills/report/SKILL.md <==
    Totals.
  skill that hides the rest, in a plugin that is itself among skills: |
    ==> books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> books/skills/SKILL.md <==
    Keeps the books.
    ==> books/skills/report/SKILL.md <==
    Totals.
  agent among the manifests: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.claude-plugin/agents/auditor.md <==
    Audit.
  skill among the manifests: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.claude-plugin/skills/report/SKILL.md <==
    Totals.
  manifest at the top @claude-code: |
    ==> /plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    Totals.
  marketplace at the top: |
    ==> /marketplace.json <==
    {"name": "shop", "plugins": [{}]}
    ==> /plugins/books/SKILL.md <==
    Totals.
  hooks at the top: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks.json <==
    {"hooks": {}}
  a project's file of hooks: |
    ==> /.claude/hooks/hooks.json <==
    {"hooks": {}}
  no dot: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /mcp.json <==
    {"mcpServers": {}}
  skill that hides the rest: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/SKILL.md <==
    Totals.
    ==> /skills/report/SKILL.md <==
    Totals.
  skill at the top: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /SKILL.md <==
    Totals.
    ==> /skills/report/SKILL.md <==
    Totals.
  rule: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /rules/cents.md <==
    Round to whole cents.
  singular folder: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skill/report/SKILL.md <==
    Totals.
  instructions for users: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/CLAUDE.md <==
    Round to whole cents.
  yml: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yml <==
    policy: {}
  Markdown for Gemini: |
    ==> /gemini-extension.json <==
    {}
    ==> /commands/close.md <==
    Close.
  a Markdown command in an extension's subfolder: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1"}
    ==> /commands/tax/file.md <==
    ---
    description: Files the return.
    ---
  a marketplace with its schema, and folders of any name: |
    ==> /marketplace.json <==
    {"$schema": "https://example.com/claude-code/marketplace.json", "name": "shop",
     "plugins": [{"name": "books", "source": "./kits/books"}]}
    ==> /kits/books/skills/report/SKILL.md <==
doubts:
  instructions for developers: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/CLAUDE.md <==
    Bump the version of this plugin.
quiet:
  manifest at the top, where Copilot reads it: |
    ==> /plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    Totals.
  a plugin's own skill for its developers: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.claude/skills/release/SKILL.md <==
    Publishes the plugin.
  a skill in another host's root: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.claude-plugin/.agents/skills/release/SKILL.md <==
    Publishes the plugin.
  a skill that an outer entry lists: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "all", "source": "./", "skills": ["./books/report"]}]}
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/report/SKILL.md <==
    Totals.
  named by the manifest: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "hooks": "./hooks.json"}
    ==> /hooks.json <==
    {"hooks": {}}
  another host's: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.cursor-plugin/plugin.json <==
    {}
    ==> /mcp.json <==
    {"mcpServers": {}}
  another program's: |
    ==> /plugin.json <==
    {"id": "panel", "name": "Panel"}
    ==> /skills/report/SKILL.md <==
    Totals.
  rule that a skill reads: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /rules/cents.md <==
    Round.
    ==> /skills/report/SKILL.md <==
    Read ../../rules/cents.md.
  only skill: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /SKILL.md <==
    Totals.
  listed top: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "."}
    ==> /SKILL.md <==
    Totals.
    ==> /skills/report/SKILL.md <==
    Totals.
  the repository's instructions: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /CLAUDE.md <==
    Round to whole cents.
