"""The kinds of subject: where each is found, how it is parsed, and which of its fields hold references."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from skilllint.documents.frontmatter import Frontmatter, parse_frontmatter, parse_json_object, parse_whole
from skilllint.documents.scan import Form

# A "file" is any other text file. No host loads it, but it may refer to something that moves.
Kind = Literal["skill", "composed", "agent", "command", "manifest", "hooks", "servers", "instructions", "file"]
# What a host's path starts from: any folder, a `.claude` folder, or the top of a plugin.
Home = Literal["any", "claude", "plugin"]


class Traits(NamedTuple):
    """A path that ends in a slash stands for every Markdown file below it. In a field, `*` is every item."""

    parse: Callable[[str], Frontmatter]
    found_at: Mapping[Home, tuple[str, ...]] = {}
    references: Mapping[str, Form] = {}


KINDS: Mapping[Kind, Traits] = {
    "skill": Traits(parse_frontmatter, references={"permissions.spawns": "spawn"}),
    "composed": Traits(parse_whole, references={"includes": "include", "includes.*.name": "include"}),
    "agent": Traits(parse_frontmatter, {"claude": ("agents/",), "plugin": ("agents/",)}, {"skills": "preload"}),
    "command": Traits(parse_frontmatter, {"claude": ("commands/",), "plugin": ("commands/",)}),
    "manifest": Traits(parse_json_object, {"any": (".claude-plugin/plugin.json", ".claude-plugin/marketplace.json")}),
    "hooks": Traits(
        parse_json_object, {"claude": ("settings.json", "settings.local.json"), "plugin": ("hooks/hooks.json",)}
    ),
    "servers": Traits(parse_json_object, {"any": (".mcp.json",)}),
    "instructions": Traits(
        parse_frontmatter, {"any": ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md"), "claude": ("rules/",)}
    ),
    "file": Traits(parse_frontmatter),
}
SKILL_KINDS: tuple[Kind, ...] = ("skill", "composed")

_SPOTS = [
    (kind, home, f"/{path}")
    for kind, traits in KINDS.items()
    for home, paths in traits.found_at.items()
    for path in paths
]
FILE_NAMES = frozenset(path.rpartition("/")[2] for _, _, path in _SPOTS) - {""}
PAGE_FOLDERS = frozenset(path for _, _, path in _SPOTS if path.endswith("/"))


def kind_of(path: str, is_home: Callable[[str, Home], bool]) -> Kind | None:
    """What a host takes this file for, going by where it is."""
    for kind, home, spot in _SPOTS:
        if spot.endswith("/"):
            folder, found, _ = path.rpartition(spot)
            if found and path.endswith(".md") and is_home(folder, home):
                return kind
        elif path.endswith(spot) and is_home(path.removesuffix(spot), home):
            return kind
    return None
