from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule


@rule("info")
def install_path(skill: Subject, context: Context) -> Iterator[Finding]:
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
    for ref in context.project.path_refs(skill):
        if ref.base != "install" or not ref.target or (key := (ref.document.path, ref.prefix)) in seen:
            continue
        in_place = skill.place.repository and ref.target == f"{skill.place.repository}/{ref.text}"
        is_stale = skill.place.installed and ref.literal and ref.target != ref.literal
        if (
            "/" in ref.path.rstrip("/")
            and ref.prefix.count("/") > 1
            and "CONFIG_DIR" not in ref.prefix
            and not in_place
            and not is_stale
        ):
            seen.add(key)
            message = f"This path works only if `{ref.skill_name}` is installed in `{ref.prefix}`."
            yield Finding(ref.document.path, ref.span, message, "Make it relative to the skill's folder.")
