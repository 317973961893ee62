"""Working out how to reverse a journal entry."""

from skilllint.changes.disk import exists_exactly, is_pending, same_tree
from skilllint.changes.journal import JournalEntry
from skilllint.changes.json_keys import rebased
from skilllint.changes.plan import Plan
from skilllint.model.errors import Refusal
from skilllint.model.operations import Chmod, Copy, Link, Move, Operation, Write, paths_of
from skilllint.model.tree import Tree


class Conflict(Refusal):
    """A step that cannot be reversed, because of what has since happened at one of `paths`."""

    def __init__(self, message: str, paths: tuple[str, ...]) -> None:
        super().__init__(message)
        self.paths = paths


def undo_plan(entry: JournalEntry) -> Plan:
    """The plan that reverses `entry`. Refuses if it would overwrite something the user has changed."""
    return Plan(entry.command, entry.scopes, tuple(filter(None, reversal(entry))), reverses=entry.id)


def reversal(entry: JournalEntry) -> list[Operation | None]:
    """The inverse of each step that was done, last first. None where nothing is left to reverse."""
    operations = entry.operations()
    done = _steps_done(operations, entry.done) if entry.interrupted else len(operations)
    rehearsal = Tree()
    copies = {operation.path for operation in operations if isinstance(operation, Copy)}
    steps: list[Operation | None] = []
    for operation in reversed(operations[:done]):
        step: Operation | None = operation.inverse()
        if isinstance(step, Copy) and rehearsal.entry(step.path) and not _has_original(step, rehearsal):
            raise last_copy(entry, step.path, (step.source,))
        try:
            if isinstance(step, Write) and step.keys:
                step = rebased(step, rehearsal)
            elif _is_needless(operation.inverse(), rehearsal, copies):
                step = None
            if step:
                rehearsal.stage(step)
        except Refusal as conflict:
            raise Conflict(
                f"Cannot undo `{entry.command}` (change {entry.id}): {conflict} Nothing was changed. "
                "Put it back as that command left it, keeping your version elsewhere, and undo again.",
                paths_of(operation),
            ) from None
        steps.append(step)
    return steps


def last_copy(entry: JournalEntry, path: str, originals: tuple[str, ...] = ()) -> Conflict:
    return Conflict(
        f"Cannot undo `{entry.command}` (change {entry.id}): {path} may be the last copy, as no unchanged original "
        "was found. Nothing was changed. Move that skill's copy elsewhere, or delete it, and undo again.",
        originals,
    )


def _has_original(copy: Copy, tree: Tree) -> bool:
    """A link to the copy, put in the original's place, does not count."""
    return tree.real(copy.source) != tree.real(copy.path) and tree.digest(copy.source) == copy.digest


def _is_needless(step: Operation, tree: Tree, copies: set[str]) -> bool:
    """Whether the user has taken this step already, or has removed what it would only adjust."""
    if not tree.entry(step.path) and (step.path in copies or isinstance(step, Chmod)):
        return True
    if isinstance(step, Link):
        return step.after is None and not tree.entry(step.path)
    return isinstance(step, Write) and tree.content(step.path) == step.after


def _steps_done(operations: list[Operation], recorded: int) -> int:
    """The count on record may lag behind the disk, in a run or in an earlier undo."""
    done = recorded
    while done < len(operations) and is_pending(operations[done].inverse()):
        done += 1
    if done > recorded or done == 0:
        return done
    last = operations[done - 1]
    return done - 1 if is_pending(last) or _half_moved(last) else done


def _half_moved(operation: Operation) -> bool:
    """Both ends of a move exist. If they are alike, `disk.tidy` keeps the one it started from."""
    return isinstance(operation, Move) and all(map(exists_exactly, operation)) and same_tree(*operation)
