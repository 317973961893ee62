from dataclasses import MISSING, dataclass

from skilllint.api import Plan, Result, Table, Text, Workspace, option
from skilllint.composed.commands.refresh import refresh, timeout_option
from skilllint.composed.flatten import flatten, summaries, walk
from skilllint.composed.registry import ComposedRegistry
from skilllint.composed.views import capabilities, effect, tool_data
from skilllint.model.view import Block


@dataclass
class Params:
    """Examples:
    skilllint tools local/git-github
    skilllint tools local/git-github --refresh --format json
    """

    name: str = option(MISSING, "The composed skill.", positional=True)
    refresh: bool = option(False, "First refresh it and the skills that it includes.")
    timeout: int = timeout_option()


def run(params: Params, workspace: Workspace) -> Result:
    registered, name = ComposedRegistry(workspace.tree, workspace.machine), params.name
    registered.require(name)
    errors: list[str] = []
    if params.refresh:
        reached = [step for step in walk(registered.graph(), [name]) if isinstance(step, str)]
        errors = [
            error for found in refresh(workspace, registered, reached, params.timeout).values() for error in found
        ]
    graph = registered.graph()
    tools, summary = flatten(graph, name), summaries(graph, [name])[name]
    direct = sum(tool.from_skill == name for tool in tools)
    rows = [
        (
            t.name,
            t.source,
            "(direct)" if t.from_skill == name else t.from_skill,
            t.writes is False,
            effect(t),
            t.checkpoint,
        )
        for t in tools
    ]
    view: list[Block] = [
        Table(("Tool", "Source", "From Skill", "Read-Only", "Writes", "Checkpoint"), rows),
        capabilities({"direct_tools": direct, "tools_from_includes": len(tools) - direct, **summary}),
        *(Text(error, "error") for error in errors),
    ]
    data = {"skill_name": name, "tools": [*map(tool_data, tools)], "capability_summary": summary, "errors": errors}
    plan = Plan.staged(f"refresh {name}", workspace.tree) if params.refresh else None
    return Result(data, view, ok=not errors, plan=plan, apply=True)
