"""A value that was meant as text or a list, and that YAML reads otherwise."""

import re
from typing import NamedTuple

from skilllint.hosts.faults.fault import COMMON_KEY, Fault, FaultKind, holds_a_setting
from skilllint.hosts.keys import FREE_TEXT_KEYS, LIST_KEYS
from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.document import line_at
from skilllint.parse.yaml_tree import YamlError, parse_yaml, quoted

_INVALID = "The frontmatter is not valid YAML:"
_CLOSERS = {"[": "]", "{": "}"}
_FIRST_CHARACTERS = {
    **dict.fromkeys("[{@`", FaultKind.VALUE_OPENER),
    **dict.fromkeys("*%>|&!", FaultKind.VALUE_INDICATOR),
    **dict.fromkeys("-?,]}", FaultKind.INVALID_YAML),
}
# An item of a list on one line. A comma in quotes or brackets, as in `*.{c,h}`, does not end it.
_ITEM = regex(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?!["'\s])(?:[^,()\[\]{}]|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})+""")
_VALID_ESCAPE = regex(r"\\[0abtnvfre/\\NLPxuU_ ]")
# Perhaps a comment, or another key on the same line.
_MORE_THAN_TEXT = regex(rf"\s#\s|{COMMON_KEY}|[.!?\"'。][a-z][\w-]*:(?!\S)")


class _Misreading(NamedTuple):
    """How YAML misreads a value. `meant` is the text that the author had in mind, which is certain if `is_plain`."""

    kind: FaultKind
    problem: str
    meant: str
    is_plain: bool = True


def problem_in(source: str) -> YamlError | None:
    try:
        root = parse_yaml(source)
    except YamlError as error:
        return error
    return None if root.kind in ("mapping", "null") else YamlError("expected `key: value`", 0)


def value_fault(text: str, key: str, span: Span) -> Fault:
    raw = text[span.start : span.end].rstrip()
    span, lines, first = Span(span.start, span.start + len(raw)), raw.split("\n"), raw[0]
    joined, is_one_line = " ".join(line.strip() for line in lines), len(lines) == 1
    if first in "\"'" and not problem_in(f"key: {raw}"):
        cause = f"{_INVALID} unexpected text follows the value of `{key}`"
        return Fault(FaultKind.INVALID_YAML, span, cause, "Check the lines below it.")
    if first in "[\"'" and key not in FREE_TEXT_KEYS and (fault := _list_fault(key, span, joined)):
        return fault._replace(sure=fault.sure and is_one_line)
    may_be_items = first in "[\"'" and key in LIST_KEYS  # quoted whole, they would become one
    sure = is_one_line and not may_be_items
    if first in _CLOSERS and joined.count(first) > joined.count(_CLOSERS[first]):
        cause = f"The value of `{key}` opens a `{first}` that never closes"
        repair = ((Span(span.end, span.end), _CLOSERS[first]),) if sure else ()
        return Fault(FaultKind.VALUE_OPENER, span, cause, "Close it, or quote the value.", repair)
    if first == "{" and key in ("metadata", "hooks"):
        cause = f"{_INVALID} the mapping in `{key}` does not parse"
        return Fault(FaultKind.VALUE_OPENER, span, cause, "Quote the values within the braces.")
    misreading = _by_first_character(raw, joined) or _by_lines(key, lines, joined)
    if not misreading:
        stray = line_at(text, span.start + len(lines[0]) + 1)
        cause = "This line is neither a key nor indented"
        return Fault(FaultKind.INVALID_YAML, stray, cause, "Indent it, or remove it.")
    kind, problem, meant, is_plain = misreading
    sure = sure and is_plain and key in FREE_TEXT_KEYS + LIST_KEYS and not _MORE_THAN_TEXT.search(raw)
    cause = f"{_INVALID} the value of `{key}` {problem}"
    if holds_a_setting(raw):
        return Fault(kind, span, cause, "Start each key on a line of its own, not indented, and quote the rest.")
    return Fault(kind, span, cause, "Quote the value.", ((span, quoted(meant)),), sure and first not in "-{")


def _by_first_character(raw: str, joined: str) -> _Misreading | None:
    first = raw[0]
    if first in "\"'":
        return _misquoted(joined, first)
    if first not in _FIRST_CHARACTERS or (first in "-?" and raw[1:2] != " "):
        return None
    name = "a backtick" if first == "`" else f"`{first}`"
    kind, problem = _FIRST_CHARACTERS[first], f"starts with {name}, which is YAML syntax"
    if first in ">|":  # the indicator of a block, with the text on the same line
        return _Misreading(kind, problem, re.sub(r"^[>|][-+]?\s+", "", joined), is_plain=False)
    return _Misreading(kind, problem, joined)


def _misquoted(joined: str, quote: str) -> _Misreading:
    kind = FaultKind.INVALID_YAML
    if quote not in joined[1:]:
        return _Misreading(kind, "opens a quote that never closes", joined[1:], is_plain=False)
    # In `"a" or "b"`, the first quote closes after a word, so the outer two are no pair.
    closes_early = re.match(rf"{quote}[^{quote}]*[^\s\\{quote}]{quote}\W", joined)
    if closes_early or not joined.endswith(quote):
        return _Misreading(kind, "starts with a quoted word", joined)
    meant = joined[1:-1].replace('\\"' if quote == '"' else "''", quote)
    has_escape = quote == '"' and _VALID_ESCAPE.search(joined)
    return _Misreading(kind, "has a stray quote or backslash", meant, is_plain=not has_escape)


def _by_lines(key: str, lines: list[str], joined: str) -> _Misreading | None:
    """Judge a value by its lines. Return None if the second line may not belong to it."""
    raw, further = "\n".join(lines), lines[1:]
    if any(not line[:1].isspace() for line in further):
        if key != "description" or lines[0].rstrip().endswith((".", "!", "?")):
            return None
        return _Misreading(FaultKind.INVALID_YAML, "runs on into a line that is neither indented nor a key", joined)
    if any(re.search(r":(\s|$)", line) for line in further):
        return _Misreading(FaultKind.INVALID_YAML, "wraps onto a line with an unquoted `: `", joined)
    if raw.endswith(":") or (further and ": " in raw):
        return _Misreading(FaultKind.COLON_WRAPPED, "holds an unquoted colon", joined)
    if ": " in raw:
        kind = FaultKind.COLON_AND_HASH if " #" in raw else FaultKind.COLON
        return _Misreading(kind, "holds an unquoted colon", joined)
    return _Misreading(FaultKind.INVALID_YAML, "cannot be read as YAML", joined, is_plain=False)


def _list_fault(key: str, span: Span, written: str) -> Fault | None:
    if not (listed := _as_list(written)):
        return None
    cause, repair = f"{_INVALID} the list in `{key}`", ((span, listed),)
    if written[0] == "[":
        cause, sure = f"{cause} has an item that needs quotes", key in LIST_KEYS or ": " not in written
        return Fault(FaultKind.VALUE_OPENER, span, cause, "Quote the items.", repair, sure)
    advice = "Put it in `[` and `]`."
    return Fault(FaultKind.INVALID_YAML, span, f"{cause} has no brackets", advice, repair, key in LIST_KEYS)


def _as_list(written: str) -> str | None:
    """`[*.c, *.h]` or `"a", "b"` as a valid list of the same items."""
    bracketed = re.fullmatch(r"\[(.*?)\](\s+#.*)?", written)
    source, comment = (bracketed[1], bracketed[2] or "") if bracketed else (written, "")
    if not re.fullmatch(r"\s*x(?:\s*,\s*x)*[\s,]*", _ITEM.sub("x", source)) or " #" in source:
        return None
    items = [item.strip() for item in _ITEM.findall(source)]
    if not bracketed and (written[0] == "[" or len(items) < 2):
        return None
    items = [item if item[0] in "\"'" or re.fullmatch(r"\w[\w.-]*", item) else quoted(item) for item in items]
    result = f"[{', '.join(items)}]{comment}"
    return None if problem_in(f"key: {result}") else result
