"""One client's calls: checking arguments, running the command, and fitting the result to a model's context."""

import dataclasses
import json
import threading
from functools import cache
from typing import Any, get_args, get_origin

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from skilllint.api import UsageError, Workspace
from skilllint.api.command import Progress
from skilllint.engine.tools import Offer
from skilllint.execute import execute, interruptions
from skilllint.model.caching import Cache
from skilllint.model.places import Places

MAX_RESULT_CHARS = 40_000  # Claude Code puts a result of over 50,000 in a file
_JSON_TYPES = {bool: "boolean", int: "integer", str: "string"}


class Session:
    """`fixed` holds the parameters that the server was started with, for each command that takes them."""

    def __init__(self, fixed: dict[str, Any]) -> None:
        self._fixed = fixed
        self._caches: dict[str, Cache] = {}  # by working directory
        self._state: dict[str, Any] = {}
        self._lock = threading.Lock()

    def call(self, offer: Offer, arguments: dict[str, Any], places: Places, progress: Progress) -> dict[str, Any]:
        optional = input_schema(offer)["properties"].keys() - input_schema(offer)["required"]
        given = {key: value for key, value in arguments.items() if value is not None or key not in optional}
        if error := best_match(Draft202012Validator(input_schema(offer)).iter_errors(given)):
            known = ", ".join(input_schema(offer)["properties"]) or "none"
            raise UsageError(f"Bad arguments: {error.message[:300]}. This tool's arguments are: {known}.")
        offset = int(given.pop("offset", 0))
        if offset and given.get("apply"):
            raise UsageError("`offset` pages a preview. Leave it out to apply the change.")
        values = {key: tuple(value) if isinstance(value, list) else value for key, value in given.items()}
        params = offer.command.params(**values)
        vars(params).update({key: value for key, value in self._fixed.items() if hasattr(params, key)})
        with self._lock:
            workspace = Workspace(places, progress)
            workspace.cache, workspace.session = self._caches.setdefault(places.cwd, {}), self._state
            data = execute(offer.command, params, workspace).data
            if data.get("undo_id") or data.get("undone"):
                self._caches.clear()
        if warnings := interruptions(places):
            data["interrupted"] = warnings
        return _fitted(data, offer.tool.pages, offset)


@cache
def input_schema(offer: Offer) -> dict[str, Any]:
    fields = {field.name: field for field in dataclasses.fields(offer.command.params)}
    offered = [fields[name] for name in offer.tool.arguments.split()]
    properties = {field.name: _property(field) for field in offered}
    if offer.tool.pages:
        properties["offset"] = {
            "type": "integer",
            "minimum": 0,
            "description": "The `next_offset` of the last call.",
        }
    required = [
        field.name for field in offered if field.default is dataclasses.MISSING or field.name == offer.tool.required
    ]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _property(field: dataclasses.Field[Any]) -> dict[str, Any]:
    kind = next(_JSON_TYPES[each] for each in (field.type, *get_args(field.type)) if each in _JSON_TYPES)
    schema: dict[str, Any] = {"type": kind, **({"minimum": 0} if kind == "integer" else {})}
    if choices := field.metadata["choices"]:
        schema["enum"] = list(choices)
    if get_origin(field.type) is tuple:
        schema = {"type": "array", "items": schema}
    return {**schema, "description": field.metadata["help"]}


def _size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))


def _fitted(data: dict[str, Any], pages: str | None, offset: int) -> dict[str, Any]:
    """Page one field, and trim any other that is too large."""
    if not offset and _size(data) <= MAX_RESULT_CHARS:
        return data
    notes = []
    for key, value in data.items():
        if (
            key != pages
            and isinstance(value, list | str)
            and len(part := _head(value, MAX_RESULT_CHARS // 10)) < len(value)
        ):
            data[key] = part
            notes.append(f"`{key}` shows {len(part):,} of {len(value):,}. The command line's --format json gives all.")
    if pages and (whole := data.pop(pages, None)) is not None:
        data[pages] = _head(whole[offset:], MAX_RESULT_CHARS - _size(data) - 1000)
        if (end := offset + len(data[pages])) < len(whole):
            data["next_offset"] = end
            notes.append(
                f"`{pages}` shows {offset:,} to {end:,} of {len(whole):,}. Call again with offset={end} for more."
            )
    return {**data, "note": " ".join(notes)} if notes else data


def _head(value: Any, room: int) -> Any:
    """As much as fits in `room`, and at least one item, whose own parts are cut if need be."""
    if isinstance(value, str):
        part = value[:room]
        return part[: max(1, len(part) * room // _size(part))]
    taken = []
    for item in value:
        if (room := room - _size(item) - 2) < 0:
            break
        taken.append(item)
    if value and not taken and isinstance(value[0], dict):
        return [
            {
                **{
                    key: _head(part, MAX_RESULT_CHARS // 10) if isinstance(part, list | str) else part
                    for key, part in value[0].items()
                },
                "trimmed": True,
            }
        ]
    return taken
