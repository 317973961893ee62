"""Choosing at most three skills for a prompt, or none."""

from collections.abc import Callable, Set
from math import sqrt
from typing import NamedTuple

from skilllint.catalog.cards.card import Card
from skilllint.context.search.index import Index
from skilllint.context.search.terms import is_cjk, is_small_talk, phrases, terms, words_behind
from skilllint.model.spelling import typo_of

MAX_NAMES = 3
CANDIDATES = 30
NAME_BONUS = 0.2  # for a skill whose whole name is in the prompt
MEANING_WEIGHT = 1.0  # of the cosine, against a word score scaled to 1
RUNNER_UP_SHARE = 0.3
CJK_ALLOWANCE = 3.0  # most pairs of characters straddle two words, and can match nothing
PLAUSIBLE = 1.45  # the confidence below which the best match is taken for chance
Similarity = Callable[[str, list[Card]], list[float] | None]


class Match(NamedTuple):
    card: Card
    confidence: float
    matched_terms: list[str]


def rank(
    prompt: str,
    index: Index,
    preference: Callable[[Card], float] = lambda card: 1,
    similarity: Similarity | None = None,
) -> list[Match]:
    """`preference` multiplies a skill's score, and 0 rules the skill out."""
    wanted = dict(_respelled(term, word, index) for term, word in words_behind(prompt).items())
    if is_small_talk(wanted):
        return []
    scores, worth = index.search([*wanted, *phrases(prompt)])
    # A long prompt matches more by chance, so a score is set against all that the prompt asks for.
    scale = (1 + CJK_ALLOWANCE * sum(map(is_cjk, wanted)) / len(wanted)) / sqrt(sum(worth[term] for term in wanted))
    allowed = [(score * scale * liking, card) for score, card in scores if (liking := preference(card))]
    found = _best_first(
        [
            (score * (1 + NAME_BONUS * _share(terms(card.id).keys(), wanted.keys())), card)
            for score, card in _best_first(allowed)[:CANDIDATES]
        ]
    )
    if not found or (top := found[0][0]) < PLAUSIBLE:
        return []
    shared = [term for term in wanted if index.holds(found[0][1], term)]
    if len(shared) == 1 and is_cjk(shared[0]) and len(wanted) > 5:  # one pair among many is a coincidence
        return []
    found = [(score, card) for score, card in found if score >= RUNNER_UP_SHARE * top]
    if similarity and (cosines := similarity(prompt, [card for _, card in found])):
        pairs = zip(found, cosines, strict=True)
        found = _best_first([(score + top * MEANING_WEIGHT * cosine, card) for (score, card), cosine in pairs])
    return [
        Match(card, round(score, 2), [word for term, word in wanted.items() if index.holds(card, term)])
        for score, card in found[:MAX_NAMES]
    ]


def _respelled(term: str, word: str, index: Index) -> tuple[str, str]:
    """A word that no skill has may be a slip for one that a name or a description has."""
    if len(word) < 5 or not word.isalpha() or index.knows(term):
        return term, word
    for typed, known in zip((word, term), index.vocabulary[word[0]], strict=True):
        # In a short word, another letter usually makes another word: "bread" is no slip for "break".
        near = [each for each in known if len(typed) > 6 or len(each) > len(typed) > 4 or sorted(each) == sorted(typed)]
        if near and (meant := typo_of(typed, near)):
            return next(iter(words_behind(known[meant]).items()), (term, word))
    return term, word


def _best_first(found: list[tuple[float, Card]]) -> list[tuple[float, Card]]:
    return sorted(found, key=lambda pair: (-pair[0], pair[1].id))


def _share(part: Set[str], whole: Set[str]) -> float:
    return len(part & whole) / max(len(part), 1)
