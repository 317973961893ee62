"""Where things are on this machine, according to the environment."""

from __future__ import annotations

import os

from skilllint.model import inputs, system
from skilllint.model.paths import basename, inside, is_absolute, join, lineage, parent, relative

TYPE_CHECKING = False  # a replay has no time to import `typing`
if TYPE_CHECKING:
    from collections.abc import Mapping


def repository_of(path: str) -> str | None:
    """The nearest folder at or above `path` that holds `.git`, whether or not git can read it."""
    return next((folder for folder in lineage(path) if inputs.noted_kind(join(folder, ".git"))), None)


class Machine:
    def __init__(self, environment: Mapping[str, str], cwd: str) -> None:
        self.environment = dict(environment)
        self.cwd = cwd = system.from_outside(cwd, "/")
        self.home = system.from_outside(environment.get(system.HOME_VARIABLE) or os.path.expanduser("~"), cwd)
        self.claude = self._folder("CLAUDE_CONFIG_DIR", "~/.claude")
        self.claude_settings = f"{self.claude}/settings.json"
        self.claude_state = f"{self.claude if environment.get('CLAUDE_CONFIG_DIR') else self.home}/.claude.json"
        self.claude_plugins = self._folder("CLAUDE_CODE_PLUGIN_CACHE_DIR", f"{self.claude}/plugins")
        self.copilot = self._folder("COPILOT_HOME", "~/.copilot")
        self.codex = self._folder("CODEX_HOME", "~/.codex")
        self.config = self._base_folder("XDG_CONFIG_HOME", "~/.config")
        self.state = self._base_folder("XDG_STATE_HOME", "~/.local/state") + "/skilllint"
        self.cache = self._base_folder("XDG_CACHE_HOME", "~/.cache") + "/skilllint"
        self.data = self._base_folder("XDG_DATA_HOME", "~/.local/share") + "/skilllint"
        self.library = self._folder("SKILLS_DIR", f"{self.data}/skills")
        self.commands = self._folder("COMMANDS_DIR", f"{self.claude}/commands")
        self.bindings = self._folder("SKILL_MCP_STATE_DIR", self.state)
        start = self._folder("CLAUDE_PROJECT_DIR", cwd)
        self.project = self._folder("SKILL_MCP_PROJECT_DIR", repository_of(start) or start)

    @classmethod
    def current(cls) -> Machine:
        return cls(os.environ, system.working_folder())

    def absolute(self, path: str, base: str | None = None) -> str:
        """`path` with `~` expanded, which hosts leave undone in a server's environment."""
        if system.with_slashes(path).partition("/")[0] == "~":
            path = self.home + path[1:]
        return system.from_outside(path, base or self.cwd)

    def new_path(self, path: str, base: str | None = None) -> str:
        """Like `absolute`, but the last name keeps its letter case, which may be all that a rename changes."""
        known, typed = self.absolute(path, base), basename(system.with_slashes(path))
        return join(parent(known), typed) if typed.lower() == basename(known).lower() else known

    def tilde(self, path: str) -> str:
        """The home-relative spelling of `path`, where it has one."""
        return f"~/{relative(path, self.home)}" if inside(path, self.home) and path != self.home else path

    def shown(self, path: str) -> str:
        """The short spelling of `path` for a message."""
        near = inside(path, self.cwd) and not inside(self.home, self.cwd)
        return relative(path, self.cwd) if near else self.tilde(path)

    def words(self, variable: str, separator: str = ",") -> list[str]:
        return [word.strip() for word in self.environment.get(variable, "").split(separator) if word.strip()]

    def extra_roots(self) -> tuple[str, ...]:
        return tuple(map(self.absolute, self.words("CLAUDE_EXTRA_ROOTS", os.pathsep)))

    def _folder(self, variable: str, default: str) -> str:
        return self.absolute(self.environment.get(variable) or default)

    def _base_folder(self, variable: str, default: str) -> str:
        """The XDG specification says to ignore a relative path."""
        value = system.with_slashes(self.environment.get(variable, ""))
        return self.absolute(value if is_absolute(value) or value.startswith("~/") else default)
