"""Describing a step before it is taken."""

import io
import json
import re
from collections.abc import Iterator
from functools import partial

from skilllint.documents.document import decode
from skilllint.model.operations import Chmod, KeyChange, Link, Move, Operation, Write
from skilllint.model.paths import basename, inside
from skilllint.model.places import Places

_SETTINGS_FILE = r".*\.json|\.env.*|.*\.env"
_json = partial(json.dumps, ensure_ascii=False)


def describe(operation: Operation, places: Places, context: int = 1) -> Iterator[str]:
    path = places.shown(operation.path)
    match operation:
        case Move():
            yield f"move {path} -> {places.shown(operation.destination)}\n"
        case Link(after=None):
            yield f"unlink {path}\n"
        case Link():
            yield f"link {path} -> {operation.after}\n"
        case Chmod():
            yield f"chmod {operation.after:o} {path}\n"
        case Write(after=None):
            yield f"remove {path}\n"
        case Write(after=bytes(after)) if b"\0" in after:
            yield f"write {path}\n"
        case Write():
            yield from _unified(path, operation, context)


def describe_discreetly(operation: Operation, places: Places) -> Iterator[str]:
    path = places.shown(operation.path)
    is_state = any(inside(operation.path, folder) for folder in (places.state, places.bindings))
    match operation:
        case Write(keys=keys) if keys:
            yield from (f"{change} in {path}\n" for key in keys for change in _key_changes(key))
        case Write(after=bytes()) if is_state and path.endswith(".json"):
            yield f"write {path}\n"
        case Write(before=bytes(before), after=bytes(after)) if re.fullmatch(_SETTINGS_FILE, basename(path)):
            old, new = (dict.fromkeys(re.findall(r'[^\s",=]+', decode(data))) for data in (before, after))
            yield f"edit {path}\n"
            yield from (f"-{word}\n" for word in old if word not in new)
            yield from (f"+{word}\n" for word in new if word not in old)
        case _:
            yield from describe(operation, places, context=0)


def _key_changes(change: KeyChange) -> Iterator[str]:
    keys, before, after = ".".join(change.keys), change.before, change.after
    if isinstance(before, list) and isinstance(after, list):
        yield from (f"remove {_json(item)} from {keys}" for item in before if item not in after)
        yield from (f"add {_json(item)} to {keys}" for item in after if item not in before)
    elif after != {}:
        yield f"unset {keys}" if after is None else f"set {keys} = {_json(after)}"


def _unified(path: str, write: Write, context: int) -> Iterator[str]:
    import difflib

    old, new = ([decode(line) for line in io.BytesIO(data or b"")] for data in (write.before, write.after))
    for line in difflib.unified_diff(old, new, "/dev/null" if write.before is None else path, path, n=context):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
