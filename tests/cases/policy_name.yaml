breaks:
  command and alias: |
    ---
    commands: [{name: dead-code, aliases: [d-c, dc]}]
    ---
    ==> /skilllint.toml <==
    policy = [{ name-pattern = "[a-z_]+" }]
