"""The skills that an agent can reach from here, and which copy of a name wins."""

from collections import defaultdict
from collections.abc import Sequence

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.hosts.codex import codex_switched_off
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI, HOSTS, RESERVED_FOLDERS, titles
from skilllint.hosts.roots import Root, installed_roots, project_roots
from skilllint.model.caching import derived
from skilllint.model.errors import UsageError
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage, parent, relative
from skilllint.model.tree import Tree


def search_roots(tree: Tree, machine: Machine, given: Sequence[str] = ()) -> list[Root]:
    """List the project's roots, then the user's, then the plugins'. Roots that the user gives replace them all."""
    for path in given:
        if tree.kind(machine.absolute(path)) != "folder":
            raise UsageError(f"The root {path} is not a folder.")
    if given:
        return [Root(machine.absolute(path)) for path in given]
    return project_roots(tree, machine) + installed_roots(tree, machine)


def open_catalog(tree: Tree, machine: Machine, given: Sequence[str] = ()) -> Catalog:
    return Catalog(tree, machine, search_roots(tree, machine, given), deep=bool(given))


def copies(catalog: Catalog) -> dict[str, list[Subject]]:
    """Group the skills by name, with the winner first."""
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


def offered_by(skill: Subject, host: str, catalog: Catalog) -> bool:
    """Whether the skill is where the host finds it, and is not switched off."""
    off = _off_in_codex(catalog) if host == CODEX else None
    if off and not off.isdisjoint((skill.entry, f"{skill.real}/{ENTRY_FILE}", skill.name)):
        return False
    return any(
        host in root.hosts and (HOSTS[host].nests or is_direct(skill, root.path, path))
        for root, path in catalog.roots_of(skill)
    )


def is_direct(skill: Subject, root: str, path: str) -> bool:
    """Whether a host that does not search subfolders finds the skill. Claude Code also loads what it has synced."""
    is_synced = skill.tier == "user" and relative(parent(path), root).partition("/")[0] in RESERVED_FOLDERS
    return parent(path) == root or is_synced or bool(skill.place.plugin and skill.place.plugin.declares(path))


@derived
def _off_in_codex(catalog: Catalog) -> set[str]:
    """The user's settings count only beside the user's skills, so that they never change a repository's result."""
    return codex_switched_off(catalog.tree, catalog.machine) if catalog.installed else set()


@derived
def by_root(catalog: Catalog) -> dict[str, list[Subject]]:
    """Group the skills that are offered together: those of one root, or else of one folder."""
    groups: dict[str, dict[Subject, None]] = defaultdict(dict)
    for skill in catalog.skills:
        for key in [root.path for root, _ in catalog.roots_of(skill)] or [parent(skill.folder)]:
            groups[key][skill] = None
    return {key: list(skills) for key, skills in groups.items()}
