"""Telling a composed skill from any other YAML. It goes by the text, so that a broken one is still found."""

import re

from skilllint.model.regex import regex

YAML_SUFFIXES = (".yaml", ".yml")
KEYS = {"name", "description", "version", "tools", "includes", "mcp_servers", "agent_skills"}
_NAMESPACED = r"[\w-]+/[\w-]+(?![\w./-])"
_OWN_WORDS = regex(
    r"\bbuiltin/\w|^(mcp_servers|agent_skills):"
    rf"|^includes:\s*[-\[] ?\{{?(name: )?[\"']?{_NAMESPACED}|\b(writes|checkpoint): ",
    re.M,
)


def composed_name(text: str) -> str | None:
    """The skill's name, if the text is a composed skill."""
    if "name:" not in text or not ("tools:" in text or "includes:" in text or "_s" in text or "builtin/" in text):
        return None
    name = re.search(r"(?m)^\ufeff?name:[ \t]*[\"']?([^\s\"'#]+)", text)
    if not name or not ("/" in name[1] or "builtin/" in text):
        return None
    keys = set(re.findall(r"(?m)^\ufeff?([\w$-]+):", text))
    if 2 * len(keys & KEYS) <= len(keys):
        return None
    has_parts = name[1].startswith("local/") and not keys.isdisjoint(("tools", "includes"))
    return name[1] if has_parts or _OWN_WORDS.search(text) else None
