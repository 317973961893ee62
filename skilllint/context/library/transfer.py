"""Staging a skill's way into another folder: copying it, and keeping it as private as it was."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from skilllint.model.errors import Refusal
from skilllint.model.operations import Chmod, Copy, Folder, Link
from skilllint.model.paths import join, lineage
from skilllint.model.tree import Tree

_GROUP, _OTHERS, _ENTER = 0o070, 0o007, 0o111


def stage_copy(tree: Tree, old: str, new: str, targets: Mapping[str, str | None]) -> None:
    """`targets` has the new target of each link that needs one. To edit a copy, write to it afterwards."""
    if target := tree.link_target(old):
        tree.stage(Link(new, None, targets.get(tree.physical(old), target)))
    elif tree.kind(old) == "folder":
        tree.stage(Folder(new, create=True, mode=tree.mode(old) | 0o700))
        for name in sorted(tree.listing(old)):
            stage_copy(tree, join(old, name), join(new, name), targets)
    elif tree.kind(old) == "file":
        tree.stage(Copy(new, tree.physical(old), tree.digest(old)))
    else:
        raise Refusal(f"{old} is a socket, pipe or device, which cannot be copied.")


@contextmanager
def kept_private(tree: Tree, source: str, destination: str, arrivals: Collection[str]) -> Iterator[None]:
    """Wrap the steps that bring `arrivals` from the folder `source` into the folder `destination`.

    Whoever could not reach them before is kept out: of `destination` if it is new, or else of each arrival.
    """
    if arrivals and not tree.exists(destination) and _newly_admitted(tree, source, destination):
        tree.stage(Folder(tree.destination(destination), create=True, mode=0o700))
    yield
    exposed = _newly_admitted(tree, source, destination)
    for path in arrivals:
        if not tree.link_target(path) and (mode := tree.mode(path)) & exposed:
            tree.stage(Chmod(path, mode, mode & ~exposed))


def _newly_admitted(tree: Tree, source: str, destination: str) -> int:
    """Return the permission bits of those who can enter `destination` but not `source`."""
    old, new = (set(lineage(tree.destination(folder))) for folder in (source, destination))
    return _barred(tree, old - new) & ~_barred(tree, new - old)


def _barred(tree: Tree, folders: set[str]) -> int:
    """Return the permission bits of those who cannot enter one of the folders."""
    modes = [tree.mode(folder) for folder in folders if tree.exists(folder)]
    return sum(who for who in (_GROUP, _OTHERS) if not all(mode & who & _ENTER for mode in modes))
