"""Finding what connects a host to skilllint, and whether it can still run. Nothing is started to find out."""

import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from skilllint.api import Refusal, Workspace
from skilllint.changes.json_keys import load
from skilllint.context.setup.hook_entries import hook_commands, is_own_hook
from skilllint.context.setup.names_only import PROMPT_EVENT, TINY_BUDGET, read_backup
from skilllint.context.setup.past_installs import PastInstalls
from skilllint.context.setup.removal import added_access, is_own_server, server_command
from skilllint.context.setup.server_access import ALLOWED_SERVERS, admitting_entry, is_denied
from skilllint.context.setup.targets import (
    EDIT_EVENT,
    HOST_NAMES,
    SERVER,
    SERVER_ENTRY,
    TARGET_NAMES,
    Target,
    find_target,
)
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.packages import claude_installs
from skilllint.model.json_values import as_list, lookup

RESTORE = "skilllint native-skills restore"
_LARGEST_LAUNCHER = 10_000


class Connection(NamedTuple):
    """`problem` says why it does not run. With no `remove` command, the user wrote it and must take it out."""

    name: str
    scope: str
    file: str
    problem: str | None
    remove: str | None


class Survey:
    """A search of the hosts' settings: the user's, and those of the current project."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._tree, self._machine = workspace, workspace.tree, workspace.machine
        self._settings = HostSettings.here(self._tree, self._machine)
        self.unreadable: dict[str, str] = {}  # why each file could not be searched

    def connections(self) -> list[Connection]:
        targets = [target for name in TARGET_NAMES for target in self._targets(name)]
        installed = [each for target in targets for each in self.of_target(target)]
        return [*installed, *self._local_edit_hooks(), *self._local_server(), *self._names_only(), *self._plugins()]

    def of_target(self, target: Target) -> list[Connection]:
        scope, content = "project" if target.is_shared else "user", self._read(target.file)
        found = []
        if target.name == "hook":
            for command in hook_commands(content, EDIT_EVENT):
                remove = target.removal if is_own_hook(command, target.is_shared) else None
                found.append(Connection("Edit hook", scope, target.file, self._hook_problem(command), remove))
        elif (entry := lookup(content, SERVER_ENTRY)) is not None:
            remove = target.removal if is_own_server(entry, target.is_shared) else None
            problem = self._server_problem(target.name, entry, target.is_shared)
            found.append(Connection(f"MCP server in {HOST_NAMES[target.name]}", scope, target.file, problem, remove))
        if target.name == "claude-code" and not target.is_shared:
            found += self._access_rules(target, lookup(content, SERVER_ENTRY))
        return found

    def _access_rules(self, target: Target, server: Any) -> Iterator[Connection]:
        file = self._machine.claude_settings
        if added_access(self._workspace, PastInstalls(self._workspace), self._read(file), server):
            problem = None if server else "The server that they are for is gone."
            yield Connection("Access rules", "user", file, problem, target.removal)

    def _read(self, file: str) -> dict[str, Any]:
        try:
            return load(self._tree, file)
        except Refusal as refusal:
            self.unreadable[file] = str(refusal)
        except OSError as error:
            self.unreadable[file] = f"{file} cannot be read: {error.strerror}."
        return {}

    def _targets(self, name: str) -> list[Target]:
        """In the home folder, the project's file may be the user's."""
        targets = (find_target(name, is_shared, self._machine) for is_shared in (True, False))
        return sorted({target.file: target for target in targets if target}.values())

    def _local_edit_hooks(self) -> Iterator[Connection]:
        file = f"{self._machine.project}/.claude/settings.local.json"
        for command in hook_commands(self._read(file), EDIT_EVENT):
            yield Connection("Edit hook", "local", file, self._hook_problem(command), None)

    def _local_server(self) -> Iterator[Connection]:
        """This is where `claude mcp add` writes, unless it is given a scope."""
        file = self._machine.claude_state
        entry = lookup(self._read(file), ("projects", self._machine.project, *SERVER_ENTRY))
        if entry is not None:
            problem, remove = self._server_problem("claude-code", entry), f"claude mcp remove {SERVER} --scope local"
            yield Connection("MCP server in Claude Code", "local", file, problem, remove)

    def _names_only(self) -> Iterator[Connection]:
        file, backup = self._machine.claude_settings, read_backup(self._workspace)
        settings = self._read(file)
        commands = hook_commands(settings, PROMPT_EVENT)
        problems = [self._hook_problem(command) for command in commands]
        for command, problem in zip(commands, problems, strict=True):
            is_ours = PROMPT_EVENT not in backup.found and is_own_hook(command, is_shared=False)
            yield Connection("Prompt hook", "user", file, problem, RESTORE if is_ours else None)
        ours = [keys for keys, value in TINY_BUDGET.items() if lookup(settings, keys) == value]
        if backup.overrides or any(keys[-1] in backup.replaced for keys in ours):
            problem = None if None in problems else "No prompt hook supplies the descriptions."
            yield Connection("Names-only listing", "user", file, problem, RESTORE)

    def _plugins(self) -> Iterator[Connection]:
        for key, install in claude_installs(self._tree, self._machine):
            if key.partition("@")[0] == SERVER:
                folder, scope = self._machine.absolute(install["installPath"]), str(install.get("scope", "user"))
                if self._settings.get("enabledPlugins", key) is not True:
                    problem: str | None = "It is switched off."
                else:
                    problem = self._program_problem("skilllint") if self._tree.exists(folder) else "Its folder is gone."
                remove = shlex.join(["claude", "plugin", "uninstall", key, "--scope", scope])
                yield Connection("Claude Code plugin", scope, folder, problem, remove)

    def _hook_problem(self, command: str) -> str | None:
        if self._settings.disables_hooks:
            return "Claude Code's settings have `disableAllHooks`."
        with suppress(ValueError):
            program = shlex.split(command)[0]
            if not re.search(r"[$=(]", program) and program != "cd":  # only a shell could say what those start
                return self._program_problem(program)
        return None

    def _server_problem(self, host: str, entry: Any, is_shared: bool = False) -> str | None:
        command, allowed = server_command(entry), self._settings.get(*ALLOWED_SERVERS)
        if host == "claude-code":
            if is_denied(self._settings, command):
                return "`deniedMcpServers` names it."
            if isinstance(allowed, list) and admitting_entry(allowed, command) not in allowed:
                return "`allowedMcpServers` does not list it."
            if is_shared and SERVER in as_list(self._settings.get("disabledMcpjsonServers")):
                return "`disabledMcpjsonServers` names it."
        return self._program_problem(command[0]) if command[0] and "$" not in command[0] else None

    def _program_problem(self, program: str) -> str | None:
        is_path = "/" in program
        name = self._machine.absolute(program, self._machine.project) if is_path else program
        found = shutil.which(name, path=self._machine.environment.get("PATH", ""))
        if not found:
            return f"{program} is gone." if is_path else f"`{program}` is not on the PATH."
        with suppress(OSError):  # an upgrade of Python can take the interpreter from under a script
            first_line = re.match(rb"#!(/\S+)", self._tree.read(self._machine.absolute(found), _LARGEST_LAUNCHER))
            if first_line and not self._tree.exists(interpreter := first_line[1].decode(errors="replace")):
                return f"Its interpreter, {interpreter}, is gone."
        return None
