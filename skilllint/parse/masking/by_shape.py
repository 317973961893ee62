"""Words that look like keys, wherever they stand."""

import binascii
import re
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.secrets import PREFIXES, long_words

_LONG_WORD = regex(r"eyJ[\w-]++\.[\w-]++\.[\w-]*+|[\w+-]++", re.A)  # the first is a JSON Web Token


def shaped_like_keys(text: str) -> Iterator[Span]:
    position = 0
    for start in long_words(text):
        if start >= position and (match := _LONG_WORD.match(text, start)):
            word, position = match[0], match.end()
            is_a_vendors = word.startswith((*PREFIXES, "eyJ")) and re.search(r"\d", word)
            if is_a_vendors or (_is_random(word) and not _is_encoded_text(word)):
                yield Span(*match.span())


def is_opaque(word: str) -> bool:
    """Whether letters and digits meet more often than in a name such as `base64url`.

    That is too little to go on by itself, but it is enough where a secret may well stand.
    """
    return len(word) >= 8 and len(re.findall(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])", word)) >= 3


def _is_random(word: str) -> bool:
    """Capitals, small letters and digits take turns far more often in a key than in a name."""
    if word.islower() or word.isupper():  # as most long words are
        return False
    runs = [len(re.findall(kind, word)) for kind in ("[A-Z]+", "[a-z]+", "[0-9]+")]
    return all(runs) and sum(runs) > 0.42 * len(word)


def _is_encoded_text(word: str) -> bool:
    """A command or a sentence in Base64 is what someone who vets a skill needs to see."""
    letters = re.split("[^A-Za-z0-9+]", word)[0]
    decoded = binascii.a2b_base64(letters[: len(letters) // 4 * 4])
    return len(decoded) >= 15 and decoded.isascii() and b" " in decoded
