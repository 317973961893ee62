"""The skills that an agent can reach from here, and which copy of a name wins."""

from collections import defaultdict
from collections.abc import Sequence

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.listing import offered_by
from skilllint.catalog.subject import Subject
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI, titles
from skilllint.hosts.roots import Root, installed_roots, project_roots
from skilllint.model.errors import UsageError
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage
from skilllint.model.tree import Tree


def search_roots(tree: Tree, machine: Machine, given: Sequence[str] = ()) -> list[Root]:
    """Strongest first: project, then user, then plugin. Roots that the user gives replace them all."""
    for path in given:
        if tree.kind(machine.absolute(path)) != "folder":
            raise UsageError(f"The root {path} is not a folder.")
    if given:
        return [Root(machine.absolute(path)) for path in given]
    return project_roots(tree, machine) + installed_roots(tree, machine)


def open_catalog(tree: Tree, machine: Machine, given: Sequence[str] = ()) -> Catalog:
    return Catalog(tree, machine, search_roots(tree, machine, given), deep=bool(given))


def copies(catalog: Catalog) -> dict[str, list[Subject]]:
    """The skills of each name, with the winner first."""
    order = {top: index for index, top in reversed(list(enumerate(catalog.tops)))}

    def rank(skill: Subject) -> tuple[int, int, str]:
        tops = (order[folder] for path in (skill.folder, *skill.aliases) for folder in lineage(path) if folder in order)
        return min(tops, default=len(order)), skill.folder.count("/"), skill.folder

    by_id = defaultdict(list)
    for skill in catalog.skills:
        by_id[skill.id].append(skill)
    return {name: sorted(found, key=rank) if len(found) > 1 else found for name, found in sorted(by_id.items())}


def shadow_message(loser: Subject, winner: Subject, catalog: Catalog) -> str:
    message = f"Shadowed by the {winner.tier} copy at {catalog.machine.tilde(winner.folder)}."
    if loser.tier == "plugin" and loser.place.plugin:
        host = titles(loser.place.root.hosts if loser.place.root else ()) or "Its host"
        return f"{message} {host} still offers this one as `{loser.place.plugin.name}:{loser.id}`."
    hosts = [
        host
        for host in (CLAUDE, CODEX, GEMINI)
        if offered_by(loser, host, catalog)
        and (not offered_by(winner, host, catalog) or (host == CLAUDE and loser.tier == "user"))
    ]
    return f"{message} {titles(hosts)} would use this copy instead." if hosts else message
