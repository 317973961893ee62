import re
from collections.abc import Collection, Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Move, Subject, derived, rule
from skilllint.catalog.available import is_direct, offered_by
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.known import MAX_CODEX_DEPTH, RESERVED_FOLDERS
from skilllint.hosts.naming import name_problem
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import inside, lineage, parent, relative


@rule("error", fixable=True)
def misplaced_skill(skill: Subject, context: Context) -> Iterator[Finding]:
    """The skill is in a host's folder of skills, but not where the host looks for it.

    Claude Code and Gemini CLI read only `<root>/<name>/SKILL.md`, so they miss a skill in a category
    folder or inside another skill. No host loads a loose `<root>/<name>.md`. Where the place
    looks deliberate, as in `archive/`, it is an info. The fix moves the skill. It is unsafe, and is not offered where a
    plugin lists its skills by path.

    Before:

        ==> finance/report/SKILL.md <==
        Totals sales.

    After:

        ==> report/SKILL.md <==
        Totals sales.
    """
    root = skill.place.root
    if not root or skill.form not in ("folder", "loose") or not (misplacement := _misplacement(skill, root.path)):
        return
    fault, cause = misplacement
    hosts = [host for host in root.hosts if host in skill.hosts]
    if skill.aliases:  # a link may put it in reach
        hosts = [host for host in hosts if not offered_by(skill, host, context.catalog)]
    if harm := verdict(fault, hosts):
        folders = [folder for folder in lineage(parent(skill.folder)) if inside(folder, root.path)]
        outer = [folder for folder in folders if ENTRY_FILE in skill.tree.listing(folder)]
        finding = harm.finding(skill.entry, None, cause, f"Move it to `<root>/{skill.id.lstrip('.')}/{ENTRY_FILE}`.")
        if _is_deliberate(skill, root.path, outer, context.catalog):
            yield finding._replace(severity="info")
        elif _declared(skill) and not outer:
            yield finding._replace(severity="warning", suggestion="Add it to `skills` in the plugin's manifest.")
        else:
            yield (finding._replace(severity="warning") if outer else finding._replace(fix=_fix(skill, root.path)))


def _misplacement(skill: Subject, root: str) -> tuple[str, str] | None:
    if skill.form == "loose":
        return "no_entry_file", "The skill is a loose file"
    if is_direct(skill, root, skill.folder):
        return ("dot_folder", "The folder's name starts with a dot") if skill.id.startswith(".") else None
    above = relative(parent(skill.folder), root)
    if skill.place.installed and above in RESERVED_FOLDERS:  # the host's own copies, which it loads from there
        return None
    fault = "nested_deeply" if above.count("/") + 1 >= MAX_CODEX_DEPTH else "nested"
    return "below_dot_folder" if "/." in f"/{above}" else fault, f"The skill is nested in `{above}/`"


def _is_deliberate(skill: Subject, root: str, outer: list[str], catalog: Catalog) -> bool:
    """It is put away, in a folder that a plugin's list leaves out, or a page of the skill around it."""
    if (
        re.match(r"_|(archived?|disabled|deprecated|drafts?|old)/", relative(skill.folder, root))
        and parent(skill.folder) != root
    ):
        return True
    if skill.place.plugin and skill.tree.exists(f"{skill.place.plugin.path}/commands/{skill.id}.md"):
        return True  # it is that command's twin, for a host that does look there
    groups = _listed_groups(catalog, _declared(skill), root)
    if groups and parent(skill.folder) not in groups:
        return True
    return any(f"{skill.id}/{ENTRY_FILE}" in skill.read(f"{folder}/{ENTRY_FILE}").text for folder in outer)


@derived
def _listed_groups(catalog: Catalog, declared: Collection[str], root: str) -> set[str]:
    return {parent(path) for path in declared if inside(path, root) and path != root}


def _declared(skill: Subject) -> Collection[str]:
    return skill.place.plugin.declared if skill.place.plugin else ()


def _fix(skill: Subject, root: str) -> Fix | None:
    place = f"{root}/{skill.id}"
    if skill.tree.entry(place) or name_problem(skill.id) or not _self_contained(skill):
        return None
    move = Move(skill.folder, f"{place}/{ENTRY_FILE}" if skill.form == "loose" else place)
    return Fix(f"Move it to `{skill.id}/{ENTRY_FILE}`", operations=(move,))


def _self_contained(skill: Subject) -> bool:
    """Whether it can change depth without breaking a relative path or link."""
    links = [skill.folder, *(f"{skill.folder}/{name}" for name in skill.contents)]
    return not any(map(skill.tree.link_target, links)) and not any("../" in page.text for page in skill.markdown())
