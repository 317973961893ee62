"""Codex's plugin manifest and marketplace."""

import re

from skilllint.hosts.formats.codex_hooks import HOOKS
from skilllint.hosts.formats.shapes import (
    ANYTHING,
    LITERAL,
    NOTHING,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Role,
    Shape,
    either,
    list_of,
    mapping,
    one_of,
    optional,
    stray,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX

_IGNORES_IT = Harm("ignores it", "warning")
_DOTTED = Requirement(r"\./", "does not start with `./`", "Give a path below the plugin's folder, from `./`.", "./")


def _path(role: Role, default: str = "") -> Shape:
    """Codex ignores a path without `./`. That does no harm if it names the `default`, which Codex then reads."""
    dotted = _DOTTED._replace(pattern=rf"\./|\.?$|{re.escape(default)}/?$")
    return text(dotted)._replace(expected="a path", role=role).with_harm(Harm("ignores the path", "warning"))


def _record(fields: dict[str, Shape]) -> Shape:
    """Codex also takes a list of texts, as the object's values in their order."""
    return either(mapping(fields), list_of(optional(TEXT)), NOTHING)._replace(expected="an object")


_ICON = _path("icon")
_PROMPT = text(Requirement(r"\s*\S", "is empty"))
_PROMPTS = list_of(_PROMPT).with_constraints(
    Constraint(lambda value: len(value.items) <= 3, "has over three prompts", harm=Harm("shows only three", "warning"))
)
_LABELS = """displayName shortDescription longDescription developerName category brandColor
    websiteURL websiteUrl privacyPolicyURL privacyPolicyUrl termsOfServiceURL termsOfServiceUrl""".split()
_INTERFACE = {
    **dict.fromkeys(_LABELS, optional(TEXT)),
    **dict.fromkeys(("composerIcon", "logo", "logoDark"), optional(_ICON)),
    "screenshots": list_of(either(_ICON)),
    "capabilities": list_of(TEXT),
    "defaultPrompt": either(_PROMPT, _PROMPTS, NOTHING).with_harm(_IGNORES_IT),
}
_VERSION = Requirement(r"\s*[A-Za-z0-9.+_-]+\s*$", "is not made of letters, digits, `.`, `+`, `_` and `-`")
_SKILLS, _HOOKS_PATH = _path("skills", "skills"), _path("hooks", "hooks/hooks.json")
_HAS_TRANSPORT = Constraint(
    lambda server: any((value := server.get(key)) and value.kind == "text" for key in ("command", "url")),
    "has no `command` or `url`",
)
_SERVER = (
    mapping(dict.fromkeys(("command", "url"), optional(TEXT))).with_constraints(_HAS_TRANSPORT).with_role("server")
)
_SERVERS = mapping({"mcpServers": mapping(each=_SERVER)}, each=_SERVER).with_harm(Harm("drops this server", "warning"))
_FIELDS = {
    "name": TEXT,
    "version": optional(LITERAL._replace(requirements=(_VERSION,))),
    "description": optional(TEXT),
    "keywords": list_of(LITERAL),
    "interface": _record(_INTERFACE),
    "apps": optional(_path("file", ".app.json")),
    "skills": either(_SKILLS, list_of(_SKILLS), NOTHING).with_harm(_IGNORES_IT),
    "hooks": either(_HOOKS_PATH, HOOKS, list_of(either(_HOOKS_PATH, HOOKS)), NOTHING).with_harm(
        Harm("runs none of these hooks", "warning")
    ),
    "mcpServers": either(_path("servers", ".mcp.json"), _SERVERS, NOTHING).with_harm(_IGNORES_IT),
}
_REFUSES_PLUGIN = Harm("refuses the plugin")
PLUGIN = FileFormat(CODEX, mapping(_FIELDS).with_harm(_REFUSES_PLUGIN), takes_byte_order_mark=False)

# Beside the `plugin.json` of Agent Plugins, Codex's own manifest no longer says where the plugin's parts are.
_DEFAULT_SKILLS = text(Requirement(r"(\./)?skills(/[^/]*)?/?$|\./?$", "is not `skills/`", "Move the skills there."))
_OVERRULED = {
    "version": optional(LITERAL),
    "skills": either(_DEFAULT_SKILLS, list_of(_DEFAULT_SKILLS), ANYTHING).with_harm(
        Harm("reads only `skills/`, since the plugin has a `plugin.json` at its top", "warning")
    ),
    "hooks": stray("is set in a plugin that has a `plugin.json` at its top").with_harm(
        Harm("runs none of these hooks", "warning")
    ),
    "mcpServers": ANYTHING,
}
OVERLAY = PLUGIN._replace(shape=mapping(_FIELDS | _OVERRULED).with_harm(_REFUSES_PLUGIN))

_LOCAL = text(
    _DOTTED._replace(pattern=r"\.(/|$)", advice="Give a path below the marketplace's folder, from `./`.")
)._replace(expected="a path", role="source")
_GIT_URL = Requirement(r"\s*(https?://|ssh://|file://|git@|\.?/|[\w.-]+/[\w.-]+\s*$)", "is not a git address")
_GIT = {"url": text(_GIT_URL), **dict.fromkeys(("path", "ref", "sha"), optional(TEXT))}
_REGISTRY = text(Requirement(r"\s*(https://|$)", "does not start with `https://`"))
_SOURCES = {
    "local": mapping({"path": _LOCAL}, "source", "path"),
    "url": mapping(_GIT, "url"),
    "git-subdir": mapping(_GIT | {"path": TEXT}, "url", "path"),
    "npm": mapping({"package": TEXT, "version": optional(LITERAL), "registry": optional(_REGISTRY)}, "package"),
}
_LEAVES_OUT = Harm("leaves this plugin out of the marketplace")
_PRODUCTS = list_of(one_of("CHATGPT", "CODEX", "ATLAS", "chatgpt", "codex", "atlas")).with_constraints(
    Constraint(lambda value: value.items, "is empty", "Remove it.", _LEAVES_OUT._replace(severity="warning"))
)
_POLICY = {
    "installation": one_of("NOT_AVAILABLE", "AVAILABLE", "INSTALLED_BY_DEFAULT"),
    "authentication": one_of("ON_INSTALL", "ON_USE"),
    "products": optional(_PRODUCTS),
}
_PLUGIN_NAME = Requirement(r"[A-Za-z0-9._-]+$", "is not made of letters, digits, `.`, `_` and `-`")
_ENTRY = {
    "name": either(text(_PLUGIN_NAME).with_harm(_LEAVES_OUT)),
    "source": either(_LOCAL, tagged("source", _SOURCES)).with_harm(_LEAVES_OUT),
    "policy": mapping(_POLICY),
    "category": optional(TEXT),
}
_MARKETPLACE = {
    "name": text(Requirement(r"[A-Za-z0-9_-]+$", "is not made of letters, digits, `_` and `-`")),
    "interface": _record({"displayName": optional(TEXT)}),
    "plugins": list_of(mapping(_ENTRY, "name", "source").with_role("entry")),
}
MARKETPLACE = FileFormat(
    CODEX,
    mapping(_MARKETPLACE, "name", "plugins").with_harm(Harm("cannot add the marketplace")),
    takes_byte_order_mark=False,
)
