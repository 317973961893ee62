"""Linux and macOS. `windows.py` has the same names."""

from __future__ import annotations

import os
import stat
import sys

TYPE_CHECKING = False  # a replay has no time to import `typing`
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import TextIO

HOME_VARIABLE = "HOME"
PROGRAM_SUFFIX = ""
# The disk holds executable bits and symbolic links, so a checkout is just what git has recorded.
HAS_MODES_AND_LINKS = True
# Each change to a file sets a time that no program can set back.
HAS_CHANGE_TIMES = True
HAS_ONE_TOP = True
CAN_SHARE_PIPES = True

normal = os.path.normpath
real = os.path.realpath
read_link = os.readlink
remove_file = os.unlink
working_folder = os.getcwd
way_to = os.path.relpath


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def is_absolute(path: str) -> bool:
    return path.startswith("/")


def top_at(path: str) -> str | None:
    """The top of the file system, if the path is that, with or without its slash."""
    return "/" if path in ("", "/") else None


def from_outside(path: str, base: str) -> str:
    """Our spelling of a path that a user or another program gave. A relative one starts from `base`."""
    return "/" + normal(os.path.join(base, path)).lstrip("/")


def with_slashes(path: str) -> str:
    return path


def in_posix_form(path: str) -> str:
    """An absolute path as Claude Code's permission rules have it."""
    return path


def from_posix_form(path: str) -> str:
    return path


def is_link(status: os.stat_result) -> bool:
    return stat.S_ISLNK(status.st_mode)


is_link_entry = os.DirEntry.is_symlink


def mode_of(path: str) -> int:
    return stat.S_IMODE(os.stat(path).st_mode)


def is_allowed_name(name: str) -> bool:
    return True


def sync(path: str) -> None:
    """Wait until a file's bytes, or a folder's entries, are on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def program(name: str, environment: Mapping[str, str]) -> str:
    """What to start, to run the program of this name on the PATH."""
    return name


def applications_settings(home: str, config: str, environment: Mapping[str, str]) -> str:
    """The folder in which desktop programs keep their settings."""
    return f"{home}/Library/Application Support" if sys.platform == "darwin" else config


def prepare_output(stream: TextIO) -> None:
    pass


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty()
