"""Gemini CLI's extensions, agents and commands."""

from skilllint.hosts.formats.shapes import (
    COUNT,
    FLAG,
    LITERAL,
    NOTHING,
    NUMBER,
    TEXT,
    FileFormat,
    Requirement,
    Shape,
    either,
    list_of,
    mapping,
    one_of,
    one_or_many,
    stray,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import GEMINI
from skilllint.parse.frontmatter import Frontmatter
from skilllint.parse.yaml_tree import ValueKind


def _tolerating(shape: Shape, *kinds: ValueKind) -> Shape:
    """An extension has no schema, so a value of the wrong kind does harm only where the code trips over it."""
    return either(*shape.options or (shape,), *map(Shape, kinds))._replace(expected=shape.expected)


def _optional(shape: Shape) -> Shape:
    return _tolerating(shape, "null")


_NOT_EMPTY = text(Requirement(r"(?s).", "is empty"))
_REFUSES = Harm("refuses the extension")
_CRASHES = Harm("fails at each start, while the extension is installed")
_NO_SERVER = Harm("does not start the server")
_STILL_OFFERED = Harm("still offers the tool to the model", "warning")

_EXCLUDED = either(
    list_of(_optional(TEXT).with_harm(_STILL_OFFERED)),
    text(Requirement(r"$", "is not in a list", "Put it between `[` and `]`.")).with_harm(_STILL_OFFERED),
    NOTHING,
)._replace(expected="a list")
_ARGUMENT = _tolerating(TEXT, "null", "number", "boolean", "list").with_harm(Harm("garbles the argument", "warning"))
_MILLISECONDS = either(NUMBER, text(Requirement(r"\d*$|\$", "is not a number")), NOTHING)._replace(expected="a number")
_SERVER = mapping(
    {
        "command": TEXT,
        "args": _optional(list_of(_ARGUMENT)).with_harm(Harm("starts the server without its arguments")),
        "env": _optional(mapping(each=_optional(LITERAL).with_harm(_NO_SERVER))).with_harm(
            Harm("starts the server without its variables", "warning")
        ),
        "cwd": _optional(TEXT),
        "timeout": _MILLISECONDS,
        "excludeTools": _EXCLUDED,
    },
    "command|url|httpUrl|tcp",
).with_role("server")

_NULL_SERVER = NOTHING._replace(requirements=(Requirement(r"$", "stands in place of a server", "Remove it."),))
_SERVER_ENTRY = either(_SERVER.with_harm(_NO_SERVER), _NULL_SERVER.with_harm(_REFUSES))._replace(
    expected="an object", harm=Harm("starts no server for it", "warning")
)

_COLOURS = _tolerating(mapping({}, each=_optional(TEXT)), "null", "number", "boolean", "list")
_THEME = mapping({"name": _optional(TEXT), "text": _COLOURS.with_harm(Harm("drops the theme", "warning"))})
_PLAN_FOLDER = text(Requirement(r"(?![/\\]|\w:[/\\]|.*\.\.)", "leaves the project", "Give a path inside it."))
_DEFAULT_SKILLS = Requirement(r"(\./)?skills(/[^/]*)?/?$", "is not `skills/`", "Move the skills there.")


def _objects(each: Shape) -> Shape:
    return _tolerating(list_of(_tolerating(each, "text", "number", "boolean", "list")), "null", "text")


_EXTENSION = {
    "name": text(Requirement(r"[a-zA-Z0-9-]+$", "holds more than letters, digits and hyphens")),
    "version": _tolerating(_NOT_EMPTY, "number", "boolean", "list", "mapping"),
    "contextFileName": _optional(one_or_many(TEXT._replace(expected="a path", role="context"))).with_harm(
        Harm("sends no context from it", "warning")
    ),
    "mcpServers": _optional(mapping(each=_SERVER_ENTRY)).with_harm(Harm("starts none of the servers")),
    "excludeTools": _EXCLUDED.with_harm(_CRASHES),
    "plan": _tolerating(
        mapping({"directory": _optional(_PLAN_FOLDER)}), "null", "text", "number", "boolean", "list"
    ).with_harm(Harm("ignores it, with a warning at each start", "warning")),
    "settings": _objects(mapping()),
    "themes": _objects(_THEME).with_harm(_CRASHES),
    "skills": one_or_many(text(_DEFAULT_SKILLS)).with_harm(
        Harm("ignores the key, and reads only `skills/`", "warning")
    ),
}
EXTENSION = FileFormat(GEMINI, mapping(_EXTENSION, "name", "version").with_harm(_REFUSES), takes_byte_order_mark=False)

_BUILT_IN_TOOLS = """activate_skill ask_user complete_task enter_plan_mode exit_plan_mode get_internal_docs glob
    google_web_search grep_search invoke_agent list_directory list_mcp_resources read_file read_many_files
    read_mcp_resource replace run_shell_command search_file_content tracker_add_dependency tracker_create_task
    tracker_get_task tracker_list_tasks tracker_update_task tracker_visualize update_topic web_fetch write_file
    write_todos""".split()
_TOOL = Requirement(
    rf"({'|'.join(_BUILT_IN_TOOLS)}|discovered_tool_.*|(mcp_)?\*|mcp_[a-zA-Z0-9.:-]+_(\*|[\w.:-]+))$",
    "is not one of Gemini CLI's tools",
    "Use its names, such as `read_file` or `mcp_SERVER_TOOL`.",
)
_URL = text(Requirement(r"\s*[a-zA-Z][\w+.-]*:", "is not a URL", "Give the whole address, from `https://`."))
_TEXTS = list_of(TEXT)
_SIGN_INS = {
    "oauth": mapping(
        {
            **dict.fromkeys(("client_id", "client_secret", "token_param_name"), TEXT),
            **dict.fromkeys(("scopes", "audiences"), _TEXTS),
            **dict.fromkeys(("authorization_url", "token_url", "issuer", "redirect_uri", "registration_url"), _URL),
        },
        "type",
    ),
    "google-credentials": mapping({"scopes": _TEXTS}),
}
_AGENTS_SERVER = mapping(
    {
        **dict.fromkeys(("command", "cwd", "url", "http_url", "tcp", "description"), TEXT),
        **dict.fromkeys(("include_tools", "exclude_tools"), _TEXTS),
        **dict.fromkeys(("env", "headers"), mapping(each=LITERAL)),
        "args": list_of(LITERAL),
        "type": one_of("sse", "http"),
        "timeout": NUMBER,
        "trust": FLAG,
        "auth": tagged("type", _SIGN_INS),
    }
).with_role("server")
_REMOTE_SIGN_INS = {
    **_SIGN_INS,
    "apiKey": mapping({"key": _NOT_EMPTY, "name": TEXT}, "key"),
    "http": mapping(
        dict.fromkeys(("scheme", "token", "username", "password", "value"), _NOT_EMPTY),
        "scheme",
        "token|value|password",
    ),
}
_NAMES = {
    "name": text(Requirement(r"[a-z0-9_-]+$", "holds more than small letters, digits, `-` and `_`")),
    "display_name": TEXT,
}
_LOCAL = {
    **_NAMES,
    "kind": one_of("local", "remote"),
    "description": _NOT_EMPTY,
    "tools": list_of(text(_TOOL)),
    "mcp_servers": mapping(each=_AGENTS_SERVER),
    "model": TEXT,
    "temperature": NUMBER,
    **dict.fromkeys(("max_turns", "timeout_mins"), COUNT),
}
_REMOTE = {
    **_NAMES,
    "kind": one_of("remote"),
    "description": TEXT,
    "agent_card_url": _URL,
    "agent_card_json": text(Requirement(r"\s*\{", "is not a JSON object")),
    "auth": tagged("type", _REMOTE_SIGN_INS),
}
_CARDS = ("agent_card_url", "agent_card_json")


def agent(fields: Frontmatter) -> FileFormat:
    """An agent with a card is a remote one, and has other keys."""
    if fields.text("kind") == "remote" or any(map(fields.get, _CARDS)):
        unknown = stray("is not a key of Gemini CLI's remote agents", "Remove it.")
        shape = mapping(_REMOTE, "name", "|".join(_CARDS), each=unknown)
    else:
        shape = mapping(_LOCAL, "name", "description", each=stray("is not a key of Gemini CLI's agents", "Remove it."))
    return FileFormat(GEMINI, shape.with_harm(Harm("drops the agent, with an error at each start", "warning")))


COMMAND = FileFormat(
    GEMINI,
    mapping({"prompt": TEXT, "description": TEXT}, "prompt").with_harm(Harm("drops the command")),
    takes_byte_order_mark=False,
)
