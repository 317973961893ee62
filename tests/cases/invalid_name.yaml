breaks:
  display style @spec: "---\nname: Sales Report\n---\n"
  a placeholder @spec: "---\nname: \"{name}\"\n---\n"
  missing @gemini-cli: "---\ndescription: Totals sales.\n---\n"
  a number @opencode: "==> 2026/SKILL.md <==\n---\nname: 2026\n---\n"
  name with a prefix @gemini-cli: |
    ---
    name: shop:report
    description: Totals sales.
    ---
  name that another skill calls @spec: |
    ==> report/SKILL.md <==
    ---
    name: sales_report
    description: Totals sales.
    ---
    ==> ledger/SKILL.md <==
    ---
    name: ledger
    description: Keeps the ledger.
    ---
    Then run /sales_report.
quiet:
  missing, for Claude Code: "---\ndescription: Totals sales.\n---\n"
  accents: "==> résumé/SKILL.md <==\n---\nname: résumé\n---\n"
  allowed by a policy: |
    ==> sales_report/SKILL.md <==
    ---
    name: sales_report
    ---
    ==> /skilllint.toml <==
    policy = [{ name-pattern = "[a-z_]+" }]
doubts:
  prefix that several skills have: |
    ==> /skills/sales/SKILL.md <==
    ---
    name: acme:sales
    description: Works.
    ---
    ==> /skills/maps/SKILL.md <==
    ---
    name: acme:maps
    description: Works.
    ---
    ==> /skills/tax/SKILL.md <==
    ---
    name: acme:tax
    description: Works.
    ---
  a colon in a skill that other hosts borrow: |
    ---
    name: shop:report
    ---
    ==> /.agents/skills -> ../.claude/skills <==
  case only, with a comment kept: "---\nname: 'Report'  # shown\n---\n"
  case only, but referred to: "---\nname: Report\n---\n==> other/SKILL.md <==\nUse the `Report` skill.\n"
  folder is invalid too: "==> sales_report/SKILL.md <==\n---\nname: sales_report\n---\n"
