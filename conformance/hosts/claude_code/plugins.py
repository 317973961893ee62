"""A plugin's manifest, and a marketplace. Components can be given in three ways, so there is a sample for each."""

import json
from collections.abc import Mapping
from typing import Any

from conformance.formats import CASE, Format
from conformance.hosts.claude_code.loading import BASE_PLUGIN, load_marketplaces, load_plugins
from conformance.hosts.claude_code.servers import LANGUAGE_SERVER, STDIO

_MANIFEST, _MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"


def _page(part: str) -> str:
    return f"---\nname: {CASE}-{part}\ndescription: Counts the bees for the {part}.\n---\nCount the bees.\n"


_PERSON = {"name": "The keepers", "email": "keepers@hive.invalid", "url": "https://hive.invalid"}
_ABOUT = {
    "$schema": "https://hive.invalid/schema.json",
    "displayName": "Hive",
    "version": "1.0.0",
    "description": "Counts bees.",
    "author": _PERSON,
    **dict.fromkeys(("homepage", "repository"), "https://hive.invalid"),
    "license": "MIT",
    "keywords": ["bees"],
    "metadata": {},
    "defaultEnabled": True,
}
_LABELS = {"title": "Hive", "description": "The hive to count."}
_OPTIONS = {
    "token": {"type": "string", **_LABELS, "sensitive": True, "required": False, "multiple": False},
    "side": {"type": "string", **_LABELS, "options": ["north", "south"], "default": "north"},
    "frames": {"type": "number", **_LABELS, "default": 8, "min": 1, "max": 10},
}
_MONITOR = {"name": "swarm", "command": "true", "description": "Watches for a swarm.", "when": "always"}
_HOOKS = {"SessionEnd": []}
_SKILL = {f"skills/{CASE}-skill/SKILL.md": _page("skill")}
_FILES = {
    **_SKILL,
    f"more/{CASE}-extra/SKILL.md": _page("extra"),
    f"more/{CASE}-command.md": _page("command"),
    f"more/{CASE}-agent.md": _page("agent"),
    "more/style.md": _page("style"),
    "more/hooks.json": json.dumps({"hooks": _HOOKS}),
    "more/servers.json": json.dumps({"mcpServers": {f"{CASE}-stdio": STDIO}}),
    "more/languages.json": json.dumps({"hive": LANGUAGE_SERVER}),
    "more/monitors.json": json.dumps([_MONITOR]),
    "more/themes/honey.json": json.dumps({"name": "Honey", "base": "dark", "overrides": {}}),
    "more/workflows/README.txt": "There are none yet.\n",
}
_PATHS = {
    "skills": f"./more/{CASE}-extra",
    "commands": f"./more/{CASE}-command.md",
    "agents": f"./more/{CASE}-agent.md",
    "hooks": "./more/hooks.json",
    "mcpServers": "./more/servers.json",
    "lspServers": "./more/languages.json",
    "outputStyles": "./more/style.md",
    "workflows": "./more/workflows",
}
_LISTS = {key: [path] for key, path in _PATHS.items()}
_KEYS = {"extra": "skills", "command": "commands", "agent": "agents", "stdio": "mcpServers", "lsp": "lspServers"}
_COMMAND = {"description": "Counts.", "argumentHint": "[hive]", "model": "sonnet", "allowedTools": ["Read"]}
_INLINE = {
    "commands": {f"{CASE}-command": {"source": _PATHS["commands"], **_COMMAND}},
    "hooks": _HOOKS,
    "mcpServers": {f"{CASE}-stdio": STDIO},
    "lspServers": {"hive": LANGUAGE_SERVER},
}
_INLINE_PARTS = {
    "command": f"commands/{CASE}-command",
    "stdio": f"mcpServers/{CASE}-stdio",
    "lsp": "lspServers/hive",
}
_SETUP = {
    "userConfig": _OPTIONS,
    "settings": {},
    "channels": [{"server": "post", "displayName": "Post", "userConfig": {"box": {"type": "string", **_LABELS}}}],
}


def _manifest(
    name: str, fields: Mapping[str, Any], parts: Mapping[str, str], around: Mapping[str, str] = _FILES
) -> Format:
    sample = {"name": CASE, **fields}
    return Format(name, _MANIFEST, sample, load_plugins, {"skill": "", **parts}, around, ("name",), batch=100)


def _marketplace(name: str, fields: Mapping[str, Any], parts: Mapping[str, str]) -> Format:
    sample = {"name": CASE, "owner": _PERSON, **fields}
    around = {f"hive/{path}": text for path, text in _FILES.items()}
    names = ("name", *(f"plugins/{index}/name" for index in range(len(fields["plugins"]))))
    return Format(name, _MARKETPLACE, sample, load_marketplaces, parts, around, names, batch=100)


def _in_the_entry(parts: Mapping[str, str]) -> dict[str, str]:
    return {"skill": "plugins/0", **{part: f"plugins/0/{field}" for part, field in parts.items()}}


_ENTRY = {"name": CASE, "source": "./hive"}
_SIGNALS = {
    "cwd": ["hives/**"],
    "cli": ["hive"],
    "hosts": ["hive.invalid"],
    "filesRead": ["**/*.hive"],
    "manifestDeps": [{"file": "package.json", "pattern": "hive"}],
}
_LISTING = {
    "category": "farming",
    "tags": ["bees"],
    "strict": True,
    "relevance": {"topic": "Bees", "signals": _SIGNALS},
}
_CATALOG = {
    "$schema": "https://hive.invalid/schema.json",
    "description": "Plugins for keepers.",
    "version": "1.0.0",
    "metadata": {"pluginRoot": "./plugins", "description": "Plugins for keepers.", "version": "1.0.0"},
    "allowCrossMarketplaceDependenciesOn": ["orchard"],
    "forceRemoveDeletedPlugins": False,
    "renames": {"skep": CASE},
}
_PINNED = {"ref": "main", "sha": "a" * 40}
_SOURCES = {
    "github": {"repo": "keepers/hive", **_PINNED},
    "url": {"url": "https://hive.invalid/hive.git", **_PINNED},
    "git-subdir": {"url": "https://hive.invalid/hive.git", "path": "hive", **_PINNED},
    "npm": {"package": "@keepers/hive", "version": "1.0.0", "registry": "https://hive.invalid"},
    "archive": {"url": "https://hive.invalid/hive.zip", "sha256": "a" * 64},
    "command": {"command": "true", "timeout": 60, "mode": "copy"},
}
# A dependency is judged by the marketplace that lists the plugin.
_WITH_A_BASE = {
    "name": "inline",
    "owner": _PERSON,
    "plugins": [{"name": CASE, "source": "./"}, {"name": BASE_PLUGIN, "source": {"source": "npm", "package": "base"}}],
}

FORMATS = (
    _manifest(
        "plugin",
        {**_ABOUT, **_PATHS, **_SETUP, "experimental": {"themes": "./more/themes", "monitors": "./more/monitors.json"}},
        _KEYS,
    ),
    _manifest(
        "plugin-lists",
        {**_LISTS, "experimental": {"themes": ["./more/themes"], "monitors": [_MONITOR], "evals": "./more"}},
        {part: f"{key}/0" for part, key in _KEYS.items()},
    ),
    _manifest("plugin-inline", {**_INLINE, "themes": "./more/themes", "monitors": [_MONITOR]}, _INLINE_PARTS),
    _manifest(
        "plugin-written-command",
        {"commands": {f"{CASE}-command": {"content": "Count the bees."}}},
        {"command": _INLINE_PARTS["command"]},
    ),
    _manifest(
        "plugin-dependencies",
        {"dependencies": [BASE_PLUGIN, {"name": BASE_PLUGIN, "version": "^1.0.0"}]},
        {},
        {**_SKILL, _MARKETPLACE: json.dumps(_WITH_A_BASE)},
    ),
    _marketplace("marketplace", {**_CATALOG, "plugins": [{**_ENTRY, **_ABOUT, **_LISTING}]}, _in_the_entry({})),
    _marketplace(
        "marketplace-paths",
        {"plugins": [{**_ENTRY, **{key: path for key, path in _PATHS.items() if key != "hooks"}}]},
        _in_the_entry(_KEYS),
    ),
    _marketplace("marketplace-inline", {"plugins": [{**_ENTRY, **_INLINE}]}, _in_the_entry(_INLINE_PARTS)),
    _marketplace(
        "marketplace-sources",
        {"plugins": [{"name": kind, "source": {"source": kind, **fields}} for kind, fields in _SOURCES.items()]},
        {kind: f"plugins/{index}" for index, kind in enumerate(_SOURCES)},
    ),
)
