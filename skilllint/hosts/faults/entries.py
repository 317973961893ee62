"""Finding the entry at fault in the YAML between the `---` lines."""

import re
from collections.abc import Iterator

from skilllint.hosts.faults.fault import COMMON_KEY, SETTING_KEY, Fault, FaultKind
from skilllint.hosts.faults.spills import spill_fault, spilled_description
from skilllint.hosts.faults.values import problem_in, value_fault
from skilllint.hosts.keys import FREE_TEXT_KEYS, LIST_KEYS
from skilllint.model.findings import Span
from skilllint.parse.document import line_at, newline_of
from skilllint.parse.yaml_tree import YamlError, YamlErrorKind


def wide_colons(text: str, block: Span, kind: FaultKind) -> list[Fault]:
    faults = []
    for match in re.compile(r"(?m)^([a-z][a-z_-]*)(\uff1a[ \t]*)").finditer(text, *block):
        colon, sure = Span(*match.span(2)), match[1] in FREE_TEXT_KEYS + LIST_KEYS
        cause = f"`{match[1]}` is followed by a full-width colon (U+FF1A), so it is not a key"
        faults.append(Fault(kind, colon, cause, "Write `:` and a space.", ((colon, ": "),), sure))
    return faults


def yaml_faults(text: str, block: Span, error: YamlError) -> list[Fault]:
    """Try each top-level entry alone, since the parser often stops well past the real cause."""
    faults: list[Fault] = []
    if error.kind is not YamlErrorKind.TOO_LARGE:
        spill = spilled_description(text, block)
        for entry in _entries(text, block):
            if spill and spill.start <= entry.start < spill.end:
                faults += [spill_fault(text, spill)] if entry.start == spill.start else []
                continue
            problem = problem_in(text[entry.start : entry.end])
            if problem and not (
                problem.kind is YamlErrorKind.UNDEFINED_ALIAS and "&" in text[block.start : entry.start]
            ):
                faults.append(_entry_fault(text, block, entry, problem))
    return faults or [_unexplained(text, error.offset, error)]


def _unexplained(text: str, offset: int, error: YamlError) -> Fault:
    cause = f"The frontmatter is not valid YAML: {error.problem}"
    return Fault(FaultKind.INVALID_YAML, line_at(text, offset), cause, "Check the quotes and the indentation.")


def missing_spaces(text: str, block: Span, kind: FaultKind) -> list[Fault]:
    """With no space after any colon the block is valid YAML, but one piece of text."""
    return [gap._replace(kind=kind) for entry in _entries(text, block) if (gap := _missing_space(text, entry))]


def _missing_space(text: str, entry: Span) -> Fault | None:
    if not (gap := re.compile(r"([\w-]+):(\xa0|(?=\S))").match(text, *entry)):
        return None
    cause, repair = f"`{gap[1]}:` is not followed by an ordinary space", ((Span(*gap.span(2)), " "),)
    sure = gap[1] in FREE_TEXT_KEYS + LIST_KEYS
    return Fault(FaultKind.INVALID_YAML, line_at(text, entry.start), cause, "Put a space there.", repair, sure)


def _entries(text: str, block: Span) -> Iterator[Span]:
    key = re.compile(r"(?m)^[\w-]+:(?!//)")
    starts = sorted({block.start, *(match.start() for match in key.finditer(text, *block))})
    return map(Span, starts, [*starts[1:], block.end])


def _entry_fault(text: str, block: Span, entry: Span, error: YamlError) -> Fault:
    source = text[entry.start : entry.end]
    at = entry.start + error.offset
    repair: tuple[tuple[Span, str], ...]

    def within(match: re.Match[str], group: int = 0) -> Span:
        return Span(entry.start + match.start(group), entry.start + match.end(group))

    if gap := _missing_space(text, entry):
        return gap
    if tabs := list(re.finditer(r"(?m)^\t+", source)):
        repair = tuple((within(tab), "  " * len(tab[0])) for tab in tabs)
        return Fault(FaultKind.TAB_INDENT, within(tabs[0]), "A tab indents this line", "Indent with spaces.", repair)
    if error.kind is YamlErrorKind.CONTROL_CHARACTER:
        cause, span = f"The frontmatter holds the control character U+{ord(text[at]):04X}", Span(at, at + 1)
        return Fault(FaultKind.CONTROL_CHARACTER, span, cause, "Remove it.", ((span, ""),))
    if flush := re.match(r"([\w-]+):[ \t]+([|>])[-+]?[ \t]*\r?\n((?:[ \t].*\n)*)((?:[^\s#].*\n)+)", source):
        lines, indent = within(flush, 4), " " * (len(flush[3]) - len(flush[3].lstrip(" ")) or 2)
        starts = (match.start() for match in re.compile(r"(?m)^.").finditer(text, *lines))
        repair = tuple((Span(start, start), indent) for start in starts)
        cause = f"The text under `{flush[1]}: {flush[2]}` is not indented, so it is not part of the value"
        return Fault(FaultKind.INVALID_YAML, line_at(text, lines.start), cause, "Indent it.", repair)
    if body := re.search(r"\n(?=\r?\n[^\s#-])", source):
        return _body_fault(text, block, within(body).end)
    value = re.match(r"([\w-]+):[ \t]+([^\s#].*(?:\n[^#\r\n].*)*)", source)
    if value and not re.match(r"[|>][-+\d]*\s*\n", value[2]):
        return _glued_key(text, value[1], within(value, 2)) or value_fault(text, value[1], within(value, 2))
    line = line_at(text, at)
    starred = [within(key, 1) for key in re.finditer(r"""(?m)^ +(\*[^:"\\#\n]*+)(?<! ):(?!\S)""", source)]
    if starred and line.start <= starred[0].start < line.end:
        cause = "A key starts with `*`, which YAML takes for an alias"
        repair = tuple((key, f'"{text[key.start : key.end]}"') for key in starred)
        is_sure = not re.search(r"\s[&|>]", text[block.start : entry.end])  # an anchor, or a block of text
        return Fault(FaultKind.INVALID_YAML, starred[0], cause, "Put it in quotes.", repair, is_sure)
    nested = re.compile(r"[ \t]+(?:- )?([\w-]+):[ \t]+(\S.*)").match(text, *line)
    if nested and not value and problem_in(f"{nested[1]}: {nested[2]}"):
        return value_fault(text, nested[1], Span(*nested.span(2)))._replace(kind=FaultKind.NESTED_VALUE)
    if not value and (items := _item_faults(text, source.partition(":")[0], Span(line.start, entry.end))):
        repair = tuple(edit for item in items for edit in item.repair)
        return items[0]._replace(kind=FaultKind.INVALID_YAML, repair=repair, sure=all(item.sure for item in items))
    if (wrapped := re.match(r"(description):\s+(?<=[ \t])((?![\w-]+:|- )\S.*(?:\n[ \t].*)*)", source)) and not value:
        return value_fault(text, wrapped[1], within(wrapped, 2))._replace(kind=FaultKind.INVALID_YAML)
    return _unexplained(text, at, error)


def _body_fault(text: str, block: Span, blank_line: int) -> Fault:
    """The `---` that ends the block is taken for a rule in the body, unless a setting stands above it."""
    span = line_at(text, text.index("\n", blank_line) + 1)
    if re.compile(rf"(?m)^{SETTING_KEY}").search(text, blank_line, block.end):
        cause, advice = "Text stands between the keys of the frontmatter", "Move it to the body, or into a value."
        return Fault(FaultKind.INVALID_YAML, span, cause, advice)
    cause, advice = "Body text begins before the frontmatter is closed", "Add a `---` line after the last key."
    repair = ((Span(blank_line, blank_line), "---" + newline_of(text)),)
    is_rule = text.endswith(("\n\n", "\n\r\n"), 0, block.end)  # directly under text, dashes would make a heading
    return Fault(FaultKind.INVALID_YAML, span, cause, advice, repair if is_rule else ())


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
    return [value_fault(text, key, Span(*item.span(1))) for item in items]
