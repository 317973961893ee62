import json
import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Project, Span, Subject, Value, derived, rule
from skilllint.api.paths import inside, lineage, matcher, parent
from skilllint.fixers.moves import respell

_PATH_RULE = r"(\w+)\((~?/|//)([^*?\[]*+)(.*)\)"


@rule("error", fixable=True, on=("hooks", "file"), scopes=("move",))
def moved_setting(subject: Subject, context: Context) -> Iterator[Finding]:
    """An override, a permission rule or an installer's lock entry applied until a skill was moved or renamed.

    A skill that was switched off comes back on, and files that were denied can be read. It needs `--since` or
    `--staged`; `rename` and `migrate` make their edits from it. Where a setting may apply to other skills too, the
    fix adds one beside it, so it never lifts a restriction.
    """
    project = context.project
    for ref, target, _ in project.refs_that_move(subject):
        new = respell(ref, target, subject, project) if ref.kind == "setting" else None
        if new and new.edit:
            is_wider = inside(subject.entry, project.places.claude) and not project.catalog.installed
            is_shared = is_wider or len(project.catalog.named(ref.text)) > 1
            if edit := _twin(ref.document, new.edit) if is_shared else new.edit:
                fix = Fix(f"Apply it to `{new.edit.text}`", (edit,), safe=True)
                yield Finding(subject.entry, ref.span, f"`{ref.text}` is now `{new.edit.text}`.", fix=fix)
    permissions = subject.frontmatter.get("permissions") if subject.kind == "hooks" else None
    for rules in filter(None, map(permissions.get, ("deny", "ask"))) if permissions else ():
        written = {each.text for each in rules.items}
        for value in rules.scalars():
            yield from _escapes(value, written, subject, project)


def _twin(document: Document, renaming: Edit) -> Edit | None:
    """A copy of the entry, under the new name."""
    text, start = document.text, document.text.rindex('"', 0, renaming.span.start)
    rest = re.compile(r'[^"]*"(?:\s*:\s*"[^"]*"|(?!\s*:))').match(text, renaming.span.end)
    twin = text[start : renaming.span.start] + renaming.text + rest[0] if rest else ""
    return None if twin in text else Edit(document.path, Span(start, start), f"{twin}, ")


def _escapes(value: Value, rules: set[str], subject: Subject, project: Project) -> Iterator[Finding]:
    """A pattern that starts above a folder that moves, and covers some of it."""
    if not (match := re.fullmatch(_PATH_RULE, value.text)):
        return
    tool, anchor, plain, glob = match.groups()
    top = {"~/": project.places.home, "/": parent(parent(subject.entry))}.get(anchor, "")
    start, _, partial = (plain if plain.startswith("/") else f"{top}/{plain}").rpartition("/")
    covers, tilde = matcher((f"/{partial}{glob}",), start or "/"), project.places.tilde
    for old, new in _moves_below(subject, project).get(start or "/", ()):
        if not glob and inside(f"{start}/{partial}", old):  # it is respelled
            continue
        names = ["", *(f"/{name}" for name in project.subject_at(old).contents)]
        lost = next((new + name for name in names if covers(old + name) and not covers(new + name)), None)
        twin = _moved_rule(tool, start, partial + glob, parent(old), tilde(parent(new)))
        if not lost or twin in rules:
            continue
        message = f"`{value.text}` no longer covers {tilde(lost)}."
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
    return f"{tool}({'/' * new.startswith('/')}{new}/{pattern if '*' in pattern else '**'})"
