"""Strict JSON as the same tree of values with source spans that YAML gives."""

import json
import re
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.errors import ParseError
from skilllint.parse.yaml_tree import MAX_DEPTH, Field, Value, scalar_kind

_TOKEN = regex(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[][{}]|[^][{}",:\s]+')


class JsonError(ParseError):
    """The text is not valid JSON."""


def parse_json(text: str) -> Value:
    """Parse a whole file. A byte order mark is passed over: whether it does harm depends on the file."""
    if text.startswith("\ufeff"):
        text = " " + text[1:]
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise _explained(text, error) from None
    except RecursionError:
        raise _too_deep(0) from None
    tokens = _TOKEN.finditer(text)
    return _value(next(tokens), tokens, 0)


def _explained(text: str, error: json.JSONDecodeError) -> JsonError:
    """Python's own wording, and the place it blames, change between versions."""
    before, after = text[: error.pos].rstrip(), text[error.pos :]
    if not text.strip():
        return JsonError("it is empty", 0)
    if after.startswith(("//", "/*", "#")):
        return JsonError("comments are not allowed", error.pos)
    if re.match(r",\s*[]}]", after):
        return JsonError("a comma after the last entry is not allowed", error.pos)
    if before.endswith(",") and after.startswith(("]", "}")):
        return JsonError("a comma after the last entry is not allowed", len(before) - 1)
    if not after.strip():
        return JsonError("it ends too early", len(before) - 1)
    return JsonError(error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting"), error.pos)


def _too_deep(offset: int) -> JsonError:
    return JsonError(f"it is nested more than {MAX_DEPTH} deep", offset)


def _value(token: re.Match[str], tokens: Iterator[re.Match[str]], depth: int) -> Value:
    """The value that starts at `token`, in text that is known to be well formed."""
    word = token[0]
    if word[0] == '"':
        return Value("text", Span(*token.span()), json.loads(word) if "\\" in word else word[1:-1], '"')
    if word not in "[{":
        if (kind := scalar_kind(word)) == "text":  # Python reads NaN and Infinity
            raise JsonError(f"{word} is not allowed", token.start())
        return Value(kind, Span(*token.span()), word)
    if depth >= MAX_DEPTH:
        raise _too_deep(token.start())
    values = []
    while (last := next(tokens))[0] not in "]}":
        values.append(_value(last, tokens, depth + 1))
    span = Span(token.start(), last.end())
    if word == "[":
        return Value("list", span, "", "[", tuple(values))
    fields = [Field(key.text, key.span, value) for key, value in zip(values[::2], values[1::2], strict=True)]
    return Value("mapping", span, "", "[", (), tuple(fields))
