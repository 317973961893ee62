"""What each way of shortening Claude Code's listing would save on every request, and which is worth it."""

from collections.abc import Collection
from typing import NamedTuple

from skilllint.api import Catalog, Refusal, Subject
from skilllint.catalog.offers import offers
from skilllint.context.library.migration import Migrator, catalog_around, entries_with_skills
from skilllint.engine.registry import Registry
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.listing import entry, listed_name, listing
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.model.wording import count

LOOKUP_CHARS = 600  # the server's instructions, the names of its tools, and the note in CLAUDE.md
WORTHWHILE_CHARS = 4000  # about a thousand tokens; less does not repay a change to how skills are found


class Remedy(NamedTuple):
    """`saving` is net, in characters: room that is freed goes to descriptions that were being dropped."""

    name: str
    saving: int
    how: str
    price: str


def saved_by_leaving(catalog: Catalog, settings: ListingSettings, leaving: Collection[Subject]) -> int:
    return _sent(offers(catalog, CLAUDE), settings) - _sent(offers(catalog, CLAUDE, without=leaving), settings)


def saved_by_names(offered: list[Subject], settings: ListingSettings, kept: Collection[str] = ()) -> int:
    in_full = settings._replace(overrides={})
    supplied = sum(len("".join(entry(skill, CLAUDE, in_full))) for skill in offered if listed_name(skill) in kept)
    return _sent(offered, settings) - _sent(offered, settings._replace(budget=1)) - supplied


def remedies(catalog: Catalog, settings: ListingSettings, kept: Collection[str]) -> list[Remedy]:
    """The first is the one that `--apply` sets up, as no other leaves every skill working."""
    offered = offers(catalog, CLAUDE)
    own = [skill for skill in offered if skill.kind == "skill" and skill.tier == "user"]
    idle = [skill for skill in own if not settings.usage.get(skill.id)]
    price = "A hook supplies descriptions as prompts need them"
    found = [Remedy("names", saved_by_names(offered, settings, kept), "skilllint budget --apply", price)]
    if idle and settings.usage:
        price = f"At most: {count(len(idle), 'skill')} never used, put away unless needed by another"
        found.append(Remedy("archive", saved_by_leaving(catalog, settings, idle), "skilllint archive", price))
    if own:
        moving = _skills_that_would_move(catalog.tree, catalog.machine)
        saving = saved_by_leaving(catalog, settings, moving) - LOOKUP_CHARS
        price = f"{count(len(moving), 'skill')} moved, to be read and not called"
        found.append(Remedy("migrate", saving, "skilllint migrate", price))
    if settings.has_bundled:
        saving = _sent(offered, settings) - _sent(offered, settings._replace(has_bundled=False))
        found.append(Remedy("bundled", saving, '"disableBundledSkills": true', "Claude Code's own skills go"))
    return found


def recommendation(options: list[Remedy], can_use_names: bool, loses_descriptions: bool) -> Remedy | None:
    """Choose the gentlest remedy that is worth its price. Which skills to give up is for the user to say.

    Names alone also serve a listing that overflows, since the hook supplies the descriptions that were dropped.
    """
    for remedy in options:
        is_large = remedy.saving >= WORTHWHILE_CHARS
        if remedy.name == "names" and can_use_names and (is_large or loses_descriptions):
            return remedy
        if remedy.name == "migrate" and is_large:
            return remedy
    return None


def _skills_that_would_move(tree: Tree, machine: Machine) -> list[Subject]:
    """Plan the migration as `migrate` would, since on a real home folder most skills have a reason to stay."""
    source = f"{machine.claude}/skills"
    try:
        catalog = catalog_around(source, tree, machine)
        migrator = Migrator(catalog, source, Registry(), force=False, copy=False)
        return migrator.skills_moved(migrator.plan(entries_with_skills(catalog, source)))
    except Refusal:
        return []


def _sent(offered: list[Subject], settings: ListingSettings) -> int:
    return listing(offered, CLAUDE, settings=settings).sent
