"""The symbolic links that must follow a move."""

from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.fixers.paths import link_target
from skilllint.model.operations import Link, Move
from skilllint.model.paths import followed, is_absolute, is_top, join, normal, parent
from skilllint.model.tree import Tree
from skilllint.references.moves.move_map import Moves


def stage_moves(tree: Tree, moves: Moves, links: list[Link]) -> None:
    """The links are re-aimed first, while they are still where they were found."""
    for link in links:
        tree.stage(link)
    for old, new in moves.pairs.items():
        tree.stage(Move(old, new))


def links_in(catalog: Catalog) -> list[str]:
    """List every symbolic link in the collection, by its physical path."""
    return sorted(set(map(catalog.tree.physical, _links(catalog))))


def _links(catalog: Catalog) -> Iterator[str]:
    yield from (top for top in catalog.tops if not is_top(top) and catalog.tree.link_target(top))
    for folder in catalog.survey.folders:
        yield from (join(folder, name) for name, node in catalog.tree.listing(folder).items() if node.kind == "link")


def aim(tree: Tree, link: str) -> str:
    """Return the path that a link names, without following any further link."""
    return normal(followed(parent(link), tree.link_target(link) or ""))


def reaimed(tree: Tree, link: str, moves: Moves) -> Link | None:
    """Return the change that keeps a link leading to the same thing, once it or that thing has moved."""
    old, target = tree.link_target(link) or "", aim(tree, link)
    if not moves.destination_of(link) and not moves.destination_of(target):
        return None
    new_link, new_target = tree.physical(moves.forward(link)), moves.forward(target)
    if normal(followed(parent(new_link), old)) == new_target:
        return None
    new = link_target(new_link, new_target if is_absolute(old) else tree.physical(new_target), old)
    return Link(link, old, new) if new != old else None
