"""The two ways to keep a skill from Codex's model: the user's settings, and the skill's own metadata."""

from typing import Any

from skilllint.model.json_values import as_list, as_table, as_texts, lookup
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import FALSE_WORDS, Frontmatter

CODEX_METADATA = "agents/openai.yaml"  # within a skill's folder


def codex_config(tree: Tree, machine: Machine) -> dict[str, Any]:
    """Read the user's settings. A file that Codex could not parse either counts as empty."""
    try:
        text = tree.read(f"{machine.codex}/config.toml").decode()
        import tomllib

        return tomllib.loads(text)
    except (OSError, ValueError, RecursionError):
        return {}


def codex_switched_off(tree: Tree, machine: Machine) -> set[str]:
    """Return the names, and the paths of entry files, that `[[skills.config]]` disables."""
    entries = as_list(lookup(codex_config(tree, machine), ("skills", "config")))
    disabled = [entry for entry in map(as_table, entries) if entry.get("enabled") is False]
    paths = {machine.absolute(path, machine.codex) for entry in disabled for path in as_texts(entry.get("path"))}
    return paths | {name for entry in disabled for name in as_texts(entry.get("name"))}


def has_codex_metadata(tree: Tree, skill_folder: str) -> bool:
    return "agents" in tree.listing(skill_folder) and tree.exists(f"{skill_folder}/{CODEX_METADATA}")


def forbids_implicit_use(tree: Tree, skill_folder: str) -> bool:
    """Whether the skill's metadata keeps it from the model. The setting is read off its line, at any indentation."""
    if not has_codex_metadata(tree, skill_folder):
        return False
    lines = Document.read(tree, f"{skill_folder}/{CODEX_METADATA}").text.splitlines()
    unindented = Frontmatter(parsed=False, source="\n".join(line.strip() for line in lines))
    return unindented.text("allow_implicit_invocation").partition(" ")[0].lower() in FALSE_WORDS
