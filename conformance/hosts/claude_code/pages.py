"""Agents and commands, of a project and of a plugin. One session starts each in turn."""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.formats import CASE, PAGE, Format, Seen
from conformance.hosts.claude_code.control import controlled
from conformance.hosts.claude_code.hooks import PLUGIN
from conformance.hosts.claude_code.session import session
from conformance.sandbox import Sandbox

_DESCRIPTION = f"Counts the bees of {CASE}."
_HANDLER = {"type": "command", "command": f'echo {CASE} >> "$HOME/hooks.log"'}
_HOOKS = {"Stop": [{"hooks": [_HANDLER]}]}


def _install(box: Sandbox, folders: Sequence[Path]) -> list[str]:
    """Gather the projects' files in one project, and return the options that load the plugins."""
    for folder in folders:
        if (folder / ".claude").exists():
            shutil.copytree(folder / ".claude", box.project / ".claude", dirs_exist_ok=True)
    return [f"--plugin-dir={folder}" for folder in folders if (folder / ".claude-plugin").exists()]


def _call(box: Sandbox, options: list[str], calls: list[tuple[str, dict[str, Any]]]) -> dict[str, Any]:
    box.model.is_caller = lambda request: "Hello." in json.dumps(request["messages"][0])
    box.model.calls = calls
    return session(box, "--allowedTools=Agent,Skill", *options)


def _request_with(box: Sandbox, *texts: str) -> dict[str, Any]:
    """Find the first request in which one of the user's messages holds all these texts."""
    for request in box.model.requests:
        latest = json.dumps([each for each in request["messages"] if each["role"] == "user"][-1])
        if all(text in latest for text in texts):
            return request
    return {"model": "", "messages": [{}]}


def _seen(parts: dict[str, object]) -> Seen:
    return Seen({part for part, is_there in parts.items() if is_there})


def _observe_agents(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    options = _install(box, folders)
    with controlled(box, *options) as ask:
        listed = ask("initialize")["agents"]
    agents = [next((each for each in listed if folder.name in each["name"]), {}) for folder in folders]
    tasks = [{"subagent_type": each["name"], "prompt": f"Task of {each['name']}."} for each in agents if each]
    box.put({"hooks.log": "", ".gitconfig": "[user]\nname = Keeper\nemail = keeper@example.com\n"})
    box.run("sh", "-c", "git init && git commit --allow-empty -m Start")  # `isolation` needs a commit
    _call(box, options, [("Agent", {**task, "description": "Count", "run_in_background": False}) for task in tasks])
    seen = []
    for folder, agent in zip(folders, agents, strict=True):
        request = _request_with(box, f"Task of {agent.get('name')}.")
        tools = {tool["name"] for tool in request.get("tools", ())}
        parts = {
            "agent": request["model"],
            "description": agent and not agent["description"].startswith("Agent from"),
            "model": "haiku" in request["model"],
            "tools": "Bash" in tools and "Skill" not in tools,
            "disallowed tools": request["model"] and "Write" not in tools,  # which `memory` would grant
            "skill": "Count them." in json.dumps(request["messages"]),
            "hook": folder.name in (box.home / "hooks.log").read_text(),
        }
        seen.append(_seen(parts))
    return seen


def _observe_commands(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    box.environment["SLASH_COMMAND_TOOL_CHAR_BUDGET"] = "1000000"  # so that no description is cut from the listing
    options = _install(box, folders)
    names = [f"{folder.name}:{folder.name}" if options else folder.name for folder in folders]
    start = _call(box, options, [("Skill", {"skill": name, "args": f"hive-{name}"}) for name in names])
    listing, seen = json.dumps(box.model.requests[0]), []
    for name in names:
        line = re.search(rf"\\n- {name}\b(.*?)\\n", listing)
        request = _request_with(box, "Count the bees.", f"hive-{name}")
        parts = {
            "command": name in start["slash_commands"],
            "listing": line,
            "when to use": line and "When asked" in line[1],
            "fork": request["model"] and not box.model.is_caller(request),
            "model": "sonnet" in request["model"],
            "effort": request.get("output_config", {}).get("effort") == "low",
        }
        seen.append(_seen(parts))
    return seen


_AGENT = {
    "name": CASE,
    "description": _DESCRIPTION,
    "tools": ["Bash"],
    "disallowedTools": ["Write"],
    "model": "haiku",
    "effort": "low",
    "maxTurns": 5,
    "skills": ["bees"],
    "memory": "local",
    "background": False,
    "isolation": "worktree",
    "color": "yellow",
    "initialPrompt": "Count.",
}
_AGENT_PARTS = {
    "agent": "",
    "description": "",
    "model": "model",
    "tools": "tools/0",
    "disallowed tools": "disallowedTools/0",
    "skill": "skills/0",
}
_AGENT_WORDS = ("name", "description", "model", "skills/0")
_COMMAND = {
    "description": _DESCRIPTION,
    "when_to_use": "When asked about bees.",
    "argument-hint": "HIVE",
    "arguments": ["hive"],
    "allowed-tools": ["Read"],
    "disallowed-tools": ["Write"],
    "disable-model-invocation": False,
    "user-invocable": True,
    "model": "sonnet",
    "effort": "low",
    "context": "fork",
    "agent": "Explore",
    "shell": "bash",
}
_COMMAND_PARTS = {
    "command": "",
    "listing": "",
    "when to use": "when_to_use",
    "fork": "context",
    "model": "model",
    "effort": "effort",
}

FORMATS = (
    Format(
        "project-agent",
        f".claude/agents/{CASE}.md",
        {**_AGENT, "permissionMode": "plan", "mcpServers": ["ledger"], "hooks": _HOOKS},
        _observe_agents,
        {**_AGENT_PARTS, "hook": "hooks/Stop/0/hooks/0"},
        {".claude/skills/bees/SKILL.md": PLUGIN["skills/bees/SKILL.md"]},
        (*_AGENT_WORDS, "hooks/Stop/0/hooks/0/command"),
        PAGE,
        batch=200,
    ),
    Format(
        "plugin-agent",
        f"agents/{CASE}.md",
        _AGENT,
        _observe_agents,
        _AGENT_PARTS,
        PLUGIN,
        _AGENT_WORDS,
        PAGE,
        batch=200,
    ),
    Format(
        "project-command",
        f".claude/commands/{CASE}.md",
        _COMMAND,
        _observe_commands,
        _COMMAND_PARTS,
        fixed_words=("model", "when_to_use"),
        syntax=PAGE,
        batch=200,
    ),
    Format(
        "plugin-command",
        f"commands/{CASE}.md",
        _COMMAND,
        _observe_commands,
        _COMMAND_PARTS,
        PLUGIN,
        fixed_words=("model", "when_to_use"),
        syntax=PAGE,
        batch=200,
    ),
)
