from dataclasses import dataclass
from typing import Any

from skilllint.api import Result, Table, Text, Workspace, option
from skilllint.commands.looking_up import card_data, cards_of
from skilllint.commands.options import root_option
from skilllint.composed.flatten import summaries
from skilllint.composed.registry import ComposedRegistry
from skilllint.model.view import Block
from skilllint.model.wording import count
from skilllint.parse.masking import mask

SOURCES = ("builtin", "inline", "custom", "mcp", "agent_skill")


@dataclass
class Params:
    """Examples:
    skilllint list
    skilllint list --root skills --format json
    skilllint list --namespace local --source mcp
    """

    namespace: str | None = option(
        None, "Only the composed skills of this namespace, or this plugin's skills.", "-n", metavar="NS"
    )
    source: str | None = option(
        None, "Only the composed skills with tools of this kind. `custom` is `inline`.", choices=SOURCES
    )
    root: tuple[str, ...] = root_option()
    details: bool = option(False, "Also give descriptions and paths, which cost many more tokens.", server_only=True)


def run(params: Params, workspace: Workspace) -> Result:
    everything = [] if params.source else cards_of(workspace, params.root).all
    cards = [card for card in everything if params.namespace in (None, card.plugin)]
    loadable = [card for card in cards if not card.error]
    composed = [] if params.root else _composed(params, workspace)
    unloadable = [{"id": card.id, "path": card.path, "error": card.error} for card in cards if card.error]
    view: list[Block] = []
    if loadable:
        rows = [(card.qualified, card.tier, card.shadow_message or card.description) for card in loadable]
        view.append(Table(("Name", "Tier", "Description"), rows))
    if composed:
        lines = [(row["name"], row["tools"], row["includes"], row["sources"], row["description"]) for row in composed]
        view.append(Table(("Name", "Tools", "Includes", "Sources", "Description"), lines, "Composed skills"))
    view += [Text(f"`{row['id']}` does not load: {row['error']}", "warning") for row in unloadable]
    skills = [*({**card_data(card), "format": "skill_md"} for card in loadable), *composed]
    shadowed = sum(bool(card.shadow_message) for card in loadable)
    total = count(len(skills), "skill")
    view.append(Text(f"{total}, {shadowed} shadowed." if shadowed else f"{total}.", "good"))
    if workspace.session is not None and not params.details:  # a model chooses as well by names alone
        names = [*(card.qualified for card in loadable), *(row["id"] for row in composed)]
        skills = [{"id": name} for name in dict.fromkeys(names)]
    return Result({"skills": skills, "total": len(skills), "unloadable": unloadable}, view)


def _composed(params: Params, workspace: Workspace) -> list[dict[str, Any]]:
    registered = ComposedRegistry(workspace.tree, workspace.machine)
    graph = registered.graph()
    totals = summaries(graph, graph)
    wanted = "inline" if params.source == "custom" else params.source
    rows = []
    for name, record in registered.records.items():
        sources = sorted({tool.source for tool in graph[name].tools} | ({"mcp"} if record["servers"] else set()))
        if params.namespace in (None, name.partition("/")[0]) and wanted in (None, *sources):
            facts = {
                "id": name,
                "name": name,
                "description": mask(record["description"]),
                "path": record["config_path"],
            }
            sizes = {"tools": len(graph[name].tools), "includes": len(record["includes"]), "sources": sources}
            rows.append({**facts, "format": "composed", **sizes, "capability_summary": totals[name]})
    return rows
