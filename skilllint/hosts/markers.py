"""Telling what a folder is for, by its name and by the names that it holds."""

from collections.abc import Set

from skilllint.hosts.kinds import GEMINI_EXTENSION
from skilllint.hosts.known import CLAUDE, CODEX, CURSOR, GEMINI
from skilllint.model.paths import basename, parent
from skilllint.model.regex import regex
from skilllint.model.tree import Tree

PLUGIN_MARKER = ".claude-plugin"  # it holds the manifests of a Claude Code plugin or marketplace
# What makes a Claude Code plugin a package for another host as well.
PACKAGE_MARKERS = {".codex-plugin": CODEX, GEMINI_EXTENSION: GEMINI}
_CURSOR_MARKER = ".cursor-plugin"

# The files that Claude Code keeps in `~/.claude`, and that a project has no use for.
_PERSONAL_FILES = regex(r"settings(\.\w+)?\.json(\.\w+)?|statusline.*|keybindings\.json|output-styles")
_CLAUDE_SUBFOLDERS = {"agents", "commands", "hooks", "rules", "skills"}
_PLUGIN_CACHES = ("/plugins/cache", "/plugins/marketplaces")


def is_claude_folder(tree: Tree, folder: str) -> bool:
    """Whether it is laid out as someone's own `~/.claude`, which people keep in repositories under any name."""
    names = tree.listing(folder).keys()
    if PLUGIN_MARKER in names or names.isdisjoint(_CLAUDE_SUBFOLDERS):
        return False
    if names & {"CLAUDE.md", ".claude"} and any(map(_PERSONAL_FILES.fullmatch, names)):
        return True
    return names >= {"CLAUDE.md", "skills"} and "AGENTS.md" not in names and bool(names & {"commands", "rules"})


def is_plugin_cache(tree: Tree, folder: str) -> bool:
    """Whether Claude Code keeps its copies of other people's plugins in this folder."""
    return folder.endswith(_PLUGIN_CACHES) and is_claude_folder(tree, parent(parent(folder)))


def is_laid_out_as_bundle(folder: str, names: Set[str]) -> bool:
    """Whether a folder that holds `names` looks like a plugin or a marketplace, with or without a manifest."""
    has_the_parts = bool(names & {"skills", "agents", "plugins"}) or names >= {".git", "marketplace.json"}
    return has_the_parts and not basename(folder).startswith(".")


def sole_host(tree: Tree, folder: str) -> str | None:
    """Name the one host for which this folder keeps its `skills/`, if its other files show that."""
    names = tree.listing(folder).keys()
    if names & {PLUGIN_MARKER, *PACKAGE_MARKERS}:
        return None
    if _CURSOR_MARKER in names:
        return CURSOR
    return CLAUDE if is_claude_folder(tree, folder) else None
