"""Describing a step before it is taken. No description shows a value that may be a secret."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from skilllint.model.machine import Machine
from skilllint.model.operations import Chmod, Copy, KeyChange, Link, Move, Operation, Write
from skilllint.model.paths import inside
from skilllint.parse.document import decode
from skilllint.parse.masking import MASK, mask
from skilllint.parse.masking.in_settings import is_holder


def describe(operation: Operation, machine: Machine, context: int = 1) -> Iterator[str]:
    path = machine.shown(operation.path)
    match operation:
        case Move():
            yield f"move {path} -> {machine.shown(operation.destination)}\n"
        case Link(after=None):
            yield f"unlink {path}\n"
        case Link():
            yield f"link {path} -> {operation.after}\n"
        case Chmod():
            yield f"chmod {operation.after:o} {path}\n"
        case Copy(create=True):
            yield f"copy {machine.shown(operation.source)} -> {path}\n"
        case Write(after=None) | Copy():
            yield f"remove {path}\n"
        case Write(after=bytes(after)) if b"\0" in after:
            yield f"write {path}\n"
        case Write():
            yield from _unified(path, operation, context)


def describe_discreetly(operation: Operation, machine: Machine) -> Iterator[str]:
    path = machine.shown(operation.path)
    is_state = any(inside(operation.path, folder) for folder in (machine.state, machine.bindings))
    match operation:
        case Write(keys=keys) if keys:
            yield from (f"{change} in {path}\n" for key in keys for change in _key_changes(key))
        case Write(after=bytes()) if is_state and path.endswith(".json"):
            yield f"write {path}\n"
        case Write(before=bytes(before), after=bytes(after)) if path.endswith(".json"):
            old, new = (dict.fromkeys(re.findall(r'[^\s",=]+', mask(decode(d), path))) for d in (before, after))
            yield f"edit {path}\n"
            yield from (f"-{word}\n" for word in old if word not in new)
            yield from (f"+{word}\n" for word in new if word not in old)
        case _:
            yield from describe(operation, machine, context=0)


def _key_changes(change: KeyChange) -> Iterator[str]:
    keys, before, after = ".".join(change.keys), change.before, change.after

    def shown(value: Any) -> str:
        return MASK if any(map(is_holder, change.keys)) else mask(json.dumps(value, ensure_ascii=False), ".json")

    if isinstance(before, list) and isinstance(after, list):
        yield from (f"remove {shown(item)} from {keys}" for item in before if item not in after)
        yield from (f"add {shown(item)} to {keys}" for item in after if item not in before)
    elif after != {}:
        yield f"unset {keys}" if after is None else f"set {keys} = {shown(after)}"


def _unified(path: str, write: Write, context: int) -> Iterator[str]:
    """The real lines are compared, and the masked ones are shown."""
    import difflib

    texts = [decode(data or b"") for data in (write.before, write.after)]
    old, new = (_lines(mask(text, path)) for text in texts)
    yield f"--- {'/dev/null' if write.before is None else path}\n+++ {path}\n"
    for hunk in difflib.SequenceMatcher(None, _lines(texts[0]), _lines(texts[1])).get_grouped_opcodes(context):
        yield f"@@ -{_range(hunk[0][1], hunk[-1][2])} +{_range(hunk[0][3], hunk[-1][4])} @@\n"
        for kind, old_start, old_end, new_start, new_end in hunk:
            if kind == "equal":
                yield from _signed(" ", old[old_start:old_end])
            else:
                yield from _signed("-", old[old_start:old_end])
                yield from _signed("+", new[new_start:new_end])


def _lines(text: str) -> list[str]:
    return list(io.StringIO(text, newline="\n"))


def _range(start: int, end: int) -> str:
    """Spell a range of lines as a unified diff does. An empty one is given by the line before it."""
    if end - start == 1:
        return str(end)
    return f"{start + 1},{end - start}" if end > start else f"{start},0"


def _signed(sign: str, lines: list[str]) -> Iterator[str]:
    return (sign + line if line.endswith("\n") else f"{sign}{line}\n\\ No newline at end of file\n" for line in lines)
