"""The skills and commands that a host finds from here."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from skilllint.catalog.available import copies, offered_by
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.hosts.kinds import CLAUDE_PLUGIN
from skilllint.hosts.known import CLAUDE, CODEX
from skilllint.hosts.listing import in_claudes_order
from skilllint.hosts.plugins import listed_commands
from skilllint.hosts.roots import Root, plugin_roots, project_folders, project_roots
from skilllint.model.caching import derived
from skilllint.model.machine import Machine
from skilllint.model.paths import basename, join
from skilllint.model.tree import Tree


class CommandFiles(NamedTuple):
    commands: list[Subject]
    sources: list[str]  # the folders and manifests that say which there are


def offers(catalog: Catalog, host: str, without: Collection[Subject] = ()) -> list[Subject]:
    """List what the host finds, in its own order, including what is hidden from its model.

    The skills in `without` count as gone, so whatever they shadowed is listed in their place.
    """
    gone = {skill.real for skill in without}
    offered = [
        [skill for skill in same if offered_by(skill, host, catalog) and skill.real not in gone]
        for same in copies(catalog).values()
    ]
    if host != CLAUDE:  # Codex lists every copy of a name
        return [skill for same in offered for skill in (same if host == CODEX else same[:1])]
    skills = [skill for same in offered for skill in same if basename(skill.entry) == ENTRY_FILE]
    return in_claudes_order(skills, command_files(catalog).commands)


def claude_catalog(tree: Tree, machine: Machine) -> Catalog:
    """Claude Code's own roots, whichever ones the look-ups have been pointed at."""
    roots = [Root(f"{machine.claude}/skills", (CLAUDE,), "user", installed=True)]
    roots += [root for root in (*project_roots(tree, machine), *plugin_roots(tree, machine)) if CLAUDE in root.hosts]
    return Catalog(tree, machine, roots, deep=False)


def claude_folders(machine: Machine) -> list[str]:
    return [machine.claude, *(join(folder, ".claude") for folder in project_folders(machine))]


@derived
def command_files(catalog: Catalog) -> CommandFiles:
    tree, machine = catalog.tree, catalog.machine
    tops, sources = [f"{folder}/commands" for folder in claude_folders(machine)], []
    for plugin in dict.fromkeys(root.package.path for root in catalog.roots if root.package and CLAUDE in root.hosts):
        sources.append(f"{plugin}/{CLAUDE_PLUGIN}")
        listed = listed_commands(tree, plugin)
        tops += [machine.absolute(path, plugin) for path in (["commands"] if listed is None else listed)]
    seen: set[str | None] = {None}

    def pages(path: str) -> Iterator[str]:
        sources.append(path)
        if tree.kind(path) == "file":
            if path.endswith(".md"):
                yield path
        elif (real := tree.real(path)) not in seen:
            seen.add(real)
            names = tree.listing(path)
            for name in [ENTRY_FILE] if ENTRY_FILE in names else sorted(names):
                yield from pages(join(path, name))

    return CommandFiles([catalog.file(path) for top in tops for path in pages(top)], sources)
