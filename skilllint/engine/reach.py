"""Which files a fix may change."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from skilllint.catalog.layout import is_submodule
from skilllint.changes.plan import INSTALLED
from skilllint.hosts.roots import plugin_roots
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, lineage
from skilllint.model.tree import Tree
from skilllint.project import Project
from skilllint.scripts.launches import launches

Reach = Callable[[str], bool]  # it is asked about a path whose links have been followed


def named_paths(project: Project, also: Iterable[str] = ()) -> Reach:
    """What the user asked to lint, but no repository below that, and not the file that Claude Code keeps rewriting."""
    tree, state = project.tree, project.machine.claude_state
    allowed = {tree.real(path) if tree.kind(path) == "folder" else tree.physical(path) for path in project.paths}
    allowed.update(also)

    def reaches(path: str) -> bool:
        nearest = next((each for each in lineage(path) if each in allowed or is_submodule(tree, each)), None)
        return nearest is not None and nearest in allowed and path != tree.real(state)

    return reaches


def users_own(project: Project) -> Reach:
    """Also what is linked in and the scripts that hooks start, but nothing that a host has installed."""

    @cache
    def bounds() -> tuple[Reach, list[str]]:
        also = (path for path in _led_to(project) if _is_the_users(path, project))
        return named_paths(project, also), installed_packages(project.tree, project.machine)

    def reaches(path: str) -> bool:
        is_named, packages = bounds()
        return is_named(path) and not any(inside(path, folder) for folder in packages)

    return reaches


def installed_packages(tree: Tree, machine: Machine) -> list[str]:
    """List the real folders whose files the hosts replace at the next update."""
    folders = [root.package.path if root.package else root.path for root in plugin_roots(tree, machine)]
    folders += [f"{machine.claude_plugins}/cache", f"{machine.claude_plugins}/marketplaces"]
    return [real for folder in folders if (real := tree.real(folder))]


def _led_to(project: Project) -> Iterator[str]:
    for subject in project.subjects:
        yield subject.real
        for launch in launches(subject, project.catalog) if subject.form == "file" else ():
            targets = (script.ref.target for script in launch.scripts if script.runs)
            yield from (real for target in targets if target and (real := project.tree.real(target)))


def _is_the_users(path: str, project: Project) -> bool:
    """A project's links may be a stranger's, so they are followed only within it."""
    tree = project.tree
    if project.scope != INSTALLED and not inside(path, tree.real(project.scope) or project.scope):
        return False
    return os.access(path, os.W_OK) and not any(is_submodule(tree, folder) for folder in lineage(path))
