"""The plugins and extensions that hosts have installed, from the records that each was seen to keep."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from skilllint.hosts.claude_settings import HostSettings, read_json_object
from skilllint.hosts.codex import codex_config
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN, GEMINI_EXTENSION
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI
from skilllint.model.json_values import as_list, as_table, as_texts
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, normal
from skilllint.model.tree import Tree


class Package(NamedTuple):
    """An installed plugin or extension.

    Each path in `skills` is a skill or a folder of them. `prefix` is what its host puts before their names.
    """

    path: str
    prefix: str | None
    hosts: tuple[str, ...]
    skills: tuple[str, ...]


def packages(tree: Tree, machine: Machine) -> list[Package]:
    return [*_claude_plugins(tree, machine), *_codex_plugins(tree, machine), *_gemini_extensions(tree, machine)]


def claude_installs(tree: Tree, machine: Machine) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield `NAME@MARKETPLACE` and the record of each plugin that is installed for the user or for this project."""
    records = read_json_object(tree, f"{machine.claude_plugins}/installed_plugins.json")
    for key, installs in as_table(records.get("plugins", records)).items():
        for install in map(as_table, as_list(installs) or [installs]):
            is_here = install.get("projectPath") in (None, machine.project)
            if is_here and isinstance(install.get("installPath"), str):
                yield key, install


def _claude_plugins(tree: Tree, machine: Machine) -> Iterator[Package]:
    """A plugin that the settings do not mention can be looked up, but Claude Code does not load it."""
    installs = list(claude_installs(tree, machine))
    enabled = HostSettings.here(tree, machine).table("enabledPlugins") if installs else {}
    for key, install in installs:
        if enabled.get(key) is not False:
            path, name = machine.absolute(install["installPath"]), key.partition("@")[0]
            manifest = read_json_object(tree, f"{path}/{CLAUDE_PLUGIN}")
            entry = as_table(install.get("entryDeclarations")) or _own_marketplace_entry(tree, path, name)
            skills = _claude_skills(tree, path, manifest, entry)
            yield Package(path, str(manifest.get("name") or name), (CLAUDE,) if key in enabled else (), skills)


def _own_marketplace_entry(tree: Tree, path: str, name: str) -> dict[str, Any]:
    """Find the plugin's entry in the marketplace that it holds itself. Older versions do not record the entry."""
    entries = read_json_object(tree, f"{path}/{CLAUDE_MARKETPLACE}").get("plugins")
    listed = map(as_table, as_list(entries))
    return next(({**each, "relativeSource": each.get("source")} for each in listed if each.get("name") == name), {})


def _claude_skills(tree: Tree, path: str, manifest: dict[str, Any], entry: dict[str, Any]) -> tuple[str, ...]:
    listed = _folders_named(tree, path, entry.get("skills"))
    if listed and entry.get("relativeSource") in (".", "./"):
        return listed
    declared = (*_folders_named(tree, path, manifest.get("skills")), *listed)
    is_one_skill = not declared and "SKILL.md" in tree.listing(path) and "skills" not in tree.listing(path)
    return (path,) if is_one_skill else (f"{path}/skills", *declared)


def _codex_plugins(tree: Tree, machine: Machine) -> Iterator[Package]:
    """Of the versions in its cache, Codex runs the highest."""
    cache = f"{machine.codex}/plugins/cache"
    for key, settings in as_table(codex_config(tree, machine).get("plugins") if tree.listing(cache) else {}).items():
        name, _, marketplace = key.partition("@")
        versions = tree.listing(f"{cache}/{marketplace}/{name}")
        if versions and as_table(settings).get("enabled") is not False:
            newest = max(versions, key=_numbers_in)
            path = f"{cache}/{marketplace}/{name}/{newest}"
            manifests = (read_json_object(tree, f"{path}/.{host}-plugin/plugin.json") for host in ("codex", "claude"))
            declared = _folders_named(tree, path, next(filter(None, manifests), {}).get("skills"))
            yield Package(path, name, (CODEX,), declared or (f"{path}/skills",))


def _numbers_in(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _gemini_extensions(tree: Tree, machine: Machine) -> Iterator[Package]:
    """The last pattern that covers the working directory decides, and `!` switches the extension off."""
    folder = f"{machine.home}/.gemini/extensions"
    switches = read_json_object(tree, f"{folder}/extension-enablement.json")
    for name in sorted(tree.listing(folder)):
        manifest = read_json_object(tree, f"{folder}/{name}/{GEMINI_EXTENSION}")
        patterns = as_texts(as_table(switches.get(str(manifest.get("name")))).get("overrides"))
        covering = [each for each in patterns if fnmatchcase(f"{machine.cwd}/", each.removeprefix("!"))]
        if manifest and not (covering and covering[-1].startswith("!")):
            yield Package(f"{folder}/{name}", None, (GEMINI,), (f"{folder}/{name}/skills",))


def _folders_named(tree: Tree, top: str, value: object) -> tuple[str, ...]:
    paths = (normal(f"{top}/{text}") for text in as_texts(value))
    return tuple(path for path in paths if inside(path, top) and tree.kind(path) == "folder")
