import json
import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Project, Span, Subject, Value, derived, rule
from skilllint.fixers.moves import respell
from skilllint.hosts.claude_settings import permission_path
from skilllint.hosts.path_rules import RESTRICTIONS, path_rule
from skilllint.model.paths import inside, lineage, parent
from skilllint.references.moves.plugin_mentions import plugin_mentions


@rule("error", fixable=True, on=("hooks", "file"), scopes=("move",))
def moved_setting(subject: Subject, context: Context) -> Iterator[Finding]:
    """An override, a permission rule or an entry in a lock file no longer applies, as its skill was moved or renamed.

    A skill that was switched off comes back on, and files that were denied can be read. It needs `--since` or
    `--staged`; `rename` and `migrate` use it to make their edits. Where a setting may apply to other skills too, the
    fix adds one beside it, so it never lifts a restriction.
    """
    project = context.project
    is_the_users = inside(subject.entry, project.machine.claude)
    is_wider = is_the_users and not project.catalog.installed
    for span, edit, is_shared in _renamings(subject, project):
        if change := _twin(subject.document, edit) if is_wider or is_shared else edit:
            fix = Fix(f"Apply it to `{edit.text}`", (change,), safe=True)
            yield Finding(subject.entry, span, f"`{subject.document[span]}` is now `{edit.text}`.", fix=fix)
    permissions = subject.frontmatter.get("permissions") if subject.kind == "hooks" else None
    for rules in filter(None, map(permissions.get, RESTRICTIONS)) if permissions else ():
        written = {each.text for each in rules.items}
        for value in rules.scalars():
            yield from _escapes(value, written, subject, project, is_the_users)


def _renamings(subject: Subject, project: Project) -> Iterator[tuple[Span, Edit, bool]]:
    """Each old name, the edit that gives the new one, and whether another skill still answers to the old."""
    for ref, target, _ in project.refs_that_move(subject):
        new = respell(ref, target, subject, project) if ref.kind == "setting" else None
        if new and new.edit:
            yield ref.span, new.edit, len(project.catalog.named(ref.text)) > 1
    for folder, old, name in project.moves.plugins if subject.kind == "hooks" else ():
        for span in plugin_mentions(subject.document, old, folder, project.catalog):
            yield span, Edit(subject.entry, span, name), False


def _twin(document: Document, renaming: Edit) -> Edit | None:
    """A copy of the entry, under the new name."""
    text, start = document.text, document.text.rindex('"', 0, renaming.span.start)
    rest = re.compile(r'[^"]*"(?:\s*:\s*(?:"[^"]*"|true|false)|(?!\s*:))').match(text, renaming.span.end)
    twin = text[start : renaming.span.start] + renaming.text + rest[0] if rest else ""
    return None if twin in text else Edit(document.path, Span(start, start), f"{twin}, ")


def _escapes(
    value: Value, rules: set[str], subject: Subject, project: Project, is_the_users: bool
) -> Iterator[Finding]:
    """A pattern that starts above a folder that moves, and covers some of it."""
    if not (restriction := path_rule(value.text, subject.entry, project.machine)):
        return
    tool, start, pattern = restriction
    for old, new in _moves_below(subject, project).get(start, ()):
        if inside(start + pattern, old):  # it is respelled
            continue
        names = ["", *(f"/{name}" for name in project.subject_at(old).contents)]
        escaping = (name for name in names if restriction.covers(old + name) and not restriction.covers(new + name))
        lost = next(escaping, None)
        # A twin spells out a place on this machine, so it belongs in no repository.
        folder = permission_path(parent(new), project.machine)
        twin = _moved_rule(tool, start, pattern.lstrip("/"), parent(old), folder) if is_the_users else None
        if lost is None or twin in rules:
            continue
        message = f"`{value.text}` no longer covers {project.machine.shown(new + lost)}."
        if twin and parent(old) != parent(new):
            edit = Edit(subject.entry, Span(value.span.start, value.span.start), f"{json.dumps(twin)}, ")
            yield Finding(subject.entry, value.span, message, fix=Fix(f"Add `{twin}`", (edit,), safe=True))
        else:
            yield Finding(old, None, message)


@derived
def _moves_below(subject: Subject, project: Project) -> dict[str, list[tuple[str, str]]]:
    index: dict[str, list[tuple[str, str]]] = {}
    for old, new in project.moves.pairs.items():
        for folder in lineage(parent(old)):
            index.setdefault(folder, []).append((old, new))
    return index


def _moved_rule(tool: str, start: str, pattern: str, old: str, new: str) -> str | None:
    """The same rule for the folder `new`, if the pattern reads the same from there as from `old`."""
    if start != old and not pattern.startswith("**") and "*" in pattern:
        return None
    return f"{tool}({new}/{pattern if '*' in pattern else '**'})"
