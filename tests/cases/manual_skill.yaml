breaks:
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
  only judged for Codex @codex: |
    ==> /skills/report/SKILL.md <==
    ---
    disable-model-invocation: true
    ---
