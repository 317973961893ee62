"""What each way of shortening Claude Code's listing would save on every request."""

from collections.abc import Collection
from typing import NamedTuple

from skilllint.api import Subject
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.listing import entry, listed_name, listing
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.model.wording import count

LOOKUP_CHARS = 600  # the server's instructions, the names of its tools, and the note in CLAUDE.md


class Remedy(NamedTuple):
    """`saving` is net, in characters: room that is freed goes to descriptions that were being dropped."""

    name: str
    saving: int
    how: str
    price: str


def saved_by_leaving(offered: list[Subject], settings: ListingSettings, leaving: Collection[Subject]) -> int:
    gone = {skill.real for skill in leaving}
    return _sent(offered, settings) - _sent([skill for skill in offered if skill.real not in gone], settings)


def saved_by_names(offered: list[Subject], settings: ListingSettings, kept: Collection[str] = ()) -> int:
    in_full = settings._replace(overrides={})
    supplied = sum(len("".join(entry(skill, CLAUDE, in_full))) for skill in offered if listed_name(skill) in kept)
    return _sent(offered, settings) - _sent(offered, settings._replace(budget=1)) - supplied


def remedies(offered: list[Subject], settings: ListingSettings, kept: Collection[str]) -> list[Remedy]:
    """The first is the one that `--apply` sets up, as no other leaves every skill working."""
    own = [skill for skill in offered if skill.kind == "skill" and skill.tier == "user"]
    idle = [skill for skill in own if not settings.usage.get(skill.id)]
    price = "A hook supplies descriptions as prompts need them"
    found = [Remedy("names", saved_by_names(offered, settings, kept), "skilllint budget --apply", price)]
    if idle and settings.usage:
        price = f"{count(len(idle), 'skill')} never used, put away"
        found.append(Remedy("archive", saved_by_leaving(offered, settings, idle), "skilllint archive", price))
    if own:
        saving = saved_by_leaving(offered, settings, own) - LOOKUP_CHARS
        found.append(Remedy("migrate", saving, "skilllint migrate", "Moved skills are read, not called; some may stay"))
    if settings.has_bundled:
        saving = _sent(offered, settings) - _sent(offered, settings._replace(has_bundled=False))
        found.append(Remedy("bundled", saving, '"disableBundledSkills": true', "Claude Code's own skills go"))
    return found


def _sent(offered: list[Subject], settings: ListingSettings) -> int:
    return listing(offered, CLAUDE, settings=settings).sent
