"""Codex's hooks, in a file of their own or in a plugin's manifest."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FLAG,
    NUMBER,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Shape,
    Stray,
    closed,
    list_of,
    mapping,
    one_of,
    optional,
    stray,
    tagged,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX

# Codex passes over any other event, whatever it holds.
_EVENTS = """Interrupt PermissionRequest PostCompact PostModelRequest PostToolUse PreCompact PreModelRequest PreToolUse
    SessionEnd SessionStart Stop SubagentStart SubagentStop UserPromptSubmit""".split()
_SKIPS_HOOK = Harm("skips the hook", "warning")

_WHOLE_NUMBER = optional(NUMBER._replace(requirements=(Requirement(r"\d+$", "is not a whole number"),)))
_COMMON = {"timeout": _WHOLE_NUMBER, "statusMessage": optional(TEXT)}
_COMMAND = {
    "command": TEXT,
    "commandWindows": optional(TEXT),
    "async": FLAG,
    "additionalContextLimit": _WHOLE_NUMBER,
    "onFailure": optional(one_of("continue", "block")),
}
_NOT_NULL = Constraint(lambda value: value.kind != "null", "is empty", "Remove it.")
_TOOL_CALL = {"server": TEXT, "tool": TEXT, "input": mapping(each=ANYTHING.with_constraints(_NOT_NULL))}
_UNSUPPORTED = TEXT.with_constraints(Constraint(lambda _: False, "asks for a model", "Use a `command` hook."))
_HANDLER = tagged(
    "type",
    {
        "command": mapping(_COMMON | _COMMAND, "type", "command"),
        "mcp_tool": mapping(_COMMON | _TOOL_CALL, "server", "tool"),
        **dict.fromkeys(("prompt", "agent"), mapping({"type": _UNSUPPORTED.with_harm(_SKIPS_HOOK)})),
    },
)
_FLAT = stray("stands outside a `hooks` list", "Move the handler into a `hooks` list beside `matcher`.", "hooks")
_GROUP = mapping(
    {
        "matcher": optional(TEXT),
        "hooks": list_of(_HANDLER.with_role("handler")),
        "command": _FLAT.with_harm(_SKIPS_HOOK),
    }
)
_OUTSIDE = Shape(stray=Stray("stands outside `hooks`", "Put the events in a `hooks` object.", is_refused=True))
HOOKS = closed(
    {
        "description": optional(TEXT),
        "hooks": mapping(dict.fromkeys(_EVENTS, list_of(_GROUP))),
        **dict.fromkeys(_EVENTS, _OUTSIDE),
    }
)
HOOKS_FILE = FileFormat(CODEX, HOOKS.with_harm(Harm("runs none of the file's hooks")), takes_byte_order_mark=False)
