"""A Claude Code marketplace."""

from skilllint.hosts.formats.hooks import NO_NULL_EVENT, events
from skilllint.hosts.formats.manifests import (
    ABOUT,
    COMMAND,
    COMPONENTS,
    DOTTED_OR_DOT,
    NAME,
    PERSON,
    THIRD_PARTY_NAME,
    URL,
    commands,
    path,
)
from skilllint.hosts.formats.servers import HTTPS_URL
from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FILLED,
    FLAG,
    LITERAL,
    NOTHING,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Shape,
    closed,
    either,
    list_of,
    mapping,
    one_of,
    tagged,
    text,
    whole_number,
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
_OWN_NAME = Requirement(
    rf"(?i)(?!({'|'.join(RESERVED_MARKETPLACES)})$|{_IMITATION})", "is kept for Anthropic", "Choose another name."
)
_CANNOT_INSTALL = Harm("cannot install this plugin")

_SOURCE = DOTTED_OR_DOT._replace(advice="Give a path below the marketplace's folder, from `./`.")
_PINNED = {"ref": LITERAL, "sha": text(Requirement(r"[0-9a-f]{40}$", "is not a whole commit hash, in small letters"))}
_DIGEST = text(Requirement(r"[0-9a-fA-F]{64}$", "is not a SHA-256 digest"))
_SHOWN_COMMAND = text(
    Requirement(r"(?!.*    )[ -~]{1,500}$", "is not 1 to 500 printable ASCII characters, with no four spaces in a row")
)
_REMOTE_SOURCE = tagged(
    "source",
    {
        "github": mapping({"repo": TEXT, **_PINNED}, "source", "repo"),
        "url": mapping({"url": TEXT, **_PINNED}, "url"),
        "git-subdir": mapping({"url": TEXT, "path": FILLED, **_PINNED}, "url", "path"),
        "npm": mapping({"package": TEXT, "version": LITERAL, "registry": URL}, "package"),
        "archive": mapping({"url": HTTPS_URL, "sha256": _DIGEST}, "url"),
        "command": mapping(
            {"command": _SHOWN_COMMAND, "timeout": whole_number(1, 600), "mode": one_of("copy", "link")}, "command"
        ),
    },
)


def _at_most(count: int, each: Shape) -> Shape:
    return list_of(each).with_constraints(
        Constraint(lambda listed: len(listed.items) <= count, f"has over {count} items")
    )


_SIGNALS = {
    **dict.fromkeys(("cwd", "cli", "filesRead"), _at_most(10, TEXT)),
    "hosts": _at_most(20, TEXT),
    "manifestDeps": _at_most(10, mapping({"file": TEXT, "pattern": TEXT}, "file", "pattern")),
}
_RELEVANCE = mapping(
    {"topic": text(Requirement(r".{0,64}$", "is over 64 characters long")), "signals": mapping(_SIGNALS)}
)
_FROM_A_FILE = Constraint(
    lambda command: command.get("source"),
    "is written into the marketplace",
    "Move it to a file, and name that in `source`.",
    Harm("silently leaves the command out", "warning"),
)
# Unlike a manifest, an entry is forgiven no bad hook and no unknown event.
_HOOKS = either(events(_CANNOT_INSTALL)._replace(overrules=True, each=closed({}).each, constraints=(NO_NULL_EVENT,)))
_ENTRY = {
    **COMPONENTS,
    **ABOUT,
    "commands": commands(COMMAND.with_constraints(*COMMAND.constraints, _FROM_A_FILE)),
    "hooks": _HOOKS.with_harm(Harm("takes no file of hooks from an entry, and runs none of them")),
    "strict": FLAG,
    "category": TEXT,
    "tags": list_of(LITERAL),
    "relevance": either(_RELEVANCE, ANYTHING),
    "headers": mapping(each=LITERAL),
    "headersHelper": TEXT,
}


def marketplace(has_plugin_root: bool, is_anthropics: bool) -> FileFormat:
    source = _SOURCE._replace(pattern=r"\.(/|$)|\w[^/]*$") if has_plugin_root else _SOURCE
    own = {
        "name": text(*NAME) if is_anthropics else THIRD_PARTY_NAME,
        "source": either(path("source", source), _REMOTE_SOURCE),
    }
    entry = mapping(_ENTRY | own, "name", "source").with_role("entry")
    requirements = (*NAME, Requirement(r"[^/\\]*$", "holds a slash"))
    fields = {
        "$schema": TEXT,
        "name": text(*requirements) if is_anthropics else text(*requirements, _OWN_NAME),
        "owner": PERSON,
        "version": LITERAL,
        "description": TEXT,
        "metadata": mapping({"version": LITERAL, "description": TEXT, "pluginRoot": TEXT}),
        "allowCrossMarketplaceDependenciesOn": list_of(TEXT),
        "forceRemoveDeletedPlugins": FLAG,
        "plugins": list_of(either(entry, NOTHING).with_harm(_CANNOT_INSTALL)),
    }
    return FileFormat(CLAUDE, mapping(fields, "name", "owner", "plugins").with_harm(Harm("cannot add the marketplace")))
