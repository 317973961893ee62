from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Context, Edit, Finding, Fix, Project, Subject, rule
from skilllint.catalog.components import claude_fields
from skilllint.fixers.frontmatter import set_value
from skilllint.fixers.moves import respell
from skilllint.references.moves.certainty import is_history
from skilllint.references.moves.plugin_mentions import plugin_mentions


@rule("error", fixable=True, on=EVERY_KIND, scopes=("move",))
def moved_target(subject: Subject, context: Context) -> Iterator[Finding]:
    """A reference no longer works, because a file, a folder or a skill was moved or renamed.

    It needs `--since` or `--staged`; `rename` and `migrate` use it to make their edits. It also follows a plugin's
    new name. The fix is safe if the reference certainly means what moved, and git saw that move with the content
    unchanged. A doubtful reference is a warning. A plain word that only may be a name is an info, and so is a path
    that may mean another file, such as `README.md`, or, in a skill that is shipped to others, any path that starts
    from the repository's root.
    """
    yield from _own_name(subject, context.project)
    yield from _references(subject, context.project)
    yield from _plugin_names(subject, context.project)


def _own_name(subject: Subject, project: Project) -> Iterator[Finding]:
    value, name = claude_fields(subject).get("name"), project.moves.new_name(subject)
    if value and name and value.text == subject.id:
        is_safe = not project.moves.is_guessed(subject.entry)
        naming = Fix(f"Name it `{name}`", (set_value(subject, value, name),), is_safe)
        message = f"`{subject.id}` is now `{name}`, but keeps its old `name`."
        yield Finding(subject.entry, value.span, message, fix=naming)


def _references(subject: Subject, project: Project) -> Iterator[Finding]:
    moves = project.moves
    for ref, target, destination in project.refs_that_move(subject):
        if moves.is_gone(target) or ref.kind == "setting" or not (new := respell(ref, target, subject, project)):
            continue
        is_meant = project.is_certain(ref, subject)
        if not is_meant and (ref.text.isalnum() or project.is_namesake(ref, subject)):
            if destination or not ref.is_path:
                message = f"Something called `{ref.text}` has moved, but this may mean something else."
                yield Finding(ref.document.path, ref.span, message, severity="info")
            continue
        is_safe = is_meant and new.safe and not any(map(moves.is_guessed, (target, ref.document.path)))
        fix = new.edit and Fix(f"Change it to `{new.edit.text}`", (new.edit,), is_safe)
        moved = (
            f"`{ref.text}` has moved"
            if destination or not ref.is_path
            else f"This file has moved away from `{ref.text}`"
        )
        finding = Finding(ref.document.path, ref.span, f"{moved}.", None if fix else "Update the reference.", fix)
        yield finding if is_meant else finding._replace(severity="warning")


def _plugin_names(subject: Subject, project: Project) -> Iterator[Finding]:
    for folder, old, new in project.moves.plugins if subject.kind != "hooks" else ():  # `moved_setting` has those
        for document in subject.texts():
            for span in () if is_history(document.path) else plugin_mentions(document, old, folder, project.catalog):
                fix = Fix(f"Change it to `{new}`", (Edit(document.path, span, new),), safe=True)
                yield Finding(document.path, span, f"The plugin `{old}` is now `{new}`.", fix=fix)
