"""The steps that Windows does not allow. They are refused before anything is changed."""

from collections.abc import Iterable

from skilllint.model import system
from skilllint.model.errors import Refusal
from skilllint.model.operations import Chmod, Copy, Folder, Link, Move, Operation, Write
from skilllint.model.paths import basename


def obstacle_to(operation: Operation) -> str | None:
    """Say why this machine cannot take the step."""
    match operation:
        case Link() if not system.HAS_MODES_AND_LINKS:
            return f"{operation.path} would have to be made or changed as a symbolic link, and on Windows it cannot be."
        case Chmod() if not system.HAS_MODES_AND_LINKS:
            return f"{operation.path} would need another mode, and Windows keeps none."
        case Move(destination=new) | Write(new, before=None) | Copy(new, create=True) | Folder(new, create=True):
            return None if system.is_allowed_name(basename(new)) else f"Windows allows no file named `{basename(new)}`."
    return None


def refuse_unless_possible(operations: Iterable[Operation]) -> None:
    if obstacle := next(filter(None, map(obstacle_to, operations)), None):
        raise Refusal(f"{obstacle} Nothing was changed.")
