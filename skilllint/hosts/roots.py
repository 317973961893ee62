"""The folders in which skills are installed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from skilllint.hosts.known import ROOTS, USER_ROOTS
from skilllint.hosts.packages import Package, packages
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.model.tree import Tree

Tier = Literal["project", "user", "plugin"]


class Root(NamedTuple):
    """A folder of skills. `hosts` scan it; the first of them is the one it is meant for."""

    path: str
    hosts: tuple[str, ...] = ()
    tier: Tier = "project"
    installed: bool = False
    package: Package | None = None
    only: tuple[str, ...] = ()  # if there are any, its other folders are not loaded


def user_roots(machine: Machine) -> list[Root]:
    """The library and each host's own folder, strongest first."""
    usual = Machine({"HOME": machine.home}, machine.cwd)
    hosts: dict[str, tuple[str, ...]] = {machine.library: ()}
    for template, scanners in USER_ROOTS.items():
        path = template.format_map(vars(machine))
        hosts[path] = scanners if path == template.format_map(vars(usual)) else scanners[:1]
    chosen = [machine.absolute(path) for path in machine.words("SKILL_MCP_ROOTS")] or list(hosts)
    return [Root(path, hosts.get(path, ()), "user", installed=True) for path in chosen]


def plugin_roots(tree: Tree, machine: Machine) -> list[Root]:
    """The folders of skills in what the hosts have installed, unless it is switched off."""
    roots = [root for package in packages(tree, machine) for root in _package_roots(package, tree)]
    extra = machine.words("SKILL_MCP_PLUGIN_ROOTS")
    return roots + [Root(machine.absolute(path), (), "plugin", installed=True) for path in extra]


def _package_roots(package: Package, tree: Tree) -> Iterator[Root]:
    """A path that is one skill makes a root of the folder above it, in which nothing else counts."""
    singles = [path for path in package.skills if "SKILL.md" in tree.listing(path)]
    whole = [path for path in package.skills if path not in singles]
    for folder in dict.fromkeys((*whole, *map(parent, singles))):
        only = () if folder in whole else tuple(path for path in singles if parent(path) == folder)
        yield Root(folder, package.hosts, "plugin", True, package, only)


def project_folders(machine: Machine) -> list[str]:
    """Hosts look from the working directory up to the repository's root."""
    start = machine.cwd if inside(machine.cwd, machine.project) else machine.project
    return [folder for folder in lineage(start) if inside(folder, machine.project) and folder != machine.home]


def project_roots(tree: Tree, machine: Machine) -> list[Root]:
    roots = [Root(join(folder, name), hosts) for folder in project_folders(machine) for name, hosts in ROOTS.items()]
    roots += [Root(machine.absolute(path)) for path in machine.words("SKILL_MCP_PROJECT_ROOTS")]
    return [root for root in roots if tree.kind(root.path) == "folder"]


def installed_roots(tree: Tree, machine: Machine) -> list[Root]:
    return user_roots(machine) + plugin_roots(tree, machine)
