"""skilllint's own JSON files. Each carries the version of its format."""

import json
from typing import Any

from skilllint.model.errors import Refusal
from skilllint.model.tree import Tree

VERSION = 1


def read_stored(tree: Tree, path: str, **shape: type) -> dict[str, Any] | None:
    """The file's fields, which must include those of `shape`. A damaged file is never taken for an empty one."""
    if (data := tree.content(path)) is None:
        return None
    try:
        stored: dict[str, Any] = json.loads(data)
        if stored["version"] > VERSION:
            raise Refusal(f"{path} was written by a newer skilllint. Upgrade to read it.")
        if all(isinstance(stored[key], kind) for key, kind in shape.items()):
            return stored
    except (ValueError, KeyError, TypeError):
        pass
    raise damaged(path)


def damaged(path: str) -> Refusal:
    return Refusal(f"{path} is damaged. Repair it, or move it elsewhere to start with an empty one.")


def write_stored(tree: Tree, path: str, fields: dict[str, Any]) -> None:
    tree.write(path, (json.dumps({"version": VERSION, **fields}, indent=2) + "\n").encode(), mode=0o600)
