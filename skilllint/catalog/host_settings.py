"""Claude Code's settings, which come in layers."""

import json
from collections.abc import Iterable
from functools import reduce
from typing import Any

from skilllint.catalog.hosts import HIDDEN_MODES
from skilllint.model.places import Places
from skilllint.model.tree import Tree


def read_json_object(tree: Tree, path: str) -> dict[str, Any]:
    """A host's own file. One that the host could not parse either counts as empty."""
    try:
        value = json.loads(tree.read(path))
    except (OSError, ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


class HostSettings:
    """`files` are the layers, weakest first. Tables are merged and lists add up, as Claude Code does it."""

    def __init__(self, tree: Tree, files: Iterable[str]) -> None:
        self.files = tuple(dict.fromkeys(files))
        self._values: dict[str, Any] = reduce(_merged, (read_json_object(tree, file) for file in self.files), {})

    @classmethod
    def here(cls, tree: Tree, places: Places) -> "HostSettings":
        """What holds in the current project: the user's settings, then the project's, then the local ones."""
        project = f"{places.project}/.claude"
        shared = [] if places.project == places.home else [f"{project}/settings.json"]
        return cls(tree, [f"{places.claude}/settings.json", *shared, f"{project}/settings.local.json"])

    def get(self, *keys: str) -> Any:
        value: Any = self._values
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def table(self, *keys: str) -> dict[str, Any]:
        return value if isinstance(value := self.get(*keys), dict) else {}

    def permissions(self, verdict: str) -> list[str]:
        """The rules under `allow`, `ask` or `deny`."""
        return list(map(str, rules)) if isinstance(rules := self.get("permissions", verdict), list) else []

    def hidden_skills(self) -> list[str]:
        """The skills that the user keeps from the model."""
        return [name for name, mode in self.table("skillOverrides").items() if mode in HIDDEN_MODES]


def _merged(weak: Any, strong: Any) -> Any:
    if isinstance(weak, dict) and isinstance(strong, dict):
        return weak | {key: _merged(weak.get(key), value) for key, value in strong.items()}
    return weak + strong if isinstance(weak, list) and isinstance(strong, list) else strong
