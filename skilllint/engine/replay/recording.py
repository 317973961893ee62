"""Making the record from which a run is replayed."""

import os
import sys
from collections.abc import Iterator

import skilllint
from skilllint.catalog.git import Git, GitError
from skilllint.engine import replay
from skilllint.engine.replay.git_files import files_read_by_git
from skilllint.model import inputs, system
from skilllint.model.inputs import Inputs, stamp_of
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import basename, inside, join, lineage, parent, relative

MAX_RECORDS = 50
MAX_OUTPUT_CHARS = 4_000_000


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
        if any(stamp and stamp[0] > read.began for stamp, _ in read.folders.values()):
            return  # git may have seen the folder as it was before
        others = set(_own_source())
        try:
            for repository in repositories:
                others.update(files_read_by_git(repository, read, self._machine, self._is_staged))
        except GitError:
            return
        stamps = {path: stamp_of(path) for path in others}
        if not all(map(read.is_settled, stamps.values())):
            return
        record = {
            "environment": replay.environment_digest(self._machine, self._is_staged),
            **read.record(),
            "files": stamps | read.files,
            "result": (output, code),
            **(self._questions(repositories[0]) if self._is_staged else {"questions": {}}),
        }
        self._file.save(record, most=MAX_RECORDS)

    def _questions(self, repository: str) -> dict[str, object]:
        from skilllint.engine.replay import staged

        tops = {repository, system.real(repository)}
        paths = {os.fsencode(relative(path, top)) for top in tops for path in self._read.files if inside(path, top)}
        questions = filter(staged.is_asked_again, self._read.answers)
        return {
            "questions": {each: staged.essence(each, self._read.answers[each], paths) for each in questions},
            "read": paths,
            "git_environment": Git(repository, {}).environment,
        }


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
