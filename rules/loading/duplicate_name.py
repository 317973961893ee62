from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.available import by_root
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import relative

_HOSTS_COPIES = ("claude", "codex", "copilot", "cursor", "gemini", "opencode")  # an installer picks one


@rule("warning", scopes=("collection",))
def duplicate_name(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """Two skills in one root have the same `name`.

    Gemini CLI and OpenCode keep only one of them. This is usually a folder that was copied with its
    frontmatter unchanged.

    Before:

        ==> /skills/report/SKILL.md <==
        ---
        name: report
        ---
        ==> /skills/weekly-report/SKILL.md <==
        ---
        name: report
        ---

    After:

        ==> /skills/report/SKILL.md <==
        ---
        name: report
        ---
        ==> /skills/weekly-report/SKILL.md <==
        ---
        name: weekly-report
        ---
    """
    linted = {skill.real: skill for skill in skills}
    for root, group in by_root(context.catalog).items():
        by_name = defaultdict(list)
        for skill in group:
            if skill.place.root or skill.id not in _HOSTS_COPIES:
                by_name[skill.name].append(skill)
        for name, twins in ((name, twins) for name, twins in by_name.items() if len(twins) > 1):
            # The skill that the name belongs to is the one whose folder has it, or one outside this run.
            original, *others = sorted(twins, key=lambda twin: (twin.real in linted, twin.id != name, twin.folder))
            for twin in (linted.pop(other.real) for other in others if other.real in linted):
                if harm := verdict("duplicate_name", twin.hosts):
                    value = twin.frontmatter.get("name")
                    cause = f"The skill in `{relative(original.folder, root)}/` is also named `{name}`"
                    yield harm.finding(twin.entry, value and value.span, cause, "Give each its own name.")
