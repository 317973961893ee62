"""Replaying `--staged`. The index and HEAD change with every commit, so git is asked again what they hold."""

from __future__ import annotations

from subprocess import DEVNULL, PIPE, Popen, run

from skilllint.model.inputs import Question
from skilllint.model.machine import Machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

_PLAIN_MODES = (b"100644", b"100755")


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


class Questions:
    """All are put to git at once."""

    def __init__(self, record: dict[str, Any], machine: Machine) -> None:
        self._record = record
        self._environment = machine.environment | record["git_environment"]
        self._asked = {
            question: Popen(question, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, env=self._environment)
            for question in record["questions"]
        }

    def __enter__(self) -> Questions:
        return self

    def __exit__(self, *problem: object) -> None:
        for process in self._asked.values():
            with process:
                process.kill()

    def have_the_same_answers(self) -> bool:
        for question, process in self._asked.items():
            output, then = process.communicate()[0], self._record["questions"][question]
            now = essence(question, None if process.returncode else output, self._record["read"])
            if now != then and not ("rev-list" in question and self._only_grew(question, then, now)):
                return False
        return True

    def _only_grew(self, question: Question, then: bytes | None, now: bytes | None) -> bool:
        """Whether no commit that has come into the list, or dropped off its end, deletes anything."""
        if not then or not now:
            return False
        new, newest, rest = now.partition(then[: then.index(b"\n") + 1])
        if not newest or not then.startswith(newest + rest):
            return False
        git = question[: question.index("rev-list")]
        deletions = (*git, "diff-tree", "--stdin", "-r", "--no-renames", "--diff-filter=D", "--name-only")
        done = run(deletions, input=new + then.removeprefix(newest + rest), capture_output=True, env=self._environment)
        return done.returncode == 0 and not done.stdout
