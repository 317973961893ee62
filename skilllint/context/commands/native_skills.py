from dataclasses import dataclass

from skilllint.api import Plan, Result, Text, UsageError, Workspace, option
from skilllint.catalog.offers import claude_catalog, offers
from skilllint.commands.options import dry_run_option
from skilllint.context.setup.names_only import settings_note, stage_names_only, stage_restore
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.listing import entry, listed_name, listing
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.model.wording import count


@dataclass
class Params:
    """`enable` does what `budget --apply` does. `restore` reverses either, however long ago it was,
    and keeps whatever you have changed since.

    Examples:
    skilllint native-skills enable
    skilllint native-skills restore
    """

    action: str | None = option(None, "What to do.", positional=True, choices=("enable", "restore"))
    dry_run: bool = dry_run_option()
    enabled: bool | None = option(None, "True to list names only, false to restore.", server_only=True)


def run(params: Params, workspace: Workspace) -> Result:
    if not params.action and params.enabled is None:
        raise UsageError("Give an action: `enable` or `restore`.")
    enable = params.action == "enable" or bool(params.enabled)
    before = _described(workspace)
    if enable:
        stage_names_only(workspace)
    else:
        stage_restore(workspace)
    changed = sorted(before ^ _described(workspace))
    action = "leave" if enable else "return to"
    verb = f"would {action}" if params.dry_run else action
    message = f"The descriptions of {count(len(changed), 'skill')} {verb} Claude Code's listing."
    if not changed:
        message = "No skill's description is affected."
    data = {"enabled": enable, "settings_path": workspace.machine.claude_settings, "changed": changed}
    plan = Plan.staged(f"native-skills {'enable' if enable else 'restore'}", workspace.tree)
    view = [Text(message, "good"), settings_note(workspace, params.dry_run)]
    return Result(data, view, plan=plan, apply=not params.dry_run)


def _described(workspace: Workspace) -> set[str]:
    settings = ListingSettings.here(workspace.tree, workspace.machine)
    listed = listing(offers(claude_catalog(workspace.tree, workspace.machine), CLAUDE), CLAUDE, settings=settings)
    return {listed_name(skill) for skill in {*listed.skills} - {*listed.dropped} if entry(skill, CLAUDE, settings)[1]}
