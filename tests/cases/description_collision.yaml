breaks:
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
