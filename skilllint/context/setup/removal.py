"""Taking back what `install` added. It is known by its form, and more exactly while the journal remembers it."""

import shlex
from typing import Any

from skilllint.api import Workspace
from skilllint.changes.json_keys import load, set_keys
from skilllint.context.setup.hook_entries import is_own_command, without_edit_hook
from skilllint.context.setup.past_installs import PastInstalls
from skilllint.context.setup.server_access import ALLOW_RULES, ALLOWED_SERVERS, access_rules, entries_for
from skilllint.context.setup.targets import SERVER_ENTRY, Target
from skilllint.model.json_values import as_list, lookup
from skilllint.model.operations import Folder
from skilllint.model.paths import lineage, parent
from skilllint.parse.json_edits import KeyPath


def stage_removal(workspace: Workspace, target: Target) -> None:
    tree, past = workspace.tree, PastInstalls(workspace)
    current = load(tree, target.file)
    if target.name == "hook":
        _take_back(workspace, past, target.file, without_edit_hook(current, target))
        return
    if target.name == "claude-code" and not target.is_shared:
        settings = load(tree, workspace.machine.claude_settings)
        remaining: dict[KeyPath, Any] = {}
        for keys, added in added_access(workspace, past, settings, lookup(current, SERVER_ENTRY)).items():
            others = [item for item in lookup(settings, keys) if item not in added]
            # An empty `allowedMcpServers` admits no server, while a missing one admits them all.
            remaining[keys] = others if others or keys == ALLOWED_SERVERS else None
        _take_back(workspace, past, workspace.machine.claude_settings, remaining)
    if is_own_server(lookup(current, SERVER_ENTRY), target.is_shared):
        _take_back(workspace, past, target.file, {SERVER_ENTRY: None})


def server_command(entry: Any) -> list[str]:
    return [str(word) for word in (lookup(entry, ("command",)) or "", *as_list(lookup(entry, ("args",))))]


def is_own_server(entry: Any, is_shared: bool) -> bool:
    words = server_command(entry)
    return "serve" in words and is_own_command(shlex.join(words[: words.index("serve")]), is_shared)


def added_access(workspace: Workspace, past: PastInstalls, settings: Any, server: Any) -> dict[KeyPath, list[Any]]:
    """Return the items that `install claude-code` put into each list of the user's settings, and that are there."""
    machine = workspace.machine
    added = {keys: past.added_items(machine.claude_settings, keys) for keys in (ALLOW_RULES, ALLOWED_SERVERS)}
    commands = past.changes(machine.claude_state, (*SERVER_ENTRY, "command"))
    is_first_install_known = any(change.before is None for change in commands)
    # The rules were appended together, so one that stands before the first of them is the user's.
    rules, present = access_rules(workspace), as_list(lookup(settings, ALLOW_RULES))
    appended = present[present.index(rules[0]) :] if rules[0] in present else []
    has_our_form = is_own_server(server, is_shared=False) if server else appended[: len(rules)] == rules
    if has_our_form and not is_first_install_known:
        added[ALLOW_RULES] += [rule for rule in rules if rule in appended]
        added[ALLOWED_SERVERS] += entries_for(server_command(server))
    still_there = {keys: [item for item in as_list(lookup(settings, keys)) if item in added[keys]] for keys in added}
    return {keys: items for keys, items in still_there.items() if items}


def _take_back(workspace: Workspace, past: PastInstalls, file: str, values: dict[KeyPath, Any]) -> None:
    """A file or a folder that was made only to hold the entry goes with it."""
    tree, file = workspace.tree, workspace.tree.destination(file)
    earlier = {keys: text for changed in values for keys, text in past.spellings(file, changed).items()}
    if SERVER_ENTRY in values and not past.changes(file, SERVER_ENTRY):
        earlier[SERVER_ENTRY[:1]] = "{}"  # it may have been there, and a host may require it
    set_keys(tree, file, values, earlier=earlier)
    if values and not load(tree, file) and past.created(file):
        tree.write(file, None)
        for folder in lineage(parent(file)):
            if tree.listing(folder) or not past.created(folder):
                break
            tree.stage(Folder(folder, create=False, mode=tree.mode(folder)))
