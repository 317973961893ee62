"""What a command wants done to the disk."""

from typing import NamedTuple

from skilllint.changes.preview import describe, describe_discreetly
from skilllint.model.machine import Machine
from skilllint.model.operations import Operation, Write
from skilllint.model.tree import Tree

INSTALLED = "installed skills"


class Plan(NamedTuple):
    """The steps of one command. `scopes` names the projects (or INSTALLED) in which `undo` offers to reverse it.

    A plan that `reverses` a journal entry has that entry's steps, inverted, and is not itself recorded.
    It may have a plan to carry out `then`.
    """

    command: str
    scopes: tuple[str, ...]
    operations: tuple[Operation, ...]
    reverses: int | None = None
    then: "Plan | None" = None

    @classmethod
    def staged(cls, command: str, tree: Tree, *scopes: str) -> "Plan":
        """Make a plan of the changes staged on `tree`. Writes to one file between moves become a single write."""
        operations: list[Operation] = []
        written: dict[str, int] = {}
        for operation in tree.staged:
            if not isinstance(operation, Write) or operation.after is None:
                written.clear()
            elif operation.path in written and isinstance(first := operations[written[operation.path]], Write):
                keys = first.keys + operation.keys if first.keys and operation.keys else ()
                operations[written[operation.path]] = first._replace(after=operation.after, keys=keys)
                continue
            else:
                written[operation.path] = len(operations)
            operations.append(operation)
        effective = (step for step in operations if not (isinstance(step, Write) and step.before == step.after))
        return cls(command, scopes or (INSTALLED,), tuple(effective))

    def diff(self, machine: Machine) -> str:
        """A unified diff of the writes, with a line for every other step."""
        return "".join(line for operation in self.operations for line in describe(operation, machine))

    def preview(self, machine: Machine) -> str:
        """Like `diff`, but with nothing beyond the changes themselves, as their neighbours may be secrets."""
        return "".join(
            line
            for operation in (*self.operations, *(self.then.operations if self.then else ()))
            for line in describe_discreetly(operation, machine)
        )
