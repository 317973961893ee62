breaks:
  not executable: |
    ==> /.claude/settings.json <==
    {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/guard.sh"}]}]}}
    ==> /guard.sh <==
    #!/bin/sh
  in a shell block: "```sh\nscripts/total.sh --all\n```\n==> report/scripts/total.sh <==\n#!/bin/sh\n"
  in a pipe: "```sh\ncat rows | ./total.pl\n```\n==> report/total.pl <==\n#!/usr/bin/perl\n"
  Python with no shebang: |
    Run `./total.py`.
    ==> report/total.py <==
    import csv
quiet:
  interpreter named, or left to the agent: "Run `sh ./total.sh`, or run `scripts/a.py`.\n==> report/total.sh <==\n==> report/scripts/a.py <==\n"
doubts:
  shorthand for a command that names its interpreter: |
    Run `./total.sh` for the sums.

    ```sh
    sh ./total.sh
    ```
    ==> report/total.sh <==
    #!/bin/sh
  asked only for its help: |
    See `./total.sh --help` for the options.
    ==> report/total.sh <==
    #!/bin/sh
