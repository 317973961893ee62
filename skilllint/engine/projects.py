"""From the paths that a user names to the collections they belong to."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import Any

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.git import Git
from skilllint.catalog.git.checkouts import show_modes_and_links
from skilllint.catalog.git.revisions import show_sparse_files
from skilllint.catalog.layout import Layout
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.changes.plan import INSTALLED
from skilllint.engine.config import find_config, read_config, user_config
from skilllint.hosts.known import HOSTS
from skilllint.hosts.roots import Root, installed_roots
from skilllint.hosts.setup_files import user_homes
from skilllint.model.errors import UsageError
from skilllint.model.machine import Machine
from skilllint.model.paths import basename, common_folder, inside, is_top, lineage, parent
from skilllint.model.settings import Settings
from skilllint.model.tree import Tree
from skilllint.project import Project


def open_projects(
    tree: Tree, machine: Machine, paths: Iterable[str], flags: Mapping[str, Any], config: str | None = None
) -> list[Project]:
    """One project for each collection and settings file. `flags` override the environment and the file."""
    roots = installed_roots(tree, machine)
    layout = Layout(tree, roots, machine)
    targets = _outermost(_target(tree, layout, path, machine) for path in paths)
    scopes = {path: _scope(tree, layout, path, roots, machine) for path in targets}
    return _open(tree, machine, scopes, roots, flags, config)


def open_exactly(
    tree: Tree, machine: Machine, paths: Iterable[str], flags: Mapping[str, Any], installed: Container[str]
) -> list[Project]:
    """No file stands for a skill here. The `installed` paths are judged as such, even if they are in a repository."""
    roots = installed_roots(tree, machine)
    layout = Layout(tree, roots, machine)
    scopes = {
        path: INSTALLED if path in installed else _scope(tree, layout, path, roots, machine)
        for path in _outermost(paths)
    }
    return _open(tree, machine, scopes, roots, flags, None)


def _open(
    tree: Tree,
    machine: Machine,
    scopes: Mapping[str, str],
    installed: list[Root],
    flags: Mapping[str, Any],
    config: str | None,
) -> list[Project]:
    flags = {**flags, "extra_roots": flags.get("extra_roots") or machine.extra_roots()}
    groups: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for path, scope in scopes.items():
        file = config or (user_config(tree, machine) if scope == INSTALLED else find_config(tree, path, machine))
        groups[scope, file].append(path)
    projects = []
    for (scope, file), targets in groups.items():
        settings = with_flags(read_config(tree, file, machine) if file else Settings(root=targets[0]), flags)
        if scope != INSTALLED:
            git = Git(scope, machine.environment)
            show_sparse_files(tree, git)
            show_modes_and_links(tree, git)
        roots = [*(installed if scope == INSTALLED else ()), *_target_roots(tree, targets, settings, installed)]
        tops = [root.path for root in installed if tree.exists(root.path)] if scope == INSTALLED else [scope]
        projects.append(Project(Catalog(tree, machine, roots, tops, settings), targets, scope, file))
    return projects


def with_flags(settings: Settings, flags: Mapping[str, Any]) -> Settings:
    """`--select` starts afresh. `--extend-select` and `--ignore` add to the file's lists, and win over them."""
    given = {key: value for key, value in flags.items() if value}
    if "select" in given:
        settings = settings._replace(extend_select=(), ignore=())
    wanted = given.get("extend_select", ())
    given["extend_select"] = (*settings.extend_select, *wanted)
    given["ignore"] = (*(name for name in settings.ignore if name not in wanted), *given.get("ignore", ()))
    return settings._replace(**given)


def skill_holding(tree: Tree, path: str) -> str | None:
    for folder in lineage(parent(path)):
        entries = tree.listing(folder)
        if ENTRY_FILE in entries or (folder == parent(path) and basename(path).lower() == "skill.md"):
            return folder
        if ".git" in entries:
            break
    return None


def _target(tree: Tree, layout: Layout, path: str, machine: Machine) -> str:
    """A file, or a folder within a skill, stands for that skill."""
    if not tree.entry(path) and not is_top(path):
        raise UsageError(f"{machine.shown(path)} does not exist.")
    if ENTRY_FILE in tree.listing(path) or ".git" in tree.listing(path) or is_top(path):
        return path
    holder = skill_holding(tree, path)
    if holder and tree.kind(path) == "folder" and layout.around(path).repository == holder:
        return path  # a repository that is itself a skill may still have a folder of others
    return holder or path


def _outermost(paths: Iterable[str]) -> list[str]:
    unique = set(paths)
    return sorted(path for path in unique if is_top(path) or unique.isdisjoint(lineage(parent(path))))


def _scope(tree: Tree, layout: Layout, path: str, installed: list[Root], machine: Machine) -> str:
    """The collection in which a path's references are looked up."""
    around = layout.around(path)
    if around.root and around.root.installed:
        return INSTALLED
    if any(inside(root.path, path) and tree.exists(root.path) for root in installed) and not around.repository:
        return INSTALLED
    if around.repository:
        return around.repository
    location = layout.classify(path if tree.kind(path) == "file" else f"{path}/page.md")
    if location.folder in user_homes(machine) or location.home == "state":  # the user's own agents or settings
        return INSTALLED
    if location.home == "claude":
        return location.folder
    if around.plugins:
        return common_folder([path, *(plugin.path for plugin in around.plugins)])
    if around.root:
        return parent(around.root.path)
    return parent(path) if basename(parent(path)) == "skills" or tree.kind(path) == "file" else path


def _target_roots(tree: Tree, paths: list[str], settings: Settings, installed: list[Root]) -> list[Root]:
    """With a target, a folder of skills is judged as that host's root."""
    hosts = tuple(host for host in settings.target if host in HOSTS)
    own = {root.path: root for root in installed}
    return [
        own.get(path, Root(path))._replace(hosts=hosts)
        for path in (paths if hosts else ())
        if ENTRY_FILE not in tree.listing(path)
        and (
            basename(path) == "skills"
            or any(ENTRY_FILE in tree.listing(f"{path}/{name}") for name in tree.listing(path))
        )
    ]
