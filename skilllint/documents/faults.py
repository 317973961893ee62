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
_TEXT_KEYS = ("name", "description", "when_to_use", "argument-hint", "compatibility", "license")
_LIST_KEYS = ("allowed-tools", "disallowed-tools", "paths", "arguments")
# An item of a list on one line. A comma in quotes or brackets, as in `*.{c,h}`, does not end it.
_ITEM = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?!["'\s])(?:[^,()\[\]{}]|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})+"""

_DELIMIT = "Start the file with `---`, one `key: value` on each line, and `---` again."
# How a file starts when it only seems to lack frontmatter, with the cause and the advice.
_LOOKALIKES = (
    (r"version https://git-lfs\.", "The file is a Git LFS pointer, not the skill itself", "Run `git lfs pull`."),
    (
        r"(?:\.\.?[/\\].*|[\w.~/-]*/[\w.-]+|[\w.-]+\.md)\s*\Z",
        "The file holds only a path, as a symlink does when it is saved as text",
        "Restore the link (git needs `core.symlinks=true`), or copy its target here.",
    ),
    (
        r"(?:```|~~~).*\n\s*(?:---\s+)?(?:[\w-]+:.*\n\s*){0,9}(?:name|description):",
        "The frontmatter is inside a code fence",
        "Remove the fence, so that `---` is the first line.",
    ),
    (r"\\-\\?-\\?-", "The opening `---` is escaped with a backslash", "Remove the backslashes from both `---` lines."),
    (r"\+\+\+\s", "The frontmatter opens with `+++`, as TOML does", _DELIMIT),
    (
        r"(?:---\s*)?(?:#+ )?name:.*\sdescription:|---[ \t]*[\w-]+:",
        "The frontmatter is run together on one line",
        _DELIMIT,
    ),
    (r"---[ \t]*\r?\n[ \t]+[\w-]+:", "The frontmatter is indented", "Start `---` and each key in the first column."),
)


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
    head = text[: found[0].end] if found else re.split(r"\n\r?\n", text, maxsplit=1)[0]
    if marker := re.search(r"(?m)^\ufeff?(?:<{7}|>{7})(?: |\r?$)", head):
        kind, cause = "invalid_yaml" if found else "no_frontmatter", "The frontmatter holds merge conflict markers"
        return [Fault(kind, _line(text, marker.start()), cause, "Keep one side, and remove the markers.")]
    if not found:
        return [_closer_fault(text) if OPENER.match(text) else _opener_fault(text)]
    span = found[0]
    try:
        root = parse_block(text, span)
    except YamlError as error:
        return _wide_colons(text, span, "invalid_yaml") or _yaml_faults(text, span, error)
    if root.kind == "null":
        advice = "Add `name` and `description`."
        return [Fault("no_frontmatter", _line(text, 0), "The frontmatter is empty", advice)]
    cause = "The frontmatter is not a set of `key: value` lines"
    fault = Fault("no_frontmatter", _line(text, span.start), cause, "Start each line with a key and `: `.")
    return _wide_colons(text, span, fault.kind) or [fault]


def _wide_colons(text: str, block: Span, kind: str) -> list[Fault]:
    faults = []
    for match in re.compile(r"(?m)^([a-z][a-z_-]*)(\uff1a[ \t]*)").finditer(text, *block):
        colon, sure = Span(*match.span(2)), match[1] in _TEXT_KEYS + _LIST_KEYS
        cause = f"`{match[1]}` is followed by a full-width colon (U+FF1A), so it is not a key"
        faults.append(Fault(kind, colon, cause, "Write `:` and a space.", ((colon, ": "),), sure))
    return faults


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
    start = len(text) - len(text[top:].lstrip())
    for pattern, cause, advice in _LOOKALIKES:
        if re.compile(pattern).match(text, start, start + 4000):
            return Fault("no_frontmatter", _line(text, start), cause, advice)
    block = re.compile(r"(?m)^([ \t]*-{3,}|[—–]-?)[ \t]*\r?\n(?=(?:.*\n){0,9}?(?:name|description):)")
    late = block.search(text[top:4000])
    if not late or "```" in text[: late.start()] or not re.match(_KEY_LINE, text[top + late.end() :]):
        if re.match(r"(?:name|description):", text[top:]):
            cause, advice = "The frontmatter has no opening `---` line", "Add `---` as the first line."
            repair = ((Span(top, top), "---" + _newline(text)),)
            return Fault("no_frontmatter", _line(text, 0), cause, advice, repair)
        if (key := _loose_key(text, start)) is not None:
            cause = "The frontmatter does not stand between `---` lines at the top"
            return Fault("no_frontmatter", _line(text, key), cause, _DELIMIT)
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


def _loose_key(text: str, start: int) -> int | None:
    """Where `name` or `description` is set in the first lines, above any code sample."""
    lines = r"(?:(?![ \t]*(?:```|~~~)).*\n){0,11}?"
    key = re.compile(rf"""(?i){lines}[ \t#*"{{]*(name|description)[*"]*[ \t]*[:=\uff1a][ \t*]*[^\s*]""")
    found = key.match(text, start, start + 4000)
    return found.start(1) if found else None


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
    if flush := re.match(r"([\w-]+):[ \t]+([|>])[-+]?[ \t]*\r?\n((?:[ \t].*\n)*)((?:[^\s#].*\n)+)", source):
        lines, indent = within(flush, 4), " " * (len(flush[3]) - len(flush[3].lstrip(" ")) or 2)
        starts = (match.start() for match in re.compile(r"(?m)^.").finditer(text, *lines))
        repair = tuple((Span(start, start), indent) for start in starts)
        cause = f"The text under `{flush[1]}: {flush[2]}` is not indented, so it is not part of the value"
        return Fault("invalid_yaml", _line(text, lines.start), cause, "Indent it.", repair)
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
    if not value and (items := _item_faults(text, source.partition(":")[0], Span(line.start, entry.end))):
        repair = tuple(edit for item in items for edit in item.repair)
        return items[0]._replace(kind="invalid_yaml", repair=repair, sure=all(item.sure for item in items))
    if (wrapped := re.match(r"(description):\s+((?![\w-]+:|- )\S.*(?:\n[ \t].*)*)", source)) and not value:
        return _value_fault(text, wrapped[1], within(wrapped, 2))._replace(kind="invalid_yaml")
    return _unexplained(text, at, error)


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
    if first in "[\"'" and key not in _TEXT_KEYS:
        if listed := _as_list(meant):
            cause = f"The frontmatter is not valid YAML: the list in `{key}` "
            if first == "[":
                kind, cause, advice = "value_opener", cause + "has an item that needs quotes", "Quote the items."
            else:
                kind, cause, advice = "invalid_yaml", cause + "has no brackets", "Put it in `[` and `]`."
            is_list = key in _LIST_KEYS or (first == "[" and ": " not in meant)
            return Fault(kind, span, cause, advice, ((span, listed),), sure and is_list)
        sure = sure and key not in _LIST_KEYS  # quoted whole, several items would become one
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
