breaks:
  a script in a command: "```sh\nsh /home/kdl/total.sh\n```\n"
  a plugin's servers: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"ledger": {"command": "uvx", "args": ["ledger", "--data=/Users/kdl/books"]},
     "bank": {"command": "bank", "env": {"BANK_FILE": "C:\\Users\\kdl\\bank.db"}}}
  the skill's own folder: "```sh\ncd /home/kdl/kit/skills/report\n```\n"
  on Linux: "Read `/home/kdl/notes/rates.md`.\n"
quiet:
  one of several fallbacks: |
    Read the first of:

    1. `/home/kdl/shop/rates.md`
    2. `~/shop/rates.md`
  a server's container, a placeholder and an address: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
    ==> /.mcp.json <==
    {"ledger": {"command": "docker", "args": ["run", "-w", "/home/ledger/books", "ledger"]},
     "bank": {"command": "bank", "args": ["/Users/your-name/books", "https://bank.example/home/accounts/"]}}
  a container's: |
    In the container, read `/home/ledger/rates.md`.
  nobody's home: "Read `/home/user/rates.md` or `/Users/<name>/rates.md`.\n"
doubts:
  a server in someone's own Claude Code folder: |
    ==> /CLAUDE.md <==
    ==> /rules/style.md <==
    ==> /skills/notes.txt <==
    ==> /.mcp.json <==
    {"mcpServers": {"ledger": {"command": "/Users/kdl/bin/ledger"}}}
  in someone's own configuration: |
    ==> /CLAUDE.md <==
    ==> /settings.json <==
    {}
    ==> /skills/report/SKILL.md <==
    Read `/home/kdl/notes/rates.md`.
  supposed in a comment: |
    ```sh
    # If the skill is at /home/kdl/kit/report
    sh /home/kdl/kit/report/total.sh
    ```
  cited in a bundled page: |
    Read notes.md.
    ==> report/notes.md <==
    The analysis is in `/home/kdl/runs/one.md`.
  a note of provenance: |
    This is adapted from `/home/kdl/shop/report.md`.
  in a log: "Totals.\n==> report/runs.md <==\nRead `/home/kdl/rates.md`.\n"
  in a sample: "```sh\ncd /home/kdl/shop\n```\n"
  given as an example: "Find the root, e.g. `/home/kdl/shop`.\n\nThen use `/home/kdl/shop/src`.\n"
