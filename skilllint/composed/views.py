"""What the commands for composed skills share."""

from collections.abc import Iterable, Mapping
from typing import Any

from skilllint.api import Catalog, Document, Fields, Refusal, Table, Text, Workspace
from skilllint.catalog.available import search_roots
from skilllint.composed.flatten import BrokenInclude, ComposedTool, summaries, walk
from skilllint.composed.registry import ComposedRegistry, Registration, direct_tools, server_tools
from skilllint.composed.schema import read_definition
from skilllint.engine.config import find_config, read_config, user_config
from skilllint.model.view import Block
from skilllint.parse.masking import mask


def load_definition(workspace: Workspace, path: str) -> dict[str, Any]:
    shown = workspace.machine.shown(path)
    if not workspace.tree.exists(path):
        raise Refusal(f"The file {shown} was not found.")
    document = Document.read(workspace.tree, path)
    definition, problems = read_definition(document)
    if problems:
        listed = " ".join(
            f"Line {document.region(span).line}: {document.masked.message(message, span)}"
            for span, message, _ in problems[:10]
        )
        raise Refusal(f"{shown} is not a valid skill. {listed}")
    return definition


def find_agent_skills(workspace: Workspace, records: Iterable[Registration]) -> list[tuple[str, str]]:
    """Fill in where each record's SKILL.md skills are. For each missing one, return the record's name and a message."""
    machine, tree = workspace.machine, workspace.tree
    wanting = [record for record in records if record["agent_skills"]]
    if not wanting:
        return []
    files = filter(None, (find_config(tree, machine.cwd, machine), user_config(tree, machine)))
    extra = [path for file in files for path in read_config(tree, file, machine).agent_skills_paths]
    roots = search_roots(tree, machine)
    skills = Catalog(tree, machine, roots, [*(root.path for root in roots), *extra]).skills
    paths = {name: skill.entry for skill in reversed(skills) for name in (skill.name, skill.id)}
    for record in wanting:
        record["agent_skills"] = {name: paths.get(name) for name in record["agent_skills"]}
    return [
        (r["name"], f"{r['name']}: the skill `{name}` was not found.")
        for r in wanting
        for name, path in r["agent_skills"].items()
        if not path
    ]


def tool_data(tool: ComposedTool) -> dict[str, Any]:
    return {**tool._asdict(), "read_only": tool.writes is False}


def server_data(record: Registration) -> list[dict[str, Any]]:
    return [
        {"name": name, "transport": server["transport"], "tools": len(server_tools(server)), "status": server["status"]}
        for name, server in record["servers"].items()
    ]


def details(record: Registration, registered: ComposedRegistry, title: str) -> tuple[dict[str, Any], list[Block]]:
    name, tools = record["name"], list(direct_tools(record))
    graph = registered.graph()
    totals = summaries(graph, [name])
    includes = [
        {"name": each, "tools": totals[each]["total_tools"] if each in totals else None} for each in record["includes"]
    ]
    servers, includers = server_data(record), registered.includers(name)
    facts = {key: record[key] for key in ("name", "description", "config_path", "created", "updated")}
    facts["description"] = mask(facts["description"])  # an earlier release stored it as it was
    data = {
        **facts,
        "includes": includes,
        "tools": [*map(tool_data, tools)],
        "mcp_servers": servers,
        "agent_skills": record["agent_skills"],
        "referenced_by": includers,
        "capability_summary": totals[name],
    }
    tables = [
        Table(
            ("Skill", "Tools"),
            [(each["name"], "not registered" if each["tools"] is None else each["tools"]) for each in includes],
            "Includes",
        ),
        Table(
            ("Tool", "Source", "Writes", "Checkpoint"),
            [(t.name, t.source, effect(t), t.checkpoint) for t in tools],
            "Direct Tools",
        ),
        Table(
            ("Server", "Transport", "Tools", "Status"), [tuple(server.values()) for server in servers], "MCP Servers"
        ),
        Table(("Skill",), [(each,) for each in includers], "Referenced By"),
    ]
    # Skills may be added in any order, so a broken include is told here and refused only by `tools`.
    data["warnings"] = [str(step) for step in walk(graph, [name]) if isinstance(step, BrokenInclude)]
    return data, [
        labelled(title, facts),
        *(table for table in tables if table.rows),
        capabilities(totals[name]),
        *(Text(warning, "warning") for warning in data["warnings"]),
    ]


def effect(tool: ComposedTool) -> bool | str:
    return "unknown" if tool.writes is None else tool.writes


def capabilities(summary: Mapping[str, int]) -> Fields:
    return labelled("Capability Summary", summary)


def labelled(title: str, facts: Mapping[str, object]) -> Fields:
    return Fields(
        title, [(key.replace("_", " ").capitalize().replace("Mcp", "MCP"), value) for key, value in facts.items()]
    )
