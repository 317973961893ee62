from collections.abc import Iterator

from skilllint.api import Context, Finding, Skill, rule
from skilllint.references.paths import markdown_uses


@rule("info")
def install_path(skill: Skill, context: Context) -> Iterator[Finding]:
    """A path works in only one install location or profile.

    `~/.claude/skills/...` is wrong in a project, in a plugin, under `CLAUDE_CONFIG_DIR`, and on other
    hosts. Each prefix is reported once in a file.

    Before:

        ==> report/SKILL.md <==
        Run `sh ~/.claude/skills/report/total.sh`.
        ==> report/total.sh <==
        echo 42

    After:

        ==> report/SKILL.md <==
        Run `sh ./total.sh` from this skill's folder.
        ==> report/total.sh <==
        echo 42
    """
    seen = set()
    for use in markdown_uses(skill, context.catalog):
        if use.base != "install" or not use.target or (key := (use.document.path, use.prefix)) in seen:
            continue
        in_place = skill.repository and use.target == f"{skill.repository}/{use.reference.text}"
        is_stale = skill.installed and use.literal and use.target != use.literal
        if (
            "/" in use.path.rstrip("/")
            and use.prefix.count("/") > 1
            and "CONFIG_DIR" not in use.prefix
            and not in_place
            and not is_stale
        ):
            seen.add(key)
            message = f"This path works only if `{use.skill_name}` is installed in `{use.prefix}`."
            yield Finding(use.document.path, use.reference.span, message, "Make it relative to the skill's folder.")
