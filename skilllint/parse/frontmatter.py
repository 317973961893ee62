"""The YAML block at the top of a SKILL.md."""

import re
from itertools import takewhile
from typing import NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.json_tree import JsonError, parse_json
from skilllint.parse.yaml_tree import Field, Value, YamlError, YamlErrorKind, parse_yaml

MAX_FRONTMATTER_CHARS = 200_000
OPENER = regex(r"\ufeff?---[ \t]*\r?\n")
CLOSER = regex(r"\n---[ \t]*(?:\r?\n|\r?\Z)")
TRUE_WORDS = ("true", "yes", "on", "1")
FALSE_WORDS = ("false", "no", "off", "0")
# A key that reads as part of a sentence, unlike `Author` or `Last updated`.
_PROSE = regex(
    r"(?i:use[ds]?|when|triggers?|triggered|activates?|invoke|do not|don't|not for|also|for example) .*"
    r"|(?i:triggers?|examples?|notes?|important|keywords|usage)|\S+ [a-z]\S* .+"
)


class Frontmatter(NamedTuple):
    """The top-level fields of a file. If they did not parse there are none, and `hosts.faults` can say why."""

    parsed: bool
    span: Span = Span(0, 0)  # between the two `---` lines
    source: str = ""
    fields: tuple[Field, ...] = ()
    by_key: dict[str, Field] = {}  # noqa: RUF012 (never changed)

    def get(self, key: str) -> Value | None:
        field = self.by_key.get(key)
        return field.value if field else None

    def text(self, key: str) -> str:
        """A scalar field's text. From invalid YAML it is read off the line, as lenient hosts do."""
        if self.parsed:
            value = self.get(key)
            return value.text.strip() if value and value.kind != "null" else ""
        found = re.search(rf"(?m)^{re.escape(key)}:(.*(?:\n[ \t]+.*)*)", self.source)
        return " ".join(found[1].split()).strip("\"'>|- ") if found else ""

    def flag(self, key: str) -> bool:
        return self.text(key).lower() in TRUE_WORDS

    def stray_lines(self, key: str) -> list[Field]:
        """The fields right after the text of `key` that seem to be more of that text, left unindented."""
        field = self.by_key.get(key)
        if not field or field.value.kind != "text":
            return []
        following = self.fields[self.fields.index(field) + 1 :]
        return list(takewhile(_is_prose, following))

    def raw(self, span: Span) -> str:
        return self.source[span.start - self.span.start : span.end - self.span.start]


def _is_prose(field: Field) -> bool:
    return (" " in field.key or field.key[:1].isupper()) and _PROSE.fullmatch(field.key) is not None


def bounds(text: str) -> tuple[Span, int] | None:
    """The span of the YAML and the offset of the body, if the text opens and closes a block."""
    opener = OPENER.match(text)
    closer = opener and CLOSER.search(text, opener.end() - 1)
    return (Span(opener.end(), closer.start() + 1), closer.end()) if opener and closer else None


def text_start(text: str) -> int:
    """Return the offset of the first character after any byte order mark."""
    return 1 if text.startswith("\ufeff") else 0


def body_start(text: str) -> int:
    found = bounds(text)
    return found[1] if found else text_start(text)


def parse_block(text: str, span: Span) -> Value:
    if span.end - span.start > MAX_FRONTMATTER_CHARS:
        problem = f"it is longer than the limit of {MAX_FRONTMATTER_CHARS:,} characters"
        raise YamlError(problem, span.start, YamlErrorKind.TOO_LARGE)
    return parse_yaml(text[span.start : span.end], span.start)


def parse_frontmatter(text: str) -> Frontmatter:
    found = bounds(text)
    return _parse(text, found[0]) if found else Frontmatter(parsed=False)


def parse_whole(text: str) -> Frontmatter:
    """A file that is all YAML, with its keys offered as frontmatter's are."""
    return _parse(text, Span(text_start(text), len(text)))


def parse_json_object(text: str) -> Frontmatter:
    """A JSON file, with its keys offered as frontmatter's are."""
    try:
        return _fields_of(parse_json(text), Span(0, len(text)), text)
    except JsonError:
        return Frontmatter(parsed=False)


def parse_toml_table(text: str) -> Frontmatter:
    """A TOML file, with its keys offered as frontmatter's are."""
    from skilllint.parse.toml_tree import TomlError, parse_toml

    try:
        return _fields_of(parse_toml(text), Span(0, len(text)), text)
    except TomlError:
        return Frontmatter(parsed=False)


def _parse(text: str, span: Span) -> Frontmatter:
    source = text[span.start : min(span.end, span.start + MAX_FRONTMATTER_CHARS)]
    try:
        return _fields_of(parse_block(text, span), span, source)
    except YamlError:
        return Frontmatter(False, span, source)


def _fields_of(root: Value, span: Span, source: str) -> Frontmatter:
    return Frontmatter(root.kind == "mapping", span, source, root.fields, {field.key: field for field in root.fields})
