"""Frontmatter keys that are nearly, but not quite, ones that a host reads."""

from functools import cache

from skilllint.hosts.keys import SKILL_KEYS
from skilllint.model.spelling import typo_of


def _bare(key: str) -> str:
    return key.lower().replace("-", "").replace("_", "").replace(" ", "")


_BY_LETTERS = {_bare(key): key for key in SKILL_KEYS}
_SYNONYMS = {
    "tools": "allowed-tools",
    "userinvokable": "user-invocable",
    "licence": "license",
    "desc": "description",
}


@cache
def intended_key(key: str) -> tuple[str, bool] | None:
    """The known key that `key` was meant to be, and whether that is certain."""
    bare = _bare(key)
    if bare in _BY_LETTERS:
        return _BY_LETTERS[bare], True
    if bare in _SYNONYMS:
        return _SYNONYMS[bare], False
    # Short keys are within a slip of too many ordinary words.
    alike = [
        known
        for known in _BY_LETTERS
        if len(known) > 8 and len({*known} ^ {*bare}) <= 3 and abs(len(known) - len(bare)) <= 2
    ]
    if not alike:
        return None
    match = typo_of(bare, alike)
    return (_BY_LETTERS[match], False) if match else None
