"""The three hooks. Each is called once, and returns what the plugin adds."""

from collections.abc import Iterable

import pluggy

from skilllint.api.command import Command, Format
from skilllint.api.rule import Rule

PROJECT = "skilllint"
hookimpl = pluggy.HookimplMarker(PROJECT)
_hookspec = pluggy.HookspecMarker(PROJECT)


@_hookspec
def skilllint_rules() -> Iterable[Rule]:
    """Rules. Their names must not be taken."""
    raise NotImplementedError


@_hookspec
def skilllint_commands() -> Iterable[Command]:
    """Verbs for the command line, and tools for the MCP server."""
    raise NotImplementedError


@_hookspec
def skilllint_formats() -> Iterable[Format]:
    """Values for `--format`."""
    raise NotImplementedError
