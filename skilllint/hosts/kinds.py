"""The kinds of subject: where each is found, how it is parsed, and which of its fields hold names.

What else its fields must hold, and which of them are paths, is in `hosts.formats`.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from skilllint.hosts.known import GEMINI, OPENCODE
from skilllint.parse.frontmatter import Frontmatter, parse_frontmatter, parse_json_object, parse_toml_table, parse_whole
from skilllint.parse.scan import Form

# A "stray" looks like one of the others, but lies where no host reads it. A "file" is any other text file:
# no host loads it, but it may refer to something that moves.
SubjectKind = Literal[
    "skill", "composed", "agent", "command", "manifest", "hooks", "servers", "instructions", "stray", "file"
]
# What a host's path starts from: a `.claude`, `.gemini` or `.opencode` folder, the top of a Claude Code plugin or of a
# Gemini CLI extension, a folder that is laid out as a plugin or a marketplace is, or any folder.
# "codex" is a `.codex` folder or a Codex plugin, "copilot" a Copilot plugin, and "portable" an Agent Plugins package.
# "state" is the folder of the user's `.claude.json`.
Home = Literal[
    "claude", "gemini", "opencode", "plugin", "extension", "bundle", "codex", "copilot", "portable", "state", "any"
]
# The homes whose agents and commands Claude Code does not load, and the host that does.
OTHER_HOSTS: Mapping[Home, str] = {"gemini": GEMINI, "extension": GEMINI, "opencode": OPENCODE}

CLAUDE_PLUGIN, CLAUDE_MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"
CODEX_PLUGIN, CODEX_MARKETPLACE = ".codex-plugin/plugin.json", ".agents/plugins/marketplace.json"
COPILOT_PLUGIN, COPILOT_MARKETPLACE = ".github/plugin/plugin.json", ".github/plugin/marketplace.json"
ROOT_PLUGIN, ROOT_SERVERS = "plugin.json", "mcp.json"  # at the top of an Agent Plugins package
LANGUAGE_SERVERS = ".lsp.json"
GEMINI_EXTENSION = "gemini-extension.json"
SCRIPT_FOLDERS = ("bin", "hooks", "scripts")  # where a plugin or a `.claude` folder keeps its code
# Git's and the forges' lists of paths, below the folder from which those start.
PATTERN_FILES = (".github/CODEOWNERS", "docs/CODEOWNERS", "CODEOWNERS", ".gitignore", ".gitattributes")

# Each place where people put a file by mistake, and the place where it belongs.
STRAYS: Mapping[Home, Mapping[str, str]] = {
    "claude": {
        **dict.fromkeys((".mcp.json", "mcp.json"), "../.mcp.json"),
        **dict.fromkeys(("hooks.json", "hooks/hooks.json"), "settings.json"),
    },
    "plugin": {
        **dict.fromkeys(("mcp.json", ".claude-plugin/.mcp.json", ".claude-plugin/mcp.json"), ".mcp.json"),
        **dict.fromkeys(
            ("hooks.json", ".claude-plugin/hooks.json", ".claude-plugin/hooks/hooks.json"), "hooks/hooks.json"
        ),
        ".claude-plugin/agents/": "agents/",
        ".claude-plugin/commands/": "commands/",
    },
    "bundle": {"plugin.json": CLAUDE_PLUGIN, "marketplace.json": CLAUDE_MARKETPLACE},
}


class Traits(NamedTuple):
    """How a kind of subject is parsed, where it is found, and which of its fields refer to other subjects.

    A path that ends in a slash stands for every page below it. In a field's name, `*` is every item.
    """

    parse: Callable[[str], Frontmatter]
    found_at: Mapping[Home, tuple[str, ...]] = {}
    references: Mapping[str, Form] = {}


_HOMES_OF_PAGES: tuple[Home, ...] = ("claude", "plugin", "gemini", "extension")
KINDS: Mapping[SubjectKind, Traits] = {
    "skill": Traits(parse_frontmatter, references={"permissions.spawns": "spawn", "agent": "agent"}),
    "composed": Traits(parse_whole, references={"includes": "include", "includes.*.name": "include"}),
    "stray": Traits(parse_json_object, {home: tuple(paths) for home, paths in STRAYS.items()}),
    "agent": Traits(
        parse_frontmatter,
        {**dict.fromkeys(_HOMES_OF_PAGES, ("agents/",)), "opencode": ("agents/", "agent/")},
        {"skills": "preload"},
    ),
    "command": Traits(
        parse_frontmatter,
        {**dict.fromkeys(_HOMES_OF_PAGES, ("commands/",)), "opencode": ("commands/", "command/")},
        {"agent": "agent"},
    ),
    "manifest": Traits(
        parse_json_object,
        {
            "any": (
                *(CLAUDE_PLUGIN, CLAUDE_MARKETPLACE, CODEX_PLUGIN, CODEX_MARKETPLACE),
                *(COPILOT_PLUGIN, COPILOT_MARKETPLACE, GEMINI_EXTENSION),
            )
        },
    ),
    "hooks": Traits(
        parse_json_object,
        {"claude": ("settings.json", "settings.local.json"), "plugin": ("hooks/hooks.json",), "codex": ("hooks.json",)},
    ),
    "servers": Traits(
        parse_json_object,
        {"plugin": (".mcp.json", LANGUAGE_SERVERS), "state": (".claude.json",), "any": (".mcp.json",)},
    ),
    "instructions": Traits(
        parse_frontmatter, {"any": ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md"), "claude": ("rules/",)}
    ),
    "file": Traits(parse_frontmatter),
}
SKILL_KINDS: tuple[SubjectKind, ...] = ("skill", "composed")
WITH_HOOKS: tuple[SubjectKind, ...] = ("hooks", "manifest", "skill", "agent", "command")
WITH_SCRIPTS: tuple[SubjectKind, ...] = (*WITH_HOOKS, "servers")


class Classification(NamedTuple):
    """What a host takes a file for, and why: it lies at `location` in `folder`, which is a `home` of that sort."""

    kind: SubjectKind
    home: Home = "any"
    folder: str = ""
    location: str = ""  # empty if a manifest names the file, unless only the location tells its format


_LOCATIONS = [
    (kind, home, f"/{path}")
    for kind, traits in KINDS.items()
    for home, paths in traits.found_at.items()
    for path in paths
]
FILE_NAMES = frozenset(path.rpartition("/")[2] for _, _, path in _LOCATIONS) - {""}
PAGE_FOLDERS = frozenset(path for _, _, path in _LOCATIONS if path.endswith("/"))


def locations_in(home: Home) -> list[str]:
    """List the files and folders that a host reads in such a home."""
    return [path.strip("/") for kind, where, path in _LOCATIONS if where == home and kind != "stray"]


def parse_fields(kind: SubjectKind, path: str, text: str) -> Frontmatter:
    return parse_toml_table(text) if kind == "command" and path.endswith(".toml") else KINDS[kind].parse(text)


def patterns_start(path: str) -> str | None:
    """If the file is a list of paths, return the folder that they start from."""
    return next(
        (path.removesuffix(f"/{location}") for location in PATTERN_FILES if path.endswith(f"/{location}")), None
    )


def classify_path(path: str, is_home: Callable[[str, Home], bool]) -> Classification:
    for kind, home, location in _LOCATIONS:
        folder, found, rest = path.rpartition(location)
        if not found:
            continue
        is_there = rest.endswith(_page_suffix(kind, home)) if location.endswith("/") else not rest
        if is_there and is_home(folder, home):
            return Classification(kind, home, folder, location[1:])
    return Classification("file")


def _page_suffix(kind: SubjectKind, home: Home) -> str:
    return ".toml" if kind == "command" and OTHER_HOSTS.get(home) == GEMINI else ".md"
