"""A kind of file to ask a host about."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from conformance.sandbox import Sandbox

# Stands for a word that differs in each case, so that a host can load many cases side by side.
CASE = "case-id"


class Syntax(NamedTuple):
    """How a value is written, and the slips that people make in such a file as a whole."""

    write: Callable[[Any], str]
    slips: Mapping[str, Callable[[str], str]]


COMMON_SLIPS: Mapping[str, Callable[[str], str]] = {
    "byte order mark": lambda text: f"\ufeff{text}",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}
JSON = Syntax(
    lambda value: json.dumps(value, indent=2) + "\n",
    {
        **COMMON_SLIPS,
        "comment": lambda text: text.replace("{", "{ // A note.", 1),
        "trailing comma": lambda text: text.removesuffix("\n}\n") + ",\n}\n",
    },
)
PAGE = Syntax(
    lambda value: f"---\n{yaml.safe_dump(value, sort_keys=False)}---\nCount the bees.\n",
    {
        **COMMON_SLIPS,
        "no frontmatter": lambda text: text.rpartition("---\n")[2],
        "invalid YAML": lambda text: text.replace("\n---\n", "\nnote: [unclosed\n---\n"),
    },
)


def _adding(line: str) -> Callable[[str], str]:
    return lambda text: text.replace("\n---\n", f"\n{line}\n---\n")


# Invalid YAML that some hosts put up with.
YAML_SLIPS = {
    "colon": _adding("note: Use when: it rains"),
    "colon after a hyphenated key": _adding("side-note: Use when: it rains"),
    "two brackets": _adding("note: [hive] [year]"),
    "bare star": _adding("note:\n  *: deny"),
    "repeated key": _adding("note: a\nnote: b"),
}


class Seen(NamedTuple):
    """What a host loaded from one case, by the names in `Format.parts`, and any error or warning that it gave."""

    loaded: set[str]
    complaint: str = ""


class Format(NamedTuple):
    """A field is named by its keys and indexes, joined with `/`, as in `hooks/Stop/0/matcher`."""

    name: str
    path: str
    # A valid value that has every documented field.
    sample: Mapping[str, Any]
    # Loads each folder in the host. The folder's name is its `CASE`.
    observe: Callable[[Sandbox, Sequence[Path]], list[Seen]]
    # Each thing that the host is seen to load, and the field that asks for it, or "" if no one field does.
    # It is no harm to lose a part by leaving out its field.
    parts: Mapping[str, str]
    # The other files of the folder. One that starts with `#!` is made executable.
    around: Mapping[str, str] = {}
    # Fields that `observe` relies on by their text, such as a name or a command. They get no unknown word.
    fixed_words: tuple[str, ...] = ()
    syntax: Syntax = JSON
    # How many cases the host can load in one run.
    batch: int = 1


class Host(NamedTuple):
    """`name` is skilllint's, and `program` is the command that the npm `package` installs."""

    name: str
    package: str
    program: str
    formats: Sequence[Format]
