"""Choosing at most three skills for a prompt, or none."""

from collections.abc import Callable, Set
from math import log
from typing import NamedTuple

from skilllint.lookup.cards import Card
from skilllint.lookup.index import BACKGROUND_SKILLS, Index
from skilllint.lookup.terms import terms, words_behind
from skilllint.model.tokens import cjk_count

MAX_NAMES = 3
CANDIDATES = 30
NAME_BONUS = 0.2  # for a skill whose whole name is in the prompt
MEANING_WEIGHT = 1.5  # of the cosine, against a word score scaled to 1
RUNNER_UP_SHARE = 0.3
CJK_CUT_OFF_SHARE = 0.42
Similarity = Callable[[str, list[Card]], list[float] | None]


class Match(NamedTuple):
    card: Card
    score: float
    matched_terms: list[str]


def rank(
    prompt: str, index: Index, is_hidden: Callable[[Card], bool], similarity: Similarity | None = None
) -> list[Match]:
    wanted = terms(prompt).keys()
    found = [(score, card) for score, card in index.scores(prompt) if not is_hidden(card)][:CANDIDATES]
    found = _best_first(
        [(score * (1 + NAME_BONUS * _share(terms(card.id).keys(), wanted)), card) for score, card in found]
    )
    if not found or not _is_convincing(*found[0], prompt, index):
        return []
    top = found[0][0]
    found = [(score, card) for score, card in found if score >= RUNNER_UP_SHARE * top]
    # The small embedding models know only English.
    if similarity and not _is_cjk(prompt) and (cosines := similarity(prompt, [card for _, card in found])):
        pairs = zip(found, cosines, strict=True)
        found = _best_first([(score + top * MEANING_WEIGHT * cosine, card) for (score, card), cosine in pairs])
    words = words_behind(prompt)
    return [
        Match(card, round(score, 2), [words.get(term, term) for term in wanted if index.holds(card, term)])
        for score, card in found[:MAX_NAMES]
    ]


def _best_first(found: list[tuple[float, Card]]) -> list[tuple[float, Card]]:
    return sorted(found, key=lambda pair: (-pair[0], pair[1].id))


def _share(part: Set[str], whole: Set[str]) -> float:
    return len(part & whole) / max(len(part), 1)


def _is_cjk(prompt: str) -> bool:
    return cjk_count(prompt) > 0.2 * len(prompt)


def _is_convincing(score: float, card: Card, prompt: str, index: Index) -> bool:
    wanted = terms(prompt).keys()
    # A few keywords cannot score much, so it is enough that the description has them all.
    if len(prompt.split()) <= len(wanted) and wanted <= terms(f"{card.id} {card.description}").keys():
        return True
    # One word in common with a long prompt is a coincidence.
    if len(wanted) > 5 and sum(index.holds(card, term) for term in wanted) < 2:
        return False
    # The larger the library, the better its best chance match, so the bar rises with its size.
    bar = log(index.size + BACKGROUND_SKILLS) * (1.2 + 0.075 * log(index.size))
    return score >= bar * (CJK_CUT_OFF_SHARE if _is_cjk(prompt) else 1)
