"""The references that a subject makes in its fields, as the table of kinds lists them."""

import re
from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.kinds import KINDS
from skilllint.catalog.subject import Subject
from skilllint.documents.yaml_tree import Value
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.references.names import answer_to
from skilllint.references.ref import Ref


@derived
def declared_refs(subject: Subject, catalog: Catalog) -> list[Ref]:
    refs = []
    for field, kind in KINDS[subject.kind].references.items():
        first, *rest = field.split(".")
        for value in _values(subject.frontmatter.get(first), rest):
            for span in _names(subject, value):
                target = answer_to(subject.document[span], subject, catalog)
                refs.append(Ref(subject.document, span, kind, target, declared=True))
    return sorted(refs, key=lambda ref: ref.span)


def _values(value: Value | None, keys: list[str]) -> Iterator[Value]:
    if value and not keys:
        yield from value.scalars()
    elif value:
        for inner in value.items if keys[0] == "*" else [value.get(keys[0])]:
            yield from _values(inner, keys[1:])


def _names(subject: Subject, value: Value) -> Iterator[Span]:
    """A value may list several, with commas."""
    offset = subject.frontmatter.raw(value.span).find(value.text)
    if value.kind == "text" and offset >= 0 and "*" not in value.text:
        start = value.span.start + offset
        for name in re.finditer(r"[^,\s](?:[^,]*[^,\s])?", value.text):
            yield Span(start + name.start(), start + name.end())
