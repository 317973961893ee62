"""Fixes that change a file's mode."""

from skilllint.catalog.subject import Subject
from skilllint.model.findings import Fix
from skilllint.model.operations import Chmod


def make_executable(path: str, subject: Subject) -> Fix:
    """For all who may read it. Without a `#!` it may not be meant to run by itself, so that is unsafe."""
    mode = subject.tree.mode(path)
    step = Chmod(subject.tree.destination(path), mode, mode | (mode & 0o444) >> 2)
    return Fix("Make it executable", safe=subject.read(path).text.startswith("#!"), operations=(step,))
