"""What is known of a value in a script."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from skilllint.model.findings import Span

MAX_TEXT_CHARS = 20_000
MAX_MARKS = 60

MarkKind = Literal[
    "credential",  # a file or a store that holds them
    "env_file",
    "environment",  # all of it
    "token",  # one variable, with a well-known service's credential
    "conversation",
    "event",  # all that a hook is given
    "address",
    "download",
    "decoded",
    "lasting",  # a path at which a change outlives the task
    "bypass",  # a setting or an option that switches approval off
]
SECRETS: tuple[MarkKind, ...] = ("credential", "env_file", "environment", "token", "conversation", "event")
COLLECTIONS: tuple[MarkKind, ...] = ("env_file", "environment", "event")  # one item of them is not the whole


class Place(NamedTuple):
    path: str
    span: Span


class Mark(NamedTuple):
    """`name` is what a message calls it. A credential belongs at the hosts with one of `services` in their name."""

    kind: MarkKind
    name: str
    services: tuple[str, ...] = ()

    def belongs_at(self, host: str) -> bool:
        return any(service in host for service in self.services)


class Value(NamedTuple):
    """`marks` has the place where each arose. `name` is its way from a library, as in `requests.Session().post`."""

    text: str = ""
    marks: Mapping[Mark, Place] = {}
    name: str = ""

    def marked(self, *kinds: MarkKind) -> dict[Mark, Place]:
        return {mark: place for mark, place in self.marks.items() if mark.kind in kinds}

    def without(self, *kinds: MarkKind) -> "Value":
        if not self.marks:
            return self
        return self._replace(marks={mark: place for mark, place in self.marks.items() if mark.kind not in kinds})

    def with_marks_of(self, *others: "Value") -> "Value":
        return Value(self.text, marks_of((self, *others)), self.name)

    def or_else(self, other: "Value") -> "Value":
        """Return a value that may be either."""
        return Value(self.text or other.text, marks_of((self, other)), self.name or other.name)


NOTHING = Value()


def made_from(values: Iterable[Value]) -> Value:
    """Return a value with no text, and the marks of them all."""
    return Value(marks=marks_of(values))


def marks_of(values: Iterable[Value]) -> dict[Mark, Place]:
    """Each mark keeps the first place that it has. A long list of addresses is dropped, so that the work is bounded."""
    marks: dict[Mark, Place] = {}
    for value in values:
        if value.marks:
            marks = {**value.marks, **marks}
            if len(marks) > MAX_MARKS:
                marks = {mark: place for mark, place in marks.items() if mark.kind != "address"}
    return marks
