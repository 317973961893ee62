"""An old-to-new map of folders, and the links that must follow it."""

import os
from collections.abc import Iterator, Mapping

from skilllint.catalog.catalog import Catalog
from skilllint.fixers.paths import link_target
from skilllint.model.operations import Link, Move, Operation
from skilllint.model.paths import join, lineage, parent
from skilllint.model.tree import Tree


class Moves:
    """A folder is known both by the path that was given and by its path with links followed."""

    def __init__(self, tree: Tree, pairs: Mapping[str, str]) -> None:
        self.pairs = dict(pairs)
        self._physical = {tree.physical(old): tree.physical(new) for old, new in pairs.items()}
        self._either = {**{tree.physical(old): new for old, new in pairs.items()}, **pairs}

    def operations(self, links: list[Link]) -> list[Operation]:
        """The links are re-aimed first, while they are still where they were found."""
        return [*links, *(Move(old, new) for old, new in self.pairs.items())]

    def holder(self, path: str) -> str | None:
        """The moved folder that holds `path`."""
        return next((folder for folder in lineage(path) if folder in self._either), None)

    def forward(self, path: str) -> str:
        folder = self.holder(path)
        return self._either[folder] + path[len(folder) :] if folder else path

    def forward_physical(self, path: str) -> str:
        folder = next((folder for folder in lineage(path) if folder in self._physical), None)
        return self._physical[folder] + path[len(folder) :] if folder else path


def links_in(catalog: Catalog) -> Iterator[str]:
    """Every symbolic link in the collection, by its physical path."""
    tree = catalog.tree
    yield from (tree.physical(top) for top in catalog.tops if top != "/" and tree.link_target(top))
    for folder in catalog.survey.folders:
        for name, node in tree.listing(folder).items():
            if node.kind == "link":
                yield tree.physical(join(folder, name))


def aim(tree: Tree, link: str) -> str:
    """The path that a link names, one step on."""
    return os.path.normpath(os.path.join(parent(link), tree.link_target(link) or ""))


def reaimed(tree: Tree, link: str, moves: Moves) -> Link | None:
    """The change that keeps a link leading to the same thing, once it or that thing has moved."""
    old, target = tree.link_target(link) or "", aim(tree, link)
    new_link = moves.forward_physical(link)
    if os.path.isabs(old):
        new_target = moves.forward(target)
    else:
        target = tree.physical(target)
        new_target = moves.forward_physical(target)
    if (new_link, new_target) == (link, target) or os.path.normpath(os.path.join(parent(new_link), old)) == new_target:
        return None
    return Link(link, old, link_target(new_link, new_target, old))
