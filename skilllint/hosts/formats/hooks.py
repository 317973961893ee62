"""Claude Code's hooks, wherever they are written."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FLAG,
    LITERAL,
    NUMBER,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Shape,
    if_given_as,
    list_of,
    mapping,
    one_of,
    optional,
    stray,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE
from skilllint.parse.yaml_tree import Value

# A fault under one of these makes Claude Code ignore the whole file, since the hook may be what guards the rest.
GUARD_EVENTS = ("PreToolUse", "PermissionRequest")
# The events that concern one call of a tool.
TOOL_EVENTS = (*GUARD_EVENTS, "PostToolUse", "PostToolUseFailure", "PermissionDenied")
EVENTS = (
    *TOOL_EVENTS,
    *"""ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged InstructionsLoaded Interrupt
    MessageDisplay Notification PostCompact PostModelSwitch PostToolBatch PreCompact PreModelSwitch
    PreSkillShellCommand SessionEnd SessionStart Setup Stop StopFailure SubagentStart SubagentStop TaskCompleted
    TaskCreated TeammateIdle UserPromptExpansion UserPromptSubmit WorktreeCreate WorktreeRemove""".split(),
)
# What a matcher is compared with, where that is a closed set.
MATCHED_WORDS = {
    "SessionStart": ("startup", "resume", "clear", "compact", "fork"),
    "PreCompact": ("manual", "auto"),
    "PostCompact": ("manual", "auto"),
}
# Gemini CLI reads the same file of a plugin that is also an extension.
_GEMINI_EVENTS = tuple(
    "AfterAgent AfterModel AfterTool BeforeAgent BeforeModel BeforeTool BeforeToolSelection PreCompress".split()
)
# The events on which a handler's `if` has a call to test.
EVENTS_WITH_A_CALL = (*TOOL_EVENTS, "PreSkillShellCommand")
_WITHOUT_MODEL = """ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged InstructionsLoaded
    MessageDisplay Notification PostCompact PostModelSwitch PreCompact PreModelSwitch PreSkillShellCommand SessionEnd
    SessionStart Setup StopFailure SubagentStart WorktreeCreate WorktreeRemove""".split()
# For a type of handler, the events on which it loads but is never run.
IDLE_EVENTS = {
    "prompt": _WITHOUT_MODEL,
    "agent": [*_WITHOUT_MODEL, "PermissionRequest"],
    "http": ["SessionStart", "Setup"],
    "mcp_tool": ["Setup"],
}
# Variables that some guides mention, though no hook is given them.
UNSET_VARIABLES = r"CLAUDE_SKILL_DIR|(?:CLAUDE_)?TOOL_(?:INPUT|OUTPUT|NAME|RESULT|RESPONSE)\w*|CLAUDE_FILE_PATHS?"

REFUSES_PLUGIN = Harm("refuses the whole plugin, skills included")
_DROPS_HOOK = Harm("silently drops the hook")

_COMMON = {
    "timeout": NUMBER._replace(requirements=(Requirement(r"[0.]*[1-9]", "is not above zero"),)),
    "if": TEXT,
    "once": FLAG,
    "statusMessage": TEXT,
}
_ON_FAILURE = {"onFailure": one_of("continue", "block")}
_COMMAND = {
    "command": TEXT,
    "args": list_of(LITERAL),
    "shell": one_of("bash", "powershell"),
    **dict.fromkeys(("async", "asyncRewake"), FLAG),
    **dict.fromkeys(("rewakeMessage", "rewakeSummary"), text(Requirement(r"(?s).", "is empty"))),
}
_PROMPT = {"prompt": TEXT, "model": TEXT}
_URL = text(
    Requirement(r"\s*[A-Za-z][A-Za-z0-9+.-]*:", "is not a URL", "Write it in full: variables are not expanded here."),
    Requirement(r"(?!https?://[^/@]*:\$[^/@]*(/|$))", "has a variable for its port", "Write the number."),
)
_HTTP = {"url": _URL, "headers": mapping(each=LITERAL), "allowedEnvVars": list_of(TEXT)}
_MCP_TOOL = {"server": TEXT, "tool": TEXT, "input": mapping()}
_HANDLER = tagged(
    "type",
    {
        "command": mapping(_COMMON | _ON_FAILURE | _COMMAND, "type", "command"),
        "prompt": mapping(_COMMON | _PROMPT | {"continueOnBlock": FLAG}, "prompt"),
        "agent": mapping(_COMMON | _PROMPT, "prompt"),
        "http": mapping(_COMMON | _ON_FAILURE | _HTTP, "url"),
        "mcp_tool": mapping(_COMMON | _MCP_TOOL, "server", "tool"),
    },
)
_FLAT = stray("stands outside a `hooks` list", "Move the handler into a `hooks` list beside `matcher`.", "hooks")
_HANDLERS = list_of(_HANDLER.with_role("handler"))
_GROUP = mapping({"matcher": TEXT, "hooks": _HANDLERS, "command": _FLAT, "prompt": _FLAT}, "hooks").with_role("group")
_GUARDS = optional(list_of(_GROUP))


def _is_whole_or_blank(group: Value) -> bool:
    return bool(group.get("hooks")) or all(field.key == "matcher" for field in group.fields)


# Under any other event a faulty entry is dropped alone, so one that holds nothing does no harm.
_OTHER_GROUP = _GROUP._replace(
    fields={**_GROUP.fields, "hooks": optional(list_of(optional(_HANDLER.with_role("handler"))))},
    required=(),
    constraints=(Constraint(_is_whole_or_blank, "has no `hooks`", "Add it."),),
)
_OTHER_GROUPS = optional(list_of(optional(_OTHER_GROUP))).with_harm(_DROPS_HOOK)


def events(guard_harm: Harm, foreign: tuple[str, ...] = ()) -> Shape:
    """The object that maps events to hooks. `foreign` events are there for another host."""
    known = {event: _GUARDS if event in GUARD_EVENTS else _OTHER_GROUPS for event in EVENTS}
    wrapper = stray("is a second wrapper", "Put the events directly in the outer `hooks`.").with_harm(_DROPS_HOOK)
    unknown = stray("is not a hook event", "`claude doctor` lists the events.", kind="list").with_harm(_DROPS_HOOK)
    return mapping(known | dict.fromkeys(foreign, ANYTHING) | {"hooks": wrapper}, each=unknown).with_harm(guard_harm)


def file_with_hooks(fields: dict[str, Shape], guard_harm: Harm, *required: str) -> Shape:
    """The top of a file whose hooks belong in `hooks`. A guard is noticed even if it is parked under another key."""
    outside = stray("stands outside `hooks`", "Put the events in a `hooks` object.")
    strays = {event: outside.with_harm(guard_harm if event in GUARD_EVENTS else _DROPS_HOOK) for event in EVENTS}
    parked = stray("stands under a key other than the file's `hooks`", "Move it there, or out of the file.")
    guards = dict.fromkeys(GUARD_EVENTS, parked.with_harm(guard_harm))
    other_key = if_given_as(mapping(guards | {"hooks": if_given_as(mapping(guards))}))
    return mapping(strays | fields, *required, each=other_key)


# A manifest and a marketplace are stricter than a file of hooks, in which an event may be `null`.
NO_NULL_EVENT = Constraint(
    lambda hooks: all(field.value.kind != "null" for field in hooks.fields), "has an event that is `null`", "Remove it."
)
INLINE_EVENTS = events(REFUSES_PLUGIN).with_constraints(NO_NULL_EVENT._replace(harm=Harm("complains of it", "warning")))
_FAILS_TO_LOAD = Harm("fails to load the file, and runs none of its hooks")
_FIELDS = {"description": TEXT.with_harm(REFUSES_PLUGIN), "hooks": events(REFUSES_PLUGIN, _GEMINI_EVENTS)}
HOOKS_FILE = FileFormat(
    CLAUDE,
    file_with_hooks(_FIELDS, REFUSES_PLUGIN, "hooks|modules").with_harm(_FAILS_TO_LOAD),
    takes_byte_order_mark=False,
)
