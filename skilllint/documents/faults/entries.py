"""Faults of the YAML between the `---` lines."""

import re
from collections.abc import Iterator

from skilllint.documents.faults.fault import COMMON_KEY, LIST_KEYS, TEXT_KEYS, Fault, FaultKind, line_at, newline_of
from skilllint.documents.yaml_tree import Flaw, YamlError, parse_yaml, quoted
from skilllint.model.findings import Span

_FIRST_CHARACTERS = {
    **dict.fromkeys("[{@`", FaultKind.VALUE_OPENER),
    **dict.fromkeys("*%>|&!", FaultKind.VALUE_INDICATOR),
    **dict.fromkeys("-?,]}", FaultKind.INVALID_YAML),
}
# An item of a list on one line. A comma in quotes or brackets, as in `*.{c,h}`, does not end it.
_ITEM = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?!["'\s])(?:[^,()\[\]{}]|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})+"""
_VALID_ESCAPE = r"\\[0abtnvfre/\\NLPxuU_ ]"
# Perhaps a comment, or another key on the same line.
_MORE_THAN_TEXT = rf"\s#\s|{COMMON_KEY}|[.!?\"'。][a-z][\w-]*:(?!\S)"


def wide_colons(text: str, block: Span, kind: FaultKind) -> list[Fault]:
    faults = []
    for match in re.compile(r"(?m)^([a-z][a-z_-]*)(\uff1a[ \t]*)").finditer(text, *block):
        colon, sure = Span(*match.span(2)), match[1] in TEXT_KEYS + LIST_KEYS
        cause = f"`{match[1]}` is followed by a full-width colon (U+FF1A), so it is not a key"
        faults.append(Fault(kind, colon, cause, "Write `:` and a space.", ((colon, ": "),), sure))
    return faults


def _problem(source: str) -> YamlError | None:
    try:
        root = parse_yaml(source)
    except YamlError as error:
        return error
    return None if root.kind in ("mapping", "null") else YamlError("expected `key: value`", 0)


def yaml_faults(text: str, block: Span, error: YamlError) -> list[Fault]:
    """Try each top-level entry alone, since the parser often stops well past the real cause."""
    faults: list[Fault] = []
    if error.flaw is not Flaw.TOO_LARGE:
        for entry in _entries(text, block):
            problem = _problem(text[entry.start : entry.end])
            if problem and not (problem.flaw is Flaw.UNDEFINED_ALIAS and "&" in text[block.start : entry.start]):
                faults.append(_entry_fault(text, entry, problem))
    return faults or [_unexplained(text, error.offset, error)]


def _unexplained(text: str, offset: int, error: YamlError) -> Fault:
    cause = f"The frontmatter is not valid YAML: {error.problem}"
    return Fault(FaultKind.INVALID_YAML, line_at(text, offset), cause, "Check the quotes and the indentation.")


def _entries(text: str, block: Span) -> Iterator[Span]:
    key = re.compile(r"(?m)^[\w-]+:(?!//)")
    starts = sorted({block.start, *(match.start() for match in key.finditer(text, *block))})
    return map(Span, starts, [*starts[1:], block.end])


def _entry_fault(text: str, entry: Span, error: YamlError) -> Fault:
    source = text[entry.start : entry.end]
    at = entry.start + error.offset
    repair: tuple[tuple[Span, str], ...]

    def within(match: re.Match[str], group: int = 0) -> Span:
        return Span(entry.start + match.start(group), entry.start + match.end(group))

    if gap := re.match(r"[\w-]+:(\xa0|(?=\S))", source):
        cause = f"`{gap[0].strip()}` is not followed by an ordinary space"
        repair, sure = ((within(gap, 1), " "),), source.partition(":")[0] in TEXT_KEYS + LIST_KEYS
        return Fault(FaultKind.INVALID_YAML, line_at(text, entry.start), cause, "Put a space there.", repair, sure)
    if tabs := list(re.finditer(r"(?m)^\t+", source)):
        repair = tuple((within(tab), "  " * len(tab[0])) for tab in tabs)
        return Fault(FaultKind.TAB_INDENT, within(tabs[0]), "A tab indents this line", "Indent with spaces.", repair)
    if error.flaw is Flaw.CONTROL_CHARACTER:
        cause, span = f"The frontmatter holds the control character U+{ord(text[at]):04X}", Span(at, at + 1)
        return Fault(FaultKind.CONTROL_CHARACTER, span, cause, "Remove it.", ((span, ""),))
    if flush := re.match(r"([\w-]+):[ \t]+([|>])[-+]?[ \t]*\r?\n((?:[ \t].*\n)*)((?:[^\s#].*\n)+)", source):
        lines, indent = within(flush, 4), " " * (len(flush[3]) - len(flush[3].lstrip(" ")) or 2)
        starts = (match.start() for match in re.compile(r"(?m)^.").finditer(text, *lines))
        repair = tuple((Span(start, start), indent) for start in starts)
        cause = f"The text under `{flush[1]}: {flush[2]}` is not indented, so it is not part of the value"
        return Fault(FaultKind.INVALID_YAML, line_at(text, lines.start), cause, "Indent it.", repair)
    if body := re.search(r"\n(?=\r?\n[^\s#-])", source):
        cause = "Body text begins before the frontmatter is closed"
        repair = ((Span(within(body).end, within(body).end), "---" + newline_of(text)),)
        span = line_at(text, text.index("\n", within(body).end) + 1)
        return Fault(FaultKind.INVALID_YAML, span, cause, "Add a `---` line after the last key.", repair)
    value = re.match(r"([\w-]+):[ \t]+([^\s#].*(?:\n[^#\r\n].*)*)", source)
    if value and not re.match(r"[|>][-+\d]*\s*\n", value[2]):
        return _glued_key(text, value[1], within(value, 2)) or _value_fault(text, value[1], within(value, 2))
    line = line_at(text, at)
    nested = re.compile(r"[ \t]+(?:- )?([\w-]+):[ \t]+(\S.*)").match(text, *line)
    if nested and not value and _problem(f"{nested[1]}: {nested[2]}"):
        return _value_fault(text, nested[1], Span(*nested.span(2)))._replace(kind=FaultKind.NESTED_VALUE)
    if not value and (items := _item_faults(text, source.partition(":")[0], Span(line.start, entry.end))):
        repair = tuple(edit for item in items for edit in item.repair)
        return items[0]._replace(kind=FaultKind.INVALID_YAML, repair=repair, sure=all(item.sure for item in items))
    if (wrapped := re.match(r"(description):\s+(?<=[ \t])((?![\w-]+:|- )\S.*(?:\n[ \t].*)*)", source)) and not value:
        return _value_fault(text, wrapped[1], within(wrapped, 2))._replace(kind=FaultKind.INVALID_YAML)
    return _unexplained(text, at, error)


def _glued_key(text: str, key: str, value: Span) -> Fault | None:
    """`Plans meals.license: MIT` has lost a line break, and quotes around it would swallow the key."""
    line = text[value.start : line_at(text, value.start).end]
    glued = re.search(rf"""(?<=[.!?"')。])(?={COMMON_KEY})""", line)
    if not glued or (line[0] in "[{"):
        return None
    at, name = value.start + glued.end(), line[glued.end() :].partition(":")[0]
    cause = f"The frontmatter is not valid YAML: the key `{name}` is glued to the value of `{key}`"
    repair = ((Span(at, at), newline_of(text)),)
    return Fault(FaultKind.GLUED_KEY, Span(at, at + len(name)), cause, "Put it on a line of its own.", repair)


def _item_faults(text: str, key: str, rest: Span) -> list[Fault]:
    """The items that start with YAML syntax, such as `- *.py`, in the run of one-line items that opens `rest`."""
    run = re.compile(r"( *)- .*\n(?:\1- .*\n)*(?!\1 )").match(text, *rest)
    items = re.compile(r"(?m)^ *- +((?:\*(?![\w-]+\s*$)|[@`%]).*)").finditer(text, *run.span()) if run else ()
    return [_value_fault(text, key, Span(*item.span(1))) for item in items]


def _as_list(written: str) -> str | None:
    """`[*.c, *.h]` or `"a", "b"` as a valid list of the same items."""
    bracketed = re.fullmatch(r"\[(.*?)\](\s+#.*)?", written)
    source, comment = (bracketed[1], bracketed[2] or "") if bracketed else (written, "")
    if not re.fullmatch(r"\s*x(?:\s*,\s*x)*[\s,]*", re.sub(_ITEM, "x", source)) or " #" in source:
        return None
    items = [item.strip() for item in re.findall(_ITEM, source)]
    if not bracketed and (written[0] == "[" or len(items) < 2):
        return None
    items = [item if item[0] in "\"'" or re.fullmatch(r"\w[\w.-]*", item) else quoted(item) for item in items]
    result = f"[{', '.join(items)}]{comment}"
    return None if _problem(f"key: {result}") else result


def _value_fault(text: str, key: str, span: Span) -> Fault:
    """A value that was meant as text or a list, and that YAML reads otherwise."""
    raw = text[span.start : span.end].rstrip()
    span = Span(span.start, span.start + len(raw))
    lines = raw.split("\n")
    meant, sure = " ".join(line.strip() for line in lines), len(lines) == 1
    first = raw[0]
    if first in "\"'" and not _problem(f"key: {raw}"):  # the value is sound, so the fault is in what follows it
        cause = f"The frontmatter is not valid YAML: something stray follows the value of `{key}`"
        return Fault(FaultKind.INVALID_YAML, span, cause, "Check the lines below it.")
    if first in "[\"'" and key not in TEXT_KEYS:
        if listed := _as_list(meant):
            cause = f"The frontmatter is not valid YAML: the list in `{key}` "
            if first == "[":
                kind, cause, advice = (
                    FaultKind.VALUE_OPENER,
                    cause + "has an item that needs quotes",
                    "Quote the items.",
                )
            else:
                kind, cause, advice = FaultKind.INVALID_YAML, cause + "has no brackets", "Put it in `[` and `]`."
            is_list = key in LIST_KEYS or (first == "[" and ": " not in meant)
            return Fault(kind, span, cause, advice, ((span, listed),), sure and is_list)
        sure = sure and key not in LIST_KEYS  # quoted whole, several items would become one
    if first in "\"'":
        kind, cause = FaultKind.INVALID_YAML, "has a stray quote or backslash"
        # In `"a" or "b"`, the first quote closes after a word, so the outer two are no pair.
        closes_early = re.match(rf"{first}[^{first}]*[^\s\\{first}]{first}\W", meant)
        if meant.endswith(first) and len(meant) > 1 and not closes_early:
            sure = sure and not (first == '"' and re.search(_VALID_ESCAPE, meant))
            meant = meant[1:-1].replace('\\"', '"') if first == '"' else meant[1:-1].replace("''", "'")
        elif first not in meant[1:]:
            meant, sure, cause = meant[1:], False, "opens a quote that never closes"
        else:
            cause = "starts with a quoted word"
    elif first in _FIRST_CHARACTERS and (first not in "-?" or raw[1:2] == " "):
        kind, cause = (
            _FIRST_CHARACTERS[first],
            f"starts with {'a backtick' if first == '`' else f'`{first}`'}, which is YAML syntax",
        )
        if first in ">|":  # the indicator of a block, with the text on the same line
            meant, sure = re.sub(r"^[>|][-+]?\s+", "", meant), False
        if first in "[{" and meant.count(first) > meant.count("]" if first == "[" else "}"):
            advice = "Close it, or quote the value."
            repair = ((Span(span.end, span.end), "]" if first == "[" else "}"),) if sure else ()
            return Fault(kind, span, f"The value of `{key}` opens a `{first}` that never closes", advice, repair)
    elif any(not line[:1].isspace() for line in lines[1:]):
        kind, cause = FaultKind.INVALID_YAML, "runs on into a line that is neither indented nor a key"
        if key != "description" or meant[len(lines[0].strip()) - 1] in ".!?":  # perhaps a stray line
            stray = line_at(text, span.start + len(lines[0]) + 1)
            return Fault(kind, stray, "This line is neither a key nor indented", "Indent it, or remove it.")
    elif any(re.search(r":(\s|$)", line) for line in lines[1:]):
        kind, cause = FaultKind.INVALID_YAML, "wraps onto a line with an unquoted `: `"
    elif ": " in raw or raw.endswith(":"):
        kind = FaultKind.COLON_WRAPPED if len(lines) > 1 or raw.endswith(":") else FaultKind.COLON
        kind = FaultKind.COLON_AND_HASH if kind == FaultKind.COLON and " #" in raw else kind
        cause = "holds an unquoted colon"
    else:
        kind, cause, sure = FaultKind.INVALID_YAML, "cannot be read as YAML", False
    sure = sure and key in TEXT_KEYS + LIST_KEYS and first not in "-{" and not re.search(_MORE_THAN_TEXT, raw)
    if first == "{" and key in ("metadata", "hooks"):
        cause = f"The frontmatter is not valid YAML: the mapping in `{key}` does not parse"
        return Fault(kind, span, cause, "Quote the values within the braces.")
    cause = f"The frontmatter is not valid YAML: the value of `{key}` {cause}"
    return Fault(kind, span, cause, "Quote the value.", ((span, quoted(meant)),), sure)
