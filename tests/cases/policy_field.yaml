breaks:
  required and reserved: |
    ---
    group: integrations
    ---
    ==> /skilllint.toml <==
    [[policy]]
    require = ["commands"]
    [[policy]]
    paths = ["team/*"]
    reserve = { group = ["integrations"] }
