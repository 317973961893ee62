"""The `plugin.json` and `mcp.json` of Agent Plugins 1.0, as Codex and Copilot CLI read them."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    LITERAL,
    TEXT,
    FileFormat,
    Requirement,
    Shape,
    closed,
    either,
    list_of,
    mapping,
    stray,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX, COPILOT

_REFUSES_PLUGIN = Harm("refuses the plugin")
_IGNORES_IT = Harm("ignores it", "warning")
_LOADS_NO_SERVER = Harm("loads no server from the file")
_DROPS_SERVER = Harm("drops this server")


def _schema(name: str) -> Shape:
    address = f"https://agent-plugins.org/schemas/1.0.0/{name}.schema.json"
    return text(Requirement(address.replace(".", r"\.") + "$", "is not that of version 1.0.0", f"Write `{address}`."))


_NAME = text(
    Requirement(r"[a-z0-9.-]{1,64}$", "is not 1 to 64 small letters, digits, dots and hyphens"),
    Requirement(r"(?!.*(--|\.\.))[a-z0-9](.*[a-z0-9])?$", "has a dot or a hyphen at an end, or two in a row"),
)
_AUTHOR = closed(dict.fromkeys(("name", "email", "url"), TEXT))


def _manifest(host: str, schema: Shape, author: Shape, extension: Shape) -> FileFormat:
    fields = {
        "$schema": schema,
        "name": _NAME,
        "version": LITERAL,
        **dict.fromkeys(("description", "homepage", "repository", "license"), TEXT),
        "author": author,
        "keywords": list_of(LITERAL),
        "extensions": mapping(each=extension.with_harm(_REFUSES_PLUGIN)).with_harm(_IGNORES_IT),
    }
    unknown = stray("is not a key of Agent Plugins", "Remove it, or move it under a host's name in `extensions`.")
    shape = mapping(fields, "name", each=unknown.with_harm(_IGNORES_IT))
    return FileFormat(host, shape.with_harm(_REFUSES_PLUGIN), takes_byte_order_mark=False)


MANIFESTS = (
    # Codex also takes a list for the author, as the object's values in their order.
    _manifest(CODEX, _schema("plugin"), either(_AUTHOR, list_of(TEXT))._replace(expected="an object"), ANYTHING),
    _manifest(COPILOT, ANYTHING, _AUTHOR, mapping()),
)

_FOLDER = Requirement(
    r"\./|\$\{PLUGIN_(ROOT|DATA)\}(/|$)", "does not start with `./`, `${PLUGIN_ROOT}` or `${PLUGIN_DATA}`"
)
_LOCAL = closed(
    {"type": TEXT, "command": TEXT, "args": list_of(LITERAL), "env": mapping(each=LITERAL), "cwd": text(_FOLDER)},
    *("type", "command"),
)


def _servers(host: str, bad_address: Harm) -> FileFormat:
    url = either(text(Requirement(r"(?i)https?://", "is not a web address")).with_harm(bad_address))
    remote = closed({"type": TEXT, "url": url, "headers": mapping(each=LITERAL)}, "url")
    server = tagged("type", {"stdio": _LOCAL, "streamable-http": remote, "sse": remote})
    fields = {
        "$schema": _schema("mcp"),
        "mcpServers": mapping(each=server.with_role("server").with_harm(_DROPS_SERVER)),
    }
    shape = closed(fields, "$schema", "mcpServers")
    return FileFormat(host, shape.with_harm(_LOADS_NO_SERVER), takes_byte_order_mark=False)


SERVERS = (_servers(CODEX, _DROPS_SERVER), _servers(COPILOT, _LOADS_NO_SERVER))
