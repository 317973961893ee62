"""skilllint's entries among the hooks in Claude Code's settings."""

import os
import re
import shlex
import sys
from collections.abc import Callable
from typing import Any

from skilllint.api import Refusal
from skilllint.context.setup.targets import EDIT_EVENT, Target
from skilllint.model import system
from skilllint.model.json_values import as_list, lookup
from skilllint.model.paths import parent
from skilllint.parse.json_edits import KeyPath

# All that `own_command` gives, with the hook's verb. Any other command is the user's, even if it runs skilllint.
_ABSOLUTE_PATH = r"""'(?:[A-Z]:)?/(?:[^']|'"'"')+'|(?:[A-Z]:)?/[\w@%+=:,./-]+"""
_SCRIPT = f"/skilllint{re.escape(system.PROGRAM_SUFFIX)}"
_OWN = rf"(?:{_ABSOLUTE_PATH})(?:(?<={_SCRIPT})|(?<={_SCRIPT}')| -P -m skilllint) hook"


def own_command() -> list[str]:
    """Return the command by which a host starts this installation, whatever its PATH."""
    python = system.with_slashes(sys.executable)
    script = f"{parent(python)}/skilllint{system.PROGRAM_SUFFIX}"
    return [script] if os.access(script, os.X_OK) else [python, "-P", "-m", "skilllint"]


def is_own_command(command: str, is_shared: bool) -> bool:
    """Say whether skilllint could have written `command` before a verb, for this installation or another."""
    return (is_shared and command == "skilllint") or bool(re.fullmatch(_OWN, f"{command} hook"))


def is_own_hook(command: str, is_shared: bool) -> bool:
    """The manual tells users to add `--plugin FILE` to the edit hook, so it is still skilllint's with that."""
    found = re.fullmatch(r"""(.+?) hook(?: prompt|(?: --plugin[ =](?:[^\s;&|'"]|'[^']*'|"[^"]*")+)*)""", command)
    return found is not None and is_own_command(found[1], is_shared)


def hook_commands(settings: dict[str, Any], event: str) -> list[str]:
    """List the commands that run skilllint on `event`, whoever wrote them."""
    groups = as_list(lookup(settings, ("hooks", event)))
    return [str(hook["command"]) for group in groups for hook in _hooks(group) if _runs_skilllint(hook)]


def with_hook(settings: dict[str, Any], file: str, event: str, command: str, matcher: str = "") -> dict[KeyPath, Any]:
    """Return the keys to set so that `event` runs skilllint. An entry that does so is kept, while it can run."""
    groups = _groups(settings, file, event)
    hooks = [hook for group in groups if _overlaps(group, matcher) for hook in _hooks(group)]
    if any(_runs_skilllint(hook) and not _is_gone(hook) for hook in hooks):
        return {}
    ours = {**({"matcher": matcher} if matcher else {}), "hooks": [{"type": "command", "command": command}]}
    return {("hooks", event): [*_without(groups, lambda _, hook: _is_gone(hook)), ours]}


def without_hook(settings: dict[str, Any], file: str, event: str, matcher: str) -> dict[KeyPath, Any]:
    """Return the keys to set so that `event` loses the entry that `with_hook` wrote."""
    groups = _groups(settings, file, event)
    others = _without(groups, lambda group, hook: _overlaps(group, matcher) and bool(_own_program(hook)))
    return {("hooks", event): others or None} if others != groups else {}


def without_edit_hook(settings: dict[str, Any], target: Target) -> dict[KeyPath, Any]:
    """Return the keys to set so that the edit hook is gone, even if the user has changed its matcher."""
    groups = _groups(settings, target.file, EDIT_EVENT)
    others = _without(groups, lambda _, hook: is_own_hook(str(lookup(hook, ("command",))), target.is_shared))
    return {("hooks", EDIT_EVENT): others or None} if others != groups else {}


def _without(groups: list[Any], is_unwanted: Callable[[Any, Any], bool]) -> list[Any]:
    remaining = []
    for group in groups:
        others = [hook for hook in _hooks(group) if not is_unwanted(group, hook)]
        if others == _hooks(group):
            remaining.append(group)
        elif others:
            remaining.append(group | {"hooks": others})
    return remaining


def _groups(settings: dict[str, Any], file: str, event: str) -> list[Any]:
    groups = lookup(settings, ("hooks", event)) or []
    if not isinstance(groups, list):
        raise Refusal(f"In {file}, `hooks.{event}` is not a list, so the file was left alone.")
    return groups


def _hooks(group: Any) -> list[Any]:
    return as_list(lookup(group, ("hooks",)))


def _overlaps(group: Any, matcher: str) -> bool:
    """Say whether the group runs on some of the occasions that `matcher` lists."""
    theirs = str(lookup(group, ("matcher",)) or "*")
    return "*" in theirs or any(name in theirs for name in matcher.split("|"))


def _runs_skilllint(hook: Any) -> bool:
    return re.search(r"skilllint(\.exe)?['\"]? hook\b", str(lookup(hook, ("command",)))) is not None


def _own_program(hook: Any) -> str | None:
    """Return the hook's program, if `own_command` could have given its command."""
    found = re.fullmatch(f"{_OWN}(?: prompt)?", str(lookup(hook, ("command",))))
    return shlex.split(found[0])[0] if found else None


def _is_gone(hook: Any) -> bool:
    """Say whether skilllint wrote the hook, for an installation that has since moved."""
    program = _own_program(hook)
    return program is not None and not os.path.exists(program)
