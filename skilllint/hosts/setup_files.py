"""What the hosts load beside skills: agents, commands, settings, hooks, servers and instructions.

Each function lists files, and folders of pages, that are there.
"""

from collections.abc import Iterable

from skilllint.hosts import kinds
from skilllint.hosts.claude_state import has_something_to_judge
from skilllint.hosts.kinds import Home, locations_in
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI
from skilllint.hosts.other_plugins import codex_hook_files
from skilllint.hosts.packages import Package
from skilllint.hosts.plugins import declarations_in
from skilllint.hosts.roots import project_folders
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, join
from skilllint.model.tree import Tree

_INSTRUCTIONS: dict[Home, str] = {
    "claude": "CLAUDE.md",
    "codex": "AGENTS.md",
    "gemini": "GEMINI.md",
    "opencode": "AGENTS.md",
}
_AT_A_PROJECTS_TOP = (".mcp.json", "CLAUDE.local.md", *dict.fromkeys(_INSTRUCTIONS.values()))


def user_homes(machine: Machine) -> dict[str, Home]:
    """Give each folder in which a host keeps the user's own setup."""
    return {
        machine.claude: "claude",
        machine.codex: "codex",
        f"{machine.home}/.gemini": "gemini",
        f"{machine.config}/opencode": "opencode",
        f"{machine.home}/.opencode": "opencode",
    }


def user_files(tree: Tree, machine: Machine) -> list[str]:
    """Claude Code reads `~/.mcp.json` in every project that lies below it."""
    paths = [path for folder, home in user_homes(machine).items() for path in _in_home(folder, home)]
    paths += [machine.claude_state] if has_something_to_judge(tree, machine) else []
    return _present(tree, [*paths, join(machine.home, ".mcp.json")])


def project_files(tree: Tree, machine: Machine) -> list[str]:
    paths = []
    for folder in project_folders(machine):
        paths += [join(folder, name) for name in _AT_A_PROJECTS_TOP]
        paths += [path for home in _INSTRUCTIONS for path in _in_home(join(folder, f".{home}"), home)]
    return _present(tree, paths)


def package_files(tree: Tree, package: Package) -> list[str]:
    """A package may be made for several hosts. This copy counts only for the one that installed and loads it."""
    top, paths = package.path, list[str]()
    if CLAUDE in package.hosts:
        paths += [join(top, location) for location in (kinds.CLAUDE_PLUGIN, *locations_in("plugin"))]
        for declaration in declarations_in(tree, top):
            if declaration.folder == top and declaration.plugin().name == package.prefix:
                paths += [path for path in declaration.listed_files() if inside(path, top)]
    if CODEX in package.hosts:
        paths += [join(top, location) for location in (kinds.CODEX_PLUGIN, kinds.ROOT_PLUGIN, kinds.ROOT_SERVERS)]
        paths += codex_hook_files(tree, top)
    if GEMINI in package.hosts:
        paths += [join(top, location) for location in (kinds.GEMINI_EXTENSION, *locations_in("extension"))]
    return _present(tree, paths)


def _in_home(folder: str, home: Home) -> list[str]:
    locations = (*locations_in(home), *kinds.STRAYS.get(home, ()), _INSTRUCTIONS[home])
    return [join(folder, location) for location in locations]


def _present(tree: Tree, paths: Iterable[str]) -> list[str]:
    return [path for path in dict.fromkeys(paths) if tree.entry(path)]
