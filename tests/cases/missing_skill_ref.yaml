breaks:
  of the series that its siblings form: |
    ==> acme-report/SKILL.md <==
    Use the `acme-maps` skill.
    ==> acme-charts/SKILL.md <==
    ==> acme-ledger/SKILL.md <==
  path into a sibling: "Follow [charts](../sales-charts/SKILL.md).\n"
  old folder name in an install path: |
    Run `sh ~/.claude/skills/totals/total.sh`.
    ==> report/total.sh <==
  path on someone's machine gets no fix: |
    Run `sh /Users/kim/.claude/skills/totals/total.sh`.
    ==> report/total.sh <==
  install path of a former name, in a plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/SKILL.md <==
    Run `sh ~/.claude/skills/sales-totals/scripts/total.sh`.
    ==> /skills/report/scripts/total.sh <==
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
  include: |
    ==> /a.yaml <==
    name: local/all
    includes:
      - name: local/reeder
    ==> /b.yaml <==
    name: local/reader
    tools: [{name: builtin/read_file}]
  skill of another plugin here: |
    ==> /one/.claude-plugin/plugin.json <==
    {"name": "one"}
    ==> /one/skills/report/SKILL.md <==
    Invoke the `one:charts` skill, and afterwards `two:maps`, or run `/two:plots`.
    ==> /two/.claude-plugin/plugin.json <==
    {"name": "two"}
    ==> /two/skills/charts/SKILL.md <==
  link with a slip, repeated in its label: |
    Follow [../sales-chart/SKILL.md](../sales-chart/SKILL.md).
    ==> sales-charts/SKILL.md <==
doubts:
  preloaded from another plugin: |
    ==> /.claude/agents/clerk.md <==
    ---
    name: clerk
    description: Files.
    skills: [ledger:totals]
    ---
  path from a skill that is called docs: |
    ==> docs/SKILL.md <==
    Read `~/.claude/skills/sales-charts/SKILL.md`.
  with the prefix of its plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /skills/sales-report/SKILL.md <==
    Use `kit:sales-charts`.
  a name of the host's, with a plugin's prefix: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /skills/report/SKILL.md <==
    Invoke the `kit:security-review` skill.
  told to use it: "Use the `sales-charts` skill.\n"
  unmarked name: "Then invoke the sales-charts skill.\n"
  slash command: "Run `/sales-charts` next.\n"
  tool call: "Call Skill(\"sales-charts\").\n"
  related list: "# Report\n\n## Related skills\n\n- **sales-charts**: draws them\n"
  Chinese: "请调用 `sales-charts` 技能。\n"
  own plugin: |
    ==> /tools/.claude-plugin/plugin.json <==
    {"name": "tools"}
    ==> /tools/skills/report/SKILL.md <==
    Run `/tools:charts`.
  agent: "Use the **sales-checker** agent.\n\n==> sales-charts/SKILL.md <==\n"
  handed over: "Then load `sales-maps`.\n\n==> sales-charts/SKILL.md <==\n==> city-maps/SKILL.md <==\n"
  alternative: "For maps, use `sales-maps` instead.\n\n==> sales-charts/SKILL.md <==\n"
  in a table beside skills: |
    ## Skills

    | Need | Name |
    |---|---|
    | Charts | `sales-charts` |
    | Maps | `sales-maps` |
    ==> sales-charts/SKILL.md <==
  in a list of skills: |
    - **sales-charts**: draws them
    - **sales-pie-charts**: draws round ones
    ==> sales-charts/SKILL.md <==
  named as its siblings are: |
    ## Skills

    Afterwards, use `region-charts` (or else).
    ==> sales-charts/SKILL.md <==
  among slash commands: |
    First comes `/sales-charts`, and last `/region-maps`.
    ==> sales-charts/SKILL.md <==
  related list in a bundled page: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/README.md <==
    # Report

    ## Related skills

    - **sales-maps**: places them
  dependencies: |
    ---
    dependencies:
      - sales-charts
      - sales-maps
    ---
    ==> sales-charts/SKILL.md <==
  name that lacks its siblings' prefix: |
    ==> acme-report/SKILL.md <==
    Use the `charts` skill.
    ==> acme-charts/SKILL.md <==
  similar name of a different skill: |
    Use the `sales-client-py` skill.
    ==> sales-client-ts/SKILL.md <==
passes:
  adjective: "Use a reader that is **sales-only**, or invoke **sales-aware** checks.\n\n==> sales-charts/SKILL.md <==\n==> tax-aware/SKILL.md <==\n"
  word in passing, near skills: |
    ## Skills

    Charts are up to `sales-charts`, whatever `line-width` says.
    ==> sales-charts/SKILL.md <==
  column of old names: |
    | Old command | Now |
    |---|---|
    | Invoke the `sales-charts` skill | Nothing |
  page beside the skills: "Invoke the `sales-charts` skill.\n==> sales-charts.md <==\nCharts.\n"
  name of a module: "## Related skills\n\n- `sales-charts`: draws\n==> /src/sales_charts.py <==\n"
  list of tools: "## Related skills\n\nIt has these tools:\n\n- `sales-charts`: draws\n"
  file in a skills folder: "Read `~/.claude/skills/NOTES.md`.\n"
  skill that another page gives to a plugin elsewhere: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /skills/report/SKILL.md <==
    Use the `sales-charts` skill.
    ==> /skills/plan/SKILL.md <==
    Start with `office:sales-charts`.
  prerequisite: "## Required skills\n\n1. `sales-charts` draws them.\n"
  any skill of a kind: "Use a `sales-charts` skill.\n"
  route: "Invoke the `/sales-totals` endpoint.\n\n==> sales-charts/SKILL.md <==\n"
  advised against: "Never use the `sales-charts` skill.\n"
  family of packages: |
    It needs `sales-core` and `sales-io`.

    Then load `sales-maps`.
    ==> sales-charts/SKILL.md <==
    ==> city-maps/SKILL.md <==
  program that the page runs: |
    Then load `sales-maps`.

    ```sh
    sudo sales-maps --all
    ```
    ==> city-maps/SKILL.md <==
    ==> sales-charts/SKILL.md <==
  guarded: "Use the `sales-charts` skill if available.\n"
  from elsewhere: "Install and use the `sales-charts` skill from the marketplace.\n"
quiet:
  the only skill of its repository names another: |
    ==> /SKILL.md <==
    Use the `sales-charts` skill.
  a download's folder is not its name: |
    ==> /report-main/SKILL.md <==
    ---
    name: report
    ---
    Run `sh ~/.claude/skills/report/total.sh`.
    ==> /report-main/total.sh <==
  a folder of skills that is installed as one: |
    ==> /kit/skills/SKILL.md <==
    Run `sh ~/.claude/skills/office/total.sh`.
    ==> /kit/skills/total.sh <==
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
  another plugin: "Use the `office:slide-decks` skill.\n"
  placeholder: "Use the `my-charts` skill.\n"
  sample text: "```\nUse the `sales-charts` skill.\n```\n"
  part of the skill: |
    Use the `sales-charts` skill.
    ==> report/parts/sales-charts.md <==
  in an installer's lock file: |
    Use the `sales-charts` skill.
    ==> /skills-lock.json <==
    {"skills": {"sales-charts": {"source": "acme/skills"}}}
  prefix written with a colon: |
    ==> /sales/.claude-plugin/plugin.json <==
    {"name": "sales"}
    ==> /sales/skills/report/SKILL.md <==
    Run `/sales:charts`.
    ==> /sales/skills/sales-charts/SKILL.md <==
  packages among dependencies: "---\ndependencies: [python-docx, scikit-learn]\n---\n"
