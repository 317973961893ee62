"""Giving the last run's output again, if nothing that it read has changed.

This is tried before the engine is imported, so it imports next to nothing. `recording.py` makes the records.
Wherever it cannot be sure, the answer is None, and the caller lints.
"""

from __future__ import annotations

import os
import sys
import zlib

from skilllint.model import system
from skilllint.model.cache_file import CacheFile
from skilllint.model.inputs import disk_is_the_same
from skilllint.model.machine import Machine
from skilllint.model.paths import inside

# They differ between terminals or between commits, and nothing here reads them. Every other variable counts.
_PASSING = (
    *("_", "OLDPWD", "SHLVL", "WINDOWID", "TERM_SESSION_ID", "ITERM_SESSION_ID", "TMUX_PANE", "SSH_TTY"),
    *("GIT_AUTHOR_DATE", "GIT_EDITOR", "GIT_PREFIX"),
)


def can_trust_a_record(machine: Machine) -> bool:
    """Inside the checkout, a pull request could bring a record of its own. With no change times, an edit could hide."""
    return system.HAS_CHANGE_TIMES and not inside(machine.cache, machine.project)


def record_file(arguments: list[str], machine: Machine) -> CacheFile:
    """One for each command line, folder and terminal."""
    width = os.get_terminal_size(sys.stdout.fileno()).columns if sys.stdout.isatty() else None
    return CacheFile(machine, "run", repr((arguments, machine.cwd, width, sys.prefix, __file__)))


def environment_digest(machine: Machine, is_staged: bool) -> tuple[int, int]:
    """The values themselves may be secrets."""
    # Git makes a new index for a commit of named files. `--staged` asks what the index holds, wherever it is.
    passing = (*_PASSING, "GIT_INDEX_FILE") if is_staged else _PASSING
    variables = sorted(item for item in machine.environment.items() if item[0] not in passing)
    data = ascii((variables, os.getuid(), machine.project)).encode()
    return zlib.crc32(data), zlib.adler32(data)


def replay(arguments: list[str]) -> tuple[str, int] | None:
    """The output and the exit code."""
    try:
        machine = Machine.current()
        record = can_trust_a_record(machine) and record_file(arguments, machine).load()
        if not record or record["environment"] != environment_digest(machine, bool(record["questions"])):
            return None
        if not record["questions"]:
            return record["result"] if disk_is_the_same(record) else None
        from skilllint.engine.replay.staged import Questions

        questions = Questions(record, machine)  # git answers while the disk is looked at
        is_the_same = disk_is_the_same(record)
        return record["result"] if questions.have_the_same_answers() and is_the_same else None
    except OSError:
        return None
