"""Readers of the values in a settings file. Each also states what it accepts, as JSON Schema."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from skilllint.model.errors import UsageError
from skilllint.model.patterns import matcher
from skilllint.model.spelling import did_you_mean
from skilllint.model.wording import code_series


class Reader(NamedTuple):
    """`read` checks the value of a key, and returns it in the form that Settings holds."""

    read: Callable[[Any, str], Any]
    schema: dict[str, Any]

    def meaning(self, description: str) -> "Reader":
        return self._replace(schema={"description": description, **self.schema})

    def defined_as(self, name: str) -> "Reader":
        """Refer to a definition in the schema. It depends on the loaded rules, so it is checked on selecting them."""
        return self._replace(schema={"allOf": [{"$ref": f"#/definitions/{name}"}]})


def _typed(kind: type, schema_type: str, wanted: str) -> Reader:
    def read(value: Any, key: str) -> Any:
        if not isinstance(value, kind):
            raise UsageError(f"`{key}` must be {wanted}.")
        return value

    return Reader(read, {"type": schema_type})


STRING = _typed(str, "string", "a string")
FLAG = _typed(bool, "boolean", "true or false")
TABLE = _typed(dict, "object", "a table")


def one_of(choices: Collection[str]) -> Reader:
    def read(value: Any, key: str) -> Any:
        if STRING.read(value, key) not in choices:
            raise UsageError(f"`{key}` must be {code_series(choices, 'or')}, not `{value}`.")
        return value

    return Reader(read, {"enum": list(choices)})


def list_of(item: Reader) -> Reader:
    """A single item is read as a list of one."""
    return Reader(
        lambda value, key: tuple(item.read(each, key) for each in (value if isinstance(value, list) else [value])),
        {"anyOf": [{"type": "array", "items": item.schema}, item.schema]},
    )


def mapping_of(item: Reader, names: Reader = STRING) -> Reader:
    def read(value: Any, key: str) -> dict[str, Any]:
        entries = TABLE.read(value, key).items()
        return {names.read(name, key): item.read(each, f"{key}.{name}") for name, each in entries}

    return Reader(read, {**TABLE.schema, "propertyNames": names.schema, "additionalProperties": item.schema})


def table_of(readers: Mapping[str, Reader], make: Callable[..., Any] = dict) -> Reader:
    def read(value: Any, key: str) -> Any:
        values = {}
        for name, each in TABLE.read(value, key).items():
            full = f"{key}.{name}".lstrip(".")
            if name not in readers:
                raise UsageError(f"Unknown key `{full}`.{did_you_mean(name, readers, cutoff=0)}")
            values[name.replace("-", "_")] = readers[name].read(each, full)
        return make(**values)

    return Reader(read, closed_table({name: reader.schema for name, reader in readers.items()}))


def closed_table(properties: dict[str, Any]) -> dict[str, Any]:
    return {**TABLE.schema, "properties": properties, "additionalProperties": False}


def _pattern(value: Any, key: str) -> Any:
    try:
        re.compile(STRING.read(value, key))
    except re.error as error:
        raise UsageError(f"`{key}` is not a regular expression: {error}.") from None
    return value


def _glob(value: Any, key: str) -> Any:
    try:
        matcher((STRING.read(value, key),), "/")
    except (ValueError, re.error):
        raise UsageError(f"In `{key}`, `{value}` is not a valid pattern.") from None
    return value


def _field_value(value: Any, key: str) -> str:
    return str(value).lower() if isinstance(value, bool | int) else str(STRING.read(value, key))


PATTERN = Reader(_pattern, STRING.schema)
GLOB = Reader(_glob, STRING.schema)
FIELD_VALUE = Reader(_field_value, {"type": ["string", "boolean", "integer"]})
