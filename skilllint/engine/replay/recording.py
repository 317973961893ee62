"""Making the record from which a run is replayed."""

import os
import sys
from collections.abc import Iterator

import skilllint
from skilllint.catalog.git import Git, GitError
from skilllint.engine import replay
from skilllint.model import inputs
from skilllint.model.inputs import Inputs, kinds_in, stamp_of
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import basename, inside, join, lineage, parent, relative

MAX_RECORDS = 50
MAX_OUTPUT_CHARS = 4_000_000
# The files in `.git` that its answers depend on. `--staged` leaves out the second group, and asks git again.
_GIT_FILES = ("info/exclude", "info/sparse-checkout", "info/grafts", "shallow", "refs/replace", "objects/pack")
_FILES_OF_A_COMMIT = ("index", "HEAD", "packed-refs", "reftable/tables.list")


class Recording:
    """While it is entered, all that the run reads is noted."""

    def __init__(self, arguments: list[str], machine: Machine, is_staged: bool) -> None:
        self._file = replay.record_file(arguments, machine)
        self._machine = machine
        self._is_staged = is_staged

    def __enter__(self) -> "Recording":
        top = repository_of(self._machine.cwd) or self._machine.cwd
        self._read = inputs.start({*lineage(top), *lineage(self._machine.home), join(top, ".git")} - {top})
        for folder in sys.path:  # their entries name each library's version, and each plugin
            inputs.note_folder(folder)
        return self

    def __exit__(self, *problem: object) -> None:
        inputs.stop()

    def save(self, output: str, code: int) -> None:
        """Nothing is saved if a file changed so lately that a further change might not show in its stamp."""
        read = self._read
        inputs.stop()
        repositories = sorted({question[2] for question in read.answers})
        is_fit = read.is_repeatable and len(output) <= MAX_OUTPUT_CHARS and not (self._is_staged and repositories[1:])
        if not is_fit or not all(map(read.is_settled, read.files.values())) or _may_hold_a_secret(read):
            return
        try:
            others = [*_own_source(), *(path for each in repositories for path in self._read_by_git(each))]
        except GitError:
            return
        stamps = {path: stamp_of(path) for path in others}
        if not all(map(read.is_settled, stamps.values())):
            return
        record = {
            "environment": replay.environment_digest(self._machine),
            "files": stamps | read.files,
            "folders": {
                path: (stamp if read.is_settled(stamp) else None, kinds)
                for path, (stamp, kinds) in read.folders.items()
            },
            "entries": read.entries,
            "links": read.links,
            "result": (output, code),
            **(self._questions(repositories[0]) if self._is_staged else {"questions": {}}),
        }
        self._file.save(record, most=MAX_RECORDS)

    def _questions(self, repository: str) -> dict[str, object]:
        from skilllint.engine.replay import staged

        top = os.path.realpath(repository)
        paths = {os.fsencode(relative(path, top)) for path in self._read.files if inside(path, top)}
        questions = filter(staged.is_asked_again, self._read.answers)
        return {
            "questions": {each: staged.essence(each, self._read.answers[each], paths) for each in questions},
            "read": paths,
            "git_environment": Git(repository, {}).environment,
        }

    def _read_by_git(self, repository: str) -> Iterator[str]:
        git = Git(repository, self._machine.environment)
        yield from self._gits_own_files(git)
        yield from self._settings_files(git)
        top = os.path.realpath(repository)
        with_patterns = (folder for folder, (_, kinds) in self._read.folders.items() if ".gitignore" in (kinds or ()))
        yield from (f"{each}/.gitignore" for each in (*with_patterns, *self._read.busy_folders) if inside(each, top))
        yield from self._ignored_only_so_far(repository)

    def _gits_own_files(self, git: Git) -> Iterator[str]:
        """Git knows where they are, in a worktree or a submodule too."""
        names = _GIT_FILES if self._is_staged else (*_GIT_FILES, *_FILES_OF_A_COMMIT)
        options = [word for name in names for word in ("--git-path", name)]
        answer = git.ask("rev-parse", "--symbolic-full-name", "HEAD", "--git-common-dir", *options)
        branch, *places = os.fsdecode(answer).splitlines()
        common, *paths = (self._machine.absolute(place, git.repository) for place in places)
        yield from paths
        if not self._is_staged:
            yield f"{common}/{branch}"
        if os.path.isfile(f"{git.repository}/.git"):
            yield f"{git.repository}/.git"

    def _settings_files(self, git: Git) -> Iterator[str]:
        machine = self._machine
        origins = os.fsdecode(git.ask("config", "--list", "--show-origin", "--name-only", "-z")).split("\0")
        files = {origin.removeprefix("file:") for origin in origins if origin.startswith("file:")}
        yield from (machine.absolute(file, git.repository) for file in files)
        yield from (f"{machine.home}/.gitconfig", f"{machine.config}/git/config")  # which may not be there yet

    def _ignored_only_so_far(self, repository: str) -> Iterator[str]:
        """Git calls a folder ignored if all that it holds is. The run stays out, yet one new file would let it in."""
        ignored: set[str] = set()
        for question, answer in self._read.answers.items():
            if question[2] == repository and "--ignored" in question and answer:
                ignored |= {join(repository, name.rstrip("/")) for name in os.fsdecode(answer).split("\0")[:-1]}
        holders = ignored & {parent(path) for path in ignored}
        folders = list(holders)
        for folder in folders:  # grows with the subfolders that no pattern covers
            yield from (folder, f"{folder}/.gitignore")
            inner = (join(folder, name) for name, kind in (kinds_in(folder) or {}).items() if kind == "folder")
            folders += [path for path in inner if path not in ignored]


def _own_source() -> Iterator[str]:
    """An editable install changes with no new version, and any of its files may have been imported by a worker."""
    yield skilllint.__file__
    if "site-packages" not in skilllint.__file__:
        for folder, subfolders, names in os.walk(parent(skilllint.__file__), followlinks=True):
            subfolders[:] = [name for name in subfolders if name != "__pycache__"]
            yield from (f"{folder}/{name}" for name in names)


def _may_hold_a_secret(read: Inputs) -> bool:
    """The name of an absent entry may come from some file's text."""
    names = [path for path, kind in read.entries.items() if kind is None and len(basename(path)) > 24]
    if not names:
        return False
    from skilllint.parse.masking import mask

    return any(mask(name) != name for name in names)
