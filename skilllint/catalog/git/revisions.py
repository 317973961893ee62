"""How a commit differs from the index or the disk, and what git says has moved since."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.blobs import SUBMODULE, Blobs, GitFile
from skilllint.model.paths import basename, followed, inside, is_top, join, lineage, parent, relative
from skilllint.model.tree import Node, Tree
from skilllint.parse.document import MAX_FILE_BYTES


class Difference(NamedTuple):
    """One line of git's raw diff. The newer side's blob is all zeros if that is a file which git has not read."""

    status: str
    old: GitFile
    new: GitFile
    path: str
    new_path: str


class Changes(NamedTuple):
    """The new path of each thing that was renamed, what was deleted, and which of the renames are only guesses."""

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


def head(git: Git) -> str:
    """Return the current commit or, before the first one, the empty tree."""
    try:
        git.ask("rev-parse", "--verify", "HEAD")
        return "HEAD"  # by name, so that a replay can put the same question to a later commit
    except GitError:
        return git.ask("hash-object", "-t", "tree", "--stdin").decode().strip()


def differences(git: Git, commit: str, staged: bool, *options: str, without: Iterable[str] = ()) -> list[Difference]:
    """Compare a commit with the index if `staged`, or else with the disk, where a touched file counts as changed."""
    command = ["diff-index", "--cached"] if staged else [*git.without_filters, "diff-index"]
    excluded = [f":(exclude,literal){relative(path, git.repository)}" for path in without]
    raw = ("--raw", "-z", "--no-abbrev", "--ignore-submodules=dirty", "--ita-invisible-in-index")
    return [*_parsed(git.ask(*command, *raw, *options, commit, "--", *excluded), git.repository)]


def show_sparse_files(tree: Tree, git: Git) -> None:
    """A file that git tracks is there for every other clone, though this one has not checked it out."""
    own = f"{git.repository}/.git"
    if tree.kind(own) == "file":  # a worktree or a submodule
        own = followed(git.repository, os.fsdecode(tree.read(own)).removeprefix("gitdir:").strip())
    if tree.exists(f"{own}/info/sparse-checkout"):
        for path in tree.recall((Git.left_out, git.repository), git.left_out):
            if not tree.entry(path):
                tree.suppose(path, Node("absent", ""))


def losses(git: Git, commit: str, staged: bool, changed: list[Difference], blobs: Blobs) -> list[Difference]:
    """List the renamed and deleted files. Git would load a large one to compare it, so that is paired by its hash."""
    deleted, added = ([each for each in changed if each.status == status] for status in "DA")
    if not deleted or not added:
        return deleted
    sides = [*((each.path, each.old) for each in deleted), *((each.path, each.new) for each in added)]
    large = {path for path, entry in sides if entry.mode != SUBMODULE and _is_large(path, entry, blobs)}
    lost = differences(git, commit, staged, "--find-renames", "--diff-filter=DR", without=large)
    new_paths = {each.new.blob: each.path for each in added}
    for each in deleted:
        if each.path in large:
            new_path = new_paths.get(each.old.blob)
            lost.append(each._replace(status="R100", new_path=new_path) if new_path else each)
    return lost


def changes_from(git: Git, commit: str, lost: list[Difference], now: Tree) -> Changes:
    """Work out which files were renamed or deleted, and which folders went with them."""
    lost = [each for each in lost if not now.entry(each.path)]
    pairs = {each.path: each.new_path for each in lost if each.status[0] == "R"}
    guesses = _uncertain_renames(lost)
    renamed = _renamed_folders(pairs, guesses, now)
    older_folders = git.folders_in(commit) if renamed else frozenset()
    for folder, (destination, is_certain) in renamed.items():
        pairs[folder] = destination
        # Its last files may only have been put away in a folder that was already there, and new ones may come.
        if not is_certain or destination in older_folders:
            guesses.add(folder)
    above = {folder for each in lost for folder in lineage(parent(each.path))}
    folders = {folder for folder in above if not is_top(folder) and not now.entry(folder)}
    # A folder that git ignores is made by whoever writes into it.
    folders -= git.would_ignore([f"{folder}/" for folder in folders])
    return Changes(pairs, {*folders, *(each.path for each in lost)} - pairs.keys(), guesses)


def _uncertain_renames(lost: list[Difference]) -> set[str]:
    """Find the files that changed as they moved, or that git paired at random with one of the same content."""
    copies = Counter(each.old.blob for each in lost)
    uncertain = set()
    for each in lost:
        was_edited = each.status not in ("D", "R100")
        is_one_of_several = copies[each.old.blob] > 1 and basename(each.path) != basename(each.new_path)
        if was_edited or is_one_of_several:
            uncertain.add(each.path)
    return uncertain


def _renamed_folders(files: dict[str, str], uncertain: set[str], now: Tree) -> dict[str, tuple[str, bool]]:
    """For each folder that is gone, say where most of its files went, and whether the folder surely went there."""
    votes: dict[str, Counter[tuple[str, bool]]] = {}
    for old, new in files.items():
        is_exact = old not in uncertain
        while basename(old) == basename(new) and not now.entry(parent(old)):
            old, new = parent(old), parent(new)
            votes.setdefault(old, Counter())[new, is_exact] += 1
    folders = {}
    for folder, counts in votes.items():
        destination, _ = max(counts, key=counts.__getitem__)
        is_dissolved = inside(folder, destination) or any(new != destination for new, _ in counts)
        folders[folder] = destination, not is_dissolved and (destination, True) in counts
    return folders


def _is_large(path: str, entry: GitFile, blobs: Blobs) -> bool:
    """A blob that the clone lacks counts too, as that cannot be compared either."""
    try:
        return (blobs.size(entry.blob) if entry.blob.strip("0") else os.lstat(path).st_size) > MAX_FILE_BYTES
    except GitError:
        return True


def _parsed(raw: bytes, repository: str) -> Iterator[Difference]:
    fields = iter(os.fsdecode(raw).split("\0")[:-1])
    for field in fields:
        mode, new_mode, blob, new_blob, status = field[1:].split()
        path = join(repository, next(fields))
        new_path = join(repository, next(fields)) if status[0] == "R" else path
        if status != "U":
            yield Difference(status, GitFile(mode, blob), GitFile(new_mode, new_blob), path, new_path)
