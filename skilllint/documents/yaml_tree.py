"""YAML as a tree of values with source spans. Scalars are read by YAML 1.2 rules, as hosts read them."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple

from skilllint.model.findings import Span

Kind = Literal["text", "number", "boolean", "null", "list", "mapping"]
MAX_VALUES = 20_000
MAX_DEPTH = 50

_NUMBER = r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+"
_KEYWORDS: dict[str, Kind] = {
    **dict.fromkeys(("true", "True", "TRUE", "false", "False", "FALSE"), "boolean"),
    **dict.fromkeys(("", "~", "null", "Null", "NULL"), "null"),
}


class YamlError(Exception):
    def __init__(self, problem: str, offset: int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.offset = offset


class Value(NamedTuple):
    """`span` includes quotes. `style` is a quote, `|`, `>`, `[` for flow collections, or empty."""

    kind: Kind
    span: Span
    text: str = ""
    style: str = ""
    items: "tuple[Value, ...]" = ()
    fields: "tuple[Field, ...]" = ()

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


def scalar_kind(text: str) -> Kind:
    """What an unquoted scalar means."""
    if len(text) < 6 and text in _KEYWORDS:
        return _KEYWORDS[text]
    return "number" if text[0] in "0123456789+-." and re.fullmatch(_NUMBER, text) else "text"


def parse_yaml(source: str, offset: int = 0) -> Value:
    """Parse `source`, which starts at `offset` in its file. Tags are never constructed."""
    import yaml  # look-ups by name read no YAML, and so skip this import

    if not source.isascii():  # PyYAML would take these for line ends, which YAML 1.2 does not
        source = source.replace("\u2028", "\xa0").replace("\u2029", "\xa0").replace("\x85", "\xa0")
        if source[0] == "\ufeff":  # libyaml skips the mark without counting it
            return parse_yaml(source.lstrip("\ufeff"), offset + len(source) - len(source.lstrip("\ufeff")))
    try:
        node = yaml.compose(source, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        index = min(mark.index, len(source.rstrip())) if mark else 0
        raise YamlError(error.problem or "it cannot be parsed", offset + index) from None
    except (yaml.YAMLError, UnicodeError):
        index = next((i for i, c in enumerate(source) if _is_forbidden(c)), 0)
        raise YamlError("it holds a control character", offset + index) from None
    except RecursionError:
        raise YamlError(f"it is nested more than {MAX_DEPTH} deep", offset) from None
    if node is None:
        return Value("null", Span(offset, offset))
    return _convert(node, source, offset, 0, iter(range(MAX_VALUES)))


def _is_forbidden(character: str) -> bool:
    is_control = character < " " or "\x7f" <= character <= "\x9f"
    return (
        (is_control and character not in "\t\r\n") or "\ud800" <= character <= "\udfff" or character in "\ufffe\uffff"
    )


def _convert(node: Any, source: str, offset: int, depth: int, budget: Iterator[int]) -> Value:
    start, end = node.start_mark.index, node.end_mark.index
    # An alias counts each time it is met, which bounds what aliases can expand to.
    if next(budget, None) is None or depth > MAX_DEPTH:
        raise YamlError(f"it holds over {MAX_VALUES:,} values or {MAX_DEPTH} levels", offset + start)
    while end > start and source[end - 1] in " \r\n":
        end -= 1
    span = Span(offset + start, offset + end)
    if isinstance(node.value, str):
        return Value("text" if node.style else scalar_kind(node.value), span, node.value, node.style or "")
    style = "[" if node.flow_style else ""
    children = node.value if node.id == "sequence" else chain.from_iterable(node.value)
    values = tuple([_convert(child, source, offset, depth + 1, budget) for child in children])
    span = span if style else _up_to(span, values[-1])
    if node.id == "sequence":
        return Value("list", span, "", style, values)
    fields = [Field(key.text, key.span, value) for key, value in zip(values[::2], values[1::2], strict=True)]
    return Value("mapping", span, "", style, (), tuple(fields))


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
