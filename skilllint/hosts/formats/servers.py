"""Claude Code's MCP servers and language servers, in files of their own or in a manifest."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FILLED,
    FLAG,
    LITERAL,
    NOTHING,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    closed,
    either,
    if_given_as,
    list_of,
    mapping,
    misnamed,
    one_of,
    stray,
    tagged,
    text,
    whole_number,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE

HTTPS_URL = text(Requirement(r"(?i)https://", "does not start with `https://`"))

_EVERY_TYPE = {"timeout": whole_number(1), "alwaysLoad": FLAG}
_UNTYPED = stray("has no `type` beside it", 'Add `"type": "http"`, or `"sse"` for an older server.', "command")
_LOCAL = mapping(
    {"command": FILLED, "args": list_of(LITERAL), "env": mapping(each=LITERAL), "url": _UNTYPED, **_EVERY_TYPE},
    "command",
)
# An empty address is how a plugin leaves a server for its user to set up.
_ADDRESS = TEXT.with_constraints(
    Constraint(
        lambda url: not url.text or ":" in url.text or "${" in url.text,
        "is not a URL",
        "Give the whole address, from `https://`.",
        Harm("cannot connect to this server", "warning"),
    )
)
_SOCKET = {"url": _ADDRESS, "headers": mapping(each=LITERAL), "headersHelper": TEXT, **_EVERY_TYPE}
_OAUTH = {"clientId": LITERAL, "callbackPort": whole_number(1), "authServerMetadataUrl": HTTPS_URL, "scopes": FILLED}
_WEB = mapping({**_SOCKET, "oauth": mapping(_OAUTH), "tools": list_of(mapping({"name": TEXT}, "name"))}, "url")
_TYPES = {
    "stdio": _LOCAL,
    **dict.fromkeys(("http", "streamable-http", "sse"), _WEB),
    "ws": mapping(_SOCKET, "url"),
    "sdk": mapping(),
}
SERVER = tagged("type", _TYPES).with_role("server")

_LOADS_NONE = Harm("loads no server from the file")
_DROPPABLE = SERVER.with_harm(Harm("drops this server"))
_MISNAMED = dict.fromkeys(("servers", "mcp_servers"), misnamed("mcpServers"))
_UNWRAPPED = stray("stands outside `mcpServers`", "Put the servers in an `mcpServers` object.", "mcpServers", "mapping")
# In a project, what is no object at all is passed over in silence, so it may be a note.
_PROJECTS = mapping(each=either(_DROPPABLE, NOTHING).with_harm(Harm("starts no server from it", "warning")))
_PLUGINS = {"mcpServers": mapping(each=_DROPPABLE), **_MISNAMED}

PROJECT_SERVERS = FileFormat(
    CLAUDE, mapping({"mcpServers": either(_PROJECTS, NOTHING), **_MISNAMED}, each=_UNWRAPPED).with_harm(_LOADS_NONE)
)
# In `~/.claude.json`: the user's servers, and those that are private to one project.
_SCOPE = {"mcpServers": either(_PROJECTS, NOTHING).with_harm(Harm("loads none of these servers"))}
USER_SERVERS = FileFormat(
    CLAUDE,
    mapping({**_SCOPE, "projects": if_given_as(mapping(each=if_given_as(mapping(_SCOPE))))}).with_harm(
        Harm("stops with a configuration error")
    ),
)
PLUGIN_SERVERS = FileFormat(
    CLAUDE, mapping(_PLUGINS, each=_UNWRAPPED).with_harm(_LOADS_NONE), takes_byte_order_mark=False
)
# A plugin may do without the wrapper.
BARE_SERVERS = PLUGIN_SERVERS._replace(shape=mapping(_PLUGINS, each=_DROPPABLE).with_harm(_LOADS_NONE))

_PROGRAM = FILLED.with_constraints(
    Constraint(
        lambda command: command.text.startswith("/") or " " not in command.text,
        "holds a space",
        "Keep the program there, and move the rest to `args`.",
    )
)
_EXTENSIONS = (
    mapping(each=FILLED)
    .with_keys(Requirement(r"\..", "is not a dot and an extension", "Write it as in `.py`.", "."))
    .with_constraints(Constraint(lambda extensions: extensions.fields, "is empty", 'Add a pair like `".go": "go"`.'))
)
LANGUAGE_SERVER = closed(
    {
        "command": _PROGRAM,
        "args": list_of(FILLED._replace(is_literal=True)),
        "extensionToLanguage": _EXTENSIONS,
        "transport": one_of("stdio", "socket"),
        "env": mapping(each=LITERAL),
        "workspaceFolder": TEXT,
        "maxRestarts": whole_number(0),
        **dict.fromkeys(("initializationOptions", "settings"), ANYTHING),
        **dict.fromkeys(("startupTimeout", "shutdownTimeout", "requestTimeout"), whole_number(1)),
        **dict.fromkeys(("restartOnCrash", "diagnostics"), FLAG),
    },
    "command",
    "extensionToLanguage",
).with_role("server")
_WRAPPER = stray("is a wrapper that only a manifest has", "Put the servers at the top of the file.")
LANGUAGE_SERVERS = FileFormat(CLAUDE, mapping({"lspServers": _WRAPPER}, each=LANGUAGE_SERVER).with_harm(_LOADS_NONE))
