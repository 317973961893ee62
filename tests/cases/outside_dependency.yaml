breaks:
  a shared page: |
    ==> report/SKILL.md <==
    Read [the rules](../common/rules.md) first.
    ==> common/rules.md <==
    Round down.
  a script of the repository: |
    ==> report/SKILL.md <==
    Run `python scripts/total.py`.
    ==> /scripts/total.py <==
    print(42)
  a link: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/rules.md -> ../common/rules.md <==
    ==> common/rules.md <==
    Round down.
  from a script: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/total.sh <==
    . ../common/lib.sh
    ==> common/lib.sh <==
    true
  a call of another skill: |
    ==> report/SKILL.md <==
    Finish with Skill(ledger).
    ==> ledger/SKILL.md <==
    Keeps the ledger.
quiet:
  its own files, and the user's: |
    ==> report/SKILL.md <==
    Run `sh scripts/total.sh` on `${CLAUDE_PROJECT_DIR}/sales.csv`.
    ==> report/scripts/total.sh <==
    cat ../rules.md
    ==> report/rules.md <==
    Round down.
    ==> /sales.csv <==
    1
  within the plugin: |
    ==> /kit/.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /kit/skills/report/SKILL.md <==
    Read [the rules](../../rules.md) first.
    ==> /kit/rules.md <==
    Round down.
  a path that a test makes up: "Totals.\n==> report/tests/test_paths.py <==\nassert is_refused('../../rows.csv')\n"
