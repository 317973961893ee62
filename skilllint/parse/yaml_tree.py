"""YAML as a tree of values with source spans. Scalars are read by YAML 1.2 rules, as hosts read them."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.errors import ParseError

ValueKind = Literal["text", "number", "boolean", "null", "list", "mapping"]
MAX_VALUES = 20_000
MAX_DEPTH = 50
# libyaml refuses these two, while PyYAML's slower parser reads them as most hosts do.
ESCAPED_PAIR = r"\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}"  # an emoji, as JSON spells it
TAB_IN_BLOCK = r"[|>][-+]? *\r?\n(?: *\r?\n)*+ +(\t+)"

_NUMBER = regex(r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+")
_KEYWORDS: dict[str, ValueKind] = {
    **dict.fromkeys(("true", "True", "TRUE", "false", "False", "FALSE"), "boolean"),
    **dict.fromkeys(("", "~", "null", "Null", "NULL"), "null"),
}


class YamlErrorKind(Enum):
    SYNTAX = auto()
    CONTROL_CHARACTER = auto()
    UNDEFINED_ALIAS = auto()
    TOO_LARGE = auto()


class YamlError(ParseError):
    """`kind` says what is wrong, for programs."""

    def __init__(self, problem: str, offset: int, kind: YamlErrorKind = YamlErrorKind.SYNTAX) -> None:
        super().__init__(problem, offset)
        self.kind = kind


class Value(NamedTuple):
    """`span` includes quotes. `style` is a quote, `|`, `>`, `[` for flow collections, or empty."""

    kind: ValueKind
    span: Span
    text: str = ""
    style: str = ""
    items: "tuple[Value, ...]" = ()
    fields: "tuple[Field, ...]" = ()

    @property
    def is_empty(self) -> bool:
        return self.kind == "null" or not (self.text or self.items or self.fields)

    def get(self, key: str) -> "Value | None":
        """The value under `key`. Of repeated keys, the last counts."""
        return next((field.value for field in reversed(self.fields) if field.key == key), None)

    def scalars(self) -> "list[Value]":
        """This value if it is a scalar, or the scalars that it lists."""
        values = self.items if self.kind == "list" else (self,)
        return [value for value in values if value.kind in ("text", "number", "boolean")]

    def plain(self) -> Any:
        """The value as JSON can hold it. Numbers keep their spelling, as text."""
        match self.kind:
            case "mapping":
                return {field.key: field.value.plain() for field in self.fields}
            case "list":
                return [item.plain() for item in self.items]
            case "boolean":
                return self.text.lower() == "true"
            case "null":
                return None
        return self.text


class Field(NamedTuple):
    key: str
    key_span: Span
    value: Value


def scalar_kind(text: str) -> ValueKind:
    """What an unquoted scalar means."""
    if len(text) < 6 and text in _KEYWORDS:
        return _KEYWORDS[text]
    return "number" if text[0] in "0123456789+-." and _NUMBER.fullmatch(text) else "text"


@lru_cache(maxsize=1024)  # a server meets the same frontmatter at every change, and this saves a third of its work
def parse_yaml(source: str, offset: int = 0) -> Value:
    """Parse `source`, which starts at `offset` in its file. Tags are never constructed."""
    import yaml  # look-ups by name read no YAML, and so skip this import

    if not source.isascii():  # PyYAML would take these for line ends, which YAML 1.2 does not
        source = source.replace("\u2028", "\xa0").replace("\u2029", "\xa0").replace("\x85", "\xa0")
        if source[0] == "\ufeff":  # libyaml skips the mark without counting it
            return parse_yaml(source.lstrip("\ufeff"), offset + len(source) - len(source.lstrip("\ufeff")))
    try:
        try:
            return _Builder(yaml.CBaseLoader(source), source, offset).document()
        except yaml.scanner.ScannerError:
            if not re.search(f"{ESCAPED_PAIR}|{TAB_IN_BLOCK}", source):
                raise
            return _Builder(yaml.BaseLoader(source), source, offset).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        index = min(mark.index, len(source.rstrip())) if mark else 0
        raise YamlError(error.problem or "it cannot be parsed", offset + index) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        index = next((i for i, c in enumerate(source) if _is_forbidden(c)), -1)
        if index < 0:
            raise YamlError("it holds an escape that is no character", offset) from None
        raise YamlError("it holds a control character", offset + index, YamlErrorKind.CONTROL_CHARACTER) from None


def _is_forbidden(character: str) -> bool:
    is_control = character < " " or "\x7f" <= character <= "\x9f"
    return (
        (is_control and character not in "\t\r\n") or "\ud800" <= character <= "\udfff" or character in "\ufffe\uffff"
    )


class _Builder:
    """Makes values of a parser's events. PyYAML's own composer refuses an anchor that is defined again."""

    def __init__(self, parser: Any, source: str, offset: int) -> None:
        self._next = parser.get_event
        self._source = source
        self._offset = offset
        self._anchors: dict[str, tuple[Value, int, int]] = {}  # with its count of values, and its height
        self._count = 0

    def document(self) -> Value:
        self._next()
        if type(self._next()).__name__ == "StreamEndEvent":
            return Value("null", Span(self._offset, self._offset))
        root, _ = self._value(self._next(), 0)
        self._next()
        if type(event := self._next()).__name__ != "StreamEndEvent":
            raise YamlError("it holds a second document", self._offset + event.start_mark.index)
        return root

    def _value(self, event: Any, depth: int) -> tuple[Value, int]:
        """The value that starts with `event`, and how many levels lie below it."""
        kind, start, before, height = type(event).__name__, event.start_mark.index, self._count, 0
        if kind == "AliasEvent":
            if event.anchor not in self._anchors:
                raise YamlError("found undefined alias", self._offset + start, YamlErrorKind.UNDEFINED_ALIAS)
            value, size, height = self._anchors[event.anchor]
            self._spend(size, depth + height, start)  # each time it is met, which bounds what aliases expand to
            return value, height
        self._spend(1, depth, start)
        if kind == "ScalarEvent":
            text, style = event.value, event.style or ""
            if style == '"' and not text.isascii():  # joins the halves of an escaped pair
                text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            value = Value("text" if style else scalar_kind(text), self._span(start, event), text, style)
        else:
            value, height = self._collection(event, kind == "MappingStartEvent", depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before, height
        return value, height

    def _collection(self, opener: Any, is_mapping: bool, depth: int) -> tuple[Value, int]:
        values, height = [], 0
        while type(event := self._next()).__name__ not in ("MappingEndEvent", "SequenceEndEvent"):
            value, below = self._value(event, depth + 1)
            values.append(value)
            height = max(height, below + 1)
        span, style = self._span(opener.start_mark.index, event), "[" if opener.flow_style else ""
        span = span if style else _up_to(span, values[-1])
        if not is_mapping:
            return Value("list", span, "", style, tuple(values)), height
        fields = [Field(key.text, key.span, value) for key, value in zip(values[::2], values[1::2], strict=True)]
        return Value("mapping", span, "", style, (), tuple(fields)), height

    def _spend(self, values: int, depth: int, start: int) -> None:
        self._count += values
        if self._count > MAX_VALUES or depth > MAX_DEPTH:
            problem = f"it holds over {MAX_VALUES:,} values or {MAX_DEPTH} levels"
            raise YamlError(problem, self._offset + start, YamlErrorKind.TOO_LARGE)

    def _span(self, start: int, last: Any) -> Span:
        end = last.end_mark.index
        while end > start and self._source[end - 1] in " \r\n":
            end -= 1
        return Span(self._offset + start, self._offset + end)


def _up_to(span: Span, last: Value) -> Span:
    """A block collection's own span would take in the comments after it."""
    return Span(span.start, last.span.end) if last.span.end > span.start else span


def quoted(text: str) -> str:
    """`text` as a one-line double-quoted scalar. Claude Code would end the frontmatter at a bare `---`."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("---", "-\\x2d\\x2d")
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in escaped) + '"'


def scalar(text: str) -> str:
    """`text` as a scalar that every host reads back unchanged, quoted only if need be."""
    simple = re.fullmatch(r"[^\W\d]([\w .,'()/-]*[\w.)])?", text) and scalar_kind(text) == "text" and "---" not in text
    return text if simple and text.lower() not in ("yes", "no", "on", "off") else quoted(text)
