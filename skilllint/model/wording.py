"""Helpers for the text of messages."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """Spell out control and invisible characters, so that users' text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\xa0\u3000" else ascii(c)[1:-1] for c in text)


def shorten(text: str, width: int = 80) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(words: Iterable[str], conjunction: str = "and", most: int = 8) -> str:
    """Join words as a sentence does: "a, b and c"."""
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1:,} more"]
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def code_series(words: Iterable[str], conjunction: str = "and", most: int = 8) -> str:
    return series((f"`{word}`" for word in words), conjunction, most)
