"""Setting keys in a JSON file that belongs to someone else, leaving every other byte alone."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from skilllint.documents.document import BOM, decode, encode
from skilllint.model.errors import Refusal
from skilllint.model.json_values import lookup
from skilllint.model.operations import KeyChange, Write
from skilllint.model.tree import Tree

Keys = tuple[str, ...]
_GAP = re.compile(r"[\s,:\ufeff]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    key: str
    start: int
    value_start: int
    end: int


def load(tree: Tree, path: str) -> dict[str, Any]:
    """The object in the file, or an empty one. Refuses a file that does not hold a JSON object."""
    try:
        value = json.loads(decode(tree.content(path) or b"").removeprefix(BOM).strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path} is not valid JSON ({error}), so it was left alone.") from None
    if not isinstance(value, dict):
        raise Refusal(f"{path} does not hold a JSON object, so it was left alone.")
    return value


def set_keys(tree: Tree, path: str, values: Mapping[Keys, Any], mode: int | None = None) -> None:
    """Stage new values for some keys. None removes a key."""
    path = tree.destination(path)
    current = load(tree, path)
    changes = [KeyChange(keys, lookup(current, keys), value) for keys, value in values.items()]
    if write := _write(tree, path, [change for change in changes if change.before != change.after]):
        tree.stage(write._replace(mode=mode))


def rebased(write: Write, tree: Tree) -> Write | None:
    """`write`, fitted to the file as it is now. A key that has since changed keeps its new value."""
    if tree.content(write.path) == write.before:
        return write
    current = load(tree, write.path)
    changes = []
    for change in write.keys:
        value = lookup(current, change.keys)
        if value == change.before:
            changes.append(change)
        elif isinstance(value, list) and isinstance(change.before, list):
            added = [item for item in change.before if item not in (change.after or ())]
            changes.append(KeyChange(change.keys, value, [item for item in value if item not in added]))
    return _write(tree, write.path, changes)


def _write(tree: Tree, path: str, changes: list[KeyChange]) -> Write | None:
    if not changes:
        return None
    before = tree.content(path)
    text = decode(before or b"")
    text = text if text.removeprefix(BOM).strip() else "{}\n"
    try:
        text = _spliced(text, text.index("{"), [(change.keys, change.after) for change in changes], 1)
    except TypeError as error:
        raise Refusal(f"In {path}, `{error}` is not an object, so the file was left alone.") from None
    return Write(path, before, encode(text), None, tuple(changes))


def _spliced(text: str, brace: int, values: Iterable[tuple[Keys, Any]], depth: int) -> str:
    """`text` with `values` set in the object that opens at `brace`."""
    members, close = _members(text, brace)
    wanted: dict[str, list[tuple[Keys, Any]]] = {}
    for keys, value in values:
        wanted.setdefault(keys[0], []).append((keys[1:], value))
    newline = "\r\n" if "\r\n" in text else "\n"
    unit = found[1] if (found := re.search(r"\n([ \t]+)\"", text)) else "  "
    lead = newline + unit * depth

    def written(value: Any) -> str:
        return json.dumps(value, indent=unit, ensure_ascii=False).replace("\n", lead)

    def updated(source: str, key: str) -> str | None:
        """The new text of a member's value, or None to remove the member."""
        deeper_keys, value = wanted[key][-1]
        if not deeper_keys:
            return None if value is None else written(value)
        if not source.startswith("{"):
            raise TypeError(key)
        # The value is set apart from its file, so show it the file's line ends and indentation.
        sample = f'{newline}{unit}"'
        inner = _spliced(source + sample, 0, wanted[key], depth + 1).removesuffix(sample)
        return inner if inner != "{}" else None

    pieces, position = [], brace + 1
    for member in members:
        gap, source = text[position : member.start].replace(",", "", 1), text[member.value_start : member.end]
        if (value := updated(source, member.key) if member.key in wanted else source) is not None:
            pieces.append(gap + text[member.start : member.value_start] + value)
        position = member.end
    present = {member.key for member in members}
    for key in wanted:
        if key not in present and (value := updated("{}", key)) is not None:
            pieces.append(f"{lead}{written(key)}: {value}")
    tail = text[position:close] if members else newline + unit * (depth - 1)
    return text[: brace + 1] + (",".join(pieces) + tail if pieces else "") + text[close:]


def _members(text: str, brace: int) -> tuple[list[_Member], int]:
    def skip(position: int) -> int:
        gap = _GAP.match(text, position)
        return gap.end() if gap else position

    members = []
    position = skip(brace + 1)
    while text[position] != "}":
        key, key_end = _DECODER.raw_decode(text, position)
        end = _DECODER.raw_decode(text, skip(key_end))[1]
        members.append(_Member(key, position, skip(key_end), end))
        position = skip(end)
    return members, position
