"""OpenCode's agents and commands."""

from skilllint.hosts.formats.shapes import (
    COUNT,
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    FileFormat,
    Requirement,
    either,
    mapping,
    one_of,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import OPENCODE

_REFUSES = Harm("refuses its whole configuration, and does not start")

_ACTION = one_of("allow", "ask", "deny")
_WITHOUT_PATTERNS = ("doom_loop", "question", "todowrite", "webfetch", "websearch")
_PERMISSIONS = mapping(dict.fromkeys(_WITHOUT_PATTERNS, _ACTION), each=either(_ACTION, mapping(each=_ACTION)))
_COLOUR = Requirement(
    r"(#[0-9a-fA-F]{6}|primary|secondary|accent|success|warning|error|info)\Z",
    "is neither a hex colour nor one of the theme's",
    'Write six digits in quotes, as in `"#3366ff"`, or a name such as `primary` or `accent`.',
)
_NO_COLOUR = Requirement(_COLOUR.pattern, "has no value", "Put a hex colour in quotes, since `#` starts a comment.")
_AGENT = {
    **dict.fromkeys(("description", "model", "variant"), TEXT),
    **dict.fromkeys(("temperature", "top_p"), NUMBER),
    **dict.fromkeys(("steps", "maxSteps"), COUNT),
    **dict.fromkeys(("disable", "hidden"), FLAG),
    "mode": one_of("subagent", "primary", "all"),
    "color": either(text(_COLOUR), NOTHING._replace(requirements=(_NO_COLOUR,)))._replace(expected="a colour"),
    "options": mapping(),
    "tools": mapping(each=FLAG)._replace(expected="an object with lines such as `write: false`"),
    "permission": either(_ACTION, _PERMISSIONS),
}
AGENT = FileFormat(
    OPENCODE,
    mapping(_AGENT).with_harm(_REFUSES),
    Harm("silently loads the agent without its settings, `permission` included"),
)

_COMMAND = {**dict.fromkeys(("description", "agent", "model", "variant"), TEXT), "subtask": FLAG}
COMMAND = FileFormat(
    OPENCODE, mapping(_COMMAND).with_harm(_REFUSES), Harm("silently loads the command without its settings")
)
