"""What earlier runs of `install` wrote, for as long as the journal remembers them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from skilllint.api import Workspace
from skilllint.changes.journal import Journal
from skilllint.changes.json_keys import spellings_in
from skilllint.model.json_values import as_list
from skilllint.model.operations import Folder, KeyChange, Operation, Write
from skilllint.parse.json_edits import KeyPath


class PastInstalls:
    def __init__(self, workspace: Workspace) -> None:
        self._tree, self._journal = workspace.tree, Journal(workspace.machine)

    def changes(self, file: str, keys: KeyPath) -> list[KeyChange]:
        """List the changes at or below `keys` since `--remove` last changed them, newest first."""
        return [change for _, change in self._since_removal(file, keys)]

    def added_items(self, file: str, keys: KeyPath) -> list[Any]:
        changes = self.changes(file, keys)
        return [item for change in changes for item in as_list(change.after) if item not in as_list(change.before)]

    def spellings(self, file: str, keys: KeyPath) -> dict[KeyPath, str]:
        """Return how the empty objects and lists on the way to `keys` were written, before they were filled."""
        writes = [write for write, _ in self._since_removal(file, keys)]
        # Another target may have been the first to fill the file.
        whole = {top: text for _, write in self._writes(file) for top, text in spellings_in(write.before, [()]).items()}
        return whole | (spellings_in(writes[-1].before, [keys]) if writes else {})

    def created(self, path: str) -> bool:
        """Say whether an install made this file or folder."""
        steps = (step for _, step in self._steps if step.path == path)
        return any(step.create if isinstance(step, Folder) else _is_new_file(step) for step in steps)

    def _since_removal(self, file: str, keys: KeyPath) -> Iterator[tuple[Write, KeyChange]]:
        for command, write in self._writes(file):
            for change in (change for change in write.keys if change.keys[: len(keys)] == keys):
                if command.endswith("--remove"):
                    return
                yield write, change

    def _writes(self, file: str) -> list[tuple[str, Write]]:
        path = self._tree.destination(file)
        return [(command, step) for command, step in self._steps if isinstance(step, Write) and step.path == path]

    @cached_property
    def _steps(self) -> list[tuple[str, Operation]]:
        entries = (entry for entry in self._journal.entries() if entry.command.startswith("install "))
        return [(entry.command, step) for entry in entries for step in entry.operations()]


def _is_new_file(step: Operation) -> bool:
    return isinstance(step, Write) and step.before is None
