"""The files that git reads for its answers. While none of them changes, git need not be asked again."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from skilllint.catalog.git import Git, GitError
from skilllint.model import system
from skilllint.model.inputs import Inputs, kinds_in
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, join, parent

if TYPE_CHECKING:
    from subprocess import Popen

# The files in `.git`. `--staged` leaves out the second group, and asks git again.
_LASTING_FILES = (
    *("config", "config.worktree", "info", "info/exclude", "info/sparse-checkout"),
    *("info/grafts", "shallow", "refs/replace", "objects/pack"),
)
_FILES_OF_A_COMMIT = ("index", "HEAD", "packed-refs", "reftable/tables.list")


def files_read_by_git(repository: str, read: Inputs, machine: Machine, is_staged: bool) -> Iterator[str]:
    """Some of them may not be there yet. Git knows where its own are, in a worktree or a submodule too."""
    git = Git(repository, machine.environment)
    names = _LASTING_FILES if is_staged else (*_LASTING_FILES, *_FILES_OF_A_COMMIT)
    options = [word for name in names for word in ("--git-path", name)]
    with (
        git.start("rev-parse", "--symbolic-full-name", "HEAD", "--git-common-dir", *options) as locating,
        git.start("config", "--list", "--show-origin", "-z") as listing,
    ):
        places, settings = _answer_of(locating), _answer_of(listing)
    if is_staged and "includeif.onbranch:" in settings:
        raise GitError("its settings depend on the branch")
    branch, *others = places.splitlines()
    common, *own_files = (machine.absolute(place, repository) for place in others)
    yield from own_files
    if not is_staged:
        yield from (f"{common}/{branch}", f"{common}/reftable/tables.list")
    if os.path.isfile(f"{repository}/.git"):
        yield f"{repository}/.git"
    yield from _settings_files(settings, repository, machine)
    yield from _lists_of_ignored_files(repository, read)
    yield from _ignored_only_so_far(repository, read)
    yield from _programs(machine)


def _answer_of(process: "Popen[bytes]") -> str:
    answer, complaint = process.communicate()
    if process.returncode:
        raise GitError(os.fsdecode(complaint))
    return os.fsdecode(answer)


def _settings_files(settings: str, repository: str, machine: Machine) -> Iterator[str]:
    """Git names only the files from which it took a setting. It would also read some that are empty or absent."""
    fields = settings.split("\0")[:-1]
    for origin, setting in zip(fields[::2], fields[1::2], strict=True):
        file = machine.absolute(origin.removeprefix("file:"), repository)
        if origin.startswith("file:"):
            yield file
        key, _, value = setting.partition("\n")
        if key.startswith(("include.", "includeif.")):
            yield machine.absolute(value, parent(file))
    yield from ("/etc/gitconfig", f"{machine.home}/.gitconfig", f"{machine.config}/git/config")
    for variable in "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM":
        file = machine.environment.get(variable, "")
        if file and file != os.devnull:  # whose stamp may change whenever it is written to
            yield machine.absolute(file, repository)


def _lists_of_ignored_files(repository: str, read: Inputs) -> Iterator[str]:
    with_patterns = (folder for folder, (_, kinds) in read.folders.items() if ".gitignore" in (kinds or ()))
    tops = repository, system.real(repository)
    for folder in (*with_patterns, *read.busy_folders):
        if any(inside(folder, top) for top in tops):
            yield f"{folder}/.gitignore"


def _ignored_only_so_far(repository: str, read: Inputs) -> Iterator[str]:
    """Git calls a folder ignored if all that it holds is. The run stays out, yet one new file would let it in."""
    ignored: set[str] = set()
    for question, answer in read.answers.items():
        if question[2] == repository and "--ignored" in question and answer:
            ignored |= {join(repository, name.rstrip("/")) for name in os.fsdecode(answer).split("\0")[:-1]}
    holders = ignored & {parent(path) for path in ignored}
    folders = list(holders)
    for folder in folders:  # grows with the subfolders that no pattern covers
        yield from (folder, f"{folder}/.gitignore")
        inner = (join(folder, name) for name, kind in (kinds_in(folder) or {}).items() if kind == "folder")
        folders += [path for path in inner if path not in ignored]


def _programs(machine: Machine) -> Iterator[str]:
    """Git itself, and each place on the PATH where another would come before it."""
    for folder in os.get_exec_path(machine.environment):
        yield (program := machine.absolute("git", machine.absolute(folder)))
        if os.access(program, os.X_OK):
            return
