"""The archive: a folder for each run, with the skills as they were and a manifest of their origins."""

import time
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from skilllint.changes.stored import read_stored, write_stored
from skilllint.model.errors import Refusal
from skilllint.model.machine import Machine
from skilllint.model.operations import Folder, Move
from skilllint.model.paths import basename
from skilllint.model.spelling import did_you_mean
from skilllint.model.tree import Tree


class Archived(NamedTuple):
    name: str
    path: str
    origin: str
    batch: str


class Archive:
    def __init__(self, tree: Tree, machine: Machine) -> None:
        self._tree = tree
        self._folder = f"{machine.bindings}/archive"

    def contents(self) -> Iterator[Archived]:
        """Yield what is in the archive, the newest first."""
        for batch in (f"{self._folder}/{name}" for name in sorted(self._tree.listing(self._folder), reverse=True)):
            manifest = read_stored(self._tree, f"{batch}/manifest.json", skills=list)
            for row in manifest["skills"] if manifest else ():
                yield Archived(row["name"], f"{batch}/{row['folder']}", row["origin"], batch)

    def put(self, folders: dict[str, str]) -> list[Archived]:
        """Stage moving these folders or links, each given with the name of its skill, into a new batch."""
        stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
        batch = self._free(f"{self._folder}/{stamp}")
        if folders:  # closed to others, as the skills may come from a private folder
            self._tree.stage(Folder(batch, create=True, mode=0o700))
        entries = []
        for origin, name in folders.items():
            entries.append(Archived(name, self._free(f"{batch}/{basename(origin)}"), origin, batch))
            self._tree.stage(Move(origin, entries[-1].path))
        self._write_manifest(batch, entries)
        return entries

    def restore(self, name: str) -> list[Archived]:
        """Stage moving the newest archived skill of this name back, with the links that led to it."""
        everything = list(self.contents())
        batch = next((entry.batch for entry in everything if entry.name == name), None)
        if not batch:
            raise Refusal(
                f"No skill named `{name}` is in the archive.{did_you_mean(name, {e.name for e in everything})}"
            )
        chosen = [entry for entry in everything if (entry.batch, entry.name) == (batch, name)]
        for entry in chosen:
            self._tree.stage(Move(entry.path, entry.origin))
        self._write_manifest(batch, [entry for entry in everything if entry.batch == batch and entry not in chosen])
        return chosen

    def _write_manifest(self, batch: str, entries: list[Archived]) -> None:
        if entries:
            rows = [{"name": entry.name, "folder": basename(entry.path), "origin": entry.origin} for entry in entries]
            write_stored(self._tree, f"{batch}/manifest.json", {"skills": rows})
        elif self._tree.exists(batch):
            self._tree.write(f"{batch}/manifest.json", None)
            self._tree.stage(Folder(batch, create=False, mode=0o700))

    def _free(self, path: str) -> str:
        """Return the path, with a number after it if it is taken."""
        candidates = (f"{path}.{number:03}" if number else path for number in count())
        return next(each for each in candidates if not self._tree.entry(each) and basename(each) != "manifest.json")
