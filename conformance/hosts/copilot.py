"""Copilot CLI's plugins and marketplaces, loaded through the server that its SDK uses."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from conformance.formats import CASE, Format, Host, Seen
from conformance.hosts import agent_plugins
from conformance.hosts.agent_plugins import ABOUT, skill_in
from conformance.rpc import Client
from conformance.sandbox import Sandbox

_MARKETPLACE = ".github/plugin/marketplace.json"


def _install_directly(copilot: Client, folder: Path) -> Seen:
    return Seen(set(), copilot.call("plugins.install", source=str(folder)).error)


def _install_from_marketplace(copilot: Client, folder: Path) -> Seen:
    """Local plugins are installed, and remote ones are only listed."""
    marketplace, error = copilot.call("plugins.marketplaces.add", source=str(folder))
    if not marketplace:
        return Seen(set(), error)
    offered = copilot.call("plugins.marketplaces.browse", name=marketplace["name"]).result["plugins"]
    entries = json.loads((folder / _MARKETPLACE).read_bytes())["plugins"]
    local = (entry["name"] for entry in entries if isinstance(entry["source"], str))
    errors = [copilot.call("plugins.install", source=f"{name}@{marketplace['name']}").error for name in local]
    return Seen({plugin["name"] for plugin in offered}, "".join(errors))


def _observe(install: Callable[[Client, Path], Seen], box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    box.environment |= {"COPILOT_OFFLINE": "true", "COPILOT_PROVIDER_BASE_URL": box.model.url, "COPILOT_MODEL": "none"}
    with box.serve("copilot", "--headless", "--stdio", "--no-auto-update", log=box.top / "copilot.log") as process:
        copilot = Client(process, has_headers=True)
        installed = [install(copilot, folder) for folder in folders]
        agents = copilot.call("agents.discover").result["agents"]
        servers = copilot.call("mcp.discover").result["servers"]
        hooks = copilot.call("hooks.discover").result
    # The server does not list the skills of a local marketplace's plugins.
    skills = json.loads(box.run("copilot", "skill", "list", "--json").out)
    parts = [
        *((json.dumps(each), "skill") for each in skills if each["name"].endswith("-skill")),
        *((json.dumps(each), "agent") for each in agents),
        *((json.dumps(each), "hook") for each in hooks["hooks"]),
        *((json.dumps(each), f"{each['name'].rpartition('-')[2]} server") for each in servers),
    ]
    logged = (line for log in box.home.glob(".copilot/logs/*.log") for line in log.read_text().splitlines())
    complaints = [*hooks["errors"], *hooks["warnings"], *(line for line in logged if "[ERROR]" in line)]
    return [
        Seen(
            seen.loaded | {part for record, part in parts if folder.name in record},
            seen.complaint + " ".join(each for each in complaints if folder.name in each),
        )
        for folder, seen in zip(folders, installed, strict=True)
    ]


_observe_plugin = partial(_observe, _install_directly)
_FILING = {"category": "farming", "tags": ["bees"]}
_PARTS = {
    **skill_in("extra"),
    "helpers/counter.agent.md": "---\nname: counter\ndescription: Counts bees.\n---\nCount them.\n",
    "parts/hooks.json": json.dumps({"version": 1, "hooks": {"sessionStart": [{"type": "command", "bash": "true"}]}}),
    "parts/servers.json": json.dumps({"mcpServers": {f"{CASE}-local": {"command": "true"}}}),
}
_REMOTE_SOURCES = {
    "github": {"source": "github", "repo": "example/bees", "ref": "main", "path": "plugins/bees"},
    "url": {"source": "url", "url": "https://example.com/bees.git"},
}

_FORMATS = (
    Format(
        "plugin",
        ".github/plugin/plugin.json",
        {
            "name": CASE,
            **ABOUT,
            **_FILING,
            "skills": ["./extra"],
            "agents": "./helpers",
            "hooks": "./parts/hooks.json",
            "mcpServers": "./parts/servers.json",
        },
        _observe_plugin,
        parts={"skill": "skills/0", "agent": "agents", "hook": "hooks", "local server": "mcpServers"},
        around=_PARTS,
        fixed_words=("name",),
        batch=120,
    ),
    Format(
        "marketplace",
        _MARKETPLACE,
        {
            "name": CASE,
            "owner": {"name": "The keepers", "email": "keepers@example.com"},
            "metadata": {"description": "Keeps bees.", "version": "1.0.0"},
            "plugins": [
                {"name": CASE, "source": "./plugins/bees", **ABOUT, **_FILING, "strict": True},
                *({"name": kind, "source": source} for kind, source in _REMOTE_SOURCES.items()),
            ],
        },
        partial(_observe, _install_from_marketplace),
        parts={part: f"plugins/{index}" for index, part in enumerate(("skill", *_REMOTE_SOURCES))},
        around={"plugins/bees/plugin.json": json.dumps({"name": CASE}), **skill_in("plugins/bees/skills")},
        fixed_words=("name", *(f"plugins/{index}/name" for index in range(3))),
        batch=60,
    ),
    *agent_plugins.formats(_observe_plugin, _observe_plugin, {}),
)
HOST = Host("copilot", "@github/copilot", "copilot", _FORMATS)
