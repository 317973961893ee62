breaks:
  a trailing comma in an Agent Plugins manifest: |
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books",}
  comment in a manifest: |
    ==> /.claude-plugin/plugin.json <==
    {
      // the name
      "name": "books",
    }
  commas, but not those in text: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "a,]", "plugins": [1,],}
  empty manifest: |
    ==> /.claude-plugin/plugin.json <==
  list of hooks: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /hooks/hooks.json <==
    []
  Codex's manifest: |
    ==> /.codex-plugin/plugin.json <==
    {'name': 'books'}
  Codex's policy: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    interface:
      short_description: Sales: totals them
  Gemini's command: |
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1"}
    ==> /commands/close.toml <==
    description = "Closes."
    ==> /commands/open.toml <==
    prompt = Open
  blank line above an agent: |
    ==> /.claude/agents/auditor.md <==

    ---
    name: auditor
    ---
  bare agent: |
    ==> /.claude/agents/auditor.md <==
    You audit.
  README among a plugin's agents: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/README.md <==
    # Agents
  plugin's command with no frontmatter: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    Close the month.
  unreadable command: |
    ==> /.claude/commands/close.md <==
    ---
    description: "Closes" the "month"
    ---
  a backslash in a project's command for Gemini CLI: |
    ==> /.gemini/commands/close.toml <==
    description = "Closes."
    prompt = "Find \d+."
  Gemini CLI's agent with no frontmatter: |
    ==> /.gemini/agents/auditor.md <==
    You audit.
  a colon that only Claude Code puts up with: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /gemini-extension.json <==
    {"name": "books", "version": "1"}
    ==> /agents/auditor.md <==
    ---
    name: auditor
    description: Use when: the year ends.
    ---
  bare stars in OpenCode's permissions: |
    ==> /.opencode/agent/auditor.md <==
    ---
    description: Use when: the year ends.
    permission:
      bash:
        *: deny
        *.sh: ask
    ---
  examples that are not indented, above the tools: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books. Examples:

    <example>
    Context: The year ends.
    user: "Check it"
    assistant: "I will" and starts
    </example>
    tools: Read, Grep
    ---
    Only read.
  examples that are not indented, below a block: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    tools: Read
    description: >
      Audits books.
    <example>
    context: The year ends.
    </example>
    ---
    Only read.
  examples above a key of the author: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books.
    <example>
    user: Check it
    </example>
    owner: finance
    ---
  text between the keys: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books.

    Use it when the year ends.
    tools: Read

    ---
  text directly above the closing line: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books.

    Use it when the year ends.
    ---
  never closed, with tools after a gap: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books.

    tools: Read

    Only read.
  tools indented under the description: |
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits books.
      tools: Read
    ---
doubts:
  a prompt that a skill reads: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/grader.md <==
    # Grader
    ==> /skills/report/SKILL.md <==
    Pass `agents/grader.md` to a subagent.
  a note in a subfolder of agents: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/shared/style.md <==
    # Style
  empty settings: |
    ==> /.claude/settings.json <==
  command with a title: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    # Close the month
quiet:
  what OpenCode puts up with: |
    ==> /.opencode/agents/auditor.md <==
    You audit.
    ==> /.opencode/commands/close.md <==
    ---
    description: [Books] Use when: the year ends,
      or when: asked.
    ---
  what Gemini CLI passes over, and a list of remote agents: |
    ==> /.gemini/agents/_notes.md <==
    Notes.
    ==> /.gemini/agents/shared/notes.md <==
    Notes.
    ==> /.gemini/agents/remote.md <==
    ---
    - name: auditor
      agent_card_url: https://example.com/card
    ---
  a README that does not parse: "==> /.claude/agents/README-checks.md <==\n---\nname: checks\n\nHow agents are checked.\n"
  README among a project's agents: |
    ==> /.claude/agents/README.md <==
    # Agents
  notes below the agents: |
    ==> /.claude/agents/shared/rates.md <==
    # Rates
  project's command with no frontmatter: |
    ==> /.claude/commands/close.md <==
    Close the month.
  colon that Claude Code repairs: |
    ==> /.claude/agents/auditor.md <==
    ---
    description: Use when: asked
    ---
  another target @codex: |
    ==> /.claude/settings.json <==
    {,}
