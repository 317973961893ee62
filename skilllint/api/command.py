"""What a command is: parameters in, a Result out. It never prints and never writes."""

import dataclasses
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from skilllint.changes.plan import Plan
from skilllint.model.caching import Cache
from skilllint.model.findings import Report
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.model.view import Block

REPORT_FORMATS = ("full", "concise", "json", "sarif", "github")
PREVIEW_NOTE = "It is a preview unless `apply` is true."
TABLE_FORMATS = ("rich", "table", "plain", "json", "yaml")
Progress = Callable[[int, int], None]


class Workspace:
    """What a command runs in. Changes are staged on `tree`; `cache` lasts until something is written."""

    def __init__(self, machine: Machine, progress: Progress | None = None) -> None:
        self.machine = machine
        self.progress = progress
        self.tree = Tree()
        self.cache: Cache = {}
        self.shows_data = True  # if not, a command may leave out of its `data` what is costly to find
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


class Tool(NamedTuple):
    """A command as an MCP tool. `arguments` lists the parameters that are on offer, with spaces between.

    `pages` names the field of the result that is sent a part at a time when it is large.
    """

    name: str
    description: str
    arguments: str = ""
    pages: str | None = None
    writes: bool = False
    required: str = ""
    default: bool = False  # offered without being asked for
    switches_on: str = ""  # the parameters that are always true, with spaces between


class Command(NamedTuple):
    """`module` is imported on demand. It has a `Params` dataclass and `run(params, workspace)`.

    The docstring of `Params` is shown under `--help`. The first of `formats` is the default.
    With no `summary`, it is not on the command line. `--help` lists it under its `group`.
    """

    name: str
    summary: str
    module: str
    formats: tuple[str, ...] = TABLE_FORMATS
    tools: tuple[Tool, ...] = ()
    group: str = "From plugins"

    @property
    def params(self) -> Any:
        return import_module(self.module).Params

    def run(self, params: Any, workspace: Workspace) -> Result:
        result: Result = import_module(self.module).run(params, workspace)
        return result


class Style(NamedTuple):
    machine: Machine
    colour: bool = False
    width: int = 100
    from_home: bool = False  # whether a path outside the working directory is spelled from `~`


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
    details = {"help": help, "flags": flags, "positional": positional, "metavar": metavar, "server_only": server_only}
    return dataclasses.field(default=default, metadata={**details, "choices": choices, "commas": commas})
