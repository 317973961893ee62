from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Context, Finding, Subject, rule
from skilllint.references.moves.namesakes import is_a_permission


@rule("error", on=EVERY_KIND, scopes=("move",))
def deleted_target(subject: Subject, context: Context) -> Iterator[Finding]:
    """A reference leads to a file, skill, agent or command that this change deletes, or that was never added to git.

    It needs `--since` or `--staged`, which the pre-commit hooks pass. Git shows that the target existed until now,
    so even a passing mention counts, and so does one in a script. The other reference rules would report those only
    as doubts. A mention that may mean another file of that name, such as `README.md`, does not count.
    """
    project = context.project
    for ref, target, _ in project.refs_that_move(subject):
        if not project.moves.is_gone(target) or project.is_namesake(ref, subject):
            continue
        if ref.kind == "setting" or is_a_permission(ref, subject):  # a rule for something that is gone does no harm
            continue
        leads_on = ref.is_path and not ref.text.endswith("/") and ref.document.text.startswith("/", ref.span.end)
        # A name of one word is also a plain word.
        if not leads_on and (not ref.text.isalnum() or project.is_certain(ref, subject)):
            message = f"After this change there is no `{ref.text}`."
            yield Finding(ref.document.path, ref.span, message, "Keep it in git, or remove this reference.")
