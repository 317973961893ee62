"""Faults of the `---` lines that open and close the frontmatter."""

import re

from skilllint.hosts.faults.fault import COMMON_KEY, Fault, FaultKind, has_setting_below, holds_a_setting
from skilllint.model.findings import Span
from skilllint.parse.document import line_at, newline_of
from skilllint.parse.frontmatter import MAX_FRONTMATTER_CHARS, bounds, text_start

_KEY_LINE = r"[\w-]+:(?:[ \t].*)?\r?\n"
_LONG_DASHES = r"-?[—–][—–-]{0,2}"  # what a word processor makes of three hyphens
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
    (r"---[ \t]*\r?\n[ \t]+[\w-]+:", "The frontmatter is indented", "Start `---` and each key in the first column."),
)


def opener_fault(text: str) -> Fault:
    top = text_start(text)
    if re.match(r"\ufeff?---[ \t]*\r[^\n]", text):
        repair = tuple((Span(*match.span()), "\n") for match in re.finditer(r"\r(?!\n)", text))
        cause = "The lines end in a lone carriage return"
        return Fault(FaultKind.NO_FRONTMATTER, Span(top, top + 3), cause, "Use LF or CRLF line ends.", repair)
    start = len(text) - len(text[top:].lstrip())
    for pattern, cause, advice in _LOOKALIKES:
        if re.compile(pattern).match(text, start, start + 4000):
            return Fault(FaultKind.NO_FRONTMATTER, line_at(text, start), cause, advice)
    block = re.compile(rf"(?m)^([ \t]*-{{3,}}|{_LONG_DASHES})[ \t]*\r?\n(?=(?:.*\n){{0,9}}?(?:name|description):)")
    late = block.search(text[top:4000])
    if not late or "```" in text[: late.start()] or not re.match(_KEY_LINE, text[top + late.end() :]):
        return _no_opener(text, top, start)
    dashes = Span(top + late.start(1), top + late.end(1))
    if dashes.start == top:
        kind = FaultKind.INDENTED_OPENER if late[1].strip() == "---" else FaultKind.NO_FRONTMATTER
        cause = "The first line is not exactly `---`"
        return Fault(kind, dashes, cause, "Make it three dashes, not indented.", ((dashes, "---"),), sure=True)
    return _late_opener(text, top, dashes)


def _no_opener(text: str, top: int, start: int) -> Fault:
    if re.match(r"(?:name|description):", text[top:]):
        cause, advice = "The frontmatter has no opening `---` line", "Add `---` as the first line."
        repair = ((Span(top, top), "---" + newline_of(text)),)
        return Fault(FaultKind.NO_FRONTMATTER, line_at(text, 0), cause, advice, repair)
    if (key := _loose_key(text, start)) is not None:
        cause = "The frontmatter does not stand between `---` lines at the top"
        return Fault(FaultKind.NO_FRONTMATTER, line_at(text, key), cause, _DELIMIT, _hoisted(text, top, key))
    cause = "The file has no frontmatter" if text.strip() else "The file is empty"
    advice = "Start with `name` and `description` between `---` lines."
    return Fault(FaultKind.BARE_FILE, line_at(text, 0), cause, advice)


def _late_opener(text: str, top: int, dashes: Span) -> Fault:
    above = Span(top, dashes.start)
    repair: tuple[tuple[Span, str], ...] = ()
    blank = not text[top : dashes.start].strip()
    if rest := bounds(text[dashes.start :]):
        end = dashes.start + rest[1]
        moved = ("" if text[end - 1] == "\n" else newline_of(text)) + text[top : dashes.start]
        repair = ((above, ""),) if blank else ((above, ""), (Span(end, end), moved))
    cause = f"{'A blank line' if blank else 'Other text'} stands above the frontmatter"
    return Fault(FaultKind.NO_FRONTMATTER, dashes, cause, "Make `---` the very first line.", repair, sure=blank)


def flattened_fault(text: str) -> Fault | None:
    """A Markdown formatter that takes the block for a heading joins its lines: `## name: a description: b`."""
    pattern = r"\ufeff?(\s*(?:(?:---\s*)?(?:#+ )?(?=name:.*[ \t]description:)|---[ \t]*(?=[\w-]+:))([^\r\n]*))"
    if not (found := re.match(pattern, text)):
        return None
    keys = re.sub(r"[ \t]---\Z", "", found[2].rstrip())
    lines = [line.strip() for line in re.split(rf"[ \t](?={COMMON_KEY})", keys)]
    end = re.compile(r"(?:\r?\n---[ \t]*(?![^\r\n]))?").match(text, found.end())
    assert end
    is_whole = "---" not in keys and any(line.startswith("description:") for line in lines)
    is_whole = is_whole and not any(map(holds_a_setting, lines))
    repair = ((Span(found.start(1), end.end()), newline_of(text).join(["---", *lines, "---"])),) if is_whole else ()
    cause = "The frontmatter is run together on one line"
    return Fault(FaultKind.NO_FRONTMATTER, line_at(text, found.start(2)), cause, _DELIMIT, repair)


def _hoisted(text: str, top: int, key: int) -> tuple[tuple[Span, str], ...]:
    """Edits that move the `key: value` lines at `key` to the top, between dashes."""
    lines = re.compile(rf"(?m)^(?:(?=[a-z]){_KEY_LINE}(?:[ \t]+\S.*\n)*)+").match(text, key)
    if not lines or key == top or not re.search(r"(?m)^description:", lines[0]) or has_setting_below(text, lines.end()):
        return ()
    dashes = "---" + newline_of(text)
    return (Span(top, top), dashes + lines[0] + dashes), (Span(*lines.span()), "")


def _loose_key(text: str, start: int) -> int | None:
    """Where `name` or `description` is set in the first lines, above any code sample."""
    lines = r"(?:(?![ \t]*(?:```|~~~)).*\n){0,11}?"
    key = re.compile(rf"""(?i){lines}[ \t#*"{{]*(name|description)[*"]*[ \t]*[:=\uff1a][ \t*]*[^\s*]""")
    found = key.match(text, start, start + 4000)
    return found.start(1) if found else None


def closer_fault(text: str) -> Fault:
    """The block opens and never closes. Its likely end is the first line that is not YAML."""
    keys = re.compile(rf".*\n(?:{_KEY_LINE}|[ \t]+\S.*\n|- .*\n)*").match(text, 0, MAX_FRONTMATTER_CHARS)
    assert keys
    line, newline = line_at(text, keys.end()), newline_of(text)
    closer = text[line.start : line.end].strip()
    if closer == "..." or re.fullmatch(rf"--+|{_LONG_DASHES}", closer):
        kind = FaultKind.LONG_CLOSER if closer.startswith("----") else FaultKind.NO_FRONTMATTER
        cause = f"The frontmatter is closed by `{closer[:20]}`"
        return Fault(kind, line, cause, "Close it with exactly `---`.", ((line, "---"),), sure=True)
    if glued := re.search(r"(?<=[^\s-])[ \t]*---[ \t]*(?=\r?\n)|(?<=\n)[ \t]+---(?=\r?\n)", keys[0][4:]):
        span = Span(glued.start() + 4, glued.end() + 4)
        repair = ((span, "---" if text[span.start - 1] == "\n" else newline + "---"),)
        cause = "The closing `---` does not stand alone at the start of a line"
        return Fault(FaultKind.GLUED_CLOSER, span, cause, "Put it on a line of its own.", repair)
    repair = ((Span(keys.end(), keys.end()), "---" + newline),)
    cause, advice = "The frontmatter is never closed", "Add a `---` line after the last key."
    is_whole = keys[0].count("\n") > 1 and not has_setting_below(text, keys.end())
    return Fault(FaultKind.NO_FRONTMATTER, line_at(text, 0), cause, advice, repair if is_whole else ())
