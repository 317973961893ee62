"""The record of applied plans, from which they are undone.

An entry is a file of JSON lines: how far the plan has got, then a header, then one line for each
step with the bytes before and after it. It is on disk before the first step runs. The first line has
a fixed width and is overwritten in place, which works even when the disk is full.
"""

import binascii
import json
import os
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from skilllint.changes.plan import Plan
from skilllint.model import system
from skilllint.model.errors import Refusal
from skilllint.model.machine import Machine
from skilllint.model.operations import Chmod, Copy, Folder, KeyChange, Link, Move, Operation, Write

VERSION = 2  # version 1 has no step for copying
KEEP_DAYS = 90
_RUNNING, _DONE, _UNDONE = ".running", ".jsonl", ".undone"
_PROGRESS_WIDTH = 31
_TYPES = {kind.__name__.lower(): kind for kind in (Write, Link, Move, Copy, Chmod, Folder)}


class JournalEntry(NamedTuple):
    path: str
    id: int
    command: str
    scopes: tuple[str, ...]
    time: float
    steps: int
    done: int
    version: int

    @property
    def interrupted(self) -> bool:
        return self.path.endswith(_RUNNING)

    def operations(self) -> list[Operation]:
        with open(self.path, "rb") as file:
            return [_operation(json.loads(line)) for line in file.readlines()[2:]]

    def record_progress(self, done: int) -> None:
        with open(self.path, "r+b", buffering=0) as file:
            file.write(_progress(done))

    def marked(self, running: bool) -> "JournalEntry":
        path = os.path.splitext(self.path)[0] + (_RUNNING if running else _DONE)
        os.rename(self.path, path)
        return self._replace(path=path)

    def retire(self) -> None:
        """Leave an empty file, so that the number is not given to another change."""
        path = os.path.splitext(self.path)[0] + _UNDONE
        os.rename(self.path, path)
        os.truncate(path, 0)


class Journal:
    def __init__(self, machine: Machine) -> None:
        self.folder = f"{machine.state}/journal"

    def entries(self) -> Iterator[JournalEntry]:
        """Read the entries that can be undone, newest first."""
        return map(self._entry, self._names(_RUNNING, _DONE))

    def unfinished(self) -> list[JournalEntry]:
        """The plans that are running now, or were interrupted."""
        return [self._entry(name) for name in self._names(_RUNNING)]

    def begin(self, plan: Plan) -> JournalEntry:
        number = next((int(name.partition(".")[0]) for name in self._names(_RUNNING, _DONE, _UNDONE)), 0) + 1
        header = {
            "version": VERSION,
            "command": plan.command,
            "scopes": plan.scopes,
            "time": time.time(),
            "steps": len(plan.operations),
        }
        draft, name = f"{self.folder}/draft", f"{number:06}{_RUNNING}"
        try:
            with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
                file.write(_progress(0))
                file.writelines(_line(record) for record in (header, *map(_record, plan.operations)))
            system.sync(draft)
        except OSError:
            os.unlink(draft)
            raise
        os.rename(draft, f"{self.folder}/{name}")
        system.sync(self.folder)
        return self._entry(name)

    def prune(self) -> None:
        for name in self._names(_DONE, _UNDONE)[1:]:
            if os.path.getmtime(f"{self.folder}/{name}") < time.time() - KEEP_DAYS * 86_400:
                os.unlink(f"{self.folder}/{name}")

    def _names(self, *suffixes: str) -> list[str]:
        names = os.listdir(self.folder) if os.path.isdir(self.folder) else []
        return sorted((name for name in names if name.endswith(suffixes) and name[:6].isdigit()), reverse=True)

    def _entry(self, name: str) -> JournalEntry:
        path = f"{self.folder}/{name}"
        try:
            with open(path, "rb") as file:
                done, header = json.loads(file.readline())["done"], json.loads(file.readline())
            if header["version"] > VERSION:
                raise Refusal(f"{path} was written by a newer skilllint. Upgrade to read it.")
            number, scopes = int(name.partition(".")[0]), tuple(header["scopes"])
            return JournalEntry(
                path, number, header["command"], scopes, header["time"], header["steps"], done, header["version"]
            )
        except (ValueError, KeyError, TypeError):
            raise Refusal(f"The journal entry {path} is damaged. Move it out of that folder, and try again.") from None


def _progress(done: int) -> bytes:
    return f'{{"done": {done}}}'.ljust(_PROGRESS_WIDTH).encode() + b"\n"


def _line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, default=lambda data: binascii.b2a_base64(data, newline=False).decode()).encode() + b"\n"


def _record(operation: Operation) -> dict[str, Any]:
    return {"do": type(operation).__name__.lower(), **operation._asdict()}


def _operation(record: dict[str, Any]) -> Operation:
    kind = _TYPES[record.pop("do")]
    if kind is Write:
        for side in ("before", "after"):
            record[side] = None if record[side] is None else binascii.a2b_base64(record[side])
        record["keys"] = tuple(KeyChange(tuple(keys), before, after) for keys, before, after in record["keys"])
    operation: Operation = kind(**record)
    return operation
