"""Replaying `--staged`. The index and HEAD change with every commit, so git is asked again what they hold."""

from __future__ import annotations

import os

from skilllint.model.inputs import Question
from skilllint.model.machine import Machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

_PLAIN_MODES = (b"100644", b"100755")
_PIPE_BYTES = 4096  # a pipe holds at least this much, which is the names of about a hundred commits


def is_asked_again(question: Question) -> bool:
    """The other answers follow from these and the disk, or are about commits, which never change."""
    lists_the_index = "ls-files" in question and "--others" not in question
    return lists_the_index or "diff-index" in question or "rev-list" in question


def essence(question: Question, answer: bytes | None, read: Container[bytes]) -> bytes | None:
    """An answer, less the contents of the files that the run did not read. `read` has paths as git spells them."""
    if answer and "--stage" in question:
        return b"\0".join(_without_unread_blob(line, read) for line in answer.split(b"\0")[:-1])
    if answer and "diff-index" in question and "--raw" in question:
        fields = answer.split(b"\0")[:-1]
        if all(_is_an_unread_edit(change, path, read) for change, path in zip(fields[::2], fields[1::2], strict=False)):
            return b"only edits to other files"
    return answer


def _without_unread_blob(line: bytes, read: Container[bytes]) -> bytes:
    fields, _, path = line.partition(b"\t")
    return line if path in read or not fields.startswith(_PLAIN_MODES) else fields[:6] + fields[-1:] + path


def _is_an_unread_edit(change: bytes, path: bytes, read: Container[bytes]) -> bool:
    old_mode, new_mode = change[1:7], change[8:14]
    is_an_edit = change.endswith(b" M") and old_mode == new_mode and new_mode in _PLAIN_MODES
    return is_an_edit and path not in read and b".claude-plugin/" not in path


class _Process:
    """A running command. Importing `subprocess` would take a quarter of a replay's time."""

    def __init__(self, command: Question, environment: dict[str, str], given: bytes = b"") -> None:
        (its_input, feed), (self._output, its_output) = os.pipe(), os.pipe()
        os.write(feed, given)
        os.close(feed)
        streams = [
            (os.POSIX_SPAWN_DUP2, its_input, 0),
            (os.POSIX_SPAWN_DUP2, its_output, 1),
            (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
        ]
        try:
            self._id = os.posix_spawnp(command[0], command, environment, file_actions=streams)
        finally:
            os.close(its_input)
            os.close(its_output)

    def answer(self) -> bytes | None:
        """Wait for the output, which is None if the command fails."""
        with open(self._output, "rb") as stream:
            output = stream.read()
        return None if os.waitpid(self._id, 0)[1] else output


class Questions:
    """All are put to git at once."""

    def __init__(self, record: dict[str, Any], machine: Machine) -> None:
        self._record = record
        self._environment = machine.environment | record["git_environment"]
        self._asked = {question: _Process(question, self._environment) for question in record["questions"]}

    def have_the_same_answers(self) -> bool:
        answers = {question: process.answer() for question, process in self._asked.items()}
        for question, then in self._record["questions"].items():
            now = essence(question, answers[question], self._record["read"])
            if now != then and not ("rev-list" in question and self._only_grew(question, then, now)):
                return False
        return True

    def _only_grew(self, question: Question, then: bytes | None, now: bytes | None) -> bool:
        """Whether no commit that has come into the list, or dropped off its end, deletes anything."""
        if not then or not now:
            return False
        new, newest, rest = now.partition(then[: then.index(b"\n") + 1])
        commits = new + then.removeprefix(newest + rest)
        if not newest or not then.startswith(newest + rest) or len(commits) > _PIPE_BYTES:
            return False
        git = question[: question.index("rev-list")]
        deletions = (*git, "diff-tree", "--stdin", "-r", "--no-renames", "--diff-filter=D", "--name-only")
        return _Process(deletions, self._environment, commits).answer() == b""
