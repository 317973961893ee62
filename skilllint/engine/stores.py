"""The hook by which a built-in feature tells the core what it keeps about skills. It is no part of the API."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import pluggy

from skilllint.api import Document, Project, Span, Subject, Workspace
from skilllint.api.hooks import PROJECT
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree


class MovedSkill(NamedTuple):
    """A skill that is moved or renamed: the skill as it was, and its name and entry file afterwards."""

    old: Subject
    name: str
    entry: str

    @property
    def is_renamed(self) -> bool:
        return self.name != self.old.id


class Store(NamedTuple):
    """One kind of thing that skilllint keeps about skills, such as the bindings or the stubs."""

    # Stages the changes that keep the store true. The project shows the files as they are after the move.
    follow: Callable[[Sequence[MovedSkill], Project, Workspace], None]
    # Says whether the store wrote this text. A move leaves such text to `follow`.
    wrote: Callable[[Document, Span], bool] | None = None
    # Gives the file of each skill that is known only through the store, by the skill's name.
    registered_files: Callable[[Tree, Machine], Mapping[str, str]] | None = None
    # Gives the fields that the store adds to the result of `doctor`.
    status: Callable[[Workspace], Mapping[str, Any]] | None = None


@pluggy.HookspecMarker(PROJECT)
def skilllint_stores() -> Iterable[Store]:
    """Return what the feature keeps about skills."""
    raise NotImplementedError
