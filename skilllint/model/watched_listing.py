"""A folder's listing that notes which of its entries are asked for."""

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any, TypeVar

from skilllint.model import inputs
from skilllint.model.paths import join

T = TypeVar("T")


class WatchedListing(dict[str, T]):
    """For a folder such as the home, in which other programs write all day while a run looks at few entries.

    Only going through it makes the run depend on all of it.
    """

    folder: str
    state: tuple[inputs.Stamp, Mapping[str, str]]

    def watching(self, folder: str, state: tuple[inputs.Stamp, Mapping[str, str]]) -> "WatchedListing[T]":
        self.folder, self.state = folder, state
        return self

    def __contains__(self, name: object) -> bool:
        if isinstance(name, str) and name not in ("", ".", "..") and "/" not in name and "\0" not in name:
            inputs.note("entries", join(self.folder, name), self.state[1].get(name))
        return super().__contains__(name)

    def __getitem__(self, name: str) -> T:
        self.__contains__(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None) -> Any:
        return super().__getitem__(name) if name in self else default

    def __iter__(self) -> Iterator[str]:
        inputs.note("folders", self.folder, self.state)
        return super().__iter__()

    # These views come back to the methods above, where a dictionary's own would not.

    def keys(self) -> Any:
        return KeysView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def items(self) -> Any:
        return ItemsView(self)
