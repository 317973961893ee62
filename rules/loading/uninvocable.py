import re
from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, derived, rule
from skilllint.hosts.known import CLAUDE
from skilllint.rules._audience import runs_in_claude


@rule("warning", on=("skill", "command"))
def uninvocable(skill: Subject, context: Context) -> Iterator[Finding]:
    """Neither the user nor the model may invoke the skill.

    `disable-model-invocation` stops the model from invoking it, and also keeps agents from preloading the skill.
    `user-invocable: false` stops the user. It is an info if another file reads the skill by its path.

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
        readers = _readers(context.catalog).get(f"{skill.id}/" if skill.kind == "skill" else f"/{skill.id}.md", ())
        is_read = any(reader != skill.real for reader in readers)
        yield Finding(
            skill.entry,
            frontmatter.by_key["disable-model-invocation"].key_span,
            "In Claude Code neither the model nor, with `user-invocable` off, the user can invoke this.",
            "Remove one of the two keys.",
            hosts=(CLAUDE,),
            severity="info" if is_read else None,
        )


@derived
def _readers(catalog: Catalog) -> dict[str, set[str]]:
    """The subjects whose pages mention each `folder/` and each `/page.md`."""
    readers = defaultdict(set)
    for subject in catalog.survey.subjects:
        for page in subject.markdown():
            # A pattern that starts with the slash is much quicker, so the text is searched backwards for the folders.
            folders = (backwards[::-1] for backwards in re.findall(r"/[\w.:-]+", page.text[::-1]))
            for segment in (*folders, *re.findall(r"/[\w.:-]+\.md", page.text)):
                readers[segment].add(subject.real)
    return readers
