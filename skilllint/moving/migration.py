"""Deciding which entries of a folder can go into the library, and what must be rewritten if they do."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.host_settings import HostSettings
from skilllint.catalog.hosts import RESERVED_FOLDERS
from skilllint.catalog.subject import Subject
from skilllint.engine.pool import map_indexes
from skilllint.model.findings import Edit
from skilllint.model.operations import Link
from skilllint.model.paths import basename, inside, join, lineage, relative
from skilllint.moving.bystanders import host_files
from skilllint.moving.dependents import outsiders, paths_into, preloaded_by
from skilllint.moving.moves import Moves, aim, links_in, reaimed
from skilllint.moving.reliance import Ties, ties_of
from skilllint.moving.rewrites import looks_outside, rewrites


class Migration(NamedTuple):
    moves: Moves
    staying: dict[str, str]  # the reason, by the name of the entry
    edits: list[Edit]
    links: list[Link]


def entries_with_skills(catalog: Catalog, source: str) -> dict[str, list[Subject]]:
    """The skills at or below each entry of `source`. Dot folders and reserved ones belong to the host."""
    entries: dict[str, list[Subject]] = defaultdict(list)
    for skill in catalog.skills:
        for path in (skill.folder, *skill.aliases):
            name = relative(path, source).partition("/")[0] if inside(path, source) else "."
            if not name.startswith(".") and name not in RESERVED_FOLDERS:
                entries[name].append(skill)
    return dict(sorted(entries.items()))


def plan_migration(catalog: Catalog, source: str, destination: str, force: bool, copy: bool) -> Migration:
    """With `copy` the originals remain, so only the copies need rewriting."""
    tree = catalog.tree
    entries = entries_with_skills(catalog, source)
    pages = list(host_files(catalog))
    everyone = [*catalog.skills, *pages]
    examined = dict(zip(everyone, map_indexes(partial(_examine, everyone, catalog), len(everyone)), strict=True))
    staying: dict[str, str] = {}
    together: dict[str, set[str]] = defaultdict(set)
    for name, skills in entries.items():
        for ties in (examined[skill][0] for skill in skills):
            if ties.reliance and not force:
                staying[name] = ties.reliance
            for sibling in (
                ties.siblings & tree.listing(source).keys() - {name} if not tree.link_target(join(source, name)) else ()
            ):
                together[name].add(sibling)
                together[sibling].add(name)
    if not force and not copy:
        for pinned in (*(ties.pinned for ties, _ in examined.values()), _needed_in_place(catalog, source, pages)):
            staying |= {name: reason for name, reason in pinned.items() if name in entries}

    concerned = [skill for skill, (_, outward) in examined.items() if outward]
    links = sorted(set(links_in(catalog)))
    while True:
        _spread(staying, together)
        names = sorted({*entries, *together} - staying.keys())
        moves = Moves(tree, {join(source, name): join(destination, name) for name in names})
        migration, stuck = _follow(catalog, moves, concerned, links, copy)
        if not stuck:
            return migration._replace(staying={name: staying[name] for name in sorted(staying) if name in entries})
        staying |= stuck


def _needed_in_place(catalog: Catalog, source: str, host_pages: list[Subject]) -> dict[str, str]:
    others, tilde = outsiders(catalog), catalog.places.tilde
    agents = preloaded_by([*host_pages, *others])
    return {
        **{need.name: f"{tilde(need.path)} preloads it" for need in agents},
        **{need.name: f"{tilde(need.path)} has its path" for need in paths_into(source, others, catalog)},
        **dict.fromkeys(
            HostSettings.here(catalog.tree, catalog.places).hidden_skills(), "your `skillOverrides` hide it"
        ),
    }


def _examine(skills: list[Subject], catalog: Catalog, index: int) -> tuple[Ties, bool]:
    skill = skills[index]
    return ties_of(skill, catalog), looks_outside(skill, catalog)


def _spread(staying: dict[str, str], together: dict[str, set[str]]) -> None:
    pending = list(staying)
    for name in pending:  # grows as more entries are held back
        for other in sorted(together.get(name, set()) - staying.keys()):
            staying[other] = f"a script needs it to stand beside `{name}`, which stays"
            pending.append(other)


def _follow(
    catalog: Catalog, moves: Moves, skills: list[Subject], links: list[str], copy: bool
) -> tuple[Migration, dict[str, str]]:
    """The edits for these moves, and the entries that cannot move because an edit cannot be made."""
    tree, places = catalog.tree, catalog.places
    own = {tree.real(root.path) for root in catalog.roots if root.tier != "plugin"}
    migration, stuck = Migration(moves, {}, [], []), {}
    for skill in skills:
        for path, edit, cause in rewrites(skill, catalog, moves) if not copy or moves.holder(skill.folder) else ():
            if not edit:
                stuck[basename(cause)] = f"a path in {places.tilde(path)} could not be spelled with the new location"
            elif skill.form == "file" or not own.isdisjoint(lineage(tree.destination(path))):
                migration.edits.append(edit)
            else:
                stuck[basename(cause)] = (
                    f"{places.tilde(path)} would need an edit, and it belongs to a link or a plugin"
                )
    for link in links:
        step = reaimed(tree, link, moves) if not copy or moves.holder(link) else None
        if step and not own.isdisjoint(lineage(link)):
            migration.links.append(step)
        elif step and (target := moves.holder(aim(tree, link))):
            stuck[basename(target)] = f"the link {places.tilde(link)} leads to it, and cannot be re-aimed"
    return migration, stuck
