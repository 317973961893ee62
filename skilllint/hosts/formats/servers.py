"""Claude Code's MCP servers, in `.mcp.json` or in a manifest."""

from skilllint.hosts.formats.shapes import LITERAL, NUMBER, TEXT, FileFormat, list_of, mapping, misnamed, stray, tagged
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE

_LOADS_NONE = Harm("loads no server from the file")
_UNTYPED = stray("has no `type` beside it", 'Add `"type": "http"`, or `"sse"` for an older server.', "command")
_LOCAL = mapping(
    {"command": TEXT, "args": list_of(LITERAL), "env": mapping(each=LITERAL), "timeout": NUMBER, "url": _UNTYPED},
    "command",
)
_REMOTE = mapping({"url": TEXT, "headers": mapping(each=LITERAL), "timeout": NUMBER}, "url")
_TYPES = {"stdio": _LOCAL, **dict.fromkeys(("http", "streamable-http", "sse", "ws"), _REMOTE), "sdk": mapping()}
SERVER = tagged("type", _TYPES).with_role("server")

_DROPPABLE = SERVER.with_harm(Harm("drops this server"))
_WRAPPER = {"mcpServers": mapping(each=_DROPPABLE), **dict.fromkeys(("servers", "mcp_servers"), misnamed("mcpServers"))}
_UNWRAPPED = stray("stands outside `mcpServers`", "Put the servers in an `mcpServers` object.", "mcpServers", "mapping")

PROJECT_SERVERS = FileFormat(CLAUDE, mapping(_WRAPPER, each=_UNWRAPPED).with_harm(_LOADS_NONE))
PLUGIN_SERVERS = PROJECT_SERVERS._replace(takes_byte_order_mark=False)
# A plugin may do without the wrapper.
BARE_SERVERS = PLUGIN_SERVERS._replace(shape=mapping(_WRAPPER, each=_DROPPABLE).with_harm(_LOADS_NONE))
