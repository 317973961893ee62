"""The frontmatter keys of skills, commands and agents: the shape of each value, and what each host makes of it.

Every other list of keys is derived from these tables.
"""

from collections.abc import Mapping
from typing import NamedTuple

from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.formats.shapes import (
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    Requirement,
    Shape,
    either,
    list_of,
    mapping,
    one_of,
    one_or_many,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import SubjectKind
from skilllint.hosts.known import CLAUDE, CODEX, COPILOT, GEMINI, HOSTS, MAX_NAME_CHARS, OPENCODE, SPEC, SPEC_LIMITS
from skilllint.parse.frontmatter import FALSE_WORDS, TRUE_WORDS
from skilllint.parse.yaml_tree import Value


class FrontmatterKey(NamedTuple):
    """One key. Its value is checked only if `shape` has a harm, which is what Claude Code does with a misfit."""

    meaning: str
    shape: Shape = TEXT
    hosts: Mapping[str, str] = {CLAUDE: ""}  # the hosts that read it, each with a note of what is particular to it
    strict: Mapping[str, Shape] = {}  # the exact shape that Copilot CLI or the specification insists on
    examples: tuple[str, ...] = ()  # usual values, where the shape allows others too
    names: SubjectKind | None = None  # the kind of subject that the value is the name of
    default: bool | None = None  # what a flag is when it is left out
    is_applied: bool = False  # whether Claude Code acts on it as it loads the skill
    suits_commands: bool = False  # whether it can be copied to a command that stands in for the skill

    @property
    def values(self) -> tuple[str, ...]:
        """The values that are worth suggesting."""
        if self.shape.kind == "boolean":
            return "true", "false"
        if self.shape.role == "tools":
            return tuple(TOOLS)
        return self.shape.choices or self.examples

    def harm_of(self, value: Value) -> Harm | None:
        """Say what Claude Code does if it misreads this value in a skill or a command, where it is lenient."""
        if self.shape.kind == "boolean":
            is_understood = value.text.lower() in TRUE_WORDS + FALSE_WORDS
        elif self.shape.choices:
            is_understood = value.text in (*self.shape.choices, "inline") or value.kind == "number"
        elif value.kind in ("number", "boolean"):
            is_understood = "text" in self.shape.kinds
        else:
            is_understood = value.kind in self.shape.kinds
        return None if is_understood else self.shape.harm


def _choice(*choices: str) -> Shape:
    return one_of(*choices).with_harm(Harm("ignores it", "warning"))


_FLAG = FLAG.with_harm(Harm("reads it as false", "warning"))
_TEXT = TEXT.with_harm(Harm("expects text", "warning"))
_TEXTS = one_or_many(TEXT).with_harm(Harm("expects text or a list", "warning"))
_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_MODELS = ("inherit", "haiku", "sonnet", "opus")
_REQUIRED = "Required. Without it the skill is dropped."

SKILL_KEYS = {
    "name": FrontmatterKey(
        "The skill's name, which should be its folder's.",
        hosts={
            CLAUDE: "Only an alias. The folder gives the name.",
            CODEX: f"Defaults to the folder's name. Past {MAX_NAME_CHARS} characters the skill is dropped.",
            GEMINI: _REQUIRED,
            OPENCODE: _REQUIRED,
        },
        strict={SPEC: TEXT},
    ),
    "description": FrontmatterKey(
        "What the skill does and when to use it. The model picks a skill by this.",
        hosts={
            CLAUDE: f"Cut at {HOSTS[CLAUDE].description_limit:,} characters. Defaults to the body's first line.",
            CODEX: f"{_REQUIRED} Cut at {HOSTS[CODEX].description_limit:,} characters, and by default not listed.",
            GEMINI: _REQUIRED,
            OPENCODE: _REQUIRED,
        },
        strict={SPEC: TEXT},
    ),
    "when_to_use": FrontmatterKey(
        "More about when to use it.", _TEXT, {CLAUDE: "Listed after the description, within the same limit."}
    ),
    "argument-hint": FrontmatterKey(
        "What to type after the slash command, as the menu shows it.",
        strict={COPILOT: either(TEXT, NOTHING)},
        suits_commands=True,
    ),
    "arguments": FrontmatterKey(
        "Names for the arguments, in order.", _TEXTS, {CLAUDE: "Each becomes a `$name` placeholder."}, is_applied=True
    ),
    "disable-model-invocation": FrontmatterKey(
        "If true, only the user can invoke it, and it is not listed to the model.",
        _FLAG,
        strict={COPILOT: FLAG},
        default=False,
    ),
    "user-invocable": FrontmatterKey(
        "If false, it has no slash command.",
        _FLAG,
        {CLAUDE: "A word that it does not know counts as false."},
        strict={COPILOT: FLAG},
        default=True,
    ),
    "allowed-tools": FrontmatterKey(
        "Tools that it may use without asking.",
        _TEXTS.with_role("tools"),
        {CLAUDE: "This grants, and restricts nothing."},
        strict={COPILOT: one_or_many(TEXT), SPEC: TEXT},
        is_applied=True,
    ),
    "disallowed-tools": FrontmatterKey(
        "Tools that are blocked while it runs.", _TEXTS.with_role("tools"), is_applied=True
    ),
    "model": FrontmatterKey(
        "The model to run it with.",
        _TEXT,
        {CLAUDE: "An unknown value goes to the API unchanged."},
        examples=_MODELS,
        is_applied=True,
        suits_commands=True,
    ),
    "effort": FrontmatterKey(
        "How much the model reasons while it runs.", _choice(*_EFFORTS), is_applied=True, suits_commands=True
    ),
    "context": FrontmatterKey(
        "With `fork`, it runs in an agent of its own.", _choice("fork"), is_applied=True, suits_commands=True
    ),
    "agent": FrontmatterKey(
        "The agent that `context: fork` starts.",
        _TEXT,
        {CLAUDE: "An unknown name starts one with every tool. A plugin's agent needs its `plugin:` prefix."},
        examples=("general-purpose", "Explore", "Plan"),
        names="agent",
        is_applied=True,
        suits_commands=True,
    ),
    "background": FrontmatterKey("Whether its fork runs in the background.", _FLAG),
    "paths": FrontmatterKey(
        "Globs of the files that it is for.",
        _TEXTS,
        {CLAUDE: "It is not offered until a matching file is read."},
        is_applied=True,
    ),
    "shell": FrontmatterKey("The shell for the commands that run when it loads.", _choice("bash", "powershell")),
    "hooks": FrontmatterKey(
        "Hooks that come with it, by event.",
        mapping().with_harm(Harm("expects a mapping, and sets no hook", "warning")),
        {CLAUDE: "The user must then approve the model's use of it."},
        is_applied=True,
    ),
    "license": FrontmatterKey("Its licence, or the bundled file that holds it.", hosts={}, strict={SPEC: TEXT}),
    "compatibility": FrontmatterKey(
        f"What it needs from its environment, in up to {SPEC_LIMITS['compatibility']} characters.",
        hosts={},
        strict={SPEC: TEXT},
    ),
    "metadata": FrontmatterKey(
        "A mapping of anything else.",
        mapping(),
        {CODEX: "Drops the skill if this is not a mapping."},
        strict={SPEC: mapping(each=TEXT)},
    ),
}

_KEYS_OF_COMMANDS = {
    **{name: key for name, key in SKILL_KEYS.items() if CLAUDE in key.hosts and name != "name"},
    "description": FrontmatterKey(
        "What the command does.", hosts={CLAUDE: "In a plugin, a command without one is not listed to the model."}
    ),
}

_MODEL_ALIAS = r"(?i)(inherit|sonnet|opus|haiku|fable|best|opusplan)(\[1m\])?$"
# Anything that could be some provider's identifier passes, because a gateway may serve it.
_MODEL = text(
    Requirement(
        rf"{_MODEL_ALIAS}|$|(?!(sonnet|opus|haiku|gpt)[-.\d]*o?$|claude-.*\d\.\d)(?=.*[\d/:$])\S+$",
        "is not the name of a model",
        "Use `sonnet`, `opus`, `haiku`, `inherit` or a full model ID.",
    )
).with_harm(Harm("sends it to the API, which refuses it", "warning"))
_NAMES = list_of(either(TEXT, NOTHING).with_harm(Harm("ignores it", "warning")))
_AGENT_TOOLS = either(TEXT, _NAMES).with_role("tools")

AGENT_KEYS = {
    "name": FrontmatterKey(
        "The agent's name.", hosts={CLAUDE: "Required, except in a plugin, where it defaults to the file's name."}
    ),
    "description": FrontmatterKey(
        "When to hand work to it.", hosts={CLAUDE: "Required. In a plugin, a placeholder stands in."}
    ),
    "tools": FrontmatterKey(
        "The only tools that it has. By default, all.",
        _AGENT_TOOLS.with_harm(Harm("starts the agent with no tools", "warning")),
        {CLAUDE: "Unknown names are dropped."},
    ),
    "disallowedTools": FrontmatterKey(
        "Tools that are taken from it.",
        either(TEXT, _NAMES, NOTHING).with_role("tools").with_harm(Harm("takes no tool from it", "warning")),
    ),
    "model": SKILL_KEYS["model"]._replace(shape=either(_MODEL, NOTHING).with_harm(Harm("ignores it", "warning"))),
    "effort": SKILL_KEYS["effort"]._replace(shape=one_of(*_EFFORTS)),
    "skills": FrontmatterKey(
        "Skills that are loaded into it at the start.",
        either(TEXT, _NAMES, NOTHING).with_harm(Harm("loads no skill into the agent", "warning")),
        {CLAUDE: "One that is missing, or has `disable-model-invocation`, is silently skipped."},
        names="skill",
    ),
    "permissionMode": FrontmatterKey(
        "How it asks for permission.", one_of("default", "acceptEdits", "dontAsk", "plan", "bypassPermissions")
    ),
    "maxTurns": FrontmatterKey("The most turns that it may take.", NUMBER),
    "mcpServers": FrontmatterKey("The MCP servers that it may use.", list_of(either(TEXT, mapping()))),
    "hooks": FrontmatterKey(
        "Hooks that run while it works, by event.", mapping(), {CLAUDE: "They never run in a plugin's agent."}
    ),
    "memory": FrontmatterKey("Where it keeps notes between sessions.", one_of("user", "project", "local")),
    "background": FrontmatterKey("If true, it always runs in the background.", FLAG),
    "isolation": FrontmatterKey("With `worktree`, it works in a git worktree of its own.", one_of("worktree")),
    "color": FrontmatterKey("Its colour in the interface."),
}

KEYS_OF: Mapping[SubjectKind, Mapping[str, FrontmatterKey]] = {
    "skill": SKILL_KEYS,
    "command": _KEYS_OF_COMMANDS,
    "agent": AGENT_KEYS,
}
SPEC_KEYS = tuple(name for name, key in SKILL_KEYS.items() if SPEC in key.strict)
TOOL_KEYS = tuple(name for name, key in SKILL_KEYS.items() if key.shape.role == "tools")
LIST_KEYS = tuple(name for name, key in SKILL_KEYS.items() if "list" in key.shape.kinds)
FREE_TEXT_KEYS = tuple(name for name, key in SKILL_KEYS.items() if key.shape.kind == "text" and not key.values)
APPLIED_KEYS = tuple(name for name, key in SKILL_KEYS.items() if key.is_applied)
COMMAND_KEYS = tuple(name for name, key in SKILL_KEYS.items() if key.suits_commands)
FLAG_DEFAULTS = {name: key.default for name, key in SKILL_KEYS.items() if key.default is not None}
DESCRIPTION_KEYS = ("description", "when_to_use")  # together they make the text that is listed
