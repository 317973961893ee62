"""The manifests of plugins, marketplaces and extensions."""

from skilllint.hosts.formats.hooks import REFUSES_PLUGIN, events
from skilllint.hosts.formats.servers import SERVER
from skilllint.hosts.formats.shapes import (
    FLAG,
    LITERAL,
    TEXT,
    FileFormat,
    Requirement,
    Role,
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
from skilllint.hosts.known import CLAUDE

# Only a marketplace in Anthropic's own GitHub organisation may have one of these names.
RESERVED_MARKETPLACES = """agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins
    claude-code-marketplace claude-code-plugins claude-community claude-for-legal claude-plugins-community
    claude-plugins-official financial-services-plugins first-party-plugins healthcare knowledge-work-plugins
    life-sciences""".split()
_IMITATION = (
    r".*official\W*(anthropic|claude)|.*(anthropic|claude)\W*official|(anthropic|claude)\W*(marketplace|plugins)"
)

_NAME = (Requirement(r".", "is empty"), Requirement(r"[^ ]*$", "holds a space", "Join the words with hyphens."))
_DOTTED = Requirement(r"\./", "does not start with `./`", "Give a path below the plugin's folder, from `./`.", "./")
_DOTTED_OR_DOT = _DOTTED._replace(pattern=r"\.(/|$)")
_JSON_FILE = Requirement(r".*\.json$", "is not a `.json` file", "Name the file itself.")


def _path(role: Role, *requirements: Requirement) -> Shape:
    return text(*requirements)._replace(expected="a path", role=role)


def _paths_or_inline(path: Shape, inline: Shape) -> Shape:
    return either(path, inline, list_of(either(path, inline)))


_PERSON = mapping({"name": text(_NAME[0]), "email": TEXT, "url": TEXT}, "name")
_ABOUT = {
    **dict.fromkeys(("description", "displayName", "repository", "license"), TEXT),
    "author": _PERSON,
    "homepage": text(Requirement(r"[a-zA-Z][\w+.-]*:", "is not a URL", "Give the whole address, from `https://`.")),
    "keywords": list_of(LITERAL),
}
_OPTION = mapping(
    {"type": one_of("string", "number", "boolean", "directory", "file"), "title": TEXT, "description": TEXT},
    *("type", "title", "description"),
)
_COMMAND_PATH = _path("commands", _DOTTED)
_COMPONENTS = {
    "name": text(*_NAME),
    "version": LITERAL,
    "skills": one_or_many(_path("skills", _DOTTED_OR_DOT)),
    "commands": either(_COMMAND_PATH, list_of(_COMMAND_PATH), mapping(each=mapping({"source": _COMMAND_PATH}))),
    "agents": one_or_many(
        _path("agents", Requirement(r".*\.md$", "is not a `.md` file", "List each agent's file."), _DOTTED)
    ),
    "hooks": _paths_or_inline(_path("hooks", _JSON_FILE, _DOTTED), events(REFUSES_PLUGIN)),
    "mcpServers": _paths_or_inline(
        _path("servers", _DOTTED._replace(pattern=r"\./|https?://")),
        mapping({"mcpServers": stray("is a second wrapper", "Put the servers in the outer one.")}, each=SERVER),
    ),
    "lspServers": _paths_or_inline(_path("file", _DOTTED), mapping()),
    "outputStyles": one_or_many(_path("file", _DOTTED)),
    "dependencies": list_of(
        either(TEXT.with_role("dependency"), mapping({"name": TEXT.with_role("dependency")}, "name"))
    ),
    "userConfig": mapping(each=_OPTION),
}
_DISCARDED = Harm("discards the field, and earlier versions refuse the plugin", "warning")
PLUGIN = FileFormat(
    CLAUDE,
    mapping(_COMPONENTS | {key: shape.with_harm(_DISCARDED) for key, shape in _ABOUT.items()}, "name").with_harm(
        REFUSES_PLUGIN
    ),
)

_REMOTE_SOURCE = tagged(
    "source",
    {
        "github": mapping({"repo": TEXT}, "source", "repo"),
        "url": mapping({"url": TEXT}, "url"),
        "git-subdir": mapping({"url": TEXT, "path": TEXT}, "url", "path"),
        "npm": mapping({"package": TEXT}, "package"),
        **dict.fromkeys(("pip", "archive", "command"), mapping()),
    },
)
_ENTRY_HOOKS = either(events(REFUSES_PLUGIN)).with_harm(
    Harm("takes no file of hooks from an entry, and runs none of them")
)
_SOURCE = _DOTTED_OR_DOT._replace(advice="Give a path below the marketplace's folder, from `./`.")
_OWN_NAME = Requirement(
    rf"(?i)(?!({'|'.join(RESERVED_MARKETPLACES)})$|{_IMITATION})", "is kept for Anthropic", "Choose another name."
)


def marketplace(has_plugin_root: bool, is_anthropics: bool) -> FileFormat:
    source = _SOURCE._replace(pattern=r"\.(/|$)|\w[^/]*$") if has_plugin_root else _SOURCE
    own = {
        "source": either(_path("source", source), _REMOTE_SOURCE),
        "hooks": _ENTRY_HOOKS,
        "strict": FLAG,
        "category": TEXT,
        "tags": list_of(LITERAL),
    }
    entry = mapping(_COMPONENTS | _ABOUT | own, "name", "source").with_role("entry")
    requirements = (*_NAME, Requirement(r"[^/\\]*$", "holds a slash"))
    fields = {
        "name": text(*requirements) if is_anthropics else text(*requirements, _OWN_NAME),
        "owner": _PERSON,
        "version": LITERAL,
        "description": TEXT,
        "metadata": mapping({"version": LITERAL, "description": TEXT, "pluginRoot": TEXT}),
        "plugins": list_of(entry.with_harm(Harm("cannot install this plugin"))),
    }
    return FileFormat(CLAUDE, mapping(fields, "name", "owner", "plugins").with_harm(Harm("cannot add the marketplace")))
