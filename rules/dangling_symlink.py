from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Link, Subject, rule
from skilllint.api.hosts import verdict
from skilllint.api.paths import basename, inside, parent, relative
from skilllint.api.prose import without_dots
from skilllint.fixers.paths import link_target


@rule("error", fixable=True)
def dangling_symlink(skill: Subject, context: Context) -> Iterator[Finding]:
    """A symbolic link in a skill, or one that stands for a skill, leads nowhere.

    It is listed like any file and cannot be opened. Every host drops a skill whose folder or
    SKILL.md is such a link. The fix is a guess: the one path in the collection that ends as the link does.
    In a repository it writes a relative link, which holds in every checkout, and only to a path in that repository.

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
        if not tree.exists(link) and (target := tree.link_target(link)):
            cause = f"The link `{basename(link)}` points at `{target}`, which does not resolve"
            harm = verdict("no_entry_file", skill.hosts if link in (skill.folder, skill.entry) else ())
            yield harm.finding(
                link,
                None,
                cause,
                "Aim it at the right place, or remove it.",
                _fix(link, target, skill, context.catalog),
            )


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
    is_personal = skill.place.installed and not repository
    aimed = link_target(place, meant, target) if is_personal else relative(meant, parent(place))
    return Fix(f"Aim it at `{aimed}`", operations=(Link(link, target, aimed),))
