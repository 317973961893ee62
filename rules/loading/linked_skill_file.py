from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.outcomes import verdict


@rule("error")
def linked_skill_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """SKILL.md is a symbolic link.

    Codex follows a linked folder, but not a linked SKILL.md. There is no fix: a copy would no longer
    follow its original, and would lack the files beside it.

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
        yield harm.finding(skill.entry, None, f"The file is a link to `{target}`", "Link the whole folder instead.")
