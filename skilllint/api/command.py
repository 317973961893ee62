"""What a command is: parameters in, a Result out. It never prints and never writes."""

import dataclasses
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from skilllint.changes.plan import Plan
from skilllint.model.findings import Report
from skilllint.model.places import Places
from skilllint.model.tree import Tree
from skilllint.model.view import Block

TABLE_FORMATS = ("rich", "table", "plain", "json", "yaml")
Progress = Callable[[int, int], None]


class Workspace:
    """What a command runs in. Changes are staged on `tree`; `memo` lasts as long as the tree is fresh."""

    def __init__(self, places: Places, progress: Progress | None = None) -> None:
        self.places = places
        self.progress = progress
        self.tree = Tree()
        self.memo: dict[object, Any] = {}
        self.session: dict[str, Any] | None = None  # only a server has one


class Result(NamedTuple):
    """`data` is for programs and `view` for people. A `plan` is applied if `apply`, and else previewed."""

    data: dict[str, Any]
    view: Sequence[Block] = ()
    ok: bool = True
    plan: Plan | None = None
    apply: bool = False
    report: Report | None = None
    confirm: str | None = None  # a question to put before applying


class Command(NamedTuple):
    """`module` is imported on demand. It has a `Params` dataclass and `run(params, workspace)`.

    The docstring of `Params` is shown under `--help`. The first of `formats` is the default.
    """

    name: str
    summary: str
    module: str
    formats: tuple[str, ...] = TABLE_FORMATS

    @property
    def params(self) -> Any:
        return import_module(self.module).Params

    def run(self, params: Any, workspace: Workspace) -> Result:
        result: Result = import_module(self.module).run(params, workspace)
        return result


class Style(NamedTuple):
    places: Places
    colour: bool = False
    width: int = 100


class Format(NamedTuple):
    name: str
    render: Callable[[Result, Style], str]


def option(
    default: Any,
    help: str,
    *flags: str,
    positional: bool = False,
    metavar: str | None = None,
    choices: Sequence[str] | None = None,
    commas: bool = False,
    server_only: bool = False,
) -> Any:
    """A field of `Params`, from which the command-line option and the MCP schema are both made.

    Pass `dataclasses.MISSING` as the default of a required one. With `commas`, `a,b` is two values.
    """
    details = {
        "help": help,
        "flags": flags,
        "positional": positional,
        "metavar": metavar,
        "server_only": server_only,
    }
    return dataclasses.field(default=default, metadata={**details, "choices": choices, "commas": commas})
