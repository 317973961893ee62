"""A plugin's manifest and hooks, and a marketplace. Each case is a marketplace that offers one plugin of its name."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.formats import CASE, Format, Seen
from conformance.hosts import agent_plugins
from conformance.hosts.agent_plugins import ABOUT, skill_in
from conformance.hosts.codex.server import Server, app_server
from conformance.sandbox import Sandbox

_MANIFEST, _MARKETPLACE = ".codex-plugin/plugin.json", ".agents/plugins/marketplace.json"
_LISTED = {_MARKETPLACE: json.dumps({"name": CASE, "plugins": [{"name": CASE, "source": "./"}]})}
_REMOTE_SOURCES = {
    "url": {"source": "url", "url": "https://example.com/bees.git", "ref": "main", "sha": "a" * 40},
    "git-subdir": {"source": "git-subdir", "url": "https://example.com/bees.git", "path": "./plugins/bees"},
    "npm": {"source": "npm", "package": "bees", "version": "1.0.0", "registry": "https://example.com"},
}


def _address(folder: Path) -> dict[str, str]:
    return {"marketplacePath": str(folder / _MARKETPLACE), "pluginName": folder.name}


def _read(server: Server, folder: Path) -> Seen:
    result, complaint = server.call("plugin/read", **_address(folder))
    if not result:
        return Seen(set(), complaint)
    plugin = result["plugin"]
    loaded = {part for part in ("skill", "hook", "app") if plugin[f"{part}s"]}
    return Seen(loaded | {f"{name.rpartition('-')[2]} server" for name in plugin["mcpServers"]}, complaint)


def _install(server: Server, folders: Sequence[Path]) -> list[Seen]:
    """All are read first, since Codex repeats its warnings about a plugin once that is installed."""
    seen = [_read(server, folder) for folder in folders]
    answers = [server.call("plugin/install", **_address(folder)) for folder in folders]
    return [each if answer.result else Seen(set(), answer.error) for each, answer in zip(seen, answers, strict=True)]


def _observe_plugin(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    with app_server(box) as server:
        return _install(server, folders)


def _observe_servers(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """Nothing is installed, for Codex would then call the remote server."""
    with app_server(box) as server:
        return [_read(server, folder) for folder in folders]


def _observe_hooks(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    with app_server(box) as server:
        _install(server, folders)
        [listed] = server.call("hooks/list").result["data"]
    return [
        Seen(
            {f"{hook['eventName']} {hook['handlerType']}" for hook in listed["hooks"] if folder.name in hook["key"]},
            " ".join(warning for warning in listed["warnings"] if folder.name in warning),
        )
        for folder in folders
    ]


def _observe_marketplace(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """The local plugin is installed, and the remote ones are only listed."""
    with app_server(box) as server:
        listings = [server.call("plugin/list", cwds=[str(folder)], marketplaceKinds=["local"]) for folder in folders]
        installed = _install(server, folders)
    seen = []
    for (listing, warnings), local in zip(listings, installed, strict=True):
        offered = {plugin["name"] for marketplace in listing["marketplaces"] for plugin in marketplace["plugins"]}
        errors = (error["message"] for error in listing["marketplaceLoadErrors"])
        seen.append(Seen(local.loaded | offered, warnings + " ".join(errors)))
    return seen


_STOP = {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}
_LOCAL_SERVER = {"hive-local": {"command": "true"}}
_INTERFACE = {
    **dict.fromkeys(("displayName", "shortDescription", "longDescription", "developerName", "category"), "Bees"),
    **dict.fromkeys(("websiteURL", "privacyPolicyURL", "termsOfServiceURL"), "https://example.com"),
    **dict.fromkeys(("composerIcon", "logo", "logoDark"), "./assets/bee.svg"),
    "screenshots": ["./assets/bee.svg"],
    "capabilities": ["Read"],
    "defaultPrompt": ["Count the bees."],
    "brandColor": "#FFCC00",
}
_PARTS = {
    **skill_in("extra"),
    "parts/hooks.json": json.dumps({"hooks": _STOP}),
    "parts/servers.json": json.dumps({"mcpServers": _LOCAL_SERVER}),
    "parts/apps.json": json.dumps({"apps": {}}),
    "assets/bee.svg": "<svg/>\n",
}
_COMMAND_HOOK = {
    "type": "command",
    "command": "true",
    "commandWindows": "rem",
    "timeout": 5,
    "async": False,
    "statusMessage": "Counting",
    "additionalContextLimit": 100,
}
_TOOL_HOOK = {"type": "mcp_tool", "server": "hive", "tool": "count", "input": {"hive": "north"}, "timeout": 5}
_ENTRY = {
    "name": CASE,
    "source": {"source": "local", "path": "./plugins/bees"},
    "policy": {"installation": "AVAILABLE", "authentication": "ON_INSTALL", "products": ["CODEX"]},
    "category": "Productivity",
}

FORMATS = (
    Format(
        "plugin",
        _MANIFEST,
        {
            "name": CASE,
            **ABOUT,
            "skills": "./extra",
            "hooks": "./parts/hooks.json",
            "mcpServers": "./parts/servers.json",
            "apps": "./parts/apps.json",
            "interface": _INTERFACE,
        },
        _observe_plugin,
        parts={"skill": "skills", "hook": "hooks", "local server": "mcpServers"},
        around=_LISTED | _PARTS,
        batch=60,
    ),
    Format(
        "plugin-inline",
        _MANIFEST,
        {"name": CASE, "skills": ["./extra"], "hooks": {"hooks": _STOP}, "mcpServers": _LOCAL_SERVER},
        _observe_plugin,
        parts={"skill": "skills/0", "hook": "hooks/hooks/Stop/0/hooks/0", "local server": "mcpServers/hive-local"},
        around=_LISTED | skill_in("extra"),
        batch=60,
    ),
    Format(
        "hooks",
        "hooks/hooks.json",
        {
            "description": "Counts bees.",
            "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [_COMMAND_HOOK, _TOOL_HOOK]}], **_STOP},
        },
        _observe_hooks,
        parts={
            "preToolUse command": "hooks/PreToolUse/0/hooks/0",
            "preToolUse mcpTool": "hooks/PreToolUse/0/hooks/1",
            "stop command": "hooks/Stop/0/hooks/0",
        },
        around=_LISTED | {_MANIFEST: json.dumps({"name": CASE})},
        batch=60,
    ),
    Format(
        "marketplace",
        _MARKETPLACE,
        {
            "name": CASE,
            "interface": {"displayName": "Bees"},
            "plugins": [_ENTRY, *({"name": kind, "source": source} for kind, source in _REMOTE_SOURCES.items())],
        },
        _observe_marketplace,
        parts={part: f"plugins/{index}" for index, part in enumerate(("skill", *_REMOTE_SOURCES))},
        around={f"plugins/bees/{_MANIFEST}": json.dumps({"name": CASE}), **skill_in("plugins/bees/skills")},
        fixed_words=tuple(f"plugins/{index}/name" for index in (1, 2, 3)),
        batch=60,
    ),
    *agent_plugins.formats(_observe_plugin, _observe_servers, _LISTED),
)
