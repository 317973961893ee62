"""A zip archive as a folder in memory. Nothing of it is ever written."""

import os
import stat
import zipfile
import zlib

from skilllint.catalog.subject import MAX_FOLDER_DEPTH
from skilllint.model.errors import UsageError
from skilllint.model.tree import Node
from skilllint.model.wording import shorten

MAX_ARCHIVE_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_ENTRIES = 10_000
_UTF8_FLAG = 0x800


def unpacked(path: str, shown: str) -> Node:
    """Raises UsageError for an archive that is past a limit, or that two tools could unpack differently."""
    try:
        if os.path.getsize(path) > MAX_ARCHIVE_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_ARCHIVE_BYTES >> 20} MB")
        with zipfile.ZipFile(path) as archive:
            return _folder_of(archive)
    except (ValueError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError) as error:
        reason = str(error) if type(error) is ValueError else f"it cannot be read as a zip archive ({error})"
        raise UsageError(f"{shown} cannot be vetted: {reason}.") from None


def _folder_of(archive: zipfile.ZipFile) -> Node:
    entries = archive.infolist()
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"it has more entries than the limit of {MAX_ENTRIES:,}")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise ValueError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB")
    top = folder_node({})
    for entry in entries:
        name = _name_of(entry).replace("\\", "/")  # as some tools on Windows write it
        segments = [segment for segment in name.split("/") if segment not in ("", ".")]
        if name.startswith("/") or ".." in segments or name[1:3] == ":/":
            raise ValueError(f"its entry `{shorten(name)}` leads out of the folder")
        if len(segments) > MAX_FOLDER_DEPTH:
            raise ValueError(f"it is more than {MAX_FOLDER_DEPTH} folders deep")
        node = top
        for depth, segment in enumerate(segments, 1):
            new = _file_node(archive, entry) if depth == len(segments) and name[-1] != "/" else folder_node({})
            assert node.children is not None
            node = node.children.setdefault(segment, new)
            if node is not new and (node.kind, new.kind) != ("folder", "folder"):
                raise ValueError(f"two of its entries claim `{shorten('/'.join(segments[:depth]))}`")
    return top


def _name_of(entry: zipfile.ZipInfo) -> str:
    """`zip` writes names in UTF-8 without the flag that says so, and Python then reads them as code page 437."""
    try:
        return entry.filename if entry.flag_bits & _UTF8_FLAG else entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def folder_node(children: dict[str, Node]) -> Node:
    node = Node("folder", "")
    node.children = children
    return node


def _file_node(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Node:
    # Only these two methods can be told to stop at the size that the entry declares.
    if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"its entry `{shorten(entry.filename)}` is encrypted, or compressed by an unusual method")
    with archive.open(entry) as file:
        data = file.read(entry.file_size + 1)
    mode = entry.external_attr >> 16
    if stat.S_ISLNK(mode) and data:
        node = Node("link", "")
        node.target = os.fsdecode(data)
    else:
        node = Node("file", "")
        node.data, node.mode = data, stat.S_IMODE(mode) or 0o644
    return node
