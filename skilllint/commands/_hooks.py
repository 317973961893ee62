"""skilllint's entries among the hooks in Claude Code's settings."""

import os
import re
import sys
from typing import Any

from skilllint.api import Refusal
from skilllint.changes.json_keys import Keys
from skilllint.model.json_values import as_list, lookup


def own_command() -> list[str]:
    """How a host starts this installation, whatever its PATH."""
    script = os.path.join(os.path.dirname(sys.executable), "skilllint")
    return [script] if os.access(script, os.X_OK) else [sys.executable, "-P", "-m", "skilllint"]


def with_hook(settings: dict[str, Any], file: str, event: str, command: str, matcher: str = "") -> dict[Keys, Any]:
    """The keys to set so that `event` runs skilllint. An entry that does so already is kept, while it can run."""
    groups = _groups(settings, file, event)
    if any(_is_ours(hook) and not _is_gone(hook["command"]) for group in groups for hook in _hooks(group)):
        return {}
    ours = {**({"matcher": matcher} if matcher else {}), "hooks": [{"type": "command", "command": command}]}
    return {("hooks", event): [*_others(groups), ours]}


def without_hook(settings: dict[str, Any], file: str, event: str) -> dict[Keys, Any]:
    groups = _groups(settings, file, event)
    return {("hooks", event): _others(groups) or None} if _others(groups) != groups else {}


def _others(groups: list[Any]) -> list[Any]:
    remaining = []
    for group in groups:
        others = [hook for hook in _hooks(group) if not _is_ours(hook)]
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


def _is_ours(hook: Any) -> bool:
    return re.search(r"skilllint['\"]? hook\b", str(lookup(hook, ("command",)))) is not None


def _is_gone(command: str) -> bool:
    """Whether it is a command that `own_command` gave, for an installation that has since moved."""
    found = re.fullmatch(r"(?:'(/[^']+)'|(/[\w@%+=:,./-]+))(?: -P -m skilllint)? hook(?: prompt)?", str(command))
    return found is not None and not os.path.exists(found[1] or found[2])
