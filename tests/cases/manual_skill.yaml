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
