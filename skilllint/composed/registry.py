"""The composed skills that the user has registered: one JSON file each.

A record holds the definition, less how to start its servers. That may hold secrets, so it is read from
the user's file when it is needed, and the record keeps only a digest to show that it has not changed.
"""

import json
import time
from collections.abc import Iterator
from typing import Any

from skilllint.changes.stored import read_stored, write_stored
from skilllint.composed.flatten import ComposedSkill, ComposedTool
from skilllint.model.errors import Refusal
from skilllint.model.machine import Machine
from skilllint.model.spelling import did_you_mean
from skilllint.model.tree import Tree
from skilllint.parse.masking import mask

Registration = dict[str, Any]

# Whether each built-in tool writes, and whether that can be checkpointed. The effects of any other,
# `shell_execute` among them, are unknown.
BUILT_IN_TOOLS = {
    **dict.fromkeys(("read_file", "list_directory", "search_files", "file_info"), (False, False)),
    **dict.fromkeys(("git_status", "git_diff", "git_log", "git_blame"), (False, False)),
    **dict.fromkeys(("write_file", "edit_file", "delete_file", "move_file", "copy_file"), (True, True)),
}


class ComposedRegistry:
    def __init__(self, tree: Tree, machine: Machine) -> None:
        self._tree = tree
        self._folder = f"{machine.state}/registry"
        files = [name for name in sorted(tree.listing(self._folder)) if name.endswith(".json")]
        stored = (read_stored(tree, f"{self._folder}/{name}", name=str, servers=dict, tools=list) for name in files)
        self.records: dict[str, Registration] = {record["name"]: record for record in stored if record}

    def require(self, name: str) -> Registration:
        if name not in self.records:
            raise Refusal(f"No composed skill named `{name}` is registered.{did_you_mean(name, self.records)}")
        return self.records[name]

    def graph(self) -> dict[str, ComposedSkill]:
        return {
            name: ComposedSkill(record["includes"], list(direct_tools(record))) for name, record in self.records.items()
        }

    def includers(self, name: str) -> list[str]:
        return [other for other, record in self.records.items() if name in record["includes"]]

    def save(self, record: Registration) -> None:
        self.records[record["name"]] = record
        write_stored(self._tree, self._file(record["name"]), record)

    def remove(self, name: str) -> None:
        del self.records[name]
        self._tree.write(self._file(name), None)

    def _file(self, name: str) -> str:
        return f"{self._folder}/{name.replace('/', '+')}.json"


def new_record(definition: dict[str, Any], path: str, old: Registration | None = None) -> Registration:
    """What an earlier record learned from a server is kept, if it is the same server."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    servers = {}
    for server in definition.get("mcp_servers", ()):
        fresh = {
            "transport": server.get("transport", "stdio"),
            "digest": digest(server),
            "status": "not refreshed",
            "tools": None,
        }
        earlier = old["servers"].get(server["name"]) if old else None
        known = earlier if earlier and earlier["digest"] == fresh["digest"] else fresh
        servers[server["name"]] = {**known, "tool_filter": server.get("tool_filter", {})}
    flags = ("name", "writes", "checkpoint")
    return {
        "name": definition["name"],
        "description": mask(definition.get("description", "")),
        "config_path": path,
        "created": old["created"] if old else now,
        "updated": now,
        "includes": list(dict.fromkeys(include["name"] for include in definition.get("includes", ()))),
        "tools": [{key: tool[key] for key in flags if key in tool} for tool in definition.get("tools", ())],
        "agent_skills": {skill["name"]: None for skill in definition.get("agent_skills", ())},
        "servers": servers,
    }


def digest(server: dict[str, Any]) -> str:
    launch = {key: value for key, value in server.items() if key != "tool_filter"}
    import hashlib  # it is slow to load, and `doctor` reads the registry on every run

    return hashlib.sha256(json.dumps(launch, sort_keys=True).encode()).hexdigest()


def direct_tools(record: Registration) -> Iterator[ComposedTool]:
    skill = record["name"]
    for tool in record["tools"]:
        kind, _, name = tool["name"].partition("/")
        if kind == "builtin":
            writes, checkpoint = BUILT_IN_TOOLS.get(name, (None, False))
            # A file may say that a built-in tool writes, but cannot declare it harmless.
            yield ComposedTool(
                tool["name"], kind, skill, tool.get("writes") or writes, tool.get("checkpoint", checkpoint)
            )
        else:
            yield ComposedTool(tool["name"], "inline", skill, tool.get("writes"), tool.get("checkpoint", False))
    for server_name, server in record["servers"].items():
        for name, writes in server_tools(server).items():
            yield ComposedTool(f"{server_name}/{name}", "mcp", skill, writes)
    for name in record["agent_skills"]:
        yield ComposedTool(f"agent_skill/{name}", "agent_skill", skill)


def server_tools(server: dict[str, Any]) -> dict[str, bool | None]:
    """Return the tools that pass the filter. Until the server has been asked, they are those that the filter names."""
    include, exclude = server["tool_filter"].get("include"), server["tool_filter"].get("exclude", ())
    offered = dict.fromkeys(include or ()) if server["tools"] is None else server["tools"]
    return {
        name: writes for name, writes in offered.items() if (include is None or name in include) and name not in exclude
    }
