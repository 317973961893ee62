breaks:
  one plain word differs: "==> a/SKILL.md <==\n---\ndescription: Totals the sales of one month at once, by region and by product, as a table with shares.\n---\n==> b/SKILL.md <==\n---\ndescription: Totals the sales of one month at last, by region and by product, as a table with shares.\n---\n"
  Chinese: |
    ==> a/SKILL.md <==
    ---
    description: 按地区和产品汇总本月的销售数据并生成报告
    ---
    ==> b/SKILL.md <==
    ---
    description: 按地区和产品汇总本月的销售数据并生成报告书
    ---
quiet:
  each names its product: "==> a/SKILL.md <==\n---\ndescription: Totals the sales of one month at Northco, by region and by product, as a table with shares.\n---\n==> b/SKILL.md <==\n---\ndescription: Totals the sales of one month at Southco, by region and by product, as a table with shares.\n---\n"
  the word is in its name: "==> corner-shop/SKILL.md <==\n---\ndescription: Totals the sales of one month at cornershop, by region and by product, as a table with shares.\n---\n==> b/SKILL.md <==\n---\ndescription: Totals the sales of one month at once, by region and by product, as a table with shares.\n---\n"
  one names the other: |
    ==> sales-report/SKILL.md <==
    ---
    description: Totals the sales of one month, by region and by product, as a table with shares.
    ---
    ==> b/SKILL.md <==
    ---
    description: Totals the sales of one month, by region and by product, as a table with shares. Not sales-report.
    ---
  not offered together: |
    ==> a/SKILL.md <==
    ---
    description: Totals the sales of a month.
    ---
    ==> /.codex/skills/b/SKILL.md <==
    ---
    description: Totals the sales of a month.
    ---
