"""Hooks, in settings and in a plugin: every field of every type of handler, under a guard and under another event."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.formats import CASE, JSON, Format, Seen
from conformance.hosts.claude_code import settings
from conformance.hosts.claude_code.control import controlled
from conformance.hosts.claude_code.session import session
from conformance.sandbox import Sandbox

_COMMON = {"if": "Bash(git *)", "timeout": 5, "statusMessage": "Counting", "once": False}
# These are listed and never run, as no tool is called.
_HANDLERS = {
    "command": {
        "command": "true",
        "args": ["bees"],
        "shell": "bash",
        "async": False,
        "asyncRewake": False,
        "onFailure": "continue",
    },
    "prompt": {"prompt": "Is it safe?", "model": "haiku", "continueOnBlock": False},
    "agent": {"prompt": "Is it tested?", "model": "haiku"},
    "http": {
        "url": "http://localhost/hook",
        "headers": {"Hive": "north"},
        "allowedEnvVars": ["HIVE"],
        "onFailure": "continue",
    },
    "mcp_tool": {"server": "ledger", "tool": "record", "input": {"hive": "north"}, "onFailure": "continue"},
}
_EVENTS = ("PreToolUse", "PostToolUse")
_GROUP = {"matcher": "Bash", "hooks": [{"type": kind, **fields, **_COMMON} for kind, fields in _HANDLERS.items()]}
_HOOKS = {event: [_GROUP] for event in _EVENTS}
_PARTS = {
    f"{event} {kind}": f"hooks/{event}/0/hooks/{index}" for event in _EVENTS for index, kind in enumerate(_HANDLERS)
}
_PARKED = json.dumps({"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]})
_SYNTAX = JSON._replace(
    slips={
        **JSON.slips,
        "guard under another key": lambda text: text.replace("{", f'{{"off": {_PARKED},', 1),
        "guard in another key's hooks": lambda text: text.replace("{", f'{{"off": {{"hooks": {_PARKED}}},', 1),
        "miscased guard": lambda text: text.replace("PreToolUse", "preToolUse"),
        "zero timeout": lambda text: text.replace('"timeout": 5', '"timeout": 0', 1),
        "variable for a port": lambda text: text.replace("localhost", "localhost:${PORT}"),
    }
)


PLUGIN = {
    ".claude-plugin/plugin.json": json.dumps({"name": CASE}),
    "skills/bees/SKILL.md": "---\nname: bees\ndescription: Counts bees.\n---\nCount them.\n",
}


def seen_in_plugin(folder: Path, start: dict[str, Any], hooks: set[str]) -> Seen:
    """Add what the session's first event says of the plugin: whether its skill has loaded, and any complaint."""
    complaints = [json.dumps(each) for key in start if key.endswith(("_errors", "_warnings")) for each in start[key]]
    skill = {"skill"} if f"{folder.name}:bees" in start["skills"] else set()
    return Seen(hooks | skill, " ".join(each for each in complaints if folder.name in each))


def _observe_plugins(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    options = [f"--plugin-dir={folder}" for folder in folders]
    with controlled(box, *options) as ask:
        hooks = ask("get_hooks_listing")["hooks"]
    start, seen = session(box, *options), []
    for folder in folders:
        own = {f"{hook['event']} {hook['type']}" for hook in hooks if hook["pluginName"] == f"{folder.name}@inline"}
        seen.append(seen_in_plugin(folder, start, own))
    return seen


FORMATS = (
    Format(
        "settings-hooks",
        settings.PATH,
        {"hooks": _HOOKS, "permissions": {"deny": ["WebFetch"]}},
        settings.observe,
        parts={**_PARTS, "deny rule": "permissions/deny/0"},
        syntax=_SYNTAX,
        batch=2000,
    ),
    Format(
        "plugin-hooks",
        "hooks/hooks.json",
        {"$schema": "hooks.schema.json", "description": "Guards the hive.", "hooks": _HOOKS},
        _observe_plugins,
        parts={**_PARTS, "skill": ""},
        around=PLUGIN,
        syntax=_SYNTAX,
        batch=200,
    ),
)
