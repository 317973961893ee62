"""The folders in which skills are installed."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skilllint.hosts.known import CLAUDE, OBSERVED, ROOTS, SKILL_FOLDERS, USER_ROOTS
from skilllint.hosts.outcomes import verdict
from skilllint.hosts.packages import Package, packages
from skilllint.model import system
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.model.tree import Tree

Tier = Literal["project", "user", "plugin"]
_ROOT_ENDINGS = {f"/{path}": hosts for path, hosts in ROOTS.items()}
# Where the folders of `Machine` are, from the home folder or the project, unless a variable moves them.
_USUAL_FOLDERS = {
    "project": "",
    "home": "",
    "claude": ".claude",
    "codex": ".codex",
    "copilot": ".copilot",
    "config": ".config",
}


def _install_prefix() -> str:
    """Make the pattern for a path as a skill spells it, up to the name of an installed skill."""
    holders = dict.fromkeys(parent(path.format_map(_USUAL_FOLDERS)).lstrip("/") for path in SKILL_FOLDERS)
    patterns = [rf"{re.escape(holder)}[\w-]*" for holder in holders]  # people keep a second `.claude-work`
    patterns += ["opencode", "skilllint", r"\S*CONFIG_DIR\S*"]  # these follow a variable, or are one
    on_claude_ai = "^/mnt/skills(?:/public|/user|/examples|/private)?"
    return rf"(?:(?:^|/)(?:{'|'.join(patterns)})/skills?|{on_claude_ai})/"


INSTALL_PREFIX = _install_prefix()


class Root(NamedTuple):
    """A folder of skills. `hosts` scan it; the first of them is the one it is meant for."""

    path: str
    hosts: tuple[str, ...] = ()
    tier: Tier = "project"
    installed: bool = False
    package: Package | None = None
    only: tuple[str, ...] = ()  # if there are any, its other folders are not loaded

    @property
    def is_claudes(self) -> bool:
        return self.hosts[:1] == (CLAUDE,)

    def hides_dot_folder(self, is_a_skill: bool) -> bool:
        """Whether every observed host that scans this root passes over a folder in it that starts with a dot."""
        if self.tier == "plugin":
            return False
        harmed = verdict("dot_folder" if is_a_skill else "below_dot_folder", self.hosts).hosts
        return bool(harmed) and set(harmed) == set(self.hosts).intersection(OBSERVED)


def hosts_that_scan(folder: str) -> tuple[str, ...]:
    """Name the hosts that would look for a project's skills in a folder with this path."""
    if not folder.endswith(("/skills", "/skill")):
        return ()
    return next((hosts for ending, hosts in _ROOT_ENDINGS.items() if folder.endswith(ending)), ())


def user_roots(machine: Machine) -> list[Root]:
    """List the library and each host's own folder. When a variable moves a folder, only its owner follows."""
    usual = Machine({system.HOME_VARIABLE: machine.home}, machine.cwd)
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
