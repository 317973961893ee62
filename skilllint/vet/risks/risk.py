"""A risk, with the lines that show it."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Literal, NamedTuple, get_args

from skilllint.model.wording import shorten
from skilllint.parse.masking import mask
from skilllint.vet.bundle import Bundle
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.trace import Deed, DeedKind
from skilllint.vet.flow.values import Mark, Place

LINE_CHARS = 140

Level = Literal["high", "medium"]
KINDS: tuple[DeedKind, ...] = get_args(DeedKind)
NEVER_CHOSEN: tuple[DeedKind, ...] = ("data_sent", "concealment")


class Line(NamedTuple):
    path: str
    line: int
    text: str


class Risk(NamedTuple):
    """The last of `evidence` is where it is done, and `path` and `line` are that place."""

    level: Level
    kind: DeedKind
    message: str
    evidence: tuple[Line, ...]
    about: Mark | None = None  # what is sent, run or changed, if that is known
    digest: bytes = b""  # of the whole code, which tells a changed risk from one that an update only moved

    @property
    def path(self) -> str:
        return self.evidence[-1].path

    @property
    def line(self) -> int:
        return self.evidence[-1].line

    @property
    def is_a_download(self) -> bool:
        return self.about is not None and self.about.kind == "download"


def can_be_chosen(kind: DeedKind, about: Mark | None) -> bool:
    """A user may choose to install or set up, but never a leak, a secret from them or hidden code."""
    return kind not in NEVER_CHOSEN and about != landmarks.DECODED


def risk_from(deed: Deed, level: Level, doer: str, bundle: Bundle) -> Risk:
    """`doer` starts the sentence that the deed's action ends, as in "A hook can"."""
    lines = [_line_at(place, bundle) for place in deed.places]
    evidence = tuple(lines[:1] if lines[0][:2] == lines[-1][:2] else lines)
    code = [bundle.read(place.path)[place.span].split() for place in deed.places]
    digest = sha256(ascii(code).encode()).digest()
    return Risk(level, deed.kind, mask(f"{doer} {deed.action}."), evidence, deed.about, digest)


def _line_at(place: Place, bundle: Bundle) -> Line:
    """A long line, such as a whole JSON file, is shown from where the deed starts."""
    document = bundle.read(place.path)
    line = document.line_at(place.span.start)
    start = line.start if place.span.start - line.start < LINE_CHARS // 2 else place.span.start
    text = " ".join(document.masked.text[start : min(line.end, start + 10 * LINE_CHARS)].split())
    return Line(place.path, document.region(place.span).line, shorten(text, LINE_CHARS))


def ranked(risks: Iterable[Risk]) -> list[Risk]:
    """Put the worst first. What is found twice on one line is given once."""
    order = sorted(risks, key=lambda risk: (risk.level != "high", KINDS.index(risk.kind), risk.path, risk.line))
    first: dict[object, Risk] = {}
    for risk in order:
        first.setdefault((risk.kind, risk.path, risk.line, risk.evidence[0].line), risk)
    return list(first.values())
