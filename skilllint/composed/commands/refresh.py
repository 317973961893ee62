from dataclasses import dataclass
from typing import Any

from skilllint.api import Plan, Refusal, Result, Table, Text, UsageError, Workspace, option
from skilllint.composed.flatten import BrokenInclude, summaries, walk
from skilllint.composed.registry import ComposedRegistry, Registration, digest, new_record
from skilllint.composed.views import capabilities, find_agent_skills, labelled, load_definition, server_data
from skilllint.model.paths import parent
from skilllint.model.view import Block


def timeout_option() -> Any:
    return option(30, "How long each server may take (default: 30).", metavar="SECONDS")


@dataclass
class Params:
    """Reads the skill's file again, finds its SKILL.md skills, and starts its MCP servers to list their tools.

    Examples:
    skilllint refresh local/git-github
    skilllint refresh --all --timeout 10
    """

    name: str | None = option(None, "The composed skill.", positional=True)
    all: bool = option(False, "Refresh every registered skill.")
    timeout: int = timeout_option()


def run(params: Params, workspace: Workspace) -> Result:
    if bool(params.name) == params.all:
        raise UsageError("Give either the name of a skill or --all.")
    registered = ComposedRegistry(workspace.tree, workspace.machine)
    names = [registered.require(params.name)["name"]] if params.name else list(registered.records)
    errors = refresh(workspace, registered, names, params.timeout)
    graph = registered.graph()
    for step in walk(graph, names):
        if isinstance(step, BrokenInclude):
            errors[params.name or step.path[0]].append(str(step))
    totals = summaries(graph, names)
    skills = [
        {
            "name": name,
            "status": "error" if errors[name] else "ok",
            "total_tools": totals[name]["total_tools"],
            "includes": len(graph[name].includes),
            "mcp_servers": server_data(registered.records[name]),
            "agent_skills": len(registered.records[name]["agent_skills"]),
            "capability_summary": totals[name],
        }
        for name in names
    ]
    listed = [error for name in names for error in errors[name]]
    data = {"refreshed": len(names), "agent_skills_refreshed": True, "skills": skills, "errors": listed}
    view = [*_view(skills, single=bool(params.name)), *(Text(error, "error") for error in listed)]
    return Result(
        data, view, ok=not listed, plan=Plan.staged(f"refresh {params.name or '--all'}", workspace.tree), apply=True
    )


def refresh(workspace: Workspace, registered: ComposedRegistry, names: list[str], seconds: int) -> dict[str, list[str]]:
    """Stage new records for these skills, and return the errors of each."""
    errors: dict[str, list[str]] = {name: [] for name in names}
    records: dict[str, Registration] = {}
    servers: list[tuple[Registration, dict[str, Any]]] = []
    for name in names:
        try:
            records[name], declared = _reread(workspace, registered.records[name])
            servers += [(records[name], server) for server in declared]
        except Refusal as refusal:
            errors[name].append(f"{name}: {refusal}")
    for name, message in find_agent_skills(workspace, records.values()):
        errors[name].append(message)
    if servers:
        from skilllint.composed.servers import DeclaredServer, ask_all

        declared_servers = [DeclaredServer(server, parent(record["config_path"])) for record, server in servers]
        replies = ask_all(declared_servers, workspace.machine.environment, seconds)
        for (record, server), reply in zip(servers, replies, strict=True):
            # A server that fails keeps the tools that it last had.
            news = {"status": "error"} if reply.error else {"status": "ok", "tools": reply.tools}
            record["servers"][server["name"]] |= news
            if reply.error:
                errors[record["name"]].append(f"{record['name']}: the server `{server['name']}` failed. {reply.error}")
    for name, record in records.items():
        old = registered.records[name]
        if any(value != old.get(key) for key, value in record.items() if key != "updated"):
            registered.save(record)
    return errors


def _reread(workspace: Workspace, old: Registration) -> tuple[Registration, list[dict[str, Any]]]:
    """Registering a skill is consent to run its servers as they were then, and no others."""
    path = old["config_path"]
    definition = load_definition(workspace, path)
    servers = definition.get("mcp_servers", [])
    approved = {server["digest"] for server in old["servers"].values()}
    if definition["name"] != old["name"] or not approved.issuperset(map(digest, servers)):
        command = f"skilllint add --update --config {workspace.machine.shown(path)}"
        raise Refusal(f"Its name or its servers have changed. Read the file, then run `{command}`.")
    return new_record(definition, path, old), servers


def _view(skills: list[dict[str, Any]], single: bool) -> list[Block]:
    if single:
        facts = {**skills[0], "mcp_servers": [f"{s['name']} ({s['status']})" for s in skills[0]["mcp_servers"]] or 0}
        return [
            labelled("Skill Refreshed", {k: v for k, v in facts.items() if k != "capability_summary"}),
            capabilities(facts["capability_summary"]),
        ]
    rows = [
        (s["name"], s["total_tools"], s["includes"], len(s["mcp_servers"]), "✓" if s["status"] == "ok" else "✗")
        for s in skills
    ]
    return [Table(("Name", "Tools", "Includes", "MCP", "Status"), rows) if rows else Text("No skills are registered.")]
