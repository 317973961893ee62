"""What a checkout on Windows leaves out or converts, and only git still knows."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.blobs import EXECUTABLE, LINK
from skilllint.model import system
from skilllint.model.inputs import kind_at
from skilllint.model.paths import join, relative
from skilllint.model.tree import Node, Tree

MAX_LINK_BYTES = 4096


def show_modes_and_links(tree: Tree, git: Git) -> None:
    """Take executable bits from the index. Git checks a link out as a file that holds its target."""
    if system.HAS_MODES_AND_LINKS or git.repository in tree.checkouts:
        return
    try:
        lines = os.fsdecode(git.ask("ls-files", "--stage", "-z")).split("\0")
    except GitError:
        return
    tree.checkouts.add(git.repository)
    for line in (line for line in lines if line.startswith((EXECUTABLE, LINK))):
        path = join(git.repository, line.partition("\t")[2])
        if (node := tree.entry(path)) and node.kind == "file":
            if line.startswith(EXECUTABLE):
                node.mode = 0o755
            else:
                _show_as_link(tree, path)


def _show_as_link(tree: Tree, path: str) -> None:
    link = Node("link", "")
    with suppress(OSError):  # something larger has been put in its place
        link.target = tree.read(path, MAX_LINK_BYTES).decode(errors="replace")
        if link.target and "\n" not in link.target:
            tree.suppose(path, link)


def known_only_to_git(tree: Tree, tops: Iterable[str]) -> Iterator[str]:
    """The links and executable files, at or below these paths, that are plain files on the disk."""
    for path in filter(tree.is_in_a_checkout, map(tree.physical, tops)) if tree.checkouts else ():
        node = tree.entry(path)
        if node and node.kind == "folder":
            yield from known_only_to_git(tree, (join(path, name) for name in sorted(tree.listing(path))))
        elif node and (node.kind == "link" or node.mode == 0o755) and kind_at(path) == "file":
            yield path


def with_lf_elsewhere(git: Git, folder: str) -> frozenset[str]:
    """The files in the folder that git stores with LF line ends, and checks out so on other platforms.

    Git is asked about a whole folder, as Windows is slow to start it.
    """
    from glob import escape

    pattern = f":(glob){escape(relative(folder, git.repository))}/*"
    try:
        lines = os.fsdecode(git.ask("ls-files", "-z", "--eol", "--cached", "--others", pattern)).split("\0")
        entries = (line.partition("\t") for line in lines if line)
        return frozenset(join(git.repository, name) for facts, _, name in entries if _is_converted(git, facts))
    except GitError:
        return frozenset()


def _is_converted(git: Git, facts: str) -> bool:
    stored, _, *attributes = facts.split()
    if stored in ("i/crlf", "i/mixed") or "eol=crlf" in attributes or "attr/-text" in attributes:
        return False
    return attributes != ["attr/"] or git.converts_line_ends
