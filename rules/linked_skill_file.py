from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Link, Subject, Write, rule
from skilllint.api.hosts import verdict


@rule("error", fixable=True)
def linked_skill_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """SKILL.md is a symbolic link.

    Codex follows a linked folder, but not a linked SKILL.md. The fix is unsafe, since a copy no longer
    follows its original.

    Before:

        ==> /skills/report/SKILL.md -> ../report.txt <==
        ==> /skills/report.txt <==
        Totals sales.

    After:

        ==> /skills/report/SKILL.md <==
        Totals sales.
        ==> /skills/report.txt <==
        Totals sales.
    """
    target = skill.tree.link_target(skill.entry)
    if (
        target
        and skill.form == "folder"
        and skill.document.text
        and (harm := verdict("linked_entry_file", skill.hosts))
    ):
        steps = Link(skill.entry, target, None), Write(skill.entry, None, skill.document.data)
        fix = Fix("Replace the link with a copy", operations=steps)
        yield harm.finding(
            skill.entry, None, f"The file is a link to `{target}`", "Link the whole folder instead.", fix
        )
