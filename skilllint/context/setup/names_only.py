"""Having Claude Code list skills by name alone, with a hook that supplies descriptions when a prompt needs them."""

import json
import shlex
from collections.abc import Sequence
from typing import Any, NamedTuple

from skilllint.api import Project, Refusal, Text, Workspace
from skilllint.changes.json_keys import load, set_keys, spellings_in
from skilllint.changes.stored import damaged, read_stored, write_stored
from skilllint.context.setup.hook_entries import own_command, with_hook, without_hook
from skilllint.engine.stores import MovedSkill
from skilllint.hosts.claude_code import BUDGET_FRACTION, BUDGET_VARIABLE, NAMES_ONLY_FRACTION
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.listing_settings import variables_of
from skilllint.model.json_values import lookup
from skilllint.model.machine import Machine
from skilllint.parse.json_edits import KeyPath

OVERRIDES = "skillOverrides"
TINY_BUDGET: dict[KeyPath, Any] = {(BUDGET_FRACTION,): NAMES_ONLY_FRACTION, ("env", BUDGET_VARIABLE): "1"}
PROMPT_EVENT = "UserPromptSubmit"
# Compacting a conversation drops the descriptions that were supplied, so the hook has to hear of it.
EVENTS = {PROMPT_EVENT: "", "SessionStart": "compact"}


class SettingsBackup(NamedTuple):
    """What `restore` needs to know of the changes to one profile's settings."""

    replaced: dict[str, Any]  # the earlier value of each budget setting
    kept: list[str]  # the skills whose descriptions every conversation gets
    overrides: dict[str, Any]  # the earlier mode of each skill that was set to `name-only` one by one
    spellings: list[tuple[list[str], str]]  # the keys and the text of each value or empty object that was there
    found: list[str]  # the events on which the user's own hook ran skilllint already


# The name under which each field of `SettingsBackup` is stored, and its type. Older records lack the last two.
_SECTIONS = {"replaced": dict, "kept": list, "profiles": dict, "spellings": list, "found": list}


def backup_file(machine: Machine) -> str:
    return f"{machine.state}/native-skills.json"


def stage_names_only(workspace: Workspace, kept: Sequence[str] | None = None) -> None:
    """Shrink the listing's budget and add the hook. With no `kept`, an earlier choice stays."""
    tree, machine = workspace.tree, workspace.machine
    file, layers, backup = machine.claude_settings, HostSettings.here(tree, machine), read_backup(workspace)
    current = load(tree, file)
    if layers.disables_hooks:
        raise Refusal("Claude Code's settings have `disableAllHooks`, so nothing would supply the descriptions.")
    values = dict(TINY_BUDGET)
    if BUDGET_VARIABLE not in variables_of(layers, machine.environment):  # where it is set, it beats the fraction
        del values["env", BUDGET_VARIABLE]
    replaced = {keys[-1]: lookup(current, keys) for keys, value in values.items() if lookup(current, keys) != value}
    for event, matcher in EVENTS.items():
        values |= with_hook(current, file, event, shlex.join([*own_command(), "hook", "prompt"]), matcher)
    is_first_time = replaced and not backup.replaced  # so any hook in the file is the user's
    found = [event for event in (EVENTS if is_first_time else backup.found) if ("hooks", event) not in values]
    changing = [keys for keys, value in values.items() if lookup(current, keys) != value]
    spellings = _spellings(backup, workspace) | spellings_in(tree.content(file), changing)
    set_keys(tree, file, values)
    backup = backup._replace(
        replaced=backup.replaced | replaced,
        kept=list(backup.kept if kept is None else kept),
        spellings=[(list(keys), source) for keys, source in spellings.items()],
        found=found,
    )
    _stage_backup(workspace, backup)


def stage_restore(workspace: Workspace) -> None:
    """A setting that the user has changed since keeps its new value."""
    file, backup = workspace.machine.claude_settings, read_backup(workspace)
    current = load(workspace.tree, file)
    ours = {
        keys: (value, backup.replaced[keys[-1]]) for keys, value in TINY_BUDGET.items() if keys[-1] in backup.replaced
    }
    ours |= {(OVERRIDES, name): ("name-only", mode) for name, mode in backup.overrides.items()}
    values = {keys: earlier for keys, (value, earlier) in ours.items() if lookup(current, keys) == value}
    for event, matcher in EVENTS.items():
        if event not in backup.found:
            values |= without_hook(current, file, event, matcher)
    set_keys(workspace.tree, file, values, earlier=_spellings(backup, workspace))
    _stage_backup(workspace, SettingsBackup({}, [], {}, [], []))


def settings_note(workspace: Workspace, is_preview: bool = False) -> Text:
    """Say which file the staged change writes: the real one, if the settings are a link."""
    tree, machine = workspace.tree, workspace.machine
    file = tree.destination(machine.claude_settings)
    if not any(step.path == file for step in tree.staged):
        return Text(f"{machine.tilde(file)} needs no change.")
    return Text(f"{'Would update' if is_preview else 'Updated'} {machine.tilde(file)}.")


def follow_moves(moved: Sequence[MovedSkill], after: Project, workspace: Workspace) -> None:
    names = {skill.old.id: skill.name for skill in moved if skill.is_renamed and skill.old.place.installed}
    if not names:
        return
    backup = read_backup(workspace)
    kept = [names.get(name, name) for name in backup.kept]
    overrides = {names.get(name, name): mode for name, mode in backup.overrides.items()}
    if (kept, overrides) != (backup.kept, backup.overrides):
        _stage_backup(workspace, backup._replace(kept=kept, overrides=overrides))


def read_backup(workspace: Workspace) -> SettingsBackup:
    sections, profile = _sections(workspace), workspace.machine.claude
    fields: list[Any] = [sections[name].get(profile, kind()) for name, kind in _SECTIONS.items()]
    if not all(map(isinstance, fields, _SECTIONS.values())):
        raise damaged(backup_file(workspace.machine))
    return SettingsBackup(*fields)


def _spellings(backup: SettingsBackup, workspace: Workspace) -> dict[KeyPath, str]:
    try:
        for _, source in backup.spellings:
            json.loads(source)
        return {tuple(keys): source for keys, source in backup.spellings}
    except (TypeError, ValueError):
        raise damaged(backup_file(workspace.machine)) from None


def _stage_backup(workspace: Workspace, backup: SettingsBackup) -> None:
    sections, profile = _sections(workspace), workspace.machine.claude
    for by_profile, value in zip(sections.values(), backup, strict=True):
        if value:
            by_profile[profile] = value
        else:
            by_profile.pop(profile, None)
    if any(sections.values()):
        write_stored(workspace.tree, backup_file(workspace.machine), sections)
    else:
        workspace.tree.write(backup_file(workspace.machine), None)


def _sections(workspace: Workspace) -> dict[str, dict[str, Any]]:
    """Read the fields of `SettingsBackup` as they are stored, each by profile."""
    file = backup_file(workspace.machine)
    stored = read_stored(workspace.tree, file, profiles=dict) or {}
    sections = {name: stored.get(name, {}) for name in _SECTIONS}
    if not all(isinstance(section, dict) for section in sections.values()):
        raise damaged(file)
    return sections
