breaks:
  claimed twice: |
    ---
    commands: [{name: report, aliases: [r]}]
    ---
    ==> rebase/SKILL.md <==
    ---
    commands: [{name: rebase, aliases: [r]}]
    ---
    ==> /skilllint.toml <==
    policy = [{ commands = true }]
