"""From what someone typed to one skill, or to suggestions when that is not certain."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from skilllint.catalog.cards.card import Card
from skilllint.catalog.cards.cards import Cards
from skilllint.model.errors import Refusal
from skilllint.model.spelling import similar, typo_of
from skilllint.model.wording import code_series, shorten

MIN_PHRASE_CHARS = 4
MAX_SUGGESTIONS = 5


class Resolution(NamedTuple):
    card: Card | None
    matched_by: str | None = None  # set when the match is not exact
    suggestions: tuple[str, ...] = ()


def card_named(name: str, cards: Cards) -> Card | None:
    """By folder name, or as `plugin:name`. A name is only ever compared, and never used as a path."""
    if name in cards.winners:
        return cards.winners[name]
    shipped = [card for card in cards.all if card.plugin] if ":" in name else []
    declaring = (card for card in shipped if f"{card.plugin}:{card.name}" == name)
    return next((card for card in shipped if card.qualified == name), None) or next(declaring, None)


def resolve(query: str, cards: Cards) -> Resolution:
    query = query.strip().removeprefix("/")
    if card := card_named(query, cards):
        return Resolution(card)
    winners, wanted = cards.winners, " ".join(query.lower().split())
    declared = [card for card in winners.values() if card.name == query]
    if len(declared) == 1:
        return Resolution(declared[0], "name")
    lowered = {name.lower(): name for name in winners}
    if len(wanted) > 2 and (name := typo_of(wanted, lowered)):
        return Resolution(winners[lowered[name]], "typo")
    described = [card for card in winners.values() if _has_phrase(card.description, wanted)]
    worded = _names_with(_words(wanted), winners)
    candidates = {*worded, *(card.id for card in described)}
    if len(candidates) == 1 and described:
        return Resolution(described[0], "description")
    if len(candidates) == 1 and len(wanted) >= MIN_PHRASE_CHARS:
        return Resolution(winners[worded[0]], "word")
    worded = worded or _names_with(_respelled(_words(wanted), winners), winners)
    containing = sorted((name for name in winners if wanted and wanted in name), key=len)
    bare = winners.keys() & {query.rpartition(":")[2]}
    close = dict.fromkeys([*bare, *worded, *similar(wanted, winners), *containing, *(card.id for card in described)])
    return Resolution(None, suggestions=tuple(close)[:MAX_SUGGESTIONS])


def require_card(name: str, cards: Cards) -> Card:
    """The skill of exactly this name, for commands that must not guess."""
    if card := card_named(name, cards):
        return card
    found = resolve(name, cards)
    close = [found.card.id] if found.card else found.suggestions
    hint = f" Did you mean {code_series(close, 'or')}?" if close else ""
    raise Refusal(f"There is no skill named `{shorten(name)}`.{hint}")


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", name.lower()))


def _names_with(words: set[str], names: Iterable[str]) -> list[str]:
    """List the names that have all of these words, the shortest first."""
    return sorted((name for name in names if words and words <= _words(name)), key=len)


def _respelled(words: set[str], names: Iterable[str]) -> set[str]:
    """Put a word of some name in place of each one that is a typo of it."""
    known = _words(" ".join(names))
    return {(len(word) >= MIN_PHRASE_CHARS and typo_of(word, known)) or word for word in words}


def _has_phrase(description: str, phrase: str) -> bool:
    """The phrase must start a word, except in scripts that have no spaces."""
    text = description.lower()
    at = text.find(phrase) if len(phrase.encode(errors="replace")) >= MIN_PHRASE_CHARS else -1
    while at > 0 and phrase[0].isascii() and text[at - 1].isascii() and text[at - 1].isalnum():
        at = text.find(phrase, at + 1)
    return at >= 0
