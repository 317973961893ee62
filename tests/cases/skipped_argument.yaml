breaks:
  read by a shell: "Look up $ARGUMENTS.\n\n```sh\n[ -n \"$1\" ] && cat \"$1\"\n```\n"
  in a command: "==> /.claude/commands/total.md <==\n---\nargument-hint: month\n---\nTotal $1, at a cost of $2 each.\n"
  numbers that may be a script's: |
    ---
    argument-hint: <month>
    ---
    Total $ARGUMENTS. The script takes the ledger as `$1`.
  fewer numbers than the hint lists: |
    ---
    argument-hint: "[--all] <month>"
    ---
    Total the sales of $1.
quiet:
  a page that teaches the syntax: |
    A command may use `$ARGUMENTS`, or `$1`, `$2` and so on.
  counted from zero: "Look up $ARGUMENTS.\n\nCompare $0 with $1.\n"
  takes none: "Total $1.\n"
  a script's own: "Look up $ARGUMENTS.\n\n```sh\n#!/bin/sh\ncat \"$1\"\n```\n"
  an inner shell's own: |
    Look up $ARGUMENTS.

    ```sh
    find . -exec sh -c 'wc "$1"' _ {} +
    ```
