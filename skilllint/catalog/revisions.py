"""Showing a commit or the index on a tree, and what git says has moved since a commit."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.git import Git, GitError
from skilllint.model.paths import basename, inside, join, lineage, parent
from skilllint.model.tree import Node, Tree

_ABSENT, _LINK, _SUBMODULE = 0, 0o120000, 0o160000


class Difference(NamedTuple):
    """One line of git's raw diff: the older side of a file, and its path on the newer side."""

    status: str
    mode: int
    blob: str
    path: str
    new_path: str


class Changes(NamedTuple):
    """The arguments of `Moves`."""

    pairs: dict[str, str]
    gone: set[str]
    guesses: set[str]


def merge_base(git: Git, revision: str) -> str:
    is_shallow = git.ask("rev-parse", "--is-shallow-repository").startswith(b"true")
    deepen = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`."
    try:
        commit = git.ask("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    except GitError:
        remedy = f"The clone is shallow. {deepen}" if is_shallow else "Fetch it, or name another."
        raise GitError(f"git knows no commit `{revision}`. {remedy.rstrip('.')}") from None
    try:
        return git.ask("merge-base", commit, "HEAD").decode().strip()
    except GitError:
        remedy = deepen if is_shallow else "Name a branch that this one came from."
        raise GitError(f"`{revision}` and HEAD have no commit in common here. {remedy.rstrip('.')}") from None


def show(tree: Tree, git: Git, commit: str | None) -> set[str]:
    """Make the tree show a commit, or else the index. Returns the paths at which the disk differs from that."""
    differences = [*_differences(git, "--no-renames", *filter(None, [commit]))]
    for path in (*git.untracked, *(each.path for each in differences)):
        tree.suppose(path, None)
    present = [each for each in differences if each.mode != _ABSENT]
    for each, data in zip(present, git.blobs([each.blob for each in present]), strict=True):
        node = Node("link" if each.mode == _LINK else "file", "")
        node.target, node.data, node.mode = os.fsdecode(data) if each.mode == _LINK else None, data, each.mode & 0o777
        tree.suppose(each.path, node)
    return {*git.untracked, *(each.path for each in differences)}


def show_sparse_files(tree: Tree, git: Git) -> None:
    """A file that git tracks is there for every other clone, though this one has not checked it out."""
    own = f"{git.repository}/.git"
    if tree.kind(own) == "file":  # a worktree or a submodule
        own = os.path.join(git.repository, os.fsdecode(tree.read(own)).removeprefix("gitdir:").strip())
    if tree.exists(f"{own}/info/sparse-checkout"):
        for path in tree.recall((Git.left_out, git.repository), git.left_out):
            if not tree.entry(path):
                tree.suppose(path, Node("absent", ""))


def changes_since(git: Git, commit: str, staged: bool, now: Tree) -> Changes:
    """The files that were renamed or deleted, and the folders that went with them."""
    lost = [*_differences(git, "--find-renames", "--diff-filter=DR", *["--cached"] * staged, commit)]
    lost = [each for each in lost if not now.entry(each.path)]
    pairs = {each.path: each.new_path for each in lost if each.status[0] == "R"}
    # Git pairs files of the same content at random.
    twins = Counter(each.blob for each in lost)
    guesses = {
        each.path
        for each in lost
        if each.status not in ("D", "R100") or (twins[each.blob] > 1 and basename(each.path) != basename(each.new_path))
    }
    votes: dict[str, Counter[tuple[str, bool]]] = {}
    for old, new in pairs.items():
        is_exact = old not in guesses
        while basename(old) == basename(new) and not now.entry(old := parent(old)):
            votes.setdefault(old, Counter())[new := parent(new), is_exact] += 1
    for folder, ballots in votes.items():
        (pairs[folder], _), _ = ballots.most_common(1)[0]
        is_dissolved = inside(folder, pairs[folder]) or len({new for new, _ in ballots}) > 1
        if is_dissolved or not ballots[pairs[folder], True]:
            guesses.add(folder)
    gone = {folder for each in lost for folder in lineage(each.path) if not now.entry(folder)} - {"/", *pairs}
    return Changes(pairs, gone, guesses)


def _differences(git: Git, *arguments: str) -> Iterator[Difference]:
    fields = iter(os.fsdecode(git.diff("--raw", "-z", "--no-abbrev", *arguments)).split("\0")[:-1])
    for field in fields:
        mode, new_mode, blob, _, status = field[1:].split()
        path = join(git.repository, next(fields))
        new_path = join(git.repository, next(fields)) if status[0] == "R" else path
        if status != "U" and _SUBMODULE not in (int(mode, 8), int(new_mode, 8)):
            yield Difference(status, int(mode, 8), blob, path, new_path)
