"""The list of skills that a host sends to its model, and what falls out of it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.hosts.claude_code import FIRST_LINE_CHARS, UNPROTECTED
from skilllint.hosts.known import CLAUDE, CODEX, HIDDEN_MODES, HOSTS, RESERVED_FOLDERS
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.hosts.packages import codex_switched_off
from skilllint.model.caching import derived
from skilllint.model.paths import parent, relative
from skilllint.model.tokens import cjk_count

DEFAULTS = ListingSettings()


class Listing(NamedTuple):
    """`size` is what all of it would take, and `sent` what is left of that within the budget, in characters.

    `dropped` skills lose their description in Claude Code, and are left out altogether in Codex.
    """

    host: str
    skills: list[Subject]
    size: int
    sent: int
    budget: int | None
    dropped: list[Subject]


class _Part(NamedTuple):
    """What is sent only if its `cost` fits the budget."""

    skill: Subject | None
    length: int
    cost: int


def plugin_prefix(skill: Subject) -> str:
    """`plugin:` for what a plugin ships. A skill in `.claude/skills` goes by its own name, whatever surrounds it."""
    plugin, root = skill.place.plugin, skill.place.root
    if not plugin or "/.claude/" in skill.folder[len(plugin.path) :]:
        return ""
    return "" if root and root.tier != "plugin" and root.hosts and skill.folder == plugin.path else f"{plugin.name}:"


def listed_name(skill: Subject) -> str:
    """The name by which Claude Code's model calls a skill or a command."""
    _, found, below = skill.entry.rpartition("/commands/")
    if skill.kind == "command" and found:
        return plugin_prefix(skill) + below.removesuffix(".md").removesuffix("/SKILL").replace("/", ":")
    return plugin_prefix(skill) + (re.sub(r"[^\w-]", "-", skill.name) if _is_singled_out(skill) else skill.id)


def listed_text(skill: Subject) -> str:
    """The text that Claude Code lists, before it is cut."""
    extra = " ".join(skill.frontmatter.text("when_to_use").split())
    description = skill.description or _first_line(skill)
    return f"{description} - {extra}" if extra else description


def shown_text(skill: Subject, limit: int | None) -> str:
    """The text as the model gets it."""
    text = listed_text(skill).replace("<", "&lt;").replace(">", "&gt;")
    return f"{text[: limit - 1]}…" if limit and len(text) > limit else text


def is_listed(skill: Subject, host: str, settings: ListingSettings = DEFAULTS) -> bool:
    if host != CLAUDE:
        return not (host == CODEX and skill.hidden_from_codex)
    fields = skill.frontmatter
    if fields.flag("disable-model-invocation") or fields.get("paths") or _mode(skill, settings) in HIDDEN_MODES:
        return False
    return not plugin_prefix(skill) or bool(skill.description or fields.text("when_to_use"))


def entry(skill: Subject, host: str, settings: ListingSettings = DEFAULTS) -> tuple[str, str]:
    """A skill's line in the listing: the part that always stays, and the description."""
    if host == CODEX:  # it sends no descriptions
        return f"- {skill.name}: (file: r0/{skill.id}/SKILL.md)\n", ""
    if host != CLAUDE:
        return f"{skill.name} {skill.entry}\n", skill.description
    if _mode(skill, settings) == "name-only":
        return f"- {listed_name(skill)}\n", ""
    has_other_name = skill.kind == "skill" and skill.name != skill.id and " " not in skill.name
    alias = f" ({plugin_prefix(skill)}{skill.name})" if has_other_name and not _is_singled_out(skill) else ""
    return f"- {listed_name(skill)}{alias}\n", f": {shown_text(skill, settings.description_limit)}"


def listing(
    skills: Iterable[Subject], host: str, budget: int | None = None, settings: ListingSettings = DEFAULTS
) -> Listing:
    """`skills` are in the host's own order."""
    listed = [skill for skill in skills if is_listed(skill, host, settings)]
    if host == CLAUDE:
        budget, (fixed, parts) = budget or settings.budget, _claude_parts(listed, settings)
    else:
        lengths = (len("".join(entry(skill, host))) for skill in listed)
        budget, fixed = budget or HOSTS[host].listing_budget, 0
        parts = [_Part(skill, length, length) for skill, length in zip(listed, lengths, strict=True)]
    sent = spent = fixed
    dropped = []
    for skill, length, cost in parts:
        if not budget or not cost or spent + cost <= budget:
            spent, sent = spent + cost, sent + length
        elif skill:
            dropped.append(skill)
    return Listing(host, listed, fixed + sum(part.cost for part in parts), sent, budget, dropped)


def _claude_parts(listed: list[Subject], settings: ListingSettings) -> tuple[int, list[_Part]]:
    """What always stays, and then the descriptions. The most used come first, and CJK characters cost double."""
    fixed, parts = 0, []
    for skill in sorted(listed, key=lambda skill: -settings.usage.get(listed_name(skill), 0)):
        name, text = entry(skill, CLAUDE, settings)
        fixed += len(name)
        parts.append(_Part(skill, len(text), len(text) + cjk_count(text)))
    replaced = set(map(listed_name, listed))
    for name, length in settings.bundled().items():
        if name not in replaced:
            fixed += len(f"- {name}\n")
            if name in UNPROTECTED:
                parts.append(_Part(None, length, length))
            else:
                fixed += length
    return fixed, parts


def _is_singled_out(skill: Subject) -> bool:
    """A skill to which a plugin gives a path of its own goes by its declared name."""
    return skill.place.root is not None and skill.folder in skill.place.root.only


def _mode(skill: Subject, settings: ListingSettings) -> object:
    return None if plugin_prefix(skill) else settings.overrides.get(listed_name(skill))


def _first_line(skill: Subject) -> str:
    line = re.sub(r"^#+\s+", "", skill.document.body.strip().partition("\n")[0].strip())
    return f"{line[: FIRST_LINE_CHARS - 3]}..." if len(line) > FIRST_LINE_CHARS else line


def offered_by(skill: Subject, host: str, catalog: Catalog) -> bool:
    """Whether the skill stands where the host finds it."""
    off = _off_in_codex(catalog) if host == CODEX else None
    if off and not off.isdisjoint((skill.entry, f"{skill.real}/{ENTRY_FILE}", skill.name)):
        return False
    return any(
        host in root.hosts and (HOSTS[host].nests or is_direct(skill, root.path, path))
        for root, path in catalog.roots_of(skill)
    )


def is_direct(skill: Subject, root: str, path: str) -> bool:
    """Claude Code also loads what it has synced from claude.ai into the user's root."""
    is_synced = skill.tier == "user" and relative(parent(path), root).partition("/")[0] in RESERVED_FOLDERS
    return parent(path) == root or is_synced or bool(skill.place.plugin and skill.place.plugin.declares(path))


@derived
def _off_in_codex(catalog: Catalog) -> set[str]:
    """The user's settings count only beside the user's skills, so that linting a repository stays hermetic."""
    is_personal = catalog.installed
    return codex_switched_off(catalog.tree, catalog.machine) if is_personal else set()


@derived
def by_root(catalog: Catalog) -> dict[str, list[Subject]]:
    """The skills that are offered together: those of one root, or else of one folder."""
    groups: dict[str, dict[Subject, None]] = defaultdict(dict)
    for skill in catalog.skills:
        for key in [root.path for root, _ in catalog.roots_of(skill)] or [parent(skill.folder)]:
            groups[key][skill] = None
    return {key: list(skills) for key, skills in groups.items()}
