breaks:
  icon outside the skill: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    interface:
      icon_small: ../icon.png
  leaves the plugin: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./../extra"}
    ==> /extra/report/SKILL.md <==
    Totals.
  outside the plugin: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books", "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/../guard.sh\""}]}]}}
    ==> /guard.sh <==
  its own script in the folder of plugins: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    Run `sh ~/.claude/plugins/books/scripts/close.sh`.
    ==> /scripts/close.sh <==
  the user's skills: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/total.sh <==
    ==> /skills/report/SKILL.md <==
    Run `sh ~/.claude/skills/report/total.sh`.
  from a command: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/commands/close.md <==
    Read `${CLAUDE_PLUGIN_ROOT}/../rates.md` first.
    ==> /rates.md <==
  link that leaves the marketplace: |
    ==> /shop/.claude-plugin/marketplace.json <==
    {"plugins": [{"source": "./"}]}
    ==> /shop/skills/report -> ../../report <==
    ==> /report/SKILL.md <==
    Totals.
  link for Codex: |
    ==> /.codex-plugin/plugin.json <==
    {}
    ==> /skills/report -> ../report <==
    ==> /report/SKILL.md <==
    Totals.
doubts:
  a link in passing: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/skills/report/SKILL.md <==
    This mirrors [the rates](../../../rates.md).
    ==> /rates.md <==
  further reading: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/skills/report/SKILL.md <==
    Round down (see [the reasons](../../../why.md)).
    ==> /why.md <==
quiet:
  repository that also installs its skills loose: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /install.sh <==
    cp -r skills/* ~/.claude/skills
    ==> /skills/report/SKILL.md <==
    Run `sh ~/.claude/skills/report/total.sh`.
    ==> /skills/report/total.sh <==
  a file that it writes in the folder of plugins: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /commands/close.md <==
    Save it as `~/.claude/plugins/books/state.json`.
  both ways: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /skills/report/total.sh <==
    ==> /skills/report/SKILL.md <==
    Run `sh ${CLAUDE_PLUGIN_ROOT}/skills/report/total.sh`, or else `sh ~/.claude/skills/report/total.sh`.
  link within the marketplace: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./books"}]}
    ==> /books/skills/report -> ../../report <==
    ==> /report/SKILL.md <==
    Totals.
  a project's skill in a plugin's folder: |
    ==> /books/.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /books/.claude/skills/report/SKILL.md <==
    Read [the rates](../../../../rates.md).
    ==> /rates.md <==
