"""What `install` can connect, and the file in which each connection is written."""

from typing import NamedTuple

from skilllint.model import system
from skilllint.model.machine import Machine

SERVER = "skilllint"
SERVER_ENTRY = ("mcpServers", SERVER)
EDIT_EVENT, EDIT_TOOLS = "PostToolUse", "Write|Edit|MultiEdit"
HOST_NAMES = {"claude-code": "Claude Code", "claude-desktop": "Claude Desktop", "cursor": "Cursor"}
TARGET_NAMES = (*HOST_NAMES, "hook")


class Target(NamedTuple):
    """A shared target is written in the project, and any other in the user's own settings."""

    name: str
    is_shared: bool
    file: str

    @property
    def removal(self) -> str:
        return f"skilllint install {self.name}{' --project' if self.is_shared else ''} --remove --apply"


def find_target(name: str, is_shared: bool, machine: Machine) -> Target | None:
    file = _project_files(machine).get(name) if is_shared else _user_files(machine)[name]
    return Target(name, is_shared, file) if file else None


def _user_files(machine: Machine) -> dict[str, str]:
    folder = system.applications_settings(machine.home, machine.config, machine.environment)
    return {
        "claude-code": machine.claude_state,
        "claude-desktop": f"{folder}/Claude/claude_desktop_config.json",
        "cursor": f"{machine.home}/.cursor/mcp.json",
        "hook": machine.claude_settings,
    }


def _project_files(machine: Machine) -> dict[str, str]:
    return {
        "claude-code": f"{machine.project}/.mcp.json",
        "cursor": f"{machine.project}/.cursor/mcp.json",
        "hook": f"{machine.project}/.claude/settings.json",
    }
