from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.known import RESERVED_FOLDERS
from skilllint.hosts.outcomes import verdict


@rule("error")
def reserved_name(skill: Subject, context: Context) -> Iterator[Finding]:
    """The folder has a name that a host keeps for itself.

    Claude Code does not load a skill from a folder named `synced`, in any letter case.

    Before:

        ==> synced/SKILL.md <==
        Lists synced files.

    After:

        ==> synced-files/SKILL.md <==
        Lists synced files.
    """
    if skill.id.lower() in RESERVED_FOLDERS and (harm := verdict("reserved_folder", skill.hosts)):
        advice = f"Run `skilllint rename {skill.id} NEW-NAME`."
        yield harm.finding(skill.entry, None, f"The folder name `{skill.id}` is reserved", advice)
