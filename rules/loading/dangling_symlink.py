from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Link, Subject, derived, rule
from skilllint.fixers.paths import link_target
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import basename, followed, inside, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.references.misses.near_misses import without_dots
from skilllint.rules._audience import is_personal
from skilllint.rules._submodules import is_in_absent_submodule

_HOME = regex(r"(?:[A-Z]:)?/(?:Users|home)/[^/]+/")


@rule("error", fixable=True)
def dangling_symlink(skill: Subject, context: Context) -> Iterator[Finding]:
    """A symbolic link in a skill, or one that takes the place of a skill, leads nowhere.

    It is listed like any file and cannot be opened. Every host drops a skill whose folder or SKILL.md is such a
    link. The fix is a guess: it points the link at the only path in the collection that has the same ending. In a
    repository it writes a relative link, which works in every checkout, and only to a path in that repository.

    Links into the author's home folder, or to skills beside the repository, work on the author's machine and
    usually share one cause. So only the first is a warning, if it replaces a skill that the repository has or that
    a plugin ships. The others are infos. A link into a submodule that is not checked out is left alone.

    Before:

        ==> report/SKILL.md <==
        Totals sales.
        ==> report/total.sh -> ../../ledger/total.sh <==
        ==> ledger/SKILL.md <==
        Keeps the ledger.
        ==> ledger/total.sh <==
        echo 42

    After:

        ==> report/SKILL.md <==
        Totals sales.
        ==> report/total.sh -> ../ledger/total.sh <==
        ==> ledger/SKILL.md <==
        Keeps the ledger.
        ==> ledger/total.sh <==
        echo 42
    """
    tree = skill.tree
    links = [f"{skill.folder}/{name}" for name, node in skill.contents.items() if node.kind == "link"]
    for link in [skill.folder] if skill.form == "dangling" else sorted(links):
        if tree.exists(link) or not (target := tree.link_target(link)):
            continue
        if is_in_absent_submodule(normal(followed(parent(link), target)), skill):
            continue
        cause = f"The link `{basename(link)}` points at `{target}`, which does not resolve"
        harm = verdict("no_entry_file", skill.hosts if link in (skill.folder, skill.entry) else ())
        fix = _fix(link, target, skill, context.catalog)
        finding = harm.finding(link, None, cause, "Point it at the right place, or remove it.", fix)
        if _leaves_its_repository(link, target, skill):
            is_first = skill.form != "dangling" or link == _first_into_a_home(context.catalog)
            finding = finding._replace(severity="warning" if is_first and not is_personal(skill, context) else "info")
        yield finding


def _leaves_its_repository(link: str, target: str, skill: Subject) -> bool:
    """A relative link that stands for a skill counts too, as an installer makes those in `~/.claude/skills`."""
    repository = skill.place.repository
    if not repository or skill.place.installed:
        return False
    is_outside = not inside(normal(followed(parent(link), target)), repository)
    return bool(_HOME.match(target)) or (is_outside and skill.form == "dangling" and "/skills/" in target)


@derived
def _first_into_a_home(catalog: Catalog) -> str | None:
    """Of the links that stand for a skill which others are meant to get."""
    for skill in catalog.survey.subjects:
        target = skill.form == "dangling" and catalog.tree.link_target(skill.folder)
        if (
            target
            and _leaves_its_repository(skill.folder, target, skill)
            and (skill.tier == "plugin" or _fix(skill.folder, target, skill, catalog))
        ):
            return skill.folder
    return None


def _fix(link: str, target: str, skill: Subject, catalog: Catalog) -> Fix | None:
    tree = catalog.tree
    suffix = "/".join(without_dots(target).split("/")[-3:])
    found = {real for path in catalog.paths_ending(suffix) if (real := tree.real(path))}
    if not found:  # a link that stands for a skill of the same name
        found = {each.real for each in catalog.named(basename(link)) if each.id == basename(target.rstrip("/"))}
    if len(found) != 1:
        return None
    place, meant = tree.physical(link), found.pop()
    repository = catalog.layout.around(parent(place)).repository
    if repository and not inside(meant, repository):
        return None
    is_private = skill.place.installed and not repository
    aimed = link_target(place, meant, target) if is_private else relative(meant, parent(place))
    return Fix(f"Point it at `{aimed}`", operations=(Link(link, target, aimed),))
