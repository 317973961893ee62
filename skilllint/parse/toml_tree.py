"""TOML as a tree of values. Its spans are rough: all that lies under a top-level key has the span of that key."""

import re
import tomllib
from typing import Any

from skilllint.model.findings import Span
from skilllint.parse.errors import ParseError
from skilllint.parse.yaml_tree import Field, Value


class TomlError(ParseError):
    """The text is not valid TOML."""


def parse_toml(text: str) -> Value:
    text = re.sub(r"^\ufeff", " ", text)  # a byte order mark has a rule of its own
    try:
        spans = _key_spans(text)
        fields = [_field(key, value, spans.get(key, Span(0, 0))) for key, value in tomllib.loads(text).items()]
    except tomllib.TOMLDecodeError as error:
        problem, _, where = str(error).rpartition(" (at ")
        raise TomlError(problem[:1].lower() + problem[1:], _offset(text, where)) from None
    except (RecursionError, ValueError):
        raise TomlError("a value is too deep or too long", 0) from None
    return Value("mapping", Span(0, len(text)), fields=tuple(fields))


def _offset(text: str, where: str) -> int:
    """Before Python 3.14, an error tells its place only in words."""
    if not (found := re.match(r"line (\d+), column (\d+)", where)):
        return len(text.rstrip())
    line, column = map(int, found.groups())
    return sum(len(above) + 1 for above in text.split("\n")[: line - 1]) + column - 1


def _key_spans(text: str) -> dict[str, Span]:
    """Find the first line on which each word stands as a key, or as the name of a table."""
    keys = re.finditer(r"""(?m)^[ \t\["']*+([\w-]++)["' \t]*+[=.\]]""", text)
    return {key[1]: Span(*key.span(1)) for key in reversed(list(keys))}


def _field(key: str, value: Any, span: Span) -> Field:
    return Field(key, span, _value(value, span))


def _value(value: Any, span: Span) -> Value:
    match value:
        case dict():
            return Value("mapping", span, fields=tuple(_field(key, inner, span) for key, inner in value.items()))
        case list():
            return Value("list", span, items=tuple(_value(inner, span) for inner in value))
        case str():
            return Value("text", span, value)
        case bool():
            return Value("boolean", span, str(value).lower())
    return Value("number", span, str(value))
