"""The list of skills that a host sends to its model, and what falls out of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.hosts import BUNDLED_LISTING_CHARS, CLAUDE, CODEX, HIDDEN_MODES, HOSTS
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import parent
from skilllint.model.tokens import cjk_count


class Listing(NamedTuple):
    """`dropped` skills lose their description in Claude Code, and are left out altogether in Codex."""

    host: str
    skills: list[Subject]
    size: int
    budget: int | None
    dropped: list[Subject]


def listed_text(skill: Subject) -> str:
    """The text that Claude Code lists, before it is cut."""
    extra = " ".join(skill.frontmatter.text("when_to_use").split())
    return f"{skill.description} - {extra}" if extra else skill.description


def is_listed(skill: Subject, host: str) -> bool:
    if host == CLAUDE:
        return not skill.frontmatter.flag("disable-model-invocation") and not skill.frontmatter.get("paths")
    return not (host == CODEX and skill.hidden_from_codex)


def entry(skill: Subject, host: str) -> tuple[str, str]:
    """A skill's line in the listing: the part that always stays, and the description."""
    if host == CLAUDE:
        name = f"{skill.place.plugin.name}:{skill.id}" if skill.place.plugin else skill.id
        return f"- {name}\n", f": {listed_text(skill)[: HOSTS[CLAUDE].description_limit]}"
    if host == CODEX:  # it sends no descriptions
        return f"- {skill.name}: (file: r0/{skill.id}/SKILL.md)\n", ""
    return f"{skill.name} {skill.entry}\n", skill.description


def listing(
    skills: Iterable[Subject],
    host: str,
    budget: int | None = None,
    usage: Mapping[str, float] | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Listing:
    """Claude Code keeps the descriptions of the most used skills first, then goes by the alphabet."""
    used, modes = usage or {}, overrides or {}
    listed = [s for s in skills if is_listed(s, host) and modes.get(s.id) not in HIDDEN_MODES]
    listed.sort(key=lambda skill: (-used.get(skill.id, 0), skill.id))
    budget = budget or HOSTS[host].listing_budget
    fixed, costs = BUNDLED_LISTING_CHARS if host == CLAUDE else 0, []
    for skill in listed:
        name, description = entry(skill, host)
        if host == CLAUDE:
            fixed += len(name)
            costs.append(0 if modes.get(skill.id) == "name-only" else len(description) + cjk_count(description))
        else:
            costs.append(len(name) + len(description))
    room, dropped = (budget or 0) - fixed, []
    for skill, cost in zip(listed, costs, strict=True) if budget else ():
        if cost and cost > room:
            dropped.append(skill)
        else:
            room -= cost
    return Listing(host, listed, fixed + sum(costs), budget, dropped)


def offered_by(skill: Subject, host: str, catalog: Catalog) -> bool:
    """Whether the skill stands where the host finds it."""
    return any(
        host in root.hosts and (HOSTS[host].nests or is_direct(skill, root.path, path))
        for root, path in catalog.roots_of(skill)
    )


def is_direct(skill: Subject, root: str, path: str) -> bool:
    return parent(path) == root or bool(skill.place.plugin and skill.place.plugin.declares(path))


@derived
def by_root(catalog: Catalog) -> dict[str, list[Subject]]:
    """The skills that are offered together: those of one root, or else of one folder."""
    groups: dict[str, dict[Subject, None]] = defaultdict(dict)
    for skill in catalog.skills:
        for key in [root.path for root, _ in catalog.roots_of(skill)] or [parent(skill.folder)]:
            groups[key][skill] = None
    return {key: list(skills) for key, skills in groups.items()}
