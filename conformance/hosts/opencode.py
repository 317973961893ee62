"""OpenCode's agents and commands. It is slow to start, so one server is asked about every project."""

import json
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from conformance.formats import CASE, PAGE, YAML_SLIPS, Format, Host, Seen
from conformance.sandbox import TIMEOUT_SECONDS, Sandbox

_CONFIGURATION = {"autoupdate": False, "share": "disabled", "snapshot": False, "enabled_providers": []}
_TURNED_OFF = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")


def _listed(box: Sandbox, folders: Sequence[Path], what: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Yield each project's agent or command as the server lists it, and the server's complaint."""
    box.environment |= {f"OPENCODE_DISABLE_{each}": "1" for each in _TURNED_OFF}
    box.environment |= {"OPENCODE_CONFIG_CONTENT": json.dumps(_CONFIGURATION), "npm_config_offline": "true"}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with box.serve("opencode", "serve", "--port", str(port), log=box.top / "log"):
        _wait_for(port)
        for folder in folders:
            connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
            connection.request("GET", f"/{what}?{urlencode({'directory': folder})}")
            answer = json.load(connection.getresponse())
            connection.close()
            if isinstance(answer, list):
                yield next((each for each in answer if folder.name in json.dumps(each["name"])), {}), ""
            else:
                yield {}, json.dumps(answer)


def _wait_for(port: int) -> None:
    for _ in range(TIMEOUT_SECONDS):
        with suppress(OSError):
            connection = HTTPConnection("127.0.0.1", port, timeout=2)
            connection.request("GET", "/global/health")
            connection.getresponse()
            connection.close()
            return
        time.sleep(1)
    raise RuntimeError("OpenCode's server did not start.")


def _observe_agents(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    seen = []
    for agent, complaint in _listed(box, folders, "agent"):
        has_rule = any(rule["pattern"] == "rm *" for rule in agent.get("permission", ()))
        parts = {"agent": agent, "description": agent.get("description"), "permission": has_rule}
        seen.append(Seen({part for part, is_there in parts.items() if is_there}, complaint))
    return seen


def _observe_commands(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    return [
        Seen({"command", *(key for key, value in command.items() if value is not None)} if command else set(), said)
        for command, said in _listed(box, folders, "command")
    ]


# A page needs no frontmatter, so to have none is to leave out every field, and is no slip.
_PAGE = PAGE._replace(slips={name: slip for name, slip in PAGE.slips.items() if name != "no frontmatter"} | YAML_SLIPS)
_AGENT = Format(
    "agent",
    f".opencode/agents/{CASE}.md",
    {
        "description": f"Counts the bees of {CASE}.",
        "mode": "subagent",
        "model": "acme/small",
        "variant": "high",
        "prompt": "Count.",
        "temperature": 0.2,
        "top_p": 0.9,
        "steps": 5,
        "maxSteps": 5,
        "hidden": False,
        "disable": False,
        "color": "#ffcc00",
        "options": {"effort": "low"},
        "tools": {"write": False},
        "permission": {"edit": "deny", "webfetch": "ask", "bash": {"rm *": "deny"}},
    },
    _observe_agents,
    parts={"agent": "", "description": "description", "permission": "permission/bash/rm *"},
    syntax=_PAGE,
    batch=50,
)
_COMMAND = Format(
    "command",
    f".opencode/commands/{CASE}.md",
    {"description": f"Counts {CASE}.", "agent": "build", "model": "acme/small", "variant": "high", "subtask": True},
    _observe_commands,
    parts={"command": "", **{key: key for key in ("description", "agent", "model", "subtask")}},
    syntax=_PAGE,
    batch=50,
)
HOST = Host("opencode", "opencode-ai", "opencode", (_AGENT, _COMMAND))
