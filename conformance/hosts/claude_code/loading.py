"""Seeing what Claude Code loads from plugins, marketplaces and files of servers. No server is ever started."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from conformance.formats import Seen
from conformance.hosts.claude_code.session import session
from conformance.sandbox import Sandbox

# The plugin that samples depend on.
BASE_PLUGIN = "hive-base"
SERVER_TYPES = ("stdio", "http", "sse", "ws")


def load_plugins(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    box.put({"base/.claude-plugin/plugin.json": json.dumps({"name": BASE_PLUGIN, "version": "1.0.0"})})
    return _load(box, folders, box.project, [f"--plugin-dir={folder}" for folder in (box.home / "base", *folders)])


def load_projects(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """The host reads `.mcp.json` in every folder above its own, so one session can load many."""
    deepest = box.project
    for folder in folders:
        deepest /= "in"
        folder.rename(deepest)
    box.put({".claude/settings.json": json.dumps({"enableAllProjectMcpServers": True})})
    return _load(box, folders, deepest, [])


def load_marketplaces(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """Only the entry that is named as its marketplace is enabled. The others are listed, and never fetched."""
    known = {folder.name: {"source": {"source": "directory", "path": str(folder)}} for folder in folders}
    settings = {"extraKnownMarketplaces": known, "enabledPlugins": {f"{name}@{name}": True for name in known}}
    box.put({".claude/settings.json": json.dumps(settings)})
    box.environment["CLAUDE_CODE_SYNC_PLUGIN_INSTALL"] = "1"  # or the session may end before all are added
    seen = dict(zip(known, _load(box, folders, box.project, []), strict=True))
    for entry in json.loads(box.run("claude", "plugin", "list", "--available", "--json").out)["available"]:
        if isinstance(entry["source"], dict) and entry["marketplaceName"] in seen:
            source, answer = entry["source"], seen[entry["marketplaceName"]]
            if source["source"] == "unsupported":
                seen[entry["marketplaceName"]] = answer._replace(complaint=source.get("error", "Unsupported source."))
            else:
                answer.loaded.add(entry["name"])
    return list(seen.values())


def _load(box: Sandbox, folders: Sequence[Path], cwd: Path, options: list[str]) -> list[Seen]:
    """A part is a thing named `CASE-PART`. Language servers, and some complaints, are only in the debug log."""
    log_file = box.top / "debug.log"
    start = session(box, *options, f"--debug-file={log_file}", cwd=cwd, project=_servers_disabled(folders))
    log = log_file.read_text()
    names = [*start["skills"], *start["slash_commands"], *start["agents"]]
    names += [server["name"] for server in start["mcp_servers"]]
    names += [f"{plugin}-lsp" for plugin in re.findall(r"Loaded \d+ LSP server\(s\) from plugin: (\S+)", log)]
    complaints = [json.dumps(each) for key in start if key.endswith(("_errors", "_warnings")) for each in start[key]]
    complaints += re.findall(r"\[(?:WARN|ERROR)\] (.*)", log)
    return [
        Seen(_parts(folder.name, names), " ".join(each for each in complaints if folder.name in each))
        for folder in folders
    ]


def _servers_disabled(folders: Sequence[Path]) -> dict[str, Any]:
    """A server that the user has turned off is still read and listed."""
    servers = [(folder.name, f"{folder.name}-{kind}") for folder in folders for kind in SERVER_TYPES]
    return {"disabledMcpServers": [name for case, own in servers for name in (own, f"plugin:{case}:{own}")]}


def _parts(case: str, names: Iterable[str]) -> set[str]:
    return {name.rpartition(f"{case}-")[2] for name in names if f"{case}-" in name}
