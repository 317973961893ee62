"""The folders in which skills are installed."""

from typing import Literal, NamedTuple

from skilllint.catalog.host_settings import HostSettings, read_json_object
from skilllint.catalog.hosts import CLAUDE, ROOTS, USER_ROOTS
from skilllint.model.paths import inside, join, lineage
from skilllint.model.places import Places
from skilllint.model.tree import Tree

Tier = Literal["project", "user", "plugin"]


class Root(NamedTuple):
    """A folder of skills. `hosts` scan it; the first of them is the one it is meant for."""

    path: str
    hosts: tuple[str, ...] = ()
    tier: Tier = "project"
    installed: bool = False


def user_roots(places: Places) -> list[Root]:
    """The library and each host's own folder, strongest first."""
    usual = Places({"HOME": places.home}, places.cwd)
    hosts: dict[str, tuple[str, ...]] = {places.library: ()}
    for template, scanners in USER_ROOTS.items():
        path = template.format_map(vars(places))
        hosts[path] = scanners if path == template.format_map(vars(usual)) else scanners[:1]
    chosen = [places.absolute(path) for path in places.words("SKILL_MCP_ROOTS")] or list(hosts)
    return [Root(path, hosts.get(path, ()), "user", installed=True) for path in chosen]


def plugin_roots(tree: Tree, places: Places) -> list[Root]:
    """The skills folders of Claude Code's installed plugins, unless they are switched off."""
    records = read_json_object(tree, f"{places.claude_plugins}/installed_plugins.json")
    records = records.get("plugins", records)
    enabled = HostSettings.here(tree, places).table("enabledPlugins")
    roots = []
    for name, installs in records.items() if isinstance(records, dict) else ():
        if enabled.get(name) is False:
            continue
        for install in installs if isinstance(installs, list) else [installs]:
            path = install.get("installPath") if isinstance(install, dict) else None
            if isinstance(path, str) and install.get("projectPath") in (None, places.project):
                roots.append(Root(places.absolute(f"{path}/skills"), (CLAUDE,), "plugin", installed=True))
    extra = places.words("SKILL_MCP_PLUGIN_ROOTS")
    return roots + [Root(places.absolute(path), (), "plugin", installed=True) for path in extra]


def project_roots(tree: Tree, places: Places) -> list[Root]:
    """Hosts look from the working directory up to the repository's root."""
    start = places.cwd if inside(places.cwd, places.project) else places.project
    folders = [folder for folder in lineage(start) if inside(folder, places.project) and folder != places.home]
    roots = [Root(join(folder, name), hosts) for folder in folders for name, hosts in ROOTS.items()]
    roots += [Root(places.absolute(path)) for path in places.words("SKILL_MCP_PROJECT_ROOTS")]
    return [root for root in roots if tree.kind(root.path) == "folder"]


def installed_roots(tree: Tree, places: Places) -> list[Root]:
    return user_roots(places) + plugin_roots(tree, places)
