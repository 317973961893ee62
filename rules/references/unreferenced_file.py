import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.model.paths import basename, lineage, relative
from skilllint.model.regex import regex

_STANDARD = regex(
    r"(?i)(.*/)?(\..*|readme.*|licen[sc]e.*|notice.*|changelog.*|__init__\.py|package.*\.json|requirements.*)"
    r"|(agents|evals|tests)/.*"
)


@rule("warning", default=False)
def unreferenced_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """The skill bundles a file that it never mentions.

    The agent has no reason to open it. A mention of its folder, or of its name in a script, counts.

    Before:

        ==> report/SKILL.md <==
        Total the sales.
        ==> report/references/regions.md <==
        North, South.

    After:

        ==> report/SKILL.md <==
        Total the sales of each region in `references/regions.md`.
        ==> report/references/regions.md <==
        North, South.
    """
    used = {ref.target for ref in context.project.path_refs(skill, skill.texts())} - {skill.folder}
    pages = {page.path: set(re.findall(r"[\w-]+(?:\.\w+)*", page.text)) for page in skill.texts()}
    scripts = set().union(*(words for path, words in pages.items() if not path.endswith(".md")))
    everywhere = set().union(*pages.values())
    modules = {part for word in scripts for part in word.split(".")}
    for path in skill.files():
        name = basename(path)
        if (
            used.isdisjoint(lineage(path))
            and name not in everywhere
            and name.partition(".")[0] not in modules
            and not _STANDARD.fullmatch(relative(path, skill.folder))
        ):
            yield Finding(path, None, f"Nothing in the skill mentions `{name}`.", "Mention it, or remove it.")
