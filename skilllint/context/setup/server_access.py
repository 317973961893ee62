"""What Claude Code's settings must say before the server starts, and its model can look a skill up unasked."""

import re
from typing import Any

from skilllint.api import Refusal, Text, Workspace
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.changes.json_keys import load, set_keys
from skilllint.context.setup.targets import SERVER
from skilllint.hosts.claude_settings import HostSettings, permission_path
from skilllint.model.json_values import as_list, lookup
from skilllint.model.paths import inside
from skilllint.parse.json_edits import KeyPath

LOOK_UP_TOOLS = ("resolve_skill", "suggest_skills")  # the others read any path, or write, so they still ask
ALLOWED_SERVERS, ALLOW_RULES = ("allowedMcpServers",), ("permissions", "allow")


def stage_access(workspace: Workspace, command: list[str], is_shared: bool) -> list[Text]:
    """Stage the changes to the user's settings, and say what they are. A shared entry grants nothing."""
    tree, machine = workspace.tree, workspace.machine
    layers, file = HostSettings.here(tree, machine), machine.claude_settings
    if is_denied(layers, command):
        raise Refusal("Claude Code's `deniedMcpServers` names this server, so it would never start.")
    current, notes = {} if is_shared else load(tree, file), []
    wanted: dict[KeyPath, list[Any]] = {} if is_shared else {ALLOW_RULES: access_rules(workspace)}
    if isinstance(allowed := layers.get(*ALLOWED_SERVERS), list):
        ours = admitting_entry(allowed, command)
        if ours not in allowed and lookup(current, ALLOWED_SERVERS) is None:
            notes.append(Text("The server will not start here until `allowedMcpServers` lists it.", "warning"))
        elif ours not in allowed:
            wanted[ALLOWED_SERVERS] = [ours]
    for keys, items in wanted.items():
        present = lookup(current, keys) or []
        if not isinstance(present, list):
            raise Refusal(f"In {file}, `{'.'.join(keys)}` is not a list, so nothing was changed.")
        if missing := [item for item in items if item not in present]:
            set_keys(tree, file, {keys: [*present, *missing]}, mode=0o600)
            what = "the look-up tools and reading the library" if keys == ALLOW_RULES else "the server"
            notes.append(Text(f"`{'.'.join(keys)}` in {machine.tilde(tree.destination(file))} gains {what}."))
    return notes


def entries_for(command: list[str]) -> list[dict[str, Any]]:
    """Return the two ways in which a list of servers can name this one."""
    return [{"serverName": SERVER}, {"serverCommand": command}]


def is_denied(layers: HostSettings, command: list[str]) -> bool:
    return any(entry in entries_for(command) for entry in as_list(layers.get("deniedMcpServers")))


def admitting_entry(allowed: list[Any], command: list[str]) -> dict[str, Any]:
    """Once the list has any command, a name no longer admits a local server."""
    by_name, by_command = entries_for(command)
    return by_command if any(lookup(each, ("serverCommand",)) for each in allowed) else by_name


def access_rules(workspace: Workspace) -> list[str]:
    """A file that is reached through a link needs a rule for where it really is, too."""
    tree, machine = workspace.tree, workspace.machine
    library, real = machine.library, tree.real(machine.library) or machine.library
    skills = [f"{library}/{name}" for name in sorted(tree.listing(library))]
    linked = [tree.real(skill) or skill for skill in skills if ENTRY_FILE in tree.listing(skill)]
    folders = dict.fromkeys([library, real, *(folder for folder in linked if not inside(folder, real))])
    # A rule is a pattern, and must not open up the whole home folder.
    spelled = [
        permission_path(folder, machine)
        for folder in folders
        if not inside(machine.home, folder) and not re.search(r"[][*?\\]", folder)
    ]
    return [*(f"mcp__{SERVER}__{tool}" for tool in LOOK_UP_TOOLS), *(f"Read({folder}/**)" for folder in spelled)]
