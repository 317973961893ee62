"""The applier: lock, check, journal, and only then write."""

from skilllint.changes import disk
from skilllint.changes.journal import Journal, JournalEntry
from skilllint.changes.lock import locked
from skilllint.changes.plan import Plan
from skilllint.changes.undo import Conflict, reversal
from skilllint.model.errors import Interruption, Refusal, SkilllintError
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree

_STOPS = OSError, Refusal, KeyboardInterrupt


def apply(plan: Plan, machine: Machine) -> int | None:
    """Carry out the plan, and return the number under which `undo` knows it."""
    if not plan.operations and plan.reverses is None:
        return None
    journal = Journal(machine)
    try:
        with locked(journal):
            if plan.reverses is None:
                return _run(plan, journal)
            entry = next((entry for entry in journal.entries() if entry.id == plan.reverses), None)
            if entry is None:
                raise Refusal(f"Change {plan.reverses} has already been undone.")
            _undo(entry)
            return _run(plan.then, journal) if plan.then and plan.then.operations else None
    except OSError as error:
        raise _failure(error, "Nothing was lost.") from None


def _run(plan: Plan, journal: Journal) -> int:
    for entry in journal.unfinished():
        if set(entry.scopes) & set(plan.scopes):
            raise Refusal(f"`{entry.command}` was interrupted. Run `skilllint undo {entry.id}` first.")
    rehearsal = Tree()
    try:
        for operation in plan.operations:
            rehearsal.stage(operation)
    except Refusal as conflict:
        raise Refusal(f"{conflict} The plan is out of date, so nothing was changed. Run it again.") from None
    journal.prune()
    entry = journal.begin(plan)
    done = 0
    try:
        for operation in plan.operations:
            disk.perform(operation)
            done += 1
            entry.record_progress(done)
        return entry.marked(running=False).id
    except _STOPS as error:
        try:
            _reverse(entry._replace(done=done))
        except _STOPS:
            raise _failure(error, f"The change is half made. Run `skilllint undo {entry.id}` to reverse it.") from None
        raise _failure(error, "The steps so far were reversed, so nothing has changed.") from None


def _undo(entry: JournalEntry) -> None:
    try:
        _reverse(entry)
    except Conflict:
        raise
    except _STOPS as error:
        raise _failure(error, f"Nothing was lost. Run `skilllint undo {entry.id}` again to finish.") from None


def _reverse(entry: JournalEntry) -> None:
    if entry.interrupted:
        for operation in entry.operations()[max(entry.done - 1, 0) : entry.done + 1]:
            disk.tidy(operation)
    steps = reversal(entry)
    entry = entry.marked(running=True)
    entry.record_progress(len(steps))
    for undone, step in enumerate(steps, 1):
        if step:
            disk.restore_parent(step)
            disk.perform(step)
        entry.record_progress(len(steps) - undone)
    entry.retire()


def _failure(error: BaseException, outcome: str) -> SkilllintError:
    if isinstance(error, KeyboardInterrupt):
        return Interruption(f"Interrupted. {outcome}")
    if isinstance(error, OSError):
        path = error.filename2 or error.filename or "a file"
        return Refusal(f"Could not write {path}: {error.strerror or error}. {outcome}")
    return Refusal(f"{error} {outcome}")
