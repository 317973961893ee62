"""Codex's plugin manifest and marketplace."""

from skilllint.hosts.formats.shapes import (
    LITERAL,
    NOTHING,
    TEXT,
    FileFormat,
    Requirement,
    either,
    list_of,
    mapping,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX

_DOTTED = Requirement(
    r"\./|skills/?$|\.$", "does not start with `./`", "Give a path below the plugin's folder, from `./`.", "./"
)
_SOURCE = TEXT._replace(expected="a path", role="source")
_CODEX_SKILLS = text(_DOTTED)._replace(expected="a path", role="skills").with_harm(Harm("ignores the path", "warning"))
PLUGIN = FileFormat(
    CODEX,
    mapping(
        {
            "name": TEXT,
            "version": either(LITERAL, NOTHING),
            "description": either(TEXT, NOTHING),
            "interface": either(mapping(), NOTHING),
            "keywords": list_of(LITERAL),
            "skills": either(_CODEX_SKILLS, list_of(_CODEX_SKILLS), NOTHING).with_harm(Harm("ignores it", "warning")),
        }
    ).with_harm(Harm("refuses the plugin")),
    takes_byte_order_mark=False,
)
_CODEX_SOURCE = either(_SOURCE, mapping({"path": _SOURCE}))
MARKETPLACE = FileFormat(
    CODEX,
    mapping(
        {"plugins": list_of(mapping({"source": _CODEX_SOURCE}, "name").with_role("entry"))}, "name", "plugins"
    ).with_harm(Harm("cannot add the marketplace")),
)
