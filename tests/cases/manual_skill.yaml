breaks:
  invoke: "If the user agrees, invoke `/charts` with the totals.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  the tool by name: "Use the Skill tool with `charts`.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  run the skill: "1. Run the **charts** skill.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a command: "Then call `/tidy`.\n==> /.claude/commands/tidy.md <==\n---\ndisable-model-invocation: true\n---\n"
  call: |
    Then call `Skill(charts)`.
    ==> charts/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
  in Codex's folder: |
    ==> /.codex/skills/report/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
  in a Codex plugin: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
  metadata with no policy: |
    ---
    disable-model-invocation: true
    ---
    ==> report/agents/openai.yaml <==
    interface:
      display_name: Report
quiet:
  the user is told: "Tell the user to invoke `/charts`.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a suggestion: "Suggest this: invoke `/charts`.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a statement: "Users invoke `/charts` each month.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  only named: "The `charts` skill draws them.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  forbidden: "Do not, and this matters: never invoke `/charts`.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a message: "```\nInvoke /charts to go on.\n```\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a list for the user: "Offer these:\n\n- Invoke `/charts`.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a pointer: "For figures, use the `charts` skill instead.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  read in place: "Load the `charts` skill: read its file.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a plain word: "Then call charts by their titles.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  a command stands in: "Invoke `/charts`.\n==> /.claude/commands/charts.md <==\nDraw.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  warned against: |
    Never call `Skill(charts)`.
    ==> charts/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
  only allowed: |
    ---
    allowed-tools: Skill(charts)
    ---
    ==> charts/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
  with a policy @codex: |
    ---
    disable-model-invocation: true
    ---
    ==> report/agents/openai.yaml <==
    policy:
      allow_implicit_invocation: false
  in Claude Code's folder: |
    ---
    disable-model-invocation: true
    ---
  beside the skills of a Codex plugin: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "skills": "./codex"}
    ==> /codex/charts/SKILL.md <==
    ==> /skills/report/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
doubts:
  run: "Run `/charts` afterwards.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  use: "Use the `charts` skill for the figures.\n==> charts/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n"
  only judged for Codex @codex: |
    ==> /skills/report/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
