breaks:
  slip: |
    ---
    context: fork
    agent: auditer
    ---
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    ---
  absent: |
    ---
    context: fork
    agent: clerk
    ---
  call with no prefix: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    ---
    ==> /commands/close.md <==
    Use subagent_type: "auditor".
  absent from this plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    Use subagent_type="books:clerk".
  agents that are also installed with no prefix: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /README.md <==
    Link `agents/` into `~/.claude/agents`.
    ==> /agents/auditor.md <==
    ==> /skills/report/SKILL.md <==
    ---
    context: fork
    agent: auditor
    ---
doubts:
  both spellings, as before and after: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/auditor.md <==
    ==> /skills/report/SKILL.md <==
    Before: `subagent_type="books:auditor"`

    After: `subagent_type="auditor"`
  another plugin's: |
    ---
    context: fork
    agent: tax:clerk
    ---
  example: |
    Use subagent_type: my-agent.
  a call that is warned against: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    This is a skill. Never start it with `subagent_type="books:report"`.
quiet:
  built in: |
    ---
    context: fork
    agent: Explore
    ---
  spelled loosely: |
    ---
    context: fork
    agent: Auditor
    ---
    ==> /.claude/agents/auditor.md <==
    ---
    name: auditor
    description: Audits.
    ---
  no fork: |
    ---
    agent: clerk
    ---
  in a subfolder: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /agents/money/auditor.md <==
    ---
    name: auditor
    ---
    ==> /commands/close.md <==
    Use subagent_type: books:money:auditor.
  placeholder: |
    Use subagent_type: "books-{role}".
