"""The two files of Agent Plugins 1.0, which more than one host reads."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from conformance.formats import CASE, Format, Seen
from conformance.sandbox import Sandbox

_SCHEMAS = "https://agent-plugins.org/schemas/1.0.0"
_SHORTEST = {"$schema": f"{_SCHEMAS}/plugin.schema.json", "name": CASE}
ABOUT = {
    "version": "1.0.0",
    "description": "Keeps bees.",
    "author": {"name": "The keepers", "email": "keepers@example.com", "url": "https://example.com"},
    "homepage": "https://example.com",
    "repository": "https://example.com/bees",
    "license": "MIT",
    "keywords": ["bees"],
}
_SERVERS = {
    f"{CASE}-local": {"type": "stdio", "command": "true", "args": ["-v"], "env": {"HIVE": "north"}, "cwd": "./skills"},
    f"{CASE}-remote": {"type": "streamable-http", "url": "https://example.com/mcp", "headers": {"X-Hive": "north"}},
}


def skill_in(folder: str) -> dict[str, str]:
    text = f"---\nname: {CASE}-skill\ndescription: Counts bees. Use when asked how many there are.\n---\nCount them.\n"
    return {f"{folder}/{CASE}-skill/SKILL.md": text}


def formats(
    observe_plugin: Callable[[Sandbox, Sequence[Path]], list[Seen]],
    observe_servers: Callable[[Sandbox, Sequence[Path]], list[Seen]],
    around: Mapping[str, str],
) -> tuple[Format, Format]:
    around = {**around, **skill_in("skills")}
    manifest = Format(
        "agent-plugin",
        "plugin.json",
        {**_SHORTEST, **ABOUT, "extensions": {"com.example": {"hive": "north"}}},
        observe_plugin,
        parts={"skill": ""},
        around=around,
        fixed_words=("name",),
        batch=60,
    )
    servers = Format(
        "agent-plugin-servers",
        "mcp.json",
        {"$schema": f"{_SCHEMAS}/mcp.schema.json", "mcpServers": _SERVERS},
        observe_servers,
        parts={f"{kind} server": f"mcpServers/{CASE}-{kind}" for kind in ("local", "remote")},
        around=around | {"plugin.json": json.dumps(_SHORTEST)},
        batch=60,
    )
    return manifest, servers
