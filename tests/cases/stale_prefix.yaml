breaks:
  a line that removes a file, whose fix is unsafe: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    To start again, run `rm ~/.claude/skills/fx/rates.json`.
    ==> ~/.agents/skills/fx/rates.json <==
  each spelling, in a script: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    Rates.
    ==> ~/.agents/skills/fx/run.sh <==
    sh ~/.claude/skills/fx/run.sh "$HOME/.claude/skills/fx/run.sh" "${HOME}"/.claude/skills/fx/
    ls ~/.claude/skills/fx/**/*.md ~/.claude/skills/fx-old/run.sh https://example.com/.claude/skills/fx/run.sh
  path of another machine: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    In the container, run `sh /mnt/skills/fx/run.sh`.
    ==> ~/.agents/skills/fx/run.sh <==
    echo 42
  file that is in neither place: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    Save it as `~/.claude/skills/fx/rates.json`.
  another's path, in a skill that is kept in a repository: |
    ==> ~/.agents/.git/HEAD <==
    ==> ~/.agents/skills/report/SKILL.md <==
    Run `sh /Users/ada/.claude/skills/report/total.sh`.
    ==> ~/.agents/skills/report/total.sh <==
doubts:
  command that removes a copy: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    To uninstall: `rm -r ~/.codex/skills/fx`.
quiet:
  in a repository: "Read `~/.claude/skills/report/SKILL.md`.\n"
  old path still resolves: |
    ==> ~/.agents/skills/fx/SKILL.md <==
    Read `~/.claude/skills/fx/SKILL.md`.
    ==> ~/.claude/skills/fx -> ../../.agents/skills/fx <==
