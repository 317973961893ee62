"""Picking values out of other programs' JSON and TOML. What has the wrong type counts as absent."""

from collections.abc import Iterable
from typing import Any


def lookup(value: Any, keys: Iterable[str]) -> Any:
    for key in keys:
        value = as_table(value).get(key)
    return value


def as_table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_texts(value: object) -> list[str]:
    """Pick the strings of a list. A single string counts as a list of one."""
    return [each for each in as_list(value) or [value] if isinstance(each, str)]
