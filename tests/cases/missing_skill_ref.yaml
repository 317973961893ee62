breaks:
  told to use it: "Use the `sales-charts` skill.\n"
  unmarked name: "Then invoke the sales-charts skill.\n"
  slash command: "Run `/sales-charts` next.\n"
  tool call: "Call Skill(\"sales-charts\").\n"
  related list: "# Report\n\n## Related skills\n\n- **sales-charts**: draws them\n"
  path into a sibling: "Follow [charts](../sales-charts/SKILL.md).\n"
  Chinese: "请调用 `sales-charts` 技能。\n"
  old folder name in an install path: |
    Run `sh ~/.claude/skills/totals/total.sh`.
    ==> report/total.sh <==
  spawn with one match: |
    ---
    permissions:
      spawns: [ticket-intake]
    ---
    ==> ticket-intake-queue/SKILL.md <==
  spawn with two matches: |
    ---
    permissions:
      spawns: [ticket]
    ---
    ==> ticket-open/SKILL.md <==
    ==> ticket-close/SKILL.md <==
  own plugin: |
    ==> /tools/.claude-plugin/plugin.json <==
    {"name": "tools"}
    ==> /tools/skills/report/SKILL.md <==
    Run `/tools:charts`.
  include: |
    ==> /a.yaml <==
    name: local/all
    includes:
      - name: local/reeder
    ==> /b.yaml <==
    name: local/reader
    tools: [{name: builtin/read_file}]
passes:
  guarded: "Use the `sales-charts` skill if available.\n"
  from elsewhere: "Install and use the `sales-charts` skill from the marketplace.\n"
quiet:
  agents, commands, built-ins and known skills: |
    Use the `checker` skill, run `/open-request` and `/security-review`, then use the `acme-charts` skill.
    ==> /.claude/agents/checker.md <==
    ==> /.claude/commands/open-request.md <==
    ==> /skilllint.toml <==
    known-skills = ["acme-*"]
  declared name: |
    Use the `sales-charts` skill.
    ==> charts/SKILL.md <==
    ---
    name: sales-charts
    ---
  adjectives and routes: "Use a user-invoked skill. Use **this** skill. Call `/health`.\n"
  another plugin: "Use the `office:slides` skill.\n"
