from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Context, Finding, Skill, rule
from skilllint.catalog.hosts import verdict
from skilllint.catalog.listing import by_root
from skilllint.model.paths import relative


@rule("warning", scopes=("collection",))
def duplicate_name(skills: list[Skill], context: Context) -> Iterator[Finding]:
    """Two skills in one root have the same `name`.

    Gemini CLI and OpenCode keep only one of them. This is usually a folder that was copied with its
    frontmatter unchanged.

    Before:

        ==> report/SKILL.md <==
        ---
        name: report
        ---
        ==> weekly-report/SKILL.md <==
        ---
        name: report
        ---

    After:

        ==> report/SKILL.md <==
        ---
        name: report
        ---
        ==> weekly-report/SKILL.md <==
        ---
        name: weekly-report
        ---
    """
    linted = {skill.real: skill for skill in skills}
    for root, group in by_root(context.catalog).items():
        by_name = defaultdict(list)
        for skill in group:
            by_name[skill.name].append(skill)
        for name, twins in by_name.items():
            twins.sort(key=lambda twin: (twin.id != name, twin.folder))
            for twin in twins[1:] if twins[-1].real in linted else twins[:-1]:
                skill, other = linted.get(twin.real), twins[0] if twin is not twins[0] else twins[1]
                if skill and (harm := verdict("duplicate_name", skill.hosts)):
                    del linted[twin.real]
                    value = skill.frontmatter.get("name")
                    cause = f"`{relative(other.folder, root)}` is also named `{name}`"
                    yield harm.finding(skill.entry, value and value.span, cause, "Give each its own name.")
