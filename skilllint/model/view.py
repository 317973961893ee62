"""What a command wants shown to a person. The report layer decides how it looks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["", "good", "warning", "error", "dim"]


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    tone: Tone = ""


class Fields(NamedTuple):
    """Labelled values, one on each line."""

    title: str
    pairs: Sequence[tuple[str, object]]


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    title: str = ""


class Bar(NamedTuple):
    label: str
    used: int
    limit: int


class Diff(NamedTuple):
    text: str


Block = Heading | Text | Fields | Table | Bar | Diff
