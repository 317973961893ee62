"""Claude Code's hooks, wherever they are written, and the settings file that may hold them."""

from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FLAG,
    LITERAL,
    NUMBER,
    TEXT,
    FileFormat,
    Requirement,
    Shape,
    list_of,
    mapping,
    one_of,
    stray,
    tagged,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE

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
EVENTS_WITHOUT_MODEL = ("SessionStart",)
# Variables that some guides mention, though no hook is given them.
UNSET_VARIABLES = r"CLAUDE_SKILL_DIR|(?:CLAUDE_)?TOOL_(?:INPUT|OUTPUT|NAME|RESULT|RESPONSE)\w*|CLAUDE_FILE_PATHS?"

REFUSES_PLUGIN = Harm("refuses the whole plugin, skills included")
_IGNORES_SETTINGS = Harm("silently ignores the whole file, deny rules included")
_DROPS_HOOK = Harm("silently drops the hook")

_COMMON = {
    "timeout": NUMBER._replace(requirements=(Requirement(r"[0.]*[1-9]", "is not above zero"),)),
    "if": TEXT,
    "once": FLAG,
}
_COMMAND = {"command": TEXT, "args": list_of(LITERAL), "async": FLAG, "shell": one_of("bash", "powershell")}
_HANDLER = tagged(
    "type",
    {
        "command": mapping(_COMMON | _COMMAND, "type", "command"),
        "prompt": mapping(_COMMON | {"prompt": TEXT}, "prompt"),
        "agent": mapping(_COMMON | {"prompt": TEXT}, "prompt"),
        "http": mapping(_COMMON | {"url": TEXT}, "url"),
        "mcp_tool": mapping(_COMMON, "server", "tool"),
    },
)
_FLAT = stray("stands outside a `hooks` list", "Move the handler into a `hooks` list beside `matcher`.", "hooks")
_GROUP = mapping(
    {"matcher": TEXT, "hooks": list_of(_HANDLER.with_role("handler")), "command": _FLAT, "prompt": _FLAT}, "hooks"
)
_GROUPS = list_of(_GROUP.with_role("group"))


def events(guard_harm: Harm, foreign: tuple[str, ...] = ()) -> Shape:
    """The object that maps events to hooks. `foreign` events are there for another host."""
    known = {event: _GROUPS.with_harm(guard_harm if event in GUARD_EVENTS else _DROPS_HOOK) for event in EVENTS}
    wrapper = stray("is a second wrapper", "Put the events directly in the outer `hooks`.").with_harm(_DROPS_HOOK)
    unknown = stray("is not a hook event", "`claude doctor` lists the events.", kind="list").with_harm(_DROPS_HOOK)
    return mapping(known | dict.fromkeys(foreign, ANYTHING) | {"hooks": wrapper}, each=unknown).with_harm(guard_harm)


def _holder(guard_harm: Harm, foreign: tuple[str, ...] = ()) -> dict[str, Shape]:
    outside = stray("stands outside `hooks`", "Put the events in a `hooks` object.")
    strays = {event: outside.with_harm(guard_harm if event in GUARD_EVENTS else _DROPS_HOOK) for event in EVENTS}
    return strays | {"hooks": events(guard_harm, foreign)}


HOOKS_FILE = FileFormat(
    CLAUDE,
    mapping(_holder(REFUSES_PLUGIN, _GEMINI_EVENTS), "hooks|modules").with_harm(
        Harm("fails to load the file, and runs none of its hooks")
    ),
    takes_byte_order_mark=False,
)
_SERVERS = stray("is not read from settings", "Move it to `.mcp.json`.").with_harm(Harm("starts none of these servers"))
_SETTINGS = {
    **dict.fromkeys(("env", "statusLine", "enabledPlugins"), mapping()),
    "permissions": mapping(dict.fromkeys(("allow", "ask", "deny"), list_of(ANYTHING))),
    "includeCoAuthoredBy": FLAG,
    "mcpServers": _SERVERS,
}
SETTINGS = FileFormat(CLAUDE, mapping(_holder(_IGNORES_SETTINGS) | _SETTINGS).with_harm(_IGNORES_SETTINGS))
