"""Near matches among names. rapidfuzz is imported on first use, as most runs need none."""

from collections.abc import Collection

LOOSE_CUTOFF = 60  # a question may rest on less likeness than a fix


def similar(word: str, known: Collection[str], cutoff: int = 70, limit: int = 3) -> list[str]:
    """The known names most like `word`, best first."""
    if not known:
        return []
    from rapidfuzz import fuzz, process

    matches = process.extract(word.lower(), list(known), scorer=fuzz.ratio, score_cutoff=cutoff, limit=None)
    return [name for name, _, _ in sorted(matches, key=lambda match: (-match[1], match[0]))[:limit]]


def typo_of(word: str, known: Collection[str]) -> str | None:
    """Find the one known name that `word` is a typo of: one edit away, or two if it has 12 characters or more."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = 2 if len(word) >= 12 else 1
    best = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=allowed, limit=2)
    return best[0][0] if best and (len(best) == 1 or best[0][1] < best[1][1]) else None


def nearest(word: str, known: Collection[str], cutoff: int = LOOSE_CUTOFF) -> list[str]:
    """The known name most like `word`, alone in a list, or else an empty list."""
    return similar(word, known, cutoff, limit=1)


def did_you_mean(word: str, known: Collection[str], cutoff: int = LOOSE_CUTOFF) -> str:
    """A sentence to append to a message, or nothing."""
    return asking_about(nearest(word, known, cutoff))


def asking_about(names: list[str]) -> str:
    """The same sentence, for a near match that has been found already."""
    return f" Did you mean `{names[0]}`?" if names else ""
