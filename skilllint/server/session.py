"""One client's calls: checking arguments and running the command."""

import dataclasses
import threading
from functools import cache
from typing import Any, get_args, get_origin

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from skilllint.api import UsageError, Workspace
from skilllint.api.command import Progress
from skilllint.engine.tools import OfferedTool
from skilllint.execute import execute, interruptions
from skilllint.model.caching import Cache
from skilllint.model.machine import Machine
from skilllint.server.paging import fitted

_JSON_TYPES = {bool: "boolean", int: "integer", str: "string"}


class Session:
    """`fixed` holds the parameters that the server was started with, for each command that takes them."""

    def __init__(self, fixed: dict[str, Any]) -> None:
        self._fixed = fixed
        self._caches: dict[str, Cache] = {}  # by working directory
        self._state: dict[str, Any] = {}
        self.lock = threading.Lock()  # held during a call

    def call(
        self, offer: OfferedTool, arguments: dict[str, Any], machine: Machine, progress: Progress
    ) -> dict[str, Any]:
        schema = input_schema(offer)
        optional = schema["properties"].keys() - schema["required"]
        given = {key: value for key, value in arguments.items() if value is not None or key not in optional}
        if error := best_match(Draft202012Validator(schema).iter_errors(given)):
            known = ", ".join(schema["properties"]) or "none"
            raise UsageError(f"Bad arguments: {error.message[:300]}. This tool's arguments are: {known}.")
        offset = int(given.pop("offset", 0))
        if offset and given.get("apply"):
            raise UsageError("`offset` pages a preview. Leave it out to apply the change.")
        values = {key: tuple(value) if isinstance(value, list) else value for key, value in given.items()}
        params = offer.command.params(**values, **dict.fromkeys(offer.tool.switches_on.split(), True))
        vars(params).update({key: value for key, value in self._fixed.items() if hasattr(params, key)})
        with self.lock:
            workspace = Workspace(machine, progress)
            workspace.cache, workspace.session = self._caches.setdefault(machine.cwd, {}), self._state
            data = execute(offer.command, params, workspace).data
            if data.get("undo_id") or data.get("undone"):
                self._caches.clear()
        if warnings := interruptions(machine):
            data["interrupted"] = warnings
        return fitted(data, offer.tool.pages, offset)


@cache
def input_schema(offer: OfferedTool) -> dict[str, Any]:
    fields = {field.name: field for field in dataclasses.fields(offer.command.params)}
    offered = [fields[name] for name in offer.tool.arguments.split()]
    properties = {field.name: _property(field) for field in offered}
    if offer.tool.pages:
        properties["offset"] = {"type": "integer", "minimum": 0, "description": "The `next_offset` of the last call."}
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
