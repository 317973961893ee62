"""A card for each skill, cached so that a look-up walks no folders and reads no YAML."""

import time
from collections.abc import Sequence
from functools import cached_property

from skilllint.catalog.available import copies, open_catalog, search_roots, shadow_message
from skilllint.catalog.cards.cache import is_current, stamps_since
from skilllint.catalog.cards.card import Card
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.cache_file import CacheFile
from skilllint.model.caching import Cache
from skilllint.model.inputs import Stamp, stamp_of
from skilllint.model.machine import Machine
from skilllint.model.paths import basename
from skilllint.model.tree import Tree

RECHECK_SECONDS = 1.0


class Cards:
    """Sorted by name, with the winning copy of each name first."""

    def __init__(self, machine: Machine, given_roots: Sequence[str] = ()) -> None:
        self.machine = machine
        self._given = given_roots
        self.key = ""  # of the cache: the roots
        self._watched: dict[str, Stamp] = {}
        self._checked = 0.0
        self.all: list[Card] = []
        self.cache: Cache = {}  # for what is derived from the cards

    def refresh(self, force: bool = False) -> "Cards":
        """Catch up with the disk, unless that was done within the last second."""
        if not force and self._checked and time.monotonic() - self._checked < RECHECK_SECONDS:
            return self
        key = repr(search_roots(Tree(), self.machine, self._given))
        file = CacheFile(self.machine, "cards", key)
        if key != self.key:
            self.key = key
            self._watched, rows = file.load() or ({}, [])
            self._hold([Card._make(row) for row in rows])
        if force or not is_current(self._watched):
            self._rebuild()
            file.save((self._watched, [tuple(card) for card in self.all]))
        self._checked = time.monotonic()
        return self

    @cached_property
    def winners(self) -> dict[str, Card]:
        return {card.id: card for card in self.all if not card.shadow_message}

    def _hold(self, cards: list[Card]) -> None:
        self.all = cards
        self.cache = {}
        vars(self).pop("winners", None)

    def _rebuild(self) -> None:
        began = time.time_ns()
        catalog = open_catalog(Tree(), self.machine, self._given)
        known = {(card.path, card.stamp): card for card in self.all}
        cards = []
        for winner, *losers in copies(catalog).values():
            cards.append(_card(winner, None, known))
            cards += [_card(loser, shadow_message(loser, winner, catalog), known) for loser in losers]
        policies = [f"{s.folder}/agents/openai.yaml" for s in catalog.skills if "agents" in s.tree.listing(s.folder)]
        links = [skill.folder for skill in catalog.survey.subjects if skill.form == "dangling"]
        self._watched = stamps_since(began, (*catalog.tops, *catalog.survey.folders, *policies, *links))
        self._watched |= {card.path: card.stamp for card in cards}
        self._hold(cards)


def _card(skill: Subject, shadowed: str | None, known: dict[tuple[str, Stamp], Card]) -> Card:
    """An unchanged file is read again only if its skill was hidden, as another file may have done that."""
    seen = stamp_of(skill.entry)
    if (old := known.get((skill.entry, seen))) and not old.hidden:
        name, description, hidden, error = old.name, old.description, False, old.error
    else:
        from skilllint.parse.masking import mask

        name, description = mask(skill.name), mask(skill.description)
        hidden = skill.hidden_from_model
        error = None if skill.frontmatter.parsed and basename(skill.entry) == ENTRY_FILE else _load_error(skill)
    plugin = skill.place.plugin.name if skill.place.plugin else None
    hidden = hidden or skill.hidden_from_codex
    return Card(skill.id, name, description, skill.entry, skill.tier, plugin, hidden, error, shadowed, seen)


def _load_error(skill: Subject) -> str:
    from skilllint.hosts.faults import frontmatter_faults

    document = skill.document
    if basename(skill.entry) != ENTRY_FILE:
        return f"The file is named {basename(skill.entry)}, not {ENTRY_FILE}."
    if document.problem or document.is_binary:
        return f"{ENTRY_FILE} cannot be read. {document.problem or 'It is not UTF-8 text'}."
    fault = frontmatter_faults(document.text)[0]
    return f"{document.masked.message(fault.cause, fault.span)} (line {document.region(fault.span).line})."
