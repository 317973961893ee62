"""What a settings file and the command line say, after validation."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from skilllint.model.findings import Severity


class Policy(NamedTuple):
    """House rules for the skills whose folders match `paths`."""

    paths: tuple[str, ...] = ("*",)
    exempt: tuple[str, ...] = ()
    require: tuple[str, ...] = ()
    allow: Mapping[str, tuple[str, ...]] = {}
    reserve: Mapping[str, tuple[str, ...]] = {}
    name_pattern: str | None = None
    listed_in: tuple[str, ...] = ()
    require_files: tuple[str, ...] = ()
    handler_function: str | None = None
    commands: bool = False

    def mentions(self, key: str) -> bool:
        """Whether the policy gives this frontmatter key a meaning."""
        implied = {"handler": self.handler_function, "commands": self.commands, "sub_commands": self.commands}
        return key in (*self.require, *self.allow, *self.reserve) or bool(implied.get(key))


class Settings(NamedTuple):
    root: str = "/"  # the folder that path patterns start from
    select: tuple[str, ...] | None = None
    extend_select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    per_path_ignores: Mapping[str, tuple[str, ...]] = {}
    severity: Mapping[str, Severity] = {}
    rules: Mapping[str, Mapping[str, Any]] = {}
    suppressions: bool = True  # whether comments may silence a rule
    target: tuple[str, ...] = ()
    fail_on: Severity = "warning"
    strict: bool = False  # whether doubts are warnings
    baseline: str | None = None
    extra_roots: tuple[str, ...] = ()
    known_skills: tuple[str, ...] = ()
    agent_skills_paths: tuple[str, ...] = ()
    policy: tuple[Policy, ...] = ()
