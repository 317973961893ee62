"""Fitting a result to a model's context."""

import json
from typing import Any

MAX_RESULT_CHARS = 40_000  # Claude Code puts a result of over 50,000 in a file
MAX_FIELD_CHARS = MAX_RESULT_CHARS // 10
NOTE_CHARS = 1000


def fitted(data: dict[str, Any], pages: str | None, offset: int) -> dict[str, Any]:
    """Page one field, and trim any other that is too large."""
    if not offset and _size(data) <= MAX_RESULT_CHARS:
        return data
    whole = data.pop(pages, None) if pages else None
    notes = []
    for key, value in data.items():
        if (part := _trimmed(value)) != value:
            data[key] = part
            notes.append(f"`{key}` shows {len(part):,} of {len(value):,}. The command line's --format json gives all.")
    if pages and whole is not None:
        data[pages] = _head(whole[offset:], MAX_RESULT_CHARS - _size(data) - NOTE_CHARS)
        if (end := offset + len(data[pages])) < len(whole):
            data["next_offset"] = end
            shown = f"{offset:,} to {end:,} of {len(whole):,}"
            notes.append(f"`{pages}` shows {shown}. Call again with offset={end} for more.")
    return {**data, "note": " ".join(notes)} if notes else data


def _trimmed(value: Any) -> Any:
    return _head(value, MAX_FIELD_CHARS) if isinstance(value, list | str) else value


def _head(value: list[Any] | str, room: int) -> list[Any] | str:
    """Return as much as fits in `room`. That is at least one item, which is cut if need be."""
    if isinstance(value, str):
        part = value[:room]
        return part[: max(1, len(part) * room // _size(part))]
    taken = []
    for item in value:
        room -= _size(item) + len(", ")
        if room < 0:
            break
        taken.append(item)
    if taken or not value:
        return taken
    if isinstance(value[0], dict):
        return [{key: _trimmed(part) for key, part in value[0].items()} | {"trimmed": True}]
    return [_trimmed(value[0])]


def _size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))
