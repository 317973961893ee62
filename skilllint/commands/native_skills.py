from dataclasses import dataclass
from typing import Any

from skilllint.api import Catalog, Plan, Result, Text, UsageError, Workspace, option
from skilllint.catalog.hosts import CLAUDE
from skilllint.catalog.listing import offered_by
from skilllint.catalog.roots import Root
from skilllint.changes.json_keys import load, lookup, set_keys
from skilllint.changes.stored import read_stored, write_stored
from skilllint.model.wording import count

OVERRIDES, NAME_ONLY = "skillOverrides", "name-only"


@dataclass
class Params:
    """`enable` sets each of your skills to `name-only` in Claude Code's settings, which takes its
    description out of the listing. Plugins' skills are not covered. `restore` reverses just those keys.

    Examples:
    skilllint native-skills enable
    skilllint native-skills restore
    """

    action: str | None = option(None, "What to do.", positional=True, choices=("enable", "restore"))
    dry_run: bool = option(False, "Show the change, and write nothing.")
    enabled: bool | None = option(None, "True to list names only, false to restore.", server_only=True)


def run(params: Params, workspace: Workspace) -> Result:
    if not params.action and params.enabled is None:
        raise UsageError("Say `enable` or `restore`.")
    enable = params.action == "enable" or bool(params.enabled)
    places, tree = workspace.places, workspace.tree
    settings = f"{places.claude}/settings.json"
    ours = own_overrides(workspace)
    current = load(tree, settings)
    values: dict[str, Any]
    if enable:
        root = Root(f"{places.claude}/skills", (CLAUDE,), "user", installed=True)
        catalog = Catalog(tree, places, [root], deep=False)
        before = {s.id: lookup(current, (OVERRIDES, s.id)) for s in catalog.skills if offered_by(s, CLAUDE, catalog)}
        # Any other override is the user's own choice, and hides at least as much.
        values = {name: NAME_ONLY for name, value in before.items() if value in (None, "on")}
        ours |= {name: before[name] for name in values}
    else:
        values = {name: value for name, value in ours.items() if lookup(current, (OVERRIDES, name)) == NAME_ONLY}
        ours = {}
    set_keys(tree, settings, {(OVERRIDES, name): value for name, value in values.items()})
    stage_own_overrides(workspace, ours)
    skills = count(len(values), "skill")
    setting, restoring = ("Would set", "Would restore") if params.dry_run else ("Set", "Restored")
    message = f"{setting} {skills} to name-only" if enable else f"{restoring} {skills}"
    data = {"enabled": enable, "settings_path": settings, "changed": sorted(values)}
    plan = Plan.staged(f"native-skills {'enable' if enable else 'restore'}", tree)
    return Result(data, [Text(f"{message} in {places.tilde(settings)}.", "good")], plan=plan, apply=not params.dry_run)


def own_overrides(workspace: Workspace) -> dict[str, Any]:
    """The overrides that `enable` set in this profile, each with the value that it replaced."""
    return dict(_profiles(workspace).get(workspace.places.claude, {}))


def stage_own_overrides(workspace: Workspace, overrides: dict[str, Any]) -> None:
    profiles = {
        name: kept for name, kept in {**_profiles(workspace), workspace.places.claude: overrides}.items() if kept
    }
    if profiles:
        write_stored(workspace.tree, _file(workspace), {"profiles": profiles})
    else:
        workspace.tree.write(_file(workspace), None)


def _profiles(workspace: Workspace) -> dict[str, Any]:
    return dict((read_stored(workspace.tree, _file(workspace), profiles=dict) or {}).get("profiles", {}))


def _file(workspace: Workspace) -> str:
    return f"{workspace.places.state}/native-skills.json"
