"""Field-weighted BM25 over a skill's name, description, headings and body."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import log

from skilllint.catalog.cards.card import Card
from skilllint.context.search.terms import is_cjk, phrases, stem, terms
from skilllint.model.cache_file import CacheFile
from skilllint.model.inputs import Stamp
from skilllint.model.machine import Machine
from skilllint.model.tokens import cjk_count

K1 = 2.0
# Each field's weight, its typical number of terms, and how much its length counts against it.
# With fixed typical lengths, each skill is indexed alone.
NAME, DESCRIPTION, PHRASES = (6.0, 2.5, 0.5), (3.0, 36, 0.5), (3.0, 33, 0.5)
HEADINGS, BODY = (0.5, 80, 0.75), (0.3, 1100, 0.75)
CJK_WEIGHT = 0.7
PHRASE_WEIGHT = 0.5
NAME_WEIGHT = 0.5  # added past the point where repeats stop counting, so that common words cannot drown a name
SUMMARY_SHARE = 0.3  # of a term's rarity comes from names and descriptions alone: many bodies mention git
# Rarity is counted as if this many unrelated skills were there too. Among three skills, no word is rare.
BACKGROUND_SKILLS, BACKGROUND_CJK_SKILLS = 50, 20
_SCALE = 1000  # weights are stored as whole numbers
_WRITES_CJK = " "  # a term that each skill written in a CJK script holds


class Index:
    """An edited skill is added again under a new number, and its old entries are passed over."""

    def __init__(self, machine: Machine, roots: str, cards: list[Card]) -> None:
        file = CacheFile(machine, "index", roots)
        keys: list[tuple[str, Stamp]]
        self._postings: dict[str, bytes]
        keys, self._postings = file.load() or ([], {})
        current = {(card.path, card.stamp): card for card in cards}
        if len(keys) > 1.5 * len(current.keys() & keys):
            keys, self._postings = [], {}
        known = set(keys)
        if fresh := [key for key in current if key not in known]:
            self._add([current[key] for key in fresh], len(keys))
            keys += fresh
            file.save((keys, self._postings))
        self._cards = {number: current[key] for number, key in enumerate(keys) if key in current}

    def search(self, wanted: Iterable[str]) -> tuple[list[tuple[float, Card]], dict[str, float]]:
        """Return every skill that holds a wanted term, best first, and what each term is worth.

        A term that no skill holds is worth about 1, so scores compare between libraries of any size.
        """
        totals: dict[int, float] = defaultdict(float)
        worth = {}
        everyone = len(self._cards) + BACKGROUND_SKILLS
        # Everyday Chinese would look rare in an English library, so count it among its own kind.
        cjk_skills = len(self._entries(_WRITES_CJK)) + BACKGROUND_CJK_SKILLS
        for term in wanted:
            entries = self._entries(term)
            among = max(cjk_skills, len(entries)) if is_cjk(term) else everyone
            in_summaries = sum(in_summary for _, _, in_summary in entries)
            rarity = (1 - SUMMARY_SHARE) * _rarity(len(entries), among) + SUMMARY_SHARE * _rarity(in_summaries, among)
            worth[term] = rarity / log(everyone) * (CJK_WEIGHT if is_cjk(term) else PHRASE_WEIGHT if " " in term else 1)
            for number, weight, _ in entries:
                totals[number] += worth[term] * weight / _SCALE
        best = sorted(totals, key=totals.__getitem__, reverse=True)
        return [(totals[number], self._cards[number]) for number in best], worth

    def knows(self, term: str) -> bool:
        return bool(self._entries(term))

    def holds(self, card: Card, term: str) -> bool:
        return any(self._cards[number] is card for number, _, _ in self._entries(term))

    @cached_property
    def vocabulary(self) -> dict[str, tuple[dict[str, str], dict[str, str]]]:
        """The words of names and descriptions by first letter, under their own spelling and under their stems."""
        text = " ".join(f"{card.id} {card.description}" for card in self._cards.values())
        words: dict[str, tuple[dict[str, str], dict[str, str]]] = defaultdict(lambda: ({}, {}))
        for word in sorted(set(re.findall("[a-z]{5,}", text.lower())), reverse=True):
            spellings, stems = words[word[0]]
            spellings[word] = stems[stem(word)] = word
        return words

    def _entries(self, term: str) -> list[tuple[int, int, int]]:
        """List each skill with the term: its number, the term's weight, and whether its name or description has it."""
        packed = array("I", self._postings.get(term, b""))
        pairs = zip(packed[::2], packed[1::2], strict=True)
        return [(number, value >> 1, value & 1) for number, value in pairs if number in self._cards]

    def _add(self, cards: list[Card], first: int) -> None:
        from skilllint.model.tree import Tree
        from skilllint.parse.document import Document
        from skilllint.parse.masking import mask

        tree = Tree()
        added: dict[str, array[int]] = defaultdict(lambda: array("I"))
        for number, card in enumerate(cards, first):
            for term, weight, in_summary in _weights(card, mask(Document.read(tree, card.path).body)):
                added[term].extend((number, round(_SCALE * weight) << 1 | in_summary))
        for term, entries in added.items():
            self._postings[term] = self._postings.get(term, b"") + entries.tobytes()


def _rarity(holders: int, among: int) -> float:
    return log(1 + (among - holders + 0.5) / (holders + 0.5))


def _weights(card: Card, body: str) -> Iterable[tuple[str, float, bool]]:
    name, description = terms(card.id) | terms(card.name), terms(card.description)
    pairs = phrases(card.id) + phrases(card.description)
    headings = terms(" ".join(re.findall(r"\n#+ (.*)", f"\n{body}")))
    fields = (name, NAME), (description, DESCRIPTION), (pairs, PHRASES), (headings, HEADINGS), (terms(body), BODY)
    frequencies: dict[str, float] = defaultdict(float)
    for counts, (weight, typical, by_length) in fields:
        share = weight / (1 - by_length + by_length * counts.total() / typical)
        for term, number in counts.items():
            frequencies[term] += share * number
    if cjk_count(card.description) or cjk_count(body[:2000]) > 20:
        frequencies[_WRITES_CJK] = 1
    for term, frequency in frequencies.items():
        weight = (K1 + 1) * frequency / (K1 + frequency) + (NAME_WEIGHT if term in name else 0)
        yield term, weight, term in name or term in description or term in pairs
