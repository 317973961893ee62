"""Why frontmatter does not parse: the kind of fault, its cause in plain words, and its repair.

What each host does with each kind is recorded in `catalog.hosts`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.documents.frontmatter import MAX_FRONTMATTER_CHARS, OPENER, bounds, parse_block
from skilllint.documents.yaml_tree import YamlError, parse_yaml, quoted
from skilllint.model.findings import Span

_KEY_LINE = r"[\w-]+:(?:[ \t].*)?\r?\n"
_FIRST_CHARACTERS = {
    **dict.fromkeys("[{@`", "value_opener"),
    **dict.fromkeys("*%>|&!", "value_indicator"),
    **dict.fromkeys("-?,]}", "invalid_yaml"),
}


class Fault(NamedTuple):
    """`repair` holds replacements for spans. A `sure` repair is the only sensible one."""

    kind: str
    span: Span
    cause: str
    advice: str
    repair: tuple[tuple[Span, str], ...] = ()
    sure: bool = False


def frontmatter_faults(text: str) -> list[Fault]:
    """The faults of a text whose frontmatter did not parse into a mapping."""
    found = bounds(text)
    if not found:
        return [_closer_fault(text) if OPENER.match(text) else _opener_fault(text)]
    span = found[0]
    try:
        root = parse_block(text, span)
    except YamlError as error:
        return _yaml_faults(text, span, error)
    if root.kind == "null":
        advice = "Add `name` and `description`."
        return [Fault("no_frontmatter", _line(text, 0), "The frontmatter is empty", advice)]
    cause = "The frontmatter is not a set of `key: value` lines"
    return [Fault("no_frontmatter", _line(text, span.start), cause, "Start each line with a key and `: `.")]


def _line(text: str, offset: int) -> Span:
    start = text.rfind("\n", 0, offset) + 1
    end = text.find("\n", offset)
    return Span(start, start + len(text[start : end if end >= 0 else None].rstrip("\r")))


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text[:200] else "\n"


def _opener_fault(text: str) -> Fault:
    top = int(text.startswith("\ufeff"))
    if re.match(r"\ufeff?---[ \t]*\r[^\n]", text):
        repair = tuple((Span(*match.span()), "\n") for match in re.finditer(r"\r(?!\n)", text))
        cause = "The lines end in a lone carriage return"
        return Fault("no_frontmatter", Span(top, top + 3), cause, "Use LF or CRLF line ends.", repair)
    block = re.compile(r"(?m)^([ \t]*-{3,}|[—–]-?)[ \t]*\r?\n(?=(?:.*\n){0,9}?(?:name|description):)")
    late = block.search(text[top:4000])
    if not late or "```" in text[: late.start()] or not re.match(_KEY_LINE, text[top + late.end() :]):
        if re.match(r"(?:name|description):", text[top:]):
            cause, advice = "The frontmatter has no opening `---` line", "Add `---` as the first line."
            repair = ((Span(top, top), "---" + _newline(text)),)
            return Fault("no_frontmatter", _line(text, 0), cause, advice, repair)
        cause = "The file has no frontmatter" if text.strip() else "The file is empty"
        return Fault("bare_file", _line(text, 0), cause, "Start with `name` and `description` between `---` lines.")
    dashes = Span(top + late.start(1), top + late.end(1))
    if dashes.start == top:
        kind = "indented_opener" if late[1].strip() == "---" else "no_frontmatter"
        cause = "The first line is not exactly `---`"
        return Fault(kind, dashes, cause, "Make it three dashes, not indented.", ((dashes, "---"),), sure=True)
    above, repair = Span(top, dashes.start), ()
    blank = not text[top : dashes.start].strip()
    if rest := bounds(text[dashes.start :]):
        end = dashes.start + rest[1]
        moved = ("" if text[end - 1] == "\n" else _newline(text)) + text[top : dashes.start]
        repair = ((above, ""),) if blank else ((above, ""), (Span(end, end), moved))
    cause = f"{'A blank line' if blank else 'Other text'} stands above the frontmatter"
    return Fault("no_frontmatter", dashes, cause, "Make `---` the very first line.", repair, sure=blank)


def _closer_fault(text: str) -> Fault:
    """The block opens and never closes. Its likely end is the first line that is not YAML."""
    keys = re.compile(rf".*\n(?:{_KEY_LINE}|[ \t]+\S.*\n|- .*\n)*").match(text, 0, MAX_FRONTMATTER_CHARS)
    assert keys
    line, newline = _line(text, keys.end()), _newline(text)
    closer = text[line.start : line.end].strip()
    if closer == "..." or re.fullmatch(r"-{2,}|[—–]-?", closer):
        kind = "long_closer" if closer.startswith("----") else "no_frontmatter"
        cause = f"The frontmatter is closed by `{closer[:20]}`"
        return Fault(kind, line, cause, "Close it with exactly `---`.", ((line, "---"),), sure=True)
    if glued := re.search(r"(?<=[^\s-])[ \t]*---[ \t]*(?=\r?\n)|(?<=\n)[ \t]+---(?=\r?\n)", keys[0][4:]):
        span = Span(glued.start() + 4, glued.end() + 4)
        repair = ((span, "---" if text[span.start - 1] == "\n" else newline + "---"),)
        cause = "The closing `---` does not stand alone at the start of a line"
        return Fault("glued_closer", span, cause, "Put it on a line of its own.", repair)
    repair = ((Span(keys.end(), keys.end()), "---" + newline),)
    cause, advice = "The frontmatter is never closed", "Add a `---` line after the last key."
    return Fault("no_frontmatter", _line(text, 0), cause, advice, repair if keys[0].count("\n") > 1 else ())


def _problem(source: str) -> YamlError | None:
    try:
        root = parse_yaml(source)
    except YamlError as error:
        return error
    return None if root.kind in ("mapping", "null") else YamlError("expected `key: value`", 0)


def _yaml_faults(text: str, block: Span, error: YamlError) -> list[Fault]:
    """Try each top-level entry alone, since the parser often stops well past the real cause."""
    faults: list[Fault] = []
    if block.end - block.start <= MAX_FRONTMATTER_CHARS and "holds over" not in error.problem:
        for entry in _entries(text, block):
            problem = _problem(text[entry.start : entry.end])
            if problem and not ("alias" in problem.problem and "&" in text[block.start : entry.start]):
                faults.append(_entry_fault(text, entry, problem))
    return faults or [_unexplained(text, error.offset, error)]


def _unexplained(text: str, offset: int, error: YamlError) -> Fault:
    cause = f"The frontmatter is not valid YAML: {error.problem}"
    return Fault("invalid_yaml", _line(text, offset), cause, "Check the quotes and the indentation.")


def _entries(text: str, block: Span) -> Iterator[Span]:
    key = re.compile(r"(?m)^[\w-]+:")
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
        repair = ((within(gap, 1), " "),)
        return Fault("invalid_yaml", _line(text, entry.start), cause, "Put a space there.", repair, sure=True)
    if tabs := list(re.finditer(r"(?m)^\t+", source)):
        repair = tuple((within(tab), "  " * len(tab[0])) for tab in tabs)
        return Fault("tab_indent", within(tabs[0]), "A tab indents this line", "Indent with spaces.", repair)
    if "control character" in error.problem:
        cause, span = f"The frontmatter holds the control character U+{ord(text[at]):04X}", Span(at, at + 1)
        return Fault("control_character", span, cause, "Remove it.", ((span, ""),))
    if body := re.search(r"\n(?=\r?\n[^\s#-])", source):
        cause = "Body text begins before the frontmatter is closed"
        repair = ((Span(within(body).end, within(body).end), "---" + _newline(text)),)
        span = _line(text, text.index("\n", within(body).end) + 1)
        return Fault("invalid_yaml", span, cause, "Add a `---` line after the last key.", repair)
    value = re.match(r"([\w-]+):[ \t]+([^\s#].*(?:\n[^#\r\n].*)*)", source)
    if value and not re.match(r"[|>][-+\d]*\s*\n", value[2]):
        return _value_fault(text, value[1], within(value, 2))
    line = _line(text, at)
    nested = re.compile(r"[ \t]+(?:- )?([\w-]+):[ \t]+(\S.*)").match(text, *line)
    if nested and not value and _problem(f"{nested[1]}: {nested[2]}"):
        return _value_fault(text, nested[1], Span(*nested.span(2)))._replace(kind="nested_value")
    if (wrapped := re.match(r"(description):\s+((?![\w-]+:|- )\S.*(?:\n[ \t].*)*)", source)) and not value:
        return _value_fault(text, wrapped[1], within(wrapped, 2))._replace(kind="invalid_yaml")
    return _unexplained(text, at, error)


def _value_fault(text: str, key: str, span: Span) -> Fault:
    """A value that was meant as text, and that YAML reads as syntax."""
    raw = text[span.start : span.end].rstrip()
    span = Span(span.start, span.start + len(raw))
    lines = raw.split("\n")
    meant, sure = " ".join(line.strip() for line in lines), len(lines) == 1
    first = raw[0]
    if first in "\"'":
        kind, cause = "invalid_yaml", "has a stray quote or backslash"
        # In `"a" or "b"`, the first quote closes after a word, so the outer two are no pair.
        closes_early = re.match(rf"{first}[^{first}]*[^\s\\{first}]{first}\W", meant)
        if meant.endswith(first) and len(meant) > 1 and not closes_early:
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
        if first in "[{" and meant.count(first) > meant.count("]" if first == "[" else "}"):
            advice = "Close it, or quote the value."
            repair = ((Span(span.end, span.end), "]" if first == "[" else "}"),) if sure else ()
            return Fault(kind, span, f"The value of `{key}` opens a `{first}` that never closes", advice, repair)
    elif any(not line[:1].isspace() for line in lines[1:]):
        kind, cause = "invalid_yaml", "runs on into a line that is neither indented nor a key"
        if key != "description" or meant[len(lines[0].strip()) - 1] in ".!?":  # perhaps a stray line
            stray = _line(text, span.start + len(lines[0]) + 1)
            return Fault(kind, stray, "This line is neither a key nor indented", "Indent it, or remove it.")
    elif any(re.search(r":(\s|$)", line) for line in lines[1:]):
        kind, cause = "invalid_yaml", "wraps onto a line with an unquoted `: `"
    elif ": " in raw or raw.endswith(":"):
        kind = "colon_wrapped" if len(lines) > 1 or raw.endswith(":") else "colon"
        kind = "colon_and_hash" if kind == "colon" and " #" in raw else kind
        cause = "holds an unquoted colon"
    else:
        kind, cause, sure = "invalid_yaml", "cannot be read as YAML", False
    sure = sure and not re.search(r"\s#\s", raw)  # perhaps a real comment
    cause = f"The frontmatter is not valid YAML: the value of `{key}` {cause}"
    return Fault(kind, span, cause, "Quote the value.", ((span, quoted(meant)),), sure)
