import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Move, Span, Subject, Write, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.fixers.frontmatter import add_frontmatter, draft_description
from skilllint.hosts.faults import FaultKind, frontmatter_faults, tolerated_faults
from skilllint.hosts.known import DEFAULT_HOSTS
from skilllint.hosts.naming import name_problem
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import basename, parent
from skilllint.parse.document import encode


@rule("error", fixable=True)
def unloadable(skill: Subject, context: Context) -> Iterator[Finding]:
    """The skill has no SKILL.md that parses.

    The file is missing, named in the wrong letter case, unreadable or not UTF-8, or its frontmatter is missing,
    misplaced, unclosed or invalid YAML. Most hosts then drop the skill silently. Claude Code loads it without its
    settings, `disable-model-invocation` included. Invalid YAML is reported even where every host that the skill is
    checked for repairs it, since installers and validators do not. That is a warning in a skill that is offered to
    any installer, and with `--target`. It is an info in a plugin, and in a host's own folder unless the text can be
    read in several ways.

    A fix is safe where the text can be read in only one way: a delimiter that is only miswritten, a key repeated
    with the same value, or quotes around one line of a known key that contains no comment, no other key and no
    escape. Adding frontmatter to a file that has none is safe too, since it replaces nothing: the name is the
    folder's, and the description is the author's own first paragraph. It is unsafe if that paragraph addresses the
    agent, leads into a list or has to be cut, or if the folder is a checkout or has no valid name. There is no fix
    that would leave a setting outside the frontmatter or inside another value, and none that would choose between
    two values of one key.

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
        yield from _frontmatter_faults(skill, bool(context.project.settings.target) or _is_for_installers(skill))


def _is_for_installers(skill: Subject) -> bool:
    """It stands in plain view, in no place that belongs to one host."""
    is_hidden = "/." in skill.folder.removeprefix(skill.place.repository or parent(skill.folder))
    return len(skill.hosts) > 1 and not skill.place.root and not is_hidden


def _report(skill: Subject, kind: str, span: Span | None, cause: str, advice: str, fix: Fix | None = None) -> Finding:
    harm = verdict(kind, skill.hosts)
    message = f"{cause}. {harm.sentence or 'Strict loaders, such as installers, reject it.'}"
    return Finding(skill.entry, span, message, advice, fix, harm.hosts)


def _absent(skill: Subject) -> Finding:
    pages = [name for name in skill.tree.listing(skill.folder) if ".md" in name.lower()]
    advice = (
        f"Rename `{pages[0]}` if it is meant to be the skill." if len(pages) == 1 else "Add one, or move the folder."
    )
    finding = _report(skill, "no_entry_file", None, f"The folder has no {ENTRY_FILE}", advice)
    has_variants = sum(name.startswith("SKILL.") for name in pages) > 1  # of which a build takes one
    return finding._replace(path=skill.folder, severity="info" if has_variants else None)


def _miscased(skill: Subject) -> Finding:
    fix = Fix(f"Rename it to {ENTRY_FILE}", operations=(Move(skill.entry, f"{skill.folder}/{ENTRY_FILE}"),))
    cause = f"The file is named `{basename(skill.entry)}`, not `{ENTRY_FILE}`, and letter case matters on Linux"
    return _report(skill, "no_entry_file", None, cause, "Rename it with `git mv`, so that git sees the change.", fix)


def _file_fault(skill: Subject) -> Finding | None:
    document = skill.document
    if document.problem and not document.text:
        cause = f"{ENTRY_FILE} cannot be read. {document.problem}"
        if document.is_too_large:
            return Finding(skill.entry, None, f"{cause}.", "Move most of it into reference files.")
        return _report(skill, "no_entry_file", None, cause, "Make it a readable text file.")
    if document.is_utf16:
        cause, fix = "The file is UTF-16, not UTF-8", _recoded(skill, "utf-16")
        return _report(skill, "utf16", None, cause, "Save it as UTF-8.", fix)
    if document.is_binary:
        is_wide = document.data.count(0) * 3 > len(document.data)  # as UTF-16 is, without its mark
        line = document.data.count(b"\n", 0, document.data.index(0)) + 1
        advice = "Save it as UTF-8." if is_wide else f"Remove them. The first is on line {line}."
        return _report(skill, FaultKind.NO_FRONTMATTER, None, "The file contains NUL bytes, so it is not text", advice)
    if (offset := document.first_bad_byte) is not None:
        kind = "not_utf8_frontmatter" if offset < document.body_start else "not_utf8_body"
        cause = f"The byte 0x{encode(document.text[offset]).hex().upper()} is not UTF-8"
        # Western text has an accent here and there. A run of such bytes is another script, which would be garbled.
        is_otherwise = re.search("[^\x00-\x7f\udc80-\udcff]|[\udc80-\udcff]{3}", document.text)
        fix = None if is_otherwise else _recoded(skill, "windows-1252")
        return _report(skill, kind, Span(offset, offset + 1), cause, "Save the file as UTF-8.", fix)
    return None


def _recoded(skill: Subject, encoding: str) -> Fix | None:
    data = skill.document.data
    try:
        write = Write(skill.tree.destination(skill.entry), data, data.decode(encoding).encode())
    except UnicodeError:
        return None
    return Fix(f"Convert the file from {encoding} to UTF-8", operations=(write,))


def _frontmatter_faults(skill: Subject, is_strict: bool) -> Iterator[Finding]:
    text, frontmatter = skill.document.text, skill.frontmatter
    for fault in tolerated_faults(text, frontmatter) if frontmatter.parsed else frontmatter_faults(text):
        if fault.kind is FaultKind.BEYOND_LIBYAML and not verdict(fault.kind, skill.hosts):
            continue  # it is valid YAML
        fix = fault.fix(skill.entry)
        if fault.kind is FaultKind.BARE_FILE and (edit := add_frontmatter(skill)):
            description = draft_description(skill)
            is_title = re.search(rf"(?m)^#+ +{re.escape(description)}", text)
            has_a_sound_name = not name_problem(skill.id) and skill.folder != skill.place.repository
            is_whole = not description.endswith((":", "…"))
            is_fit = has_a_sound_name and is_whole and not is_title and not re.search(r"(?i)\byour?\b", description)
            source = "title" if is_title else "first paragraph"
            fix = Fix(f"Add frontmatter, with the {source} as the description", (edit,), safe=is_fit)
        finding = _report(skill, fault.kind, fault.span, fault.cause, fault.advice, fix)
        is_read_as_meant = skill.place.plugin or (fix and fix.safe) or not verdict(fault.kind, DEFAULT_HOSTS)
        is_harmless = is_read_as_meant and not is_strict
        yield finding if finding.hosts else finding._replace(severity="info" if is_harmless else "warning")
