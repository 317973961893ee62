"""Gemini CLI's extensions and agents."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    NUMBER,
    TEXT,
    FileFormat,
    Requirement,
    list_of,
    mapping,
    one_or_many,
    stray,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import GEMINI

_EXTENSION_NAME = Requirement(r"[a-zA-Z0-9-]+$", "holds more than letters, digits and hyphens")
_DEFAULT_SKILLS = Requirement(r"(\./)?skills(/[^/]*)?/?$", "is not `skills/`", "Move the skills there.")
_EXTENSION = {
    "name": text(_EXTENSION_NAME),
    "contextFileName": one_or_many(TEXT._replace(expected="a path", role="context")),
    "skills": one_or_many(text(_DEFAULT_SKILLS)).with_harm(
        Harm("ignores the key, and reads only `skills/`", "warning")
    ),
}
EXTENSION = FileFormat(
    GEMINI, mapping(_EXTENSION, "name", "version").with_harm(Harm("refuses the extension")), takes_byte_order_mark=False
)

_GEMINI_TOOL = Requirement(
    r"(?!mcp__)[a-z*]", "is not one of Gemini CLI's tools", "Use its names, such as `read_file`."
)
AGENT = FileFormat(
    GEMINI,
    mapping(
        {
            "name": text(Requirement(r"[a-z0-9_-]+$", "holds more than small letters, digits, `-` and `_`")),
            "tools": list_of(text(_GEMINI_TOOL)),
            **dict.fromkeys(("description", "display_name", "model", "kind"), TEXT),
            **dict.fromkeys(("temperature", "max_turns", "timeout_mins"), NUMBER),
            **dict.fromkeys(("mcp_servers", "agent_card_url", "agent_card_json", "auth"), ANYTHING),
        },
        *("name", "description|agent_card_url|agent_card_json"),
        each=stray("is not a key of Gemini CLI's agents", "Remove it."),
    ).with_harm(Harm("drops the agent", "warning")),
)
