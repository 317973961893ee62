"""The list of skills that a host sends to its model, and what falls out of it."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from skilllint.hosts.claude_code import FIRST_LINE_CHARS, UNPROTECTED
from skilllint.hosts.kinds import SubjectKind
from skilllint.hosts.known import CLAUDE, CODEX, HIDDEN_MODES, HOSTS
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.hosts.places import Place
from skilllint.hosts.roots import Tier
from skilllint.model.tokens import cjk_count
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import Frontmatter

DEFAULTS = ListingSettings()


class Listable(Protocol):
    """What a listing needs to know of a skill or a command. The catalog's `Subject` has all of it."""

    kind: SubjectKind
    id: str
    folder: str
    entry: str
    place: Place

    @property
    def name(self) -> str: ...
    @property
    def tier(self) -> Tier: ...
    @property
    def description(self) -> str: ...
    @property
    def document(self) -> Document: ...
    @property
    def frontmatter(self) -> Frontmatter: ...
    @property
    def hidden_from_codex(self) -> bool: ...


Skill = TypeVar("Skill", bound=Listable)


class Listing(NamedTuple, Generic[Skill]):
    """`size` is what all of it would take, and `sent` what is left of that within the budget, in characters.

    `dropped` skills lose their description in Claude Code, and are left out altogether in Codex.
    """

    host: str
    skills: list[Skill]
    size: int
    sent: int
    budget: int | None
    dropped: list[Skill]


class _OptionalText(NamedTuple, Generic[Skill]):
    """Text that is sent only if its `cost` fits the budget. That of a bundled skill has no `skill`."""

    skill: Skill | None
    length: int
    cost: int


def plugin_prefix(skill: Listable) -> str:
    """Return `plugin:` for what a plugin ships. A skill in `.claude/skills` has none, whatever surrounds it."""
    plugin, root = skill.place.plugin, skill.place.root
    if not plugin or "/.claude/" in skill.folder[len(plugin.path) :]:
        return ""
    is_loaded_as_a_skill = root and root.tier != "plugin" and root.hosts and skill.folder == plugin.path
    return "" if is_loaded_as_a_skill else f"{plugin.name}:"


def listed_name(skill: Listable) -> str:
    """Return the name by which Claude Code's model calls a skill or a command."""
    _, found, below = skill.entry.rpartition("/commands/")
    if skill.kind == "command" and found:
        return plugin_prefix(skill) + below.removesuffix(".md").removesuffix("/SKILL").replace("/", ":")
    return plugin_prefix(skill) + (re.sub(r"[^\w-]", "-", skill.name) if _has_its_own_path(skill) else skill.id)


def listed_text(skill: Listable) -> str:
    """Return the text that Claude Code lists, before it is cut."""
    extra = " ".join(skill.frontmatter.text("when_to_use").split())
    description = skill.description or _first_line(skill)
    return f"{description} - {extra}" if extra else description


def shown_text(skill: Listable, limit: int | None) -> str:
    """Return the text as the model gets it."""
    text = listed_text(skill).replace("<", "&lt;").replace(">", "&gt;")
    return f"{text[: limit - 1]}…" if limit and len(text) > limit else text


def is_listed(skill: Listable, host: str, settings: ListingSettings = DEFAULTS) -> bool:
    if host != CLAUDE:
        return not (host == CODEX and skill.hidden_from_codex)
    fields = skill.frontmatter
    if fields.flag("disable-model-invocation") or fields.get("paths") or _override(skill, settings) in HIDDEN_MODES:
        return False
    return not plugin_prefix(skill) or bool(skill.description or fields.text("when_to_use"))


def entry(skill: Listable, host: str, settings: ListingSettings = DEFAULTS) -> tuple[str, str]:
    """Return a skill's line in the listing: the part that always stays, and the description."""
    if host == CODEX:  # it sends no descriptions
        return f"- {skill.name}: (file: r0/{skill.id}/SKILL.md)\n", ""
    if host != CLAUDE:
        return f"{skill.name} {skill.entry}\n", skill.description
    if _override(skill, settings) == "name-only":
        return f"- {listed_name(skill)}\n", ""
    has_other_name = skill.kind == "skill" and skill.name != skill.id and " " not in skill.name
    alias = f" ({plugin_prefix(skill)}{skill.name})" if has_other_name and not _has_its_own_path(skill) else ""
    return f"- {listed_name(skill)}{alias}\n", f": {shown_text(skill, settings.description_limit)}"


def listing(
    skills: Iterable[Skill], host: str, budget: int | None = None, settings: ListingSettings = DEFAULTS
) -> Listing[Skill]:
    """Work out what the host sends, given its skills in its own order."""
    listed = [skill for skill in skills if is_listed(skill, host, settings)]
    if host == CLAUDE:
        budget = budget or settings.budget
        fixed, optional = _claude_texts(listed, settings)
    else:
        budget = budget or HOSTS[host].listing_budget
        fixed, optional = 0, []
        for skill in listed:
            length = len("".join(entry(skill, host)))
            optional.append(_OptionalText(skill, length, length))
    sent = spent = fixed
    dropped = []
    for text in optional:
        if not budget or not text.cost or spent + text.cost <= budget:
            spent += text.cost
            sent += text.length
        elif text.skill:
            dropped.append(text.skill)
    return Listing(host, listed, fixed + sum(text.cost for text in optional), sent, budget, dropped)


def in_claudes_order(skills: Iterable[Skill], commands: list[Skill]) -> list[Skill]:
    """Sort as Claude Code lists them, with what plugins ship last. Of two with one name, it keeps the first.

    One that is hidden from the model gives way to one that is not.
    """
    skills = sorted(skills, key=lambda skill: (skill.tier != "user", skill.id.lower()))
    own = [each for each in (*skills, *commands) if not plugin_prefix(each)]
    shipped = [each for each in (*commands, *skills) if plugin_prefix(each)]
    winners: dict[str, Skill] = {}
    for each in (*own, *shipped):
        name = listed_name(each)
        if name in winners and not is_listed(winners[name], CLAUDE) and is_listed(each, CLAUDE):
            del winners[name]
        winners.setdefault(name, each)
    return list(winners.values())


def _claude_texts(listed: list[Skill], settings: ListingSettings) -> tuple[int, list[_OptionalText[Skill]]]:
    """Return the size of what is always sent, and the descriptions that compete for the rest of the budget.

    The skills that were used most, and most lately, come first, and CJK characters cost double.
    """
    fixed, optional = 0, []
    for skill in sorted(listed, key=lambda skill: -settings.usage.get(listed_name(skill), 0)):
        name, text = entry(skill, CLAUDE, settings)
        fixed += len(name)
        optional.append(_OptionalText(skill, len(text), len(text) + cjk_count(text)))
    replaced = set(map(listed_name, listed))
    for name, length in settings.bundled().items():
        if name not in replaced:
            fixed += len(f"- {name}\n")
            if name in UNPROTECTED:
                optional.append(_OptionalText(None, length, length))
            else:
                fixed += length
    return fixed, optional


def _has_its_own_path(skill: Listable) -> bool:
    """A skill to which a plugin gives a path of its own goes by its declared name."""
    return skill.place.root is not None and skill.folder in skill.place.root.only


def _override(skill: Listable, settings: ListingSettings) -> object:
    return None if plugin_prefix(skill) else settings.overrides.get(listed_name(skill))


def _first_line(skill: Listable) -> str:
    line = re.sub(r"^#+\s+", "", skill.document.body.strip().partition("\n")[0].strip())
    return f"{line[: FIRST_LINE_CHARS - 3]}..." if len(line) > FIRST_LINE_CHARS else line
