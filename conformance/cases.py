"""The cases of a format: its sample, with one thing changed in each."""

from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from conformance.formats import CASE, Format

WHOLE_FILE = "(file)"
UNKNOWN = "zzz"
_KINDS = {"null": None, "flag": True, "number": 7, "text": UNKNOWN, "list": [UNKNOWN], "object": {UNKNOWN: UNKNOWN}}
_ABSENT = object()
Keys = tuple[str | int, ...]


class Case(NamedTuple):
    field: str
    change: str
    text: str

    def leaves_out(self, field: str) -> bool:
        return self.change in ("absent", "null") and f"{field}/".startswith(f"{self.field}/")


def unchanged(format: Format) -> Case:
    return Case(WHOLE_FILE, "unchanged", format.syntax.write(format.sample))


def cases_of(format: Format) -> Iterator[Case]:
    text = unchanged(format).text
    for slip, spoil in format.syntax.slips.items():
        yield Case(WHOLE_FILE, slip, spoil(text))
    yield Case(WHOLE_FILE, "unknown key", format.syntax.write({**format.sample, UNKNOWN: UNKNOWN}))
    for keys, value in _fields(format.sample, ()):
        field = "/".join(map(str, keys))
        for change, new in _changes(value):
            if not (change == "unknown word" and field in format.fixed_words):
                yield Case(field, change, format.syntax.write(_replaced(format.sample, keys, new)))


def write_case(format: Format, case: Case, folder: Path) -> Path:
    for name, text in {**format.around, format.path: case.text}.items():
        file = folder / name.replace(CASE, folder.name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.replace(CASE, folder.name).encode())
        if text.startswith("#!"):
            file.chmod(0o755)
    return folder


def _fields(value: Any, above: Keys) -> Iterator[tuple[Keys, Any]]:
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*above, key), child
        yield from _fields(child, (*above, key))


def _changes(value: Any) -> Iterator[tuple[str, Any]]:
    yield "absent", _ABSENT
    own_type = int if isinstance(value, float) else type(value)
    yield from ((kind, other) for kind, other in _KINDS.items() if type(other) is not own_type)
    if isinstance(value, str):
        yield "unknown word", UNKNOWN
    if isinstance(value, dict):
        yield "unknown key", {**value, UNKNOWN: UNKNOWN}


def _replaced(sample: Any, keys: Keys, new: Any) -> Any:
    holder = copy = deepcopy(sample)
    for key in keys[:-1]:
        holder[key] = deepcopy(holder[key])  # a sample may use one object in several places
        holder = holder[key]
    if new is _ABSENT:
        del holder[keys[-1]]
    else:
        holder[keys[-1]] = new
    return copy
