from dataclasses import MISSING, dataclass

from skilllint.api import Plan, Result, Text, Workspace, option
from skilllint.commands.options import dry_run_option
from skilllint.composed.registry import ComposedRegistry, direct_tools
from skilllint.composed.views import labelled
from skilllint.model.wording import code_series


@dataclass
class Params:
    """The skill's own file is left alone.

    Examples:
    skilllint remove local/file-reader --yes
    """

    name: str = option(MISSING, "The composed skill.", positional=True)
    yes: bool = option(False, "Do not ask first.", "-y")
    dry_run: bool = dry_run_option()


def run(params: Params, workspace: Workspace) -> Result:
    registered = ComposedRegistry(workspace.tree, workspace.machine)
    record, includers = registered.require(params.name), registered.includers(params.name)
    registered.remove(params.name)
    facts = {
        "name": params.name,
        "tools_removed": len([*direct_tools(record)]),
        "mcp_servers_removed": len(record["servers"]),
    }
    warning = (
        f"It is included by {code_series(includers, most=50)}, which will not flatten without it." if includers else ""
    )
    return Result(
        {**facts, "included_by": includers},
        [
            labelled("Skill to Remove" if params.dry_run else "Skill Removed", facts),
            *([Text(warning, "warning")] if warning else []),
        ],
        plan=Plan.staged(f"remove {params.name}", workspace.tree),
        apply=not params.dry_run,
        confirm=None if params.yes else f"Remove `{params.name}`? {warning}".strip(),
    )
