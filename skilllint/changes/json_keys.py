"""Setting keys in a JSON file that belongs to someone else, leaving every other byte alone."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from skilllint.model.errors import Refusal
from skilllint.model.json_values import as_list, lookup
from skilllint.model.operations import KeyChange, Write
from skilllint.model.tree import Tree
from skilllint.parse.document import BOM, decode, encode
from skilllint.parse.json_edits import KeyPath, rewritten, spellings


def load(tree: Tree, path: str) -> dict[str, Any]:
    """The object in the file, or an empty one. Refuses a file that does not hold a JSON object."""
    try:
        value = json.loads(decode(tree.content(path) or b"").removeprefix(BOM).strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path} is not valid JSON ({error}), so it was left alone.") from None
    if not isinstance(value, dict):
        raise Refusal(f"{path} does not hold a JSON object, so it was left alone.")
    return value


def set_keys(
    tree: Tree,
    path: str,
    values: Mapping[KeyPath, Any],
    mode: int | None = None,
    earlier: Mapping[KeyPath, str] | None = None,
) -> None:
    """Stage new values for some keys. None removes a key, and so each object that this empties.

    `earlier` is what `spellings_in` gave before the change that this one takes back.
    """
    path = tree.destination(path)
    current = load(tree, path)
    changes = [KeyChange(keys, lookup(current, keys), value) for keys, value in values.items()]
    if write := _write(tree, path, [change for change in changes if change.before != change.after], earlier or {}):
        tree.stage(write._replace(mode=mode))


def spellings_in(content: bytes | None, paths: Iterable[KeyPath]) -> dict[KeyPath, str]:
    """Record what setting these keys would lose: how each value is written, and any empty object on the way."""
    return spellings(_text(content), paths)


def rebased(write: Write, tree: Tree) -> Write | None:
    """Adapt `write` to the file as it is now. A key that has since changed keeps its new value."""
    if tree.content(write.path) == write.before:
        return write
    current = load(tree, write.path)
    changes = []
    for change in write.keys:
        value = lookup(current, change.keys)
        if value == change.before:
            changes.append(change)
        elif isinstance(value, list) and list in (type(change.before), type(change.after)):
            before, after = as_list(change.before), as_list(change.after)
            kept = [item for item in value if item in after or item not in before]
            returning = [item for item in after if item not in before and item not in value]
            changes.append(KeyChange(change.keys, value, [*kept, *returning]))
    return _write(tree, write.path, changes, spellings_in(write.after, (change.keys for change in changes)))


def _text(content: bytes | None) -> str:
    text = decode(content or b"")
    return text if text.removeprefix(BOM).strip() else "{}\n"


def _write(tree: Tree, path: str, changes: list[KeyChange], earlier: Mapping[KeyPath, str]) -> Write | None:
    if not changes:
        return None
    before, value = tree.content(path), load(tree, path)
    empties = {keys for keys, source in earlier.items() if json.loads(source) in ({}, [], None)}

    def put(holder: dict[str, Any], change: KeyChange, depth: int) -> None:
        keys, key, new = change.keys[: depth + 1], change.keys[depth], change.after
        if keys != change.keys:
            inner = {} if holder.get(key) is None else holder[key]
            if not isinstance(inner, dict):
                raise Refusal(f"In {path}, `{key}` is not an object, so the file was left alone.")
            put(inner, change, depth + 1)
            new = inner or None
        if new is not None:
            holder[key] = new
        elif keys in empties:
            holder[key] = json.loads(earlier[keys])
        else:
            holder.pop(key, None)

    for change in changes:
        put(value, change, 0)
    return Write(path, before, encode(rewritten(_text(before), value, earlier)), None, tuple(changes))
