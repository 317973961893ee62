"""What each way of shortening Claude Code's listing would save on every request."""

from collections.abc import Collection
from typing import NamedTuple

from skilllint.api import Subject
from skilllint.catalog.hosts import CLAUDE
from skilllint.catalog.listing import entry, listed_name, listing, plugin_prefix
from skilllint.catalog.listing_settings import ListingSettings
from skilllint.model.wording import count

LOOKUP_CHARS = 600  # the server's instructions, the names of its tools, and the note in CLAUDE.md


class Remedy(NamedTuple):
    """`saving` is net, in characters: room that is freed goes to descriptions that were being dropped."""

    name: str
    saving: int
    how: str
    price: str


def names_only_size(offered: list[Subject], settings: ListingSettings, kept: Collection[str]) -> int:
    listed = listing(offered, CLAUDE, 1, settings)
    supplied = (
        entry(skill, CLAUDE, settings._replace(overrides={})) for skill in listed.skills if listed_name(skill) in kept
    )
    return listed.sent + sum(len(name + description) for name, description in supplied)


def remedies(offered: list[Subject], settings: ListingSettings, kept: Collection[str]) -> list[Remedy]:
    """The first is the one that `--apply` sets up, as no other leaves every skill working."""
    today = listing(offered, CLAUDE, settings=settings).sent
    own = {skill for skill in offered if skill.kind == "skill" and skill.tier == "user" and not plugin_prefix(skill)}
    idle = {skill for skill in own if settings.usage and not settings.usage.get(skill.id)}

    def saving(leaving: Collection[Subject] = (), changed: ListingSettings = settings) -> int:
        return today - listing([skill for skill in offered if skill not in leaving], CLAUDE, settings=changed).sent

    found = [
        Remedy(
            "names",
            today - names_only_size(offered, settings, kept),
            "skilllint budget --apply",
            "A hook supplies descriptions as prompts need them",
        )
    ]
    if idle:
        found.append(
            Remedy("archive", saving(idle), "skilllint archive", f"{count(len(idle), 'skill')} never used, put away")
        )
    if own:
        price = "Moved skills are read, not called; some may have to stay"
        found.append(Remedy("migrate", saving(own) - LOOKUP_CHARS, "skilllint migrate", price))
    if settings.has_bundled:
        without = saving(changed=settings._replace(has_bundled=False))
        found.append(Remedy("bundled", without, '"disableBundledSkills": true', "Claude Code's own skills go"))
    return found
