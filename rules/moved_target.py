from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Context, Finding, Fix, Subject, rule
from skilllint.api.components import claude_fields
from skilllint.fixers.frontmatter import set_value
from skilllint.fixers.moves import respell


@rule("error", fixable=True, on=EVERY_KIND, scopes=("move",))
def moved_target(subject: Subject, context: Context) -> Iterator[Finding]:
    """A reference held until a file, a folder or a skill was moved or renamed.

    It needs `--since` or `--staged`; `rename` and `migrate` make their edits from it. The fix is safe if the
    reference is surely meant for what moved, and git saw that move with the content unchanged. A doubtful
    reference is a warning, and a plain word that only may be a name is an info.
    """
    project, moves = context.project, context.project.moves
    value, name = claude_fields(subject).get("name"), moves.new_name(subject)
    if value and name and value.text == subject.id:
        naming = Fix(f"Name it `{name}`", (set_value(subject, value, name),), not moves.is_guessed(subject.entry))
        message = f"`{subject.id}` is now `{name}`, but keeps its old `name`."
        yield Finding(subject.entry, value.span, message, fix=naming)
    for ref, target, fate in project.refs_that_move(subject):
        if moves.is_gone(target) or ref.kind == "setting" or not (new := respell(ref, target, subject, project)):
            continue
        is_meant = project.is_certain(ref, subject)
        is_safe = is_meant and new.safe and not any(map(moves.is_guessed, (target, ref.document.path)))
        fix = new.edit and Fix(f"Change it to `{new.edit.text}`", (new.edit,), is_safe)
        moved = f"`{ref.text}` has moved" if fate or not ref.is_path else f"This file has moved away from `{ref.text}`"
        finding = Finding(ref.document.path, ref.span, f"{moved}.", None if fix else "Update the reference.", fix)
        yield finding if is_meant else finding._replace(severity="info" if ref.text.isalnum() else "warning")
