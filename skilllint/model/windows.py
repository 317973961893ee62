"""Windows. `posix.py` has the same names, and says what they mean.

A path is spelled `C:/folder/file` or `//server/share/file`. Only `from_outside` takes a backslash for a separator, so
that one in a skill's text means the same here as elsewhere.
"""

import io
import ntpath
import os
import posixpath
import re
import stat
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO

HOME_VARIABLE = "USERPROFILE"  # the hosts take this one, even where Git Bash sets HOME
PROGRAM_SUFFIX = ".exe"
HAS_MODES_AND_LINKS = False
HAS_CHANGE_TIMES = False
HAS_ONE_TOP = False
CAN_SHARE_PIPES = False

_DRIVE = re.compile(r"([A-Za-z]:|//[^/]+/[^/]+)(?=/|$)")
_FORBIDDEN_NAME = re.compile(r'(?i)[<>:"|?*\\\0-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)')
_JUNCTION = 0xA0000003


def _split(path: str) -> tuple[str, str]:
    """The drive, and the rest."""
    found = _DRIVE.match(path)
    if not found or (path.startswith("//") and not _is_users_share(found[0])):
        return "", path
    return found[0], path[found.end() :]


def _is_users_share(share: str) -> bool:
    """To look at a share is to log in to its server, so one that only some file's text names is never opened."""
    return share.lower() in with_slashes(" ".join((os.getcwd(), ntpath.expanduser("~"), *sys.argv))).lower()


def normal(path: str) -> str:
    drive, rest = _split(path)
    return drive + posixpath.normpath(f"/{rest.lstrip('/')}" if drive or rest.startswith("/") else rest)


def real(path: str) -> str:
    """The disk's own spelling, in its letter case and with no short names. A mapped drive keeps its letter."""
    resolved = _from_windows(ntpath.realpath(path))
    return resolved if _split(resolved)[0] == _split(path)[0] else path


def working_folder() -> str:
    return real(_from_windows(os.getcwd()))


def read_link(path: str) -> str:
    return _from_windows(os.readlink(path))


def _from_windows(path: str) -> str:
    plain = re.sub(r"^//\?/(UNC/)?", lambda found: "//" if found[1] else "", with_slashes(path))
    return re.sub(r"^[a-z]:", lambda drive: drive[0].upper(), plain)


def way_to(path: str, folder: str) -> str:
    (drive, rest), (start_drive, start) = _split(path), _split(folder)
    return posixpath.relpath(f"/{rest}", f"/{start}") if drive == start_drive else path


def parent(path: str) -> str:
    above = path.rpartition("/")[0]
    return top_at(above) or above


def is_absolute(path: str) -> bool:
    return path.startswith("/") or _split(path)[1].startswith("/")


def top_at(path: str) -> str | None:
    drive, rest = _split(path)
    return f"{drive}/" if rest in ("", "/") else None


def from_outside(path: str, base: str) -> str:
    """In the letter case that the disk has. `a:b` is taken for a name, and not for a path on drive A."""
    joined = normal(_from_windows(ntpath.join(base, re.sub(r"^(?=.:[^/\\])", "./", path))))
    return _as_on_disk(joined) if _split(joined)[0] else joined


def _as_on_disk(path: str) -> str:
    """Follow no link, though `real` does."""
    if top_at(path) or (resolved := real(path)) == path:
        return path
    if resolved.lower() == path.lower():
        return resolved
    folder, name = _as_on_disk(parent(path)), path.rpartition("/")[2]
    with suppress(OSError):
        if is_link(os.lstat(path)):
            name = next((each for each in os.listdir(folder) if each.lower() == name.lower()), name)
        else:
            name = resolved.rpartition("/")[2]
    return normal(f"{folder}/{name}")


def with_slashes(path: str) -> str:
    return path.replace("\\", "/")


def in_posix_form(path: str) -> str:
    return re.sub(r"^([A-Z]):", lambda drive: f"/{drive[1].lower()}", path)


def from_posix_form(path: str) -> str:
    return re.sub(r"^/([A-Za-z])(?=/|$)", lambda drive: f"{drive[1].upper()}:", path)


def is_link(status: os.stat_result) -> bool:
    """A junction counts. Installers of skills make those, as they need no privilege."""
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def is_link_entry(entry: os.DirEntry[str]) -> bool:
    return is_link(entry.stat(follow_symlinks=False))


def mode_of(path: str) -> int:
    return 0o755 if stat.S_ISDIR(os.stat(path).st_mode) else 0o644


def is_allowed_name(name: str) -> bool:
    return not _FORBIDDEN_NAME.search(name)


def remove_file(path: str) -> None:
    """Even a read-only one, as git's objects are."""
    if not is_link(os.lstat(path)):
        os.chmod(path, stat.S_IWRITE)
    os.unlink(path)


def sync(path: str) -> None:
    """A folder cannot be synced, and need not be, as NTFS keeps a log of its entries."""
    if not os.path.isdir(path):
        with open(path, "r+b") as file:
            os.fsync(file.fileno())


def program(name: str, environment: Mapping[str, str]) -> str:
    """Windows itself would first try the working folder, and so run whatever the linted repository holds."""
    folders = filter(ntpath.isabs, (each.strip('"') for each in environment.get("PATH", "").split(";")))
    for path in (ntpath.join(folder, f"{name}.exe") for folder in folders):
        if os.path.isfile(path):
            return path
    raise FileNotFoundError(2, "It is not on the PATH", name)


def applications_settings(home: str, config: str, environment: Mapping[str, str]) -> str:
    return from_outside(environment.get("APPDATA") or "AppData/Roaming", home)


def prepare_output(stream: TextIO) -> None:
    """Whatever reads a pipe or a file, such as a host or pre-commit, expects the bytes that it would get elsewhere."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=stream.encoding if "PYTHONIOENCODING" in os.environ else "utf-8", newline="\n")
    if is_terminal(stream):
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def is_terminal(stream: TextIO) -> bool:
    """`isatty` is also true of NUL."""
    with suppress(OSError, ValueError):
        return stream.isatty() and bool(os.get_terminal_size(stream.fileno()))
    return False
