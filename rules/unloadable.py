import json
import re
from collections.abc import Iterator
from itertools import chain

from skilllint.api import Context, Edit, Field, Finding, Fix, Move, Span, Subject, Value, Write, rule
from skilllint.api.documents import ESCAPED_PAIR, TAB_IN_BLOCK, FaultKind, encode, frontmatter_faults
from skilllint.api.hosts import ENTRY_FILE, verdict
from skilllint.api.paths import basename
from skilllint.fixers.frontmatter import add_frontmatter, remove_field
from skilllint.rules._audience import only_for_claude


@rule("error", fixable=True)
def unloadable(skill: Subject, context: Context) -> Iterator[Finding]:
    """The skill has no SKILL.md that parses.

    The file is absent, wrongly cased, unreadable or not UTF-8, or its frontmatter is missing,
    misplaced, unclosed or invalid YAML. Most hosts then drop the skill without a word. Claude Code
    loads it without its settings, `disable-model-invocation` included. Invalid YAML is reported even
    where every host repairs it, since installers and validators do not. In a plugin that only
    Claude Code installs, such a fault is an info.

    A fix is safe where the text has one reading: a delimiter that is only miswritten, a key repeated
    with the same value, or quotes around one line of a known key that holds no comment, no other key
    and no escape. So is frontmatter for a file that has none, since it replaces nothing: the name is the
    folder's, and the description is the author's own first paragraph.

    Before:

        ---
        name: report
        description: Totals sales. Use when: the month ends.
        ---

    After:

        ---
        name: report
        description: "Totals sales. Use when: the month ends."
        ---
    """
    if skill.form == "no_entry":
        yield _absent(skill)
    elif skill.form == "folder" and skill.tree.exists(skill.entry):
        if basename(skill.entry) != ENTRY_FILE:
            yield _miscased(skill)
        if fault := _file_fault(skill):
            yield fault
            return
        is_own_format = skill.place.plugin and only_for_claude(skill) and not context.project.settings.target
        for finding in _tolerated_yaml(skill) if skill.frontmatter.parsed else _frontmatter_faults(skill):
            yield finding._replace(severity="info") if is_own_format and not finding.hosts else finding


def _report(skill: Subject, kind: str, span: Span | None, cause: str, advice: str, fix: Fix | None = None) -> Finding:
    harm = verdict(kind, skill.hosts)
    message = f"{cause}. {harm.sentence or 'Strict loaders, such as installers, reject it.'}"
    return Finding(skill.entry, span, message, advice, fix, harm.hosts)


def _absent(skill: Subject) -> Finding:
    pages = [name for name in skill.tree.listing(skill.folder) if ".md" in name.lower()]
    advice = (
        f"Rename `{pages[0]}` if it is meant to be the skill." if len(pages) == 1 else "Add one, or move the folder."
    )
    return _report(skill, "no_entry_file", None, f"The folder has no {ENTRY_FILE}", advice)._replace(path=skill.folder)


def _miscased(skill: Subject) -> Finding:
    fix = Fix(f"Rename it to {ENTRY_FILE}", operations=(Move(skill.entry, f"{skill.folder}/{ENTRY_FILE}"),))
    cause = f"The file is named `{basename(skill.entry)}`, not `{ENTRY_FILE}`, and on Linux case counts"
    return _report(skill, "no_entry_file", None, cause, "Rename it with `git mv`, so that git sees the change.", fix)


def _file_fault(skill: Subject) -> Finding | None:
    document = skill.document
    if document.problem and not document.text:
        cause = f"{ENTRY_FILE} cannot be read. {document.problem}"
        if document.is_too_large:
            return Finding(skill.entry, None, f"{cause}.", "Move most of it into reference files.")
        return _report(skill, "no_entry_file", None, cause, "Make it a readable text file.")
    if document.is_utf16:
        return _report(
            skill,
            "utf16",
            None,
            "The file is UTF-16, not UTF-8",
            "Save it as UTF-8.",
            _recoded(skill, "utf-16"),
        )
    if document.is_binary:
        is_wide = document.data.count(0) * 3 > len(document.data)  # as UTF-16 is, without its mark
        line = document.data.count(b"\n", 0, document.data.index(0)) + 1
        advice = "Save it as UTF-8." if is_wide else f"Remove them. The first is on line {line}."
        return _report(skill, FaultKind.NO_FRONTMATTER, None, "The file holds NUL bytes, so it is not text", advice)
    if (offset := document.first_bad_byte) is not None:
        kind = "not_utf8_frontmatter" if offset < document.body_start else "not_utf8_body"
        cause = f"The byte 0x{encode(document.text[offset]).hex().upper()} is not UTF-8"
        mixed = re.search("[^\x00-\x7f\udc80-\udcff]", document.text)
        fix = None if mixed else _recoded(skill, "windows-1252")
        return _report(skill, kind, Span(offset, offset + 1), cause, "Save the file as UTF-8.", fix)
    return None


def _recoded(skill: Subject, encoding: str) -> Fix | None:
    data = skill.document.data
    try:
        write = Write(skill.tree.destination(skill.entry), data, data.decode(encoding).encode())
    except UnicodeError:
        return None
    return Fix(f"Convert the file from {encoding} to UTF-8", operations=(write,))


def _frontmatter_faults(skill: Subject) -> Iterator[Finding]:
    for fault in frontmatter_faults(skill.document.text):
        edits = tuple(Edit(skill.entry, span, text) for span, text in fault.repair)
        fix = Fix(fault.advice.rstrip("."), edits, fault.sure) if edits else None
        if fault.kind is FaultKind.BARE_FILE and (edit := add_frontmatter(skill)):
            fix = Fix("Add frontmatter, with the first paragraph as the description", (edit,), safe=True)
        yield _report(skill, fault.kind, fault.span, fault.cause, fault.advice, fix)


def _tolerated_yaml(skill: Subject) -> Iterator[Finding]:
    """YAML that parses here, and not in every host."""
    frontmatter = skill.frontmatter
    if ("\\u" in frontmatter.source or "\t" in frontmatter.source) and verdict(FaultKind.BEYOND_LIBYAML, skill.hosts):
        yield from _beyond_libyaml(skill, frontmatter.fields)
    if len(frontmatter.by_key) < len(frontmatter.fields):
        yield from _repeated_keys(skill, frontmatter.fields, in_braces="{" in frontmatter.source[:2])
    for field in frontmatter.by_key.values():
        if field.value.fields or field.value.items:
            for mapping in _mappings(field.value, field.key_span.end):
                yield from _repeated_keys(skill, mapping.fields, in_braces=bool(mapping.style), parent=field.key)
        elif field.value.style in ("'", '"') and "\n" in (raw := frontmatter.raw(field.value.span)):
            margins = [field.value.span.start + match.end() for match in re.finditer(r"\n(?=\S)", raw)]
            if margins:
                fix = Fix(
                    "Indent the line",
                    tuple(Edit(skill.entry, Span(at, at), "  ") for at in margins),
                    safe=not re.search(r"\n[\w-]+:", raw),  # a key that an open quote has swallowed
                )
                cause = f"The value of `{field.key}` wraps onto a line that is not indented, which is not valid YAML"
                yield _report(
                    skill, FaultKind.UNINDENTED_QUOTE, skill.document.line_at(margins[0]), cause, "Indent it.", fix
                )


def _beyond_libyaml(skill: Subject, fields: tuple[Field, ...]) -> Iterator[Finding]:
    text = skill.document.text
    nested = (mapping.fields for field in fields for mapping in _mappings(field.value, field.key_span.end))
    for value in dict.fromkeys(each for field in chain(fields, *nested) for each in field.value.scalars()):
        if value.style in ("|", ">") and (tab := re.compile(TAB_IN_BLOCK).match(text, *value.span)):
            span = Span(*tab.span(1))
            fix = Fix("Remove the tab", (Edit(skill.entry, span, ""),))
            yield _report(skill, FaultKind.BEYOND_LIBYAML, span, "A tab opens the text", "Remove the tab.", fix)
        escapes = re.compile(rf"({ESCAPED_PAIR})|\\.").finditer(text, *value.span) if value.style == '"' else ()
        for pair in (escape for escape in escapes if escape[1]):
            code_point = ord(json.loads(f'"{pair[0]}"'))
            span, meant = Span(*pair.span()), f"\\U{code_point:08X}"
            fix = Fix(f"Write `{meant}`", (Edit(skill.entry, span, meant),), safe=True)
            cause = "One character is written as a pair of escapes"
            yield _report(skill, FaultKind.BEYOND_LIBYAML, span, cause, f"{fix.title}.", fix)


def _mappings(value: Value, after: int) -> Iterator[Value]:
    """The mappings at any depth. A value that lies before its place is an alias of one already seen."""
    if value.span.start < after:
        return
    if value.fields:
        yield value
    for field in value.fields:
        yield from _mappings(field.value, field.key_span.end)
    for item in value.items:
        yield from _mappings(item, max(after, value.span.start))
        after = max(after, item.span.end)


def _repeated_keys(skill: Subject, fields: tuple[Field, ...], in_braces: bool, parent: str = "") -> Iterator[Finding]:
    document, by_key = skill.document, {field.key: field for field in fields}
    for field in fields:
        last = by_key[field.key]
        if last is field or (parent and field.key in ("", "<<")):  # a collection as a key, or a merge
            continue
        fix, start = None, field.key_span.start
        if not in_braces and not document.text[document.line_at(start).start : start].strip():
            edit = remove_field(skill, field)
            same = last.value.plain() == field.value.plain() and not re.search(r"\s[&#]", document[edit.span])
            fix = Fix(f"Remove the earlier `{field.key}`", (edit,), safe=same)
        kind = FaultKind.REPEATED_DESCRIPTION if field.key == "description" and not parent else FaultKind.REPEATED_KEY
        cause = f"The key `{field.key}` appears twice{f' under `{parent}`' if parent else ''}, which is not valid YAML"
        yield _report(skill, kind, last.key_span, cause, "Keep one.", fix)
