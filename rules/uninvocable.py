from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.hosts import CLAUDE
from skilllint.rules._audience import runs_in_claude


@rule("warning", on=("skill", "command"))
def uninvocable(skill: Subject, context: Context) -> Iterator[Finding]:
    """Neither the user nor the model may invoke the skill.

    `disable-model-invocation` bars the model, and also keeps agents from preloading the skill.
    `user-invocable: false` bars the user. It is an info if another file reads the skill by its path.

    Before:

        ---
        user-invocable: false
        disable-model-invocation: true
        ---

    After:

        ---
        user-invocable: false
        ---
    """
    frontmatter = skill.frontmatter
    if frontmatter.flag("disable-model-invocation") and skill.hidden_from_menu and runs_in_claude(skill, context):
        others = (other for other in context.catalog.survey.subjects if other.real != skill.real)
        spelled = f"{skill.id}/" if skill.kind == "skill" else f"/{skill.id}.md"
        is_read = any(spelled in page.text for other in others for page in other.markdown())
        yield Finding(
            skill.entry,
            frontmatter.by_key["disable-model-invocation"].key_span,
            "In Claude Code neither the model nor, with `user-invocable` off, the user can invoke this.",
            "Remove one of the two keys.",
            hosts=(CLAUDE,),
            severity="info" if is_read else None,
        )
