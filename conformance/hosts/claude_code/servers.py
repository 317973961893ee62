"""Files of MCP servers and of language servers."""

import json

from conformance.formats import CASE, Format
from conformance.hosts.claude_code.loading import SERVER_TYPES, load_plugins, load_projects

_EVERY_TYPE = {"timeout": 5000, "alwaysLoad": False}
_REMOTE = {"headers": {"X-Hive": "north"}, "headersHelper": "true", **_EVERY_TYPE}
_OAUTH = {
    "clientId": "keeper",
    "callbackPort": 8080,
    "authServerMetadataUrl": "https://hive.invalid/metadata",
    "scopes": "read",
}
# The host drops a server that repeats another's command or address.
STDIO = {"type": "stdio", "command": f"{CASE}-count", "args": ["--all"], "env": {"HIVE": "north"}, **_EVERY_TYPE}
_SERVERS = {
    f"{CASE}-stdio": STDIO,
    f"{CASE}-http": {"type": "http", "url": f"https://hive.invalid/{CASE}/http", **_REMOTE, "oauth": _OAUTH},
    f"{CASE}-sse": {"type": "sse", "url": f"https://hive.invalid/{CASE}/sse", **_REMOTE, "oauth": _OAUTH},
    f"{CASE}-ws": {"type": "ws", "url": f"wss://hive.invalid/{CASE}/ws", **_REMOTE},
}
LANGUAGE_SERVER = {
    "command": "hive-server",
    "args": ["--stdio"],
    "extensionToLanguage": {f".{CASE}": "hive"},
    "transport": "stdio",
    "env": {"HIVE": "north"},
    "initializationOptions": {},
    "settings": {},
    "workspaceFolder": "${CLAUDE_PLUGIN_ROOT}",
    "startupTimeout": 5000,
    "shutdownTimeout": 5000,
    "requestTimeout": 5000,
    "restartOnCrash": True,
    "maxRestarts": 3,
    "diagnostics": True,
}
_MANIFEST = {".claude-plugin/plugin.json": json.dumps({"name": CASE})}
_PARTS = {kind: f"mcpServers/{CASE}-{kind}" for kind in SERVER_TYPES}

FORMATS = (
    Format("project-servers", ".mcp.json", {"mcpServers": _SERVERS}, load_projects, _PARTS, batch=50),
    Format("plugin-servers", ".mcp.json", {"mcpServers": _SERVERS}, load_plugins, _PARTS, _MANIFEST, batch=100),
    Format(
        "plugin-bare-servers",
        ".mcp.json",
        {f"{CASE}-stdio": STDIO},
        load_plugins,
        {"stdio": f"{CASE}-stdio"},
        _MANIFEST,
        batch=100,
    ),
    Format(
        "language-servers", ".lsp.json", {"hive": LANGUAGE_SERVER}, load_plugins, {"lsp": "hive"}, _MANIFEST, batch=100
    ),
)
