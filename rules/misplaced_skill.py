from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Skill, rule
from skilllint.catalog.hosts import MAX_CODEX_DEPTH, verdict
from skilllint.catalog.listing import is_direct, offered_by
from skilllint.catalog.naming import name_problem
from skilllint.catalog.skill import ENTRY_FILE
from skilllint.model.operations import Move
from skilllint.model.paths import inside, lineage, parent, relative


@rule("error", fixable=True)
def misplaced_skill(skill: Skill, context: Context) -> Iterator[Finding]:
    """The skill is in a host's root, but not where the host looks.

    Claude Code and Gemini CLI read only `<root>/<name>/SKILL.md`, so they miss a skill in a category
    folder or inside another skill. No host loads a loose `<root>/<name>.md`.

    Before:

        ==> finance/report/SKILL.md <==
        Totals sales.

    After:

        ==> report/SKILL.md <==
        Totals sales.
    """
    root = skill.root
    if not root or skill.form not in ("folder", "loose") or not inside(skill.folder, root.path):
        return
    place = f"{root.path}/{skill.id}"
    if skill.form == "loose":
        fault, cause, move = (
            "no_entry_file",
            "The skill is a loose file",
            Move(skill.entry, f"{place}/{ENTRY_FILE}"),
        )
    elif is_direct(skill, root.path, skill.folder):
        if not skill.id.startswith("."):
            return
        fault, cause, move = "dot_folder", "The folder's name starts with a dot", None
    else:
        above = relative(parent(skill.folder), root.path)
        deep = "nested_deeply" if above.count("/") + 1 >= MAX_CODEX_DEPTH else "nested"
        fault = "below_dot_folder" if "/." in f"/{above}" else deep
        cause, move = f"The skill is nested in `{above}/`", Move(skill.folder, place)
    hosts = [host for host in root.hosts if host in skill.hosts]
    if skill.aliases:  # a link may put it in reach
        hosts = [host for host in hosts if not offered_by(skill, host, context.catalog)]
    if harm := verdict(fault, hosts):
        holders = (folder for folder in lineage(parent(skill.folder)) if inside(folder, root.path))
        within_skill = any(ENTRY_FILE in skill.tree.listing(folder) for folder in holders)
        movable = (
            move
            and not within_skill
            and not skill.tree.entry(place)
            and not name_problem(skill.id)
            and _self_contained(skill)
        )
        fix = Fix(f"Move it to `{skill.id}/{ENTRY_FILE}`", operations=(move,)) if move and movable else None
        finding = harm.finding(
            skill.entry, None, cause, f"Move it to `<root>/{skill.id.lstrip('.')}/{ENTRY_FILE}`.", fix
        )
        yield finding._replace(severity="warning") if within_skill else finding


def _self_contained(skill: Skill) -> bool:
    """Whether it can change depth without breaking a relative path or link."""
    links = [skill.folder, *(f"{skill.folder}/{name}" for name in skill.contents)]
    return not any(map(skill.tree.link_target, links)) and not any(
        "../" in page.text for page in skill.markdown()
    )
