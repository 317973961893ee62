"""Fixes that change a file's mode."""

from skilllint.catalog.subject import Subject
from skilllint.model.findings import Fix
from skilllint.model.operations import Chmod

_PROGRAM_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # of Linux and macOS


def make_executable(path: str, subject: Subject) -> Fix | None:
    """Let all who may read the file run it. A shell would read a script with no `#!`, whatever its language."""
    document, mode = subject.read(path), subject.tree.mode(path)
    has_shebang = document.text.startswith("#!")
    if not (has_shebang or document.data.startswith(_PROGRAM_MARKS) or path.endswith(".sh")):
        return None
    step = Chmod(subject.tree.destination(path), mode, mode | (mode & 0o444) >> 2)
    return Fix("Make it executable", safe=has_shebang, operations=(step,))
