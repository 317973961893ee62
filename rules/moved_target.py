from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Context, Finding, Fix, Subject, rule
from skilllint.api.components import claude_fields
from skilllint.fixers.frontmatter import set_value
from skilllint.fixers.moves import respell


@rule("error", fixable=True, on=EVERY_KIND, scopes=("move",))
def moved_target(subject: Subject, context: Context) -> Iterator[Finding]:
    """A reference held until a file, a folder or a skill was moved or renamed.

    It needs `--since` or `--staged`; `rename` and `migrate` make their edits from it. The fix is safe if the
    reference is surely meant for what moved, and git saw that move with the content unchanged.
    """
    project, moves = context.project, context.project.moves
    value, name = claude_fields(subject).get("name"), moves.new_name(subject)
    if value and name and value.text == subject.id:
        naming = Fix(f"Name it `{name}`", (set_value(subject, value, name),), not _is_guessed(subject.entry, context))
        yield Finding(
            subject.entry, value.span, f"`{subject.id}` is now `{name}`, but keeps its old `name`.", fix=naming
        )
    for ref in project.refs_that_move(subject):
        target = ref.target or "/"
        fate = moves.fate(target if ref.is_path else project.subject_at(target).entry)
        if (fate and not fate.path) or ref.kind == "setting" or not (new := respell(ref, subject, project)):
            continue
        is_meant = project.is_certain(ref, subject)
        is_safe = is_meant and new.safe and not (fate and fate.guess) and not _is_guessed(ref.document.path, context)
        fix = new.edit and Fix(f"Change it to `{new.edit.text}`", (new.edit,), is_safe)
        moved = f"`{ref.text}` has moved" if fate or not ref.is_path else f"This file has moved away from `{ref.text}`"
        advice = None if fix else "Update the reference."
        yield Finding(ref.document.path, ref.span, f"{moved}.", advice, fix, severity=None if is_meant else "warning")


def _is_guessed(path: str, context: Context) -> bool:
    fate = context.project.moves.fate(path)
    return bool(fate and fate.guess)
