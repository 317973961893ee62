breaks:
  not listed: |
    Totals.
    ==> /skilllint.toml <==
    policy = [{ listed-in = ["manual.md"] }]
    ==> /manual.md <==
    Only sales-report is here.
