"""Runs skilllint with its Nth call that changes the disk going wrong: `sabotage.py HOW N ARGUMENTS…`.

`kill` dies just before that call. `full` fails it, as a full disk does, and every later one that needs space.
`interrupt` is a Ctrl-C just before it. Exit code 99 means that there were fewer than N calls.
"""

import errno
import os
import sys

from skilllint import cli
from skilllint.changes.journal import JournalEntry

how, remaining = sys.argv[1], int(sys.argv[2])
NEED_SPACE = ("fsync", "mkdir", "symlink")


def sabotaged(name, real):
    def call(*arguments, **options):
        global remaining
        remaining -= how != "full" or name in NEED_SPACE
        if remaining < 0 and how == "kill":
            os._exit(137)  # as abrupt as SIGKILL, which Windows lacks
        if remaining == -1 and how == "interrupt":
            raise KeyboardInterrupt
        if remaining < 0 and how == "full" and name in NEED_SPACE:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments, **options)

    return call


sys.dont_write_bytecode = True
for name in (*NEED_SPACE, "rename", "replace", "unlink", "rmdir", "chmod"):
    setattr(os, name, sabotaged(name, getattr(os, name)))
JournalEntry.record_progress = sabotaged("progress", JournalEntry.record_progress)
code = cli.run(sys.argv[3:])
sys.exit(code if remaining < 0 else 99)
