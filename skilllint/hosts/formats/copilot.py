"""Copilot CLI's plugin manifest and marketplace."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FLAG,
    LITERAL,
    NOTHING,
    TEXT,
    FileFormat,
    Requirement,
    Role,
    Shape,
    either,
    list_of,
    mapping,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import COPILOT

_LOADS_NOTHING = Harm("loads nothing from it", "warning")


def _path(role: Role) -> Shape:
    return TEXT._replace(expected="a path", role=role)


def _folders(role: Role) -> Shape:
    paths = list_of(_path(role))
    return either(_path(role), paths, mapping({"paths": paths}, "paths"), NOTHING)


_HOOKS = mapping(
    {"hooks": mapping(), **dict.fromkeys(("$schema", "description", "version", "disableAllHooks"), ANYTHING)},
    each=list_of(ANYTHING),
)
_SERVER = mapping().with_role("server")
_SERVERS = mapping({"mcpServers": mapping(each=_SERVER)}, each=_SERVER)
# Copilot CLI checks none of the fields that only describe the plugin, not even its name.
_PLUGIN = {
    "skills": _folders("skills"),
    "agents": _folders("agents").with_harm(_LOADS_NOTHING),
    "hooks": either(_path("hooks"), list_of(_path("hooks")), _HOOKS, NOTHING).with_harm(_LOADS_NOTHING),
    "mcpServers": either(_path("servers"), list_of(_path("servers")), _SERVERS).with_harm(_LOADS_NOTHING),
}
PLUGIN = FileFormat(COPILOT, mapping(_PLUGIN).with_harm(Harm("refuses the plugin")), takes_byte_order_mark=False)

_URL = text(Requirement(r"\s*[a-zA-Z][\w+.-]*:", "is not a URL", "Give the whole address, from `https://`."))
_EMAIL = text(Requirement(r"[^@\s]+@[^@\s]+\.[^@\s]+$", "is not an email address", "Correct it, or remove it."))
_PERSON = {"name": TEXT, "email": _EMAIL}
_REPOSITORY = text(Requirement(r"[^/]+/[^/]+$", "is not of the form `owner/repo`"))
_WITHIN = dict.fromkeys(("ref", "path"), TEXT)
_SOURCES = {
    "github": mapping(_WITHIN | {"repo": _REPOSITORY}, "source", "repo"),
    "url": mapping(_WITHIN | {"url": _URL}, "url"),
}
_ENTRY = {
    **dict.fromkeys(("name", "description", "license", "category"), TEXT),
    **dict.fromkeys(("homepage", "repository"), _URL),
    **dict.fromkeys(("keywords", "tags"), list_of(LITERAL)),
    "source": either(_path("source"), tagged("source", _SOURCES)),
    "version": LITERAL,
    "author": mapping(_PERSON | {"url": _URL}, "name"),
    "strict": FLAG,
}
_MARKETPLACE = {
    "name": TEXT,
    "owner": mapping(_PERSON, "name"),
    "metadata": mapping({"description": TEXT, "version": LITERAL, "pluginRoot": TEXT}),
    "plugins": list_of(mapping(_ENTRY, "name", "source").with_role("entry")),
}
MARKETPLACE = FileFormat(
    COPILOT,
    mapping(_MARKETPLACE, "name", "owner", "plugins").with_harm(Harm("cannot add the marketplace")),
    takes_byte_order_mark=False,
)
