"""One writer at a time. The kernel frees the lock of a process that dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from skilllint.changes.journal import Journal, JournalEntry
from skilllint.model import inputs


@contextmanager
def locked(journal: Journal, wait: bool = True) -> Iterator[None]:
    from filelock import FileLock

    os.makedirs(journal.folder, mode=0o700, exist_ok=True)
    with FileLock(f"{journal.folder}/lock", blocking=wait):
        yield


def interrupted(journal: Journal) -> list[JournalEntry]:
    """The plans that stopped half-way. Raises TimeoutError while another process is running one."""
    inputs.note_folder(journal.folder)
    if not journal.unfinished():
        return []
    inputs.give_up()  # the warning must be given again
    with locked(journal, wait=False):
        return journal.unfinished()
