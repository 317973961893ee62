"""The manifest of a Claude Code plugin. An entry of a marketplace may have the same fields."""

import re

from skilllint.hosts.formats.hooks import INLINE_EVENTS, REFUSES_PLUGIN
from skilllint.hosts.formats.servers import LANGUAGE_SERVER, SERVER
from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FILLED,
    FLAG,
    LITERAL,
    NUMBER,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Role,
    Shape,
    closed,
    either,
    list_of,
    mapping,
    one_of,
    one_or_many,
    stray,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE
from skilllint.parse.yaml_tree import Value

NAME = (*FILLED.requirements, Requirement(r"[^ ]*$", "holds a space", "Join the words with hyphens."))
URL = text(Requirement(r"[a-zA-Z][\w+.-]*:", "is not a URL", "Give the whole address, from `https://`."))
PERSON = mapping({"name": FILLED, "email": TEXT, "url": TEXT}, "name")
DOTTED = Requirement(r"\./", "does not start with `./`", "Give a path below the plugin's folder, from `./`.", "./")
DOTTED_OR_DOT = DOTTED._replace(pattern=r"\.(/|$)")
_JSON_FILE = Requirement(r".*\.json$", "is not a `.json` file", "Name the file itself.")

_ANTHROPICS_NAME = r"(claude|anthropics?|cc-plugin)-|(claude|anthropics?)$|.*official-(claude|anthropic)"
THIRD_PARTY_NAME = text(*NAME).with_constraints(
    Constraint(
        lambda name: not re.match(_ANTHROPICS_NAME, name.text),
        "passes for one of Anthropic's own",
        "Name the plugin for what it does.",
        Harm("loads the plugin, but fails it in `claude plugin validate`", "info"),
    )
)


def path(role: Role, *requirements: Requirement) -> Shape:
    return text(*requirements)._replace(expected="a path", role=role)


def _paths_or_inline(file: Shape, inline: Shape) -> Shape:
    return either(file, inline, list_of(either(file, inline)))


def _is_on(holder: Value, key: str) -> bool:
    return bool((value := holder.get(key)) and value.plain())


def _are_distinct(words: list[str]) -> bool:
    return len(set(words)) == len(words)


def _may_have_choices(option: Value) -> bool:
    return option.plain()["type"] == "string" and not (_is_on(option, "multiple") or _is_on(option, "sensitive"))


def _starts_from_a_choice(option: Value) -> bool:
    fields = option.plain()
    return fields["default"] in fields["options"] if "default" in fields else _is_on(option, "required")


_CHOICES = list_of(
    text(Requirement(r"(?=.{1,64}$)\S(.*\S)?$", "is empty, has a space at one end, or is over 64 characters long"))
).with_constraints(
    Constraint(lambda choices: choices.items, "is empty", "Remove it."),
    Constraint(lambda choices: _are_distinct([each.text.lower() for each in choices.items]), "repeats a value"),
)
_OPTION = closed(
    {
        "type": one_of("string", "number", "boolean", "directory", "file"),
        "default": either(TEXT, NUMBER, FLAG, list_of(LITERAL)),
        "options": _CHOICES,
        **dict.fromkeys(("title", "description"), TEXT),
        **dict.fromkeys(("required", "sensitive", "multiple"), FLAG),
        **dict.fromkeys(("min", "max"), NUMBER),
    },
    *("type", "title", "description"),
).with_constraints(
    Constraint(
        lambda option: not option.get("options") or _may_have_choices(option),
        "has `options`, which are only for a `string` that is neither `multiple` nor `sensitive`",
    ),
    Constraint(
        lambda option: not option.get("options") or _starts_from_a_choice(option),
        "has no `default` that is among its `options`",
        "Give it one, or have no default and make it `required`.",
    ),
)
_OPTION_KEY = Requirement(
    r"(?a)[^\W\d]\w*$", "cannot be the name of a variable", "Use letters, digits and `_`, here and where it is read."
)
_CHANNEL = closed({"server": FILLED, "displayName": TEXT, "userConfig": mapping(each=_OPTION)}, "server")

_TRIGGER = text(Requirement(r"always$|on-skill-invoke:.", "is neither `always` nor `on-skill-invoke:` and a skill"))
_MONITOR_TEXTS = ("name", "command", "description")
_MONITORS = list_of(closed({**dict.fromkeys(_MONITOR_TEXTS, FILLED), "when": _TRIGGER}, *_MONITOR_TEXTS))
_NAMED_APART = Constraint(
    lambda monitors: _are_distinct([each.plain()["name"] for each in monitors.items]), "has two monitors of one name"
)

_COMMAND_PATH = path("commands", DOTTED)
COMMAND = mapping(
    {
        "source": _COMMAND_PATH,
        "allowedTools": list_of(TEXT),
        **dict.fromkeys(("content", "description", "argumentHint", "model"), TEXT),
    }
).with_constraints(
    Constraint(lambda command: _is_on(command, "source") or _is_on(command, "content"), "has no `source` or `content`"),
    Constraint(
        lambda command: not (_is_on(command, "source") and _is_on(command, "content")),
        "has both `source` and `content`",
        "Keep one of them.",
    ),
)


def commands(command: Shape) -> Shape:
    return either(_COMMAND_PATH, list_of(_COMMAND_PATH), mapping(each=command))


_DEPENDENCY = Requirement(r"[^\s/]+$", "is not a plugin's name", "Write `name`, or `name@marketplace`.")
_BARE_NAME = Requirement(r"[^\s/@]+$", "is not a plugin's name", "Give its marketplace under `marketplace`.")
_SERVERS_FILE = _JSON_FILE._replace(pattern=r".*\.(json|mcpb|dxt)$")
_FILES = one_or_many(path("file", DOTTED))
# These may stand at the top, or under `experimental`.
_MOVING = {
    "themes": _FILES,
    "outputStyles": _FILES,
    "monitors": either(path("file", _JSON_FILE, DOTTED), _MONITORS.with_constraints(_NAMED_APART)),
}
COMPONENTS = {
    "name": THIRD_PARTY_NAME,
    "version": LITERAL,
    "defaultEnabled": FLAG,
    "skills": one_or_many(path("skills", DOTTED_OR_DOT)),
    "commands": commands(COMMAND),
    "agents": one_or_many(
        path("agents", Requirement(r".*\.md$", "is not a `.md` file", "List each agent's file."), DOTTED)
    ),
    "hooks": _paths_or_inline(path("hooks", _JSON_FILE, DOTTED), INLINE_EVENTS),
    "mcpServers": _paths_or_inline(
        path("servers", _SERVERS_FILE, DOTTED._replace(pattern=r"\./|https?://.*\.(mcpb|dxt)$")),
        mapping({"mcpServers": stray("is a second wrapper", "Put the servers in the outer one.")}, each=SERVER),
    ),
    "lspServers": _paths_or_inline(path("file", _JSON_FILE, DOTTED), mapping(each=LANGUAGE_SERVER)),
    "workflows": _FILES,
    "types": text(Requirement(r".*\.d\.ts$", "is not a `.d.ts` file")),
    **_MOVING,
    "experimental": either(mapping({**_MOVING, "evals": one_or_many(TEXT), "syntaxHighlighting": mapping()}), ANYTHING),
    "dependencies": list_of(
        either(
            text(_DEPENDENCY).with_role("dependency"),
            mapping({"name": text(_BARE_NAME).with_role("dependency"), "marketplace": TEXT}, "name"),
        )
    ),
    "userConfig": mapping(each=_OPTION).with_keys(_OPTION_KEY),
    "channels": list_of(_CHANNEL),
    "settings": mapping(),
}
ABOUT = {
    **dict.fromkeys(("$schema", "description", "displayName", "repository", "license"), TEXT),
    "author": PERSON,
    "homepage": URL,
    "keywords": list_of(LITERAL),
}

_DISCARDED = Harm("discards the field, and earlier versions refuse the plugin", "warning")
_FIELDS = {
    **COMPONENTS,
    **{key: shape.with_harm(_DISCARDED) for key, shape in ABOUT.items()},
    "engines": either(mapping({"claude-code": TEXT}), ANYTHING).with_harm(Harm("ignores the range", "warning")),
}
PLUGIN = FileFormat(CLAUDE, mapping(_FIELDS, "name").with_harm(REFUSES_PLUGIN))
