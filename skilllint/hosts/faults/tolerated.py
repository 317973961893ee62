"""Faults of YAML that parses here, and not in every host."""

import json
import re
from collections.abc import Iterator
from itertools import chain

from skilllint.hosts.faults.fault import Fault, FaultKind, holds_a_setting
from skilllint.model.findings import Span
from skilllint.parse.document import line_at
from skilllint.parse.frontmatter import Frontmatter
from skilllint.parse.yaml_tree import ESCAPED_PAIR, TAB_IN_BLOCK, Field, Value


def tolerated_faults(text: str, frontmatter: Frontmatter) -> Iterator[Fault]:
    if "\\u" in frontmatter.source or "\t" in frontmatter.source:
        yield from _beyond_libyaml(text, frontmatter.fields)
    if len(frontmatter.by_key) < len(frontmatter.fields):
        yield from _repeated_keys(text, frontmatter.fields, in_braces="{" in frontmatter.source[:2])
    for field in frontmatter.by_key.values():
        if field.value.fields or field.value.items:
            for mapping in _mappings(field.value, field.key_span.end):
                yield from _repeated_keys(text, mapping.fields, in_braces=bool(mapping.style), parent=field.key)
        elif field.value.style in ("'", '"') and "\n" in (raw := frontmatter.raw(field.value.span)):
            yield from _unindented_quote(text, field, raw)


def _unindented_quote(text: str, field: Field, raw: str) -> Iterator[Fault]:
    if margins := [field.value.span.start + match.end() for match in re.finditer(r"\n(?=\S)", raw)]:
        cause = f"The value of `{field.key}` wraps onto a line that is not indented, which is not valid YAML"
        line, repair = line_at(text, margins[0]), tuple((Span(at, at), "  ") for at in margins)
        if holds_a_setting(raw):
            yield Fault(FaultKind.UNINDENTED_QUOTE, line, cause, "Close the quote before the next key.")
        else:
            may_hold_a_key = re.search(r"\n[\w-]+:", raw)
            yield Fault(FaultKind.UNINDENTED_QUOTE, line, cause, "Indent it.", repair, sure=not may_hold_a_key)


def _beyond_libyaml(text: str, fields: tuple[Field, ...]) -> Iterator[Fault]:
    nested = (mapping.fields for field in fields for mapping in _mappings(field.value, field.key_span.end))
    for value in dict.fromkeys(each for field in chain(fields, *nested) for each in field.value.scalars()):
        if value.style in ("|", ">") and (tab := re.compile(TAB_IN_BLOCK).match(text, *value.span)):
            span = Span(*tab.span(1))
            yield Fault(FaultKind.BEYOND_LIBYAML, span, "A tab opens the text", "Remove the tab.", ((span, ""),))
        escapes = re.compile(rf"({ESCAPED_PAIR})|\\.").finditer(text, *value.span) if value.style == '"' else ()
        for pair in (escape for escape in escapes if escape[1]):
            code_point = ord(json.loads(f'"{pair[0]}"'))
            span, meant = Span(*pair.span()), f"\\U{code_point:08X}"
            cause = "One character is written as a pair of escapes"
            yield Fault(FaultKind.BEYOND_LIBYAML, span, cause, f"Write `{meant}`.", ((span, meant),), sure=True)


def _mappings(value: Value, after: int) -> Iterator[Value]:
    """The mappings at any depth. A value that lies before its place is an alias of one already seen."""
    if value.span.start < after:
        return
    if value.fields:
        yield value
    for field in value.fields:
        yield from _mappings(field.value, field.key_span.end)
    for item in value.items:
        yield from _mappings(item, max(after, value.span.start))
        after = max(after, item.span.end)


def _repeated_keys(text: str, fields: tuple[Field, ...], in_braces: bool, parent: str = "") -> Iterator[Fault]:
    by_key = {field.key: field for field in fields}
    for field in fields:
        last = by_key[field.key]
        if last is field or (parent and field.key in ("", "<<")):  # a collection as a key, or a merge
            continue
        kind = FaultKind.REPEATED_DESCRIPTION if field.key == "description" and not parent else FaultKind.REPEATED_KEY
        where = f" under `{parent}`" if parent else ""
        cause = f"The key `{field.key}` appears twice{where}, which is not valid YAML"
        fault = Fault(kind, last.key_span, cause, "Keep one.", title=f"Remove the earlier `{field.key}`")
        start = line_at(text, field.key_span.start).start
        says_no_more = field.value.is_empty or field.value.plain() == last.value.plain()
        if says_no_more and not in_braces and not text[start : field.key_span.start].strip():
            end = text.index("\n", max(field.value.span.end, field.key_span.end)) + 1
            is_same = last.value.plain() == field.value.plain() and not re.search(r"\s[&#]", text[start:end])
            fault = fault._replace(repair=((Span(start, end), ""),), sure=is_same)
        yield fault
