"""Which hooks really run: each type of handler on each event that a headless session can raise, and forms of `if`."""

import json
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from conformance.formats import CASE, JSON, Format, Seen
from conformance.hosts.claude_code.hooks import PLUGIN, seen_in_plugin
from conformance.hosts.claude_code.session import session
from conformance.sandbox import Sandbox

_PORT = 8931  # inside the private network namespace
_URL = f"http://127.0.0.1:{_PORT}"
_MARK = f"ran-{CASE}"
_HANDLERS: dict[str, dict[str, Any]] = {
    "command": {"command": f'echo {_MARK} >> "$HOME/hooks.log"'},
    "prompt": {"prompt": f"{_MARK} is asked"},
    "agent": {"prompt": f"{_MARK} is asked"},
    "http": {"url": f"{_URL}/{_MARK}"},
    "mcp_tool": {"server": "ledger", "tool": "record", "input": {"mark": _MARK}},
}
_EVENTS = """CwdChanged InstructionsLoaded MessageDisplay PermissionRequest PostCompact PostToolBatch PostToolUse
    PostToolUseFailure PreCompact PreSkillShellCommand PreToolUse SessionEnd SessionStart Setup Stop SubagentStart
    SubagentStop UserPromptExpansion UserPromptSubmit""".split()
_CONDITIONS = (
    *("", "Bash", "Bash()", "Bash(*)", "Bash(echo:*)", "bash", "bash(echo *)", "Bash(echo *", "echo *", "Bash|Edit"),
    *(f"Bash(echo *){joint}Bash(ls *)" for joint in ("|", " || ", ", ", " ", " or ", " && ")),
    *("Edit|Bash(echo *)", "!Bash(ls *)", "tool_input.command matches 'echo'"),
)
_MCP_RESULTS = {
    "initialize": {
        "protocolVersion": "2025-03-26",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "ledger", "version": "1"},
    },
    "tools/list": {"tools": [{"name": "record", "inputSchema": {"type": "object"}}]},
    "tools/call": {"content": []},
}


class _Receiver(ThreadingHTTPServer):
    """Takes the calls of `http` hooks, and is the MCP server for those of type `mcp_tool`."""

    heard = ""


class _Handler(BaseHTTPRequestHandler):
    server: _Receiver

    def do_POST(self) -> None:
        call = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.heard += f"{self.path} {call.get('params')}\n"
        answer = (
            {"jsonrpc": "2.0", "id": call["id"], "result": _MCP_RESULTS.get(call["method"], {})} if "id" in call else {}
        )
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def _raise_events(box: Sandbox, folders: Sequence[Path]) -> dict[str, Any]:
    """Return the first event of the session."""
    box.put(
        {
            ".claude/CLAUDE.md": "Mind the bees.\n",
            ".claude/commands/greet.md": "---\nallowed-tools: Bash(echo *)\n---\n!`echo hello`\n",
            "servers.json": json.dumps({"mcpServers": {"ledger": {"type": "http", "url": f"{_URL}/mcp"}}}),
        }
    )
    (box.project / "hive").mkdir()
    options = [f"--mcp-config={box.home}/servers.json", "--permission-mode=default"]
    options += [f"--plugin-dir={folder}" for folder in folders]
    box.model.is_caller = lambda request: any(
        tool["name"] == "Agent" for tool in request["tools"]
    )  # not a hook's agent
    box.model.calls = [
        ("Bash", {"command": "echo hello"}),
        ("Bash", {"command": "cd hive"}),
        ("Read", {"file_path": "missing"}),
        ("Write", {"file_path": "refused", "content": ""}),
        ("Agent", {"description": "Count", "prompt": "Count.", "run_in_background": False}),
    ]
    start = session(box, *options, "--init")
    for command in ("/greet", "/compact"):
        box.run("claude", "--print", command, "--continue", *options)
    return start


def _observe(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    box.put({"hooks.log": ""})
    with _Receiver(("127.0.0.1", _PORT), _Handler) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        start = _raise_events(box, folders)
        receiver.shutdown()
    # The report of a hook that failed also quotes its prompt, but in brackets.
    asked = " ".join(re.findall(r"(?<!\[)ran-\w+ is asked", box.model.heard))
    marks = (box.home / "hooks.log").read_text() + receiver.heard + asked
    return [seen_in_plugin(each, start, {"hook"} if f"ran-{each.name}" in marks else set()) for each in folders]


def _hooks(event: str, kind: str, fields: Mapping[str, str] = {}) -> dict[str, Any]:
    return {"hooks": {event: [{"hooks": [{"type": kind, **_HANDLERS[kind], **fields}]}]}}


def _instead(event: str, kind: str, fields: Mapping[str, str] = {}) -> Callable[[str], str]:
    return lambda _: JSON.write(_hooks(event, kind, fields))


_SLIPS = {
    **{f"{kind} on {event}": _instead(event, kind) for event in _EVENTS for kind in _HANDLERS},
    **{
        f"if on {event}": _instead(event, "command", {"if": "Bash(echo *)"})
        for event in ("PostToolBatch", "PostToolUse", "PreSkillShellCommand", "PreToolUse", "Stop")
    },
    **{f"if `{rule}`": _instead("PreToolUse", "command", {"if": rule}) for rule in _CONDITIONS},
}
FORMATS = (
    Format(
        "hook-runs",
        "hooks/hooks.json",
        _hooks("PreToolUse", "command"),
        _observe,
        parts={"hook": "hooks/PreToolUse/0/hooks/0", "skill": ""},
        around=PLUGIN,
        fixed_words=("hooks/PreToolUse/0/hooks/0/command",),
        syntax=JSON._replace(slips=_SLIPS),
        batch=200,
    ),
)
