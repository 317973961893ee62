"""Adding an item to a list in a YAML file. Text is only inserted, and the result is parsed to prove it right."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from skilllint.parse.document import BOM, newline_of
from skilllint.parse.yaml_tree import Field, Value, parse_yaml

Item = dict[str, Any]


class _Style(NamedTuple):
    """How a file writes a list: the dash's indent from its key, and the dash with the spaces after it."""

    indent: str = "  "
    dash: str = "- "


def with_item(text: str, key: str, item: Item) -> str | None:
    """Return `text` with `item` in the top-level list `key`, or None if no insertion does just that.

    Raises YamlError if the text does not parse.
    """
    body = text.removeprefix(BOM)
    root = parse_yaml(body)
    if root.kind not in ("mapping", "null"):
        return None
    for offset, addition in _insertions(body, root, key, item):
        edited = body[:offset] + addition.replace("\n", newline_of(body)) + body[offset:]
        if _gains_only(body, edited, key, item):
            return text.removesuffix(body) + edited
    return None


def _insertions(text: str, root: Value, key: str, item: Item) -> Iterator[tuple[int, str]]:
    """Yield each place to try, best first, with the text to put there."""
    field = next((field for field in reversed(root.fields) if field.key == key), None)
    if field is None:
        yield _as_lines(text, _end_of_document(text), [f"{key}:", *_block(item, "", _Style())])
    elif field.value.style == "[":
        items = field.value.items
        yield (items[-1].span.end, f", {json.dumps(item)}") if items else (field.value.span.end - 1, json.dumps(item))
    else:
        start = field.key_span.start
        margin, end = text[text.rfind("\n", 0, start) + 1 : start], _end_of_field(text, root, field)
        first = re.compile(rf"(?m)^{re.escape(margin)}( *)(- +(?=\w)|-(?=\s))").search(text, field.key_span.end, end)
        lines = _block(item, margin, _Style(first[1], first[2].ljust(2)) if first else _Style())
        yield _as_lines(text, end, lines)
        if first:  # a line end would change a `|` text that ends the file without one
            yield _as_lines(text, first.start(), lines)


def _as_lines(text: str, offset: int, lines: list[str]) -> tuple[int, str]:
    is_at_line_start = text[:offset][-1:] in ("", "\n")
    return offset, ("" if is_at_line_start else "\n") + "".join(f"{line}\n" for line in lines)


def _end_of_document(text: str) -> int:
    marker = re.search(r"(?m)^\.\.\.(?!\S)", text)
    return marker.start() if marker else len(text)


def _end_of_field(text: str, root: Value, field: Field) -> int:
    """The blank lines and the comments that lead up to the next key stay with that key."""
    following = next((each.key_span.start for each in root.fields if each.key_span.start > field.key_span.start), None)
    if following is None:
        return _end_of_document(text)
    *lines, margin = text[:following].split("\n")
    while lines and (not lines[-1].strip() or lines[-1].startswith(f"{margin}#")):
        lines.pop()
    return sum(len(line) + 1 for line in lines)


def _block(item: Item, margin: str, style: _Style) -> list[str]:
    opener = margin + style.indent + style.dash
    inner = " " * len(opener)
    lines: list[str] = []
    for key, value in item.items():
        label = f"{inner if lines else opener}{key}:"
        if isinstance(value, list) and isinstance(value[0], dict):
            lines += [label, *(line for each in value for line in _block(each, inner, style))]
        else:
            written = yaml.safe_dump(value, default_flow_style=True, width=sys.maxsize).splitlines()[0]
            lines.append(f"{label} {written}")
    return lines


def _gains_only(before: str, after: str, key: str, item: Item) -> bool:
    """PyYAML's own loader is asked, as it also resolves merge keys."""
    with suppress(yaml.YAMLError, ValueError):
        old, new = yaml.load(before, yaml.CSafeLoader) or {}, yaml.load(after, yaml.CSafeLoader)
        items = old.get(key) or []
        return isinstance(items, list) and new in (old | {key: [*items, item]}, old | {key: [item, *items]})
    return False
