"""Field-weighted BM25 over a skill's name, description, headings and body."""

import re
from array import array
from collections import defaultdict
from math import log

from skilllint.documents.document import Document
from skilllint.lookup.cache import CacheFile, Stamp
from skilllint.lookup.cards import Card
from skilllint.lookup.terms import is_cjk, phrases, terms
from skilllint.model.places import Places
from skilllint.model.tokens import cjk_count
from skilllint.model.tree import Tree

K1, B = 2.0, 0.5
# The weight of each field, and its typical number of terms. With fixed lengths, each skill is indexed alone.
NAME, DESCRIPTION, HEADINGS, BODY, PHRASES = (6.0, 2.5), (3.0, 36), (0.5, 80), (0.3, 1100), (3.0, 33)
CJK_WEIGHT = 0.7
PHRASE_WEIGHT = 0.5
# Rarity is counted as if this many unrelated skills were there too. Among three skills, no word is rare.
BACKGROUND_SKILLS, BACKGROUND_CJK_SKILLS = 50, 20
_SCALE = 1000  # weights are stored as whole numbers
_WRITES_CJK = " "  # a term that each skill written in a CJK script holds


class Index:
    """An edited skill is added again under a new number, and its old entries are passed over."""

    def __init__(self, places: Places, subject: str, cards: list[Card]) -> None:
        file = CacheFile(places, "index", subject)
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
        self.size = len(cards)

    def scores(self, prompt: str) -> list[tuple[float, Card]]:
        """Every skill that shares a term with the prompt, best first."""
        totals: dict[int, float] = defaultdict(float)
        # Everyday Chinese would look rare in an English library, so count it among its own kind.
        cjk_skills = len(self._entries(_WRITES_CJK)) + BACKGROUND_CJK_SKILLS
        for term in (*terms(prompt), *phrases(prompt)):
            entries = self._entries(term)
            among = max(cjk_skills, len(entries)) if is_cjk(term) else self.size + BACKGROUND_SKILLS
            rarity = log(1 + (among - len(entries) + 0.5) / (len(entries) + 0.5))
            factor = rarity * (K1 + 1) / _SCALE * (CJK_WEIGHT if is_cjk(term) else PHRASE_WEIGHT if " " in term else 1)
            for number, weight in entries:
                totals[number] += factor * weight
        return [
            (totals[number], self._cards[number]) for number in sorted(totals, key=totals.__getitem__, reverse=True)
        ]

    def holds(self, card: Card, term: str) -> bool:
        return any(self._cards[number] is card for number, _ in self._entries(term))

    def _entries(self, term: str) -> list[tuple[int, int]]:
        packed = array("I", self._postings.get(term, b""))
        return [entry for entry in zip(packed[::2], packed[1::2], strict=True) if entry[0] in self._cards]

    def _add(self, cards: list[Card], first: int) -> None:
        tree = Tree()
        added: dict[str, array[int]] = defaultdict(lambda: array("I"))
        for number, card in enumerate(cards, first):
            for term, weight in _weights(card, Document.read(tree, card.path).body).items():
                added[term].extend((number, round(_SCALE * weight / (K1 + weight))))
        for term, entries in added.items():
            self._postings[term] = self._postings.get(term, b"") + entries.tobytes()


def _weights(card: Card, body: str) -> dict[str, float]:
    fields = (
        (terms(card.id if card.name == card.id else f"{card.id} {card.name}"), NAME),
        (terms(card.description), DESCRIPTION),
        (terms(" ".join(re.findall(r"\n#+ (.*)", f"\n{body}"))), HEADINGS),
        (terms(body), BODY),
        (phrases(card.id) + phrases(card.description), PHRASES),
    )
    weights: dict[str, float] = defaultdict(float)
    for counts, (weight, typical) in fields:
        share = weight / (1 - B + B * counts.total() / typical)
        for term, number in counts.items():
            weights[term] += share * number
    if cjk_count(card.description) or cjk_count(body[:2000]) > 20:
        weights[_WRITES_CJK] = 1
    return weights
