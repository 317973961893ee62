"""The frontmatter of agents, commands and skills."""

from skilllint.hosts.formats.hooks import events
from skilllint.hosts.formats.shapes import (
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    FileFormat,
    Requirement,
    either,
    mapping,
    misnamed,
    stray,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.keys import AGENT_KEYS
from skilllint.hosts.known import CLAUDE

BUILT_IN_AGENTS = ("claude", "claude-code-guide", "explore", "fork", "general-purpose", "plan", "statusline-setup")
# Tools of earlier versions. Naming one does no harm, since another has taken over its work.
RETIRED_TOOLS = ("BashOutput", "KillBash", "KillShell", "LS", "MultiEdit", "NotebookRead", "SlashCommand", "TodoRead")


_DROPS_AGENT = Harm("silently drops the agent")
_KEEPS_TOOLS = Harm("lets the agent keep every tool", "warning")
_AGENT = {
    **{name: key.shape for name, key in AGENT_KEYS.items() if key.shape.harm},
    **dict.fromkeys(
        ("allowed-tools", "allowedTools", "allowed_tools", "Tools"), misnamed("tools").with_harm(_KEEPS_TOOLS)
    ),
    **dict.fromkeys(
        ("disallowed-tools", "disallowed_tools"),
        misnamed("disallowedTools").with_harm(Harm("lets the agent keep those tools", "warning")),
    ),
}
PROJECT_AGENT = FileFormat(
    CLAUDE,
    mapping(
        _AGENT
        | {
            "name": text(Requirement(r"[^:]+$", "is empty or holds a colon")),
            "description": text(Requirement(r"\s*\S", "is empty")),
            "hooks": either(events(_DROPS_AGENT), NOTHING),
        },
        *("name", "description"),
    ).with_harm(_DROPS_AGENT),
)
_IDLE_HOOKS = stray("is set in a plugin's agent", "Move the hooks to the plugin's `hooks/hooks.json`.")
_SCALAR = either(TEXT, NUMBER, FLAG)._replace(expected="text")
PLUGIN_AGENT = FileFormat(
    CLAUDE,
    mapping(
        _AGENT | {"description": _SCALAR, "hooks": _IDLE_HOOKS.with_harm(Harm("never runs these hooks", "warning"))},
        "description",
    ).with_harm(
        Harm("offers the agent under a placeholder description, so the model cannot tell when to use it", "warning")
    ),
    Harm("offers it as an agent with a placeholder description and every tool"),
)

_DROPS_HOOKS = Harm("sets none of these hooks")
SKILL = FileFormat(CLAUDE, mapping({"hooks": events(_DROPS_HOOKS)}))
_STILL_LISTED = misnamed("disable-model-invocation").with_harm(Harm("still offers the command to the model", "warning"))
_COMMAND = {**SKILL.shape.fields, "hide-from-slash-command-tool": _STILL_LISTED}
_LOSES_SETTINGS = Harm("loads the command without any of its settings")
PROJECT_COMMAND = FileFormat(CLAUDE, mapping(_COMMAND), _LOSES_SETTINGS)
PLUGIN_COMMAND = FileFormat(
    CLAUDE,
    mapping(_COMMAND, "description|disable-model-invocation").with_harm(
        Harm("leaves the command out of the model's listing", "warning")
    ),
    _LOSES_SETTINGS,
)
