"""Claude Code's settings, which come in layers."""

import json
from collections.abc import Iterable
from functools import reduce
from typing import Any

from skilllint.hosts.known import HIDDEN_MODES
from skilllint.model import system
from skilllint.model.json_values import as_list, as_table, lookup
from skilllint.model.machine import Machine
from skilllint.model.paths import inside
from skilllint.model.tree import Tree


def read_json_object(tree: Tree, path: str) -> dict[str, Any]:
    """Read a host's own file. One that the host could not parse either counts as empty."""
    try:
        return as_table(json.loads(tree.read(path)))
    except (OSError, ValueError, RecursionError):
        return {}


class HostSettings:
    """The settings in `files`, weakest first. Tables are merged and lists add up, as in Claude Code."""

    def __init__(self, tree: Tree, files: Iterable[str]) -> None:
        self.files = tuple(dict.fromkeys(files))
        self._values: dict[str, Any] = reduce(_merged, (read_json_object(tree, file) for file in self.files), {})

    @classmethod
    def here(cls, tree: Tree, machine: Machine) -> "HostSettings":
        """Read what holds in the current project: the user's settings, then the project's, then the local ones."""
        project = f"{machine.project}/.claude"
        shared = [] if machine.project == machine.home else [f"{project}/settings.json"]
        return cls(tree, [machine.claude_settings, *shared, f"{project}/settings.local.json"])

    def get(self, *keys: str) -> Any:
        return lookup(self._values, keys)

    def table(self, *keys: str) -> dict[str, Any]:
        return as_table(self.get(*keys))

    def permissions(self, decision: str) -> list[str]:
        """List the rules under `allow`, `ask` or `deny`."""
        return [str(rule) for rule in as_list(self.get("permissions", decision))]

    @property
    def disables_hooks(self) -> bool:
        return self.get("disableAllHooks") is True

    def hidden_skills(self) -> list[str]:
        """List the skills that the user keeps from the model."""
        return [name for name, mode in self.table("skillOverrides").items() if mode in HIDDEN_MODES]


def permission_path(path: str, machine: Machine) -> str:
    """Spell a path as a permission rule does. There, an absolute one starts with two slashes."""
    return machine.tilde(path) if inside(path, machine.home) else f"/{system.in_posix_form(path)}"


def _merged(weak: Any, strong: Any) -> Any:
    if isinstance(weak, dict) and isinstance(strong, dict):
        return weak | {key: _merged(weak.get(key), value) for key, value in strong.items()}
    return weak + strong if isinstance(weak, list) and isinstance(strong, list) else strong
