"""What each frontmatter key means to each host, and the values that it takes."""

from collections.abc import Mapping
from typing import NamedTuple

from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.kinds import SubjectKind
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI, HOSTS, MAX_NAME_CHARS, OPENCODE, SPEC_LIMITS

SPEC_KEYS = ("name", "description", "license", "compatibility", "metadata", "allowed-tools")
FLAG_KEYS = ("disable-model-invocation", "user-invocable", "background")
TOOL_KEYS = ("allowed-tools", "disallowed-tools")
CHOICES = {"effort": ("low", "medium", "high", "xhigh", "max"), "context": ("fork",), "shell": ("bash", "powershell")}
FLAG_DEFAULTS = {"disable-model-invocation": False, "user-invocable": True}
TEXT_KEYS = ("when_to_use", "model", "agent", "license", "compatibility")
COMMAND_KEYS = ("argument-hint", "model", "effort", "context", "agent")  # they mean the same in a command
APPLIED_KEYS = (*TOOL_KEYS, "hooks", "context", "agent", "model", "effort", "paths", "arguments")  # as it loads a skill
KEYS = {*SPEC_KEYS, *FLAG_KEYS, *TOOL_KEYS, *CHOICES, *TEXT_KEYS, "argument-hint", "arguments", "paths", "hooks"}


class FrontmatterKey(NamedTuple):
    """`hosts` are those known to read it, each with what is particular to it. A value may name a subject of a kind."""

    meaning: str
    hosts: Mapping[str, str] = {CLAUDE: ""}
    values: tuple[str, ...] = ()
    names: SubjectKind | None = None


def _claudes(meaning: str, note: str, values: tuple[str, ...] = (), names: SubjectKind | None = None) -> FrontmatterKey:
    return FrontmatterKey(meaning, {CLAUDE: note}, values, names)


_FLAG = ("true", "false")
_MODELS = ("inherit", "haiku", "sonnet", "opus")
_VALUES = {**dict.fromkeys(FLAG_KEYS, _FLAG), **dict.fromkeys(TOOL_KEYS, tuple(TOOLS)), **CHOICES}
_REQUIRED = "Required. Without it the skill is dropped."

_SKILL = {
    "name": FrontmatterKey(
        "The skill's name, which should be its folder's.",
        {
            CLAUDE: "Only an alias. The folder gives the name.",
            CODEX: f"Defaults to the folder's name. Past {MAX_NAME_CHARS} characters the skill is dropped.",
            GEMINI: _REQUIRED,
            OPENCODE: _REQUIRED,
        },
    ),
    "description": FrontmatterKey(
        "What the skill does and when to use it. The model picks a skill by this.",
        {
            CLAUDE: f"Cut at {HOSTS[CLAUDE].description_limit:,} characters. Defaults to the body's first line.",
            CODEX: f"{_REQUIRED} Cut at {HOSTS[CODEX].description_limit:,} characters, and by default not listed.",
            GEMINI: _REQUIRED,
            OPENCODE: _REQUIRED,
        },
    ),
    "when_to_use": _claudes("More about when to use it.", "Listed after the description, within the same limit."),
    "argument-hint": FrontmatterKey("What to type after the slash command, as the menu shows it."),
    "arguments": _claudes("Names for the arguments, in order.", "Each becomes a `$name` placeholder."),
    "disable-model-invocation": FrontmatterKey(
        "If true, only the user can invoke it, and it is not listed to the model."
    ),
    "user-invocable": _claudes("If false, it has no slash command.", "A word that it does not know counts as false."),
    "allowed-tools": _claudes("Tools that it may use without asking.", "This grants, and restricts nothing."),
    "disallowed-tools": FrontmatterKey("Tools that are blocked while it runs."),
    "model": _claudes("The model to run it with.", "An unknown value goes to the API unchanged.", _MODELS),
    "effort": FrontmatterKey("How much the model reasons while it runs."),
    "context": FrontmatterKey("With `fork`, it runs in an agent of its own."),
    "agent": _claudes(
        "The agent that `context: fork` starts.",
        "An unknown name starts one with every tool. A plugin's agent needs its `plugin:` prefix.",
        ("general-purpose", "Explore", "Plan"),
        "agent",
    ),
    "background": FrontmatterKey("Whether its fork runs in the background."),
    "paths": _claudes("Globs of the files that it is for.", "It is not offered until a matching file is read."),
    "shell": FrontmatterKey("The shell for the commands that run when it loads."),
    "hooks": _claudes("Hooks that come with it, by event.", "The user must then approve the model's use of it."),
    "license": FrontmatterKey("Its licence, or the bundled file that holds it.", {}),
    "compatibility": FrontmatterKey(
        f"What it needs from its environment, in up to {SPEC_LIMITS['compatibility']} characters.", {}
    ),
    "metadata": FrontmatterKey("A mapping of anything else.", {CODEX: "Drops the skill if this is not a mapping."}),
}
_SKILL = {name: key._replace(values=_VALUES.get(name, key.values)) for name, key in _SKILL.items()}
_COMMAND = {
    **{name: key for name, key in _SKILL.items() if CLAUDE in key.hosts and name != "name"},
    "description": _claudes("What the command does.", "In a plugin, a command without one is not listed to the model."),
}
_AGENT = {
    "name": _claudes("The agent's name.", "Required, except in a plugin, where it defaults to the file's name."),
    "description": _claudes("When to hand work to it.", "Required. In a plugin, a placeholder stands in."),
    "tools": _claudes("The only tools that it has. By default, all.", "Unknown names are dropped.", tuple(TOOLS)),
    "disallowedTools": FrontmatterKey("Tools that are taken from it.", values=tuple(TOOLS)),
    "model": _SKILL["model"],
    "effort": _SKILL["effort"],
    "skills": _claudes(
        "Skills that are loaded into it at the start.",
        "One that is missing, or has `disable-model-invocation`, is silently skipped.",
        names="skill",
    ),
    "permissionMode": FrontmatterKey(
        "How it asks for permission.", values=("default", "acceptEdits", "dontAsk", "plan", "bypassPermissions")
    ),
    "maxTurns": FrontmatterKey("The most turns that it may take."),
    "mcpServers": FrontmatterKey("The MCP servers that it may use."),
    "hooks": _claudes("Hooks that run while it works, by event.", "They never run in a plugin's agent."),
    "memory": FrontmatterKey("Where it keeps notes between sessions.", values=("user", "project", "local")),
    "background": FrontmatterKey("If true, it always runs in the background.", values=_FLAG),
    "isolation": FrontmatterKey("With `worktree`, it works in a git worktree of its own.", values=("worktree",)),
    "color": FrontmatterKey("Its colour in the interface."),
}
KEYS_OF: Mapping[SubjectKind, Mapping[str, FrontmatterKey]] = {"skill": _SKILL, "command": _COMMAND, "agent": _AGENT}
