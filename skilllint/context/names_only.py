"""Having Claude Code list skills by name alone, with a hook that supplies descriptions when a prompt needs them."""

import json
import shlex
from collections.abc import Sequence
from typing import Any, NamedTuple

from skilllint.api import Refusal, Text, Workspace
from skilllint.changes.json_keys import Keys, load, set_keys, spellings_in
from skilllint.changes.stored import damaged, read_stored, write_stored
from skilllint.context.hooks import own_command, with_hook, without_hook
from skilllint.hosts.claude_code import BUDGET_FRACTION, BUDGET_VARIABLE, NAMES_ONLY_FRACTION
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.listing_settings import variables_of
from skilllint.model.json_values import lookup
from skilllint.model.machine import Machine

OVERRIDES = "skillOverrides"
TINY_BUDGET: dict[Keys, Any] = {(BUDGET_FRACTION,): NAMES_ONLY_FRACTION, ("env", BUDGET_VARIABLE): "1"}
# Compacting a conversation drops the descriptions that were supplied, so the hook has to hear of it.
EVENTS = {"UserPromptSubmit": "", "SessionStart": "compact"}


class Record(NamedTuple):
    """What was done to one profile's settings."""

    replaced: dict[str, Any]  # the earlier value of each budget setting
    kept: list[str]  # the skills whose descriptions every conversation gets
    overrides: dict[str, Any]  # the earlier mode of each skill that was set to `name-only` one by one
    spellings: list[tuple[list[str], str]]  # the keys and the text of each value or empty object that was there
    found: list[str]  # the events on which the user's own hook ran skilllint already


# The name under which each field of `Record` is stored, and its type. Older records lack the last two.
_SECTIONS = {"replaced": dict, "kept": list, "profiles": dict, "spellings": list, "found": list}


def record_file(machine: Machine) -> str:
    return f"{machine.state}/native-skills.json"


def stage_names_only(workspace: Workspace, kept: Sequence[str] | None = None) -> None:
    """With no `kept`, an earlier choice stands."""
    tree, machine = workspace.tree, workspace.machine
    file, layers, record = machine.claude_settings, HostSettings.here(tree, machine), read_record(workspace)
    current = load(tree, file)
    if layers.get("disableAllHooks") is True:
        raise Refusal("Claude Code's settings have `disableAllHooks`, so nothing would supply the descriptions.")
    values = dict(TINY_BUDGET)
    if BUDGET_VARIABLE not in variables_of(layers, machine.environment):  # where it is set, it beats the fraction
        del values["env", BUDGET_VARIABLE]
    replaced = {keys[-1]: lookup(current, keys) for keys, value in values.items() if lookup(current, keys) != value}
    for event, matcher in EVENTS.items():
        values |= with_hook(current, file, event, shlex.join([*own_command(), "hook", "prompt"]), matcher)
    is_first_time = replaced and not record.replaced  # so any hook in the file is the user's
    found = [event for event in (EVENTS if is_first_time else record.found) if ("hooks", event) not in values]
    changing = [keys for keys, value in values.items() if lookup(current, keys) != value]
    spellings = _spellings(record, workspace) | spellings_in(tree.content(file), changing)
    set_keys(tree, file, values)
    record = record._replace(
        replaced=record.replaced | replaced,
        kept=list(record.kept if kept is None else kept),
        spellings=[(list(keys), source) for keys, source in spellings.items()],
        found=found,
    )
    _stage_record(workspace, record)


def stage_restore(workspace: Workspace) -> None:
    """A setting that the user has changed since keeps its new value."""
    file, record = workspace.machine.claude_settings, read_record(workspace)
    current = load(workspace.tree, file)
    ours = {
        keys: (value, record.replaced[keys[-1]]) for keys, value in TINY_BUDGET.items() if keys[-1] in record.replaced
    }
    ours |= {(OVERRIDES, name): ("name-only", mode) for name, mode in record.overrides.items()}
    values = {keys: earlier for keys, (value, earlier) in ours.items() if lookup(current, keys) == value}
    for event, matcher in EVENTS.items():
        if event not in record.found:
            values |= without_hook(current, file, event, matcher)
    set_keys(workspace.tree, file, values, earlier=_spellings(record, workspace))
    _stage_record(workspace, Record({}, [], {}, [], []))


def settings_note(workspace: Workspace, is_preview: bool = False) -> Text:
    """Names the file that the staged change writes: the real one, if the settings are a link."""
    tree, machine = workspace.tree, workspace.machine
    file = tree.destination(machine.claude_settings)
    if not any(step.path == file for step in tree.staged):
        return Text(f"{machine.tilde(file)} needs no change.")
    return Text(f"{'Would update' if is_preview else 'Updated'} {machine.tilde(file)}.")


def stage_renamed(workspace: Workspace, old: str, new: str) -> None:
    record = read_record(workspace)
    if old in (*record.kept, *record.overrides):
        kept = [new if name == old else name for name in record.kept]
        overrides = {new if name == old else name: mode for name, mode in record.overrides.items()}
        _stage_record(workspace, record._replace(kept=kept, overrides=overrides))


def read_record(workspace: Workspace) -> Record:
    sections, profile = _sections(workspace), workspace.machine.claude
    fields: list[Any] = [sections[name].get(profile, kind()) for name, kind in _SECTIONS.items()]
    if not all(map(isinstance, fields, _SECTIONS.values())):
        raise damaged(record_file(workspace.machine))
    return Record(*fields)


def _spellings(record: Record, workspace: Workspace) -> dict[Keys, str]:
    try:
        for _, source in record.spellings:
            json.loads(source)
        return {tuple(keys): source for keys, source in record.spellings}
    except (TypeError, ValueError):
        raise damaged(record_file(workspace.machine)) from None


def _stage_record(workspace: Workspace, record: Record) -> None:
    sections, profile = _sections(workspace), workspace.machine.claude
    for by_profile, value in zip(sections.values(), record, strict=True):
        if value:
            by_profile[profile] = value
        else:
            by_profile.pop(profile, None)
    if any(sections.values()):
        write_stored(workspace.tree, record_file(workspace.machine), sections)
    else:
        workspace.tree.write(record_file(workspace.machine), None)


def _sections(workspace: Workspace) -> dict[str, dict[str, Any]]:
    """The fields of `Record` as they are stored, each by profile."""
    file = record_file(workspace.machine)
    stored = read_stored(workspace.tree, file, profiles=dict) or {}
    sections = {name: stored.get(name, {}) for name in _SECTIONS}
    if not all(isinstance(section, dict) for section in sections.values()):
        raise damaged(file)
    return sections
