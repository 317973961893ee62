"""skilllint finds what breaks in Agent Skills. `lint` is the call for programs; plugins use `skilllint.api`."""

from __future__ import annotations

# Nothing is imported here at run time, not even `typing`: the edit hook starts on every edit.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from os import PathLike

    from skilllint.api import Diagnostic

__version__ = "0.3.0"


def lint(
    *paths: str | PathLike[str],
    select: Sequence[str] = (),
    extend_select: Sequence[str] = (),
    ignore: Sequence[str] = (),
    target: Sequence[str] = (),
    config: str | PathLike[str] | None = None,
    plugins: Sequence[str | PathLike[str]] = (),
    jobs: int = 1,
) -> list[Diagnostic]:
    """Lint folders or files as `skilllint check` does, and return the diagnostics in order. Writes nothing.

    Raises `skilllint.api.UsageError` for a missing path, bad settings, or no skill to check.
    """
    from os import fspath

    from skilllint.api import Workspace
    from skilllint.commands import check
    from skilllint.model.machine import Machine

    params = check.Params(
        paths=tuple(fspath(path) for path in paths),
        select=tuple(select),
        extend_select=tuple(extend_select),
        ignore=tuple(ignore),
        target=tuple(target),
        config=None if config is None else fspath(config),
        plugin=tuple(fspath(path) for path in plugins),
        jobs=jobs,
    )
    report = check.run(params, Workspace(Machine.current())).report
    return report.diagnostics if report else []
