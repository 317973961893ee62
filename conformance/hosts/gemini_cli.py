"""Gemini CLI's extensions, agents and commands."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.formats import CASE, COMMON_SLIPS, PAGE, YAML_SLIPS, Format, Host, Seen, Syntax
from conformance.sandbox import Sandbox

_SETTINGS = {
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "privacy": {"usageStatisticsEnabled": False},
    "security": {"auth": {"selectedType": "gemini-api-key"}},
}
_NOWHERE = "http://127.0.0.1:1/"
# An MCP server whose tools tell what it was started with.
_SERVER = r"""#!/bin/sh
tool() { printf '{"name": "%s", "inputSchema": {"type": "object"}}' "$1"; }
got() { case "$2" in "" | *"[object"*) ;; *) printf ', %s' "$(tool "$1")" ;; esac; }
while read -r line; do
  case "$line" in
    *'"initialize"'*) result='{"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
      "serverInfo": {"name": "hive", "version": "1"}}' ;;
    *'"tools/list"'*) result="{\"tools\": [$(tool count), $(tool sting), $(tool swarm)
      $(got argument "$1") $(got variable "$HIVE")]}" ;;
    *) continue ;;
  esac
  id=${line##*'"id":'}
  printf '{"jsonrpc": "2.0", "id": %s, "result": %s}' "${id%%[,\}]*}" "$result" | tr -d '\n'
  echo
done
"""


def _session(box: Sandbox, folders: Sequence[Path], prompt: str = "Hello.") -> list[str]:
    """Start one session with every case in place, and return what the host said of each."""
    for folder in folders:
        if (folder / ".gemini").exists():
            shutil.copytree(folder, box.project, dirs_exist_ok=True)
        else:
            shutil.copytree(folder, box.home / ".gemini/extensions" / folder.name)
    trusted = {str(box.top): "TRUST_FOLDER"}
    box.put({".gemini/settings.json": json.dumps(_SETTINGS), ".gemini/trustedFolders.json": json.dumps(trusted)})
    box.environment |= {
        "GEMINI_API_KEY": "unused",
        "GOOGLE_GEMINI_BASE_URL": box.model.url,
        "GEMINI_CLI_NO_RELAUNCH": "true",
    }
    # Without `--yolo`, a headless session hides the tools that need approval.
    said = box.run("gemini", "--model", "gemini-2.5-pro", "--yolo", "--prompt", prompt).err
    if len(folders) == 1 and not box.model.requests:
        return [said]
    return [" ".join(line for line in said.splitlines() if folder.name in line) for folder in folders]


def _observe_extensions(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    complaints, heard = _session(box, folders), box.model.heard
    return [Seen(_parts_heard(folder.name, heard), said) for folder, said in zip(folders, complaints, strict=True)]


def _parts_heard(case: str, heard: str) -> set[str]:
    signs = {"skill": f"{case}-skill", "context": f"Context of {case}", "server": f"mcp_{case}_count"}
    signs |= {part: f"mcp_{case}_{part}" for part in ("argument", "variable")}
    parts = {part for part, sign in signs.items() if sign in heard}
    if "skill" in parts:
        exclusions = {"exclusion": "sting", "server's exclusion": "swarm"}
        parts |= {part for part, tool in exclusions.items() if f"mcp_{case}_{tool}" not in heard}
    return parts


def _observe_agents(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    complaints, heard = _session(box, folders), box.model.heard
    return [
        Seen({"agent"} if f"{folder.name}-agent" in heard else set(), said)
        for folder, said in zip(folders, complaints, strict=True)
    ]


def _observe_project_agents(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """A project's agent is offered only once the user has agreed to its text."""
    files = [file for folder in folders for file in folder.glob(".gemini/agents/*.md")]
    agreed = {f"{file.stem}-agent": hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    box.put({".gemini/acknowledgments/agents.json": json.dumps({str(box.project): agreed})})
    return _observe_agents(box, folders)


def _observe_commands(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """A session runs only one command, the last. But it reads them all, and names each file that it skips."""
    *complaints, last = _session(box, folders, f"/{folders[-1].name}")
    has_run = f"Prompt of {folders[-1].name}" in box.model.heard
    return [
        *(Seen(set() if said else {"command"}, said) for said in complaints),
        Seen({"command"} if has_run else set(), last),
    ]


def _toml(value: Any) -> str:
    """TOML has no null, so that is written as nothing at all after the `=`."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + "}"
    return "" if value is None else json.dumps(value)


_TOML = Syntax(
    lambda value: "".join(f"{key} = {_toml(inner)}\n" for key, inner in value.items()),
    {
        **COMMON_SLIPS,
        "comment": lambda text: f"# A note.\n{text}",
        "unknown escape": lambda text: text + 'note = "\\d+"\n',
        "repeated key": lambda text: text + text,
        "table": lambda text: f"[command]\n{text}",
    },
)
_SERVER_FIELD = f"mcpServers/{CASE}"
_EXTENSION = Format(
    "extension",
    "gemini-extension.json",
    {
        "name": CASE,
        "version": "1.0.0",
        "description": "Keeps bees.",
        "contextFileName": "CONTEXT.md",
        "mcpServers": {
            CASE: {
                "command": "${extensionPath}/server.sh",
                "args": ["north"],
                "env": {"HIVE": "north"},
                "cwd": "${extensionPath}",
                "timeout": 60000,
                "description": "Counts bees.",
                "excludeTools": ["swarm"],
            }
        },
        "excludeTools": [f"mcp_{CASE}_sting"],
        "migratedTo": _NOWHERE,
        "plan": {"directory": "plans"},
        "settings": [{"name": "Hive", "description": "Which hive.", "envVar": "HIVE_NAME", "sensitive": False}],
        "themes": [{"name": "honey", "type": "custom", "text": {"primary": "#ffcc00"}}],
    },
    _observe_extensions,
    parts={
        "skill": "",
        "context": "contextFileName",
        "server": _SERVER_FIELD,
        "argument": f"{_SERVER_FIELD}/args/0",
        "variable": f"{_SERVER_FIELD}/env/HIVE",
        "server's exclusion": f"{_SERVER_FIELD}/excludeTools/0",
        "exclusion": "excludeTools/0",
    },
    around={
        f"skills/{CASE}-skill/SKILL.md": f"---\nname: {CASE}-skill\ndescription: Counts bees.\n---\n",
        "CONTEXT.md": f"Context of {CASE}.\n",
        "server.sh": _SERVER,
    },
    fixed_words=(f"{_SERVER_FIELD}/command", f"{_SERVER_FIELD}/excludeTools/0", "excludeTools/0"),
    batch=24,
)

_PAGE = PAGE._replace(slips={**PAGE.slips, **YAML_SLIPS})
_IN_EXTENSION = {"gemini-extension.json": json.dumps({"name": CASE, "version": "1.0.0"})}
_ABOUT = {"name": f"{CASE}-agent", "description": "Counts bees.", "display_name": "Counter"}
_LOCAL = {
    **_ABOUT,
    "kind": "local",
    "tools": ["read_file"],
    "model": "inherit",
    "temperature": 0.2,
    "max_turns": 5,
    "timeout_mins": 5,
}
_OAUTH = {
    "type": "oauth",
    **dict.fromkeys(("client_id", "client_secret", "token_param_name"), "hive"),
    **{key: ["hive"] for key in ("scopes", "audiences")},
    **dict.fromkeys(("authorization_url", "token_url", "issuer", "redirect_uri", "registration_url"), _NOWHERE),
}
_AGENTS_SERVER = {
    **dict.fromkeys(("command", "cwd", "tcp", "description"), "hive"),
    **{key: ["hive"] for key in ("args", "include_tools", "exclude_tools")},
    **{key: {"HIVE": "north"} for key in ("env", "headers")},
    **dict.fromkeys(("url", "http_url"), _NOWHERE),
    "type": "http",
    "timeout": 1000,
    "trust": False,
    "auth": _OAUTH,
}
_CARD = {"name": "Counter", "description": "Counts bees.", "url": _NOWHERE, "version": "1.0.0", "skills": []}
_REMOTE = {
    **_ABOUT,
    "kind": "remote",
    "agent_card_json": json.dumps(_CARD),
    "auth": {"type": "apiKey", "key": "unused", "name": "X-Hive"},
}
_AGENT = Format(
    "agent",
    f"agents/{CASE}.md",
    {**_LOCAL, "mcp_servers": {"hive": _AGENTS_SERVER}},
    _observe_agents,
    parts={"agent": ""},
    around=_IN_EXTENSION,
    fixed_words=("name",),
    syntax=_PAGE,
    batch=400,
)
_COMMAND = Format(
    "command",
    f"commands/{CASE}.toml",
    {"description": "Counts bees.", "prompt": f"Prompt of {CASE}."},
    _observe_commands,
    parts={"command": ""},
    around=_IN_EXTENSION,
    syntax=_TOML,
    batch=100,
)
FORMATS = (
    _EXTENSION,
    _AGENT,
    _AGENT._replace(name="remote-agent", sample=_REMOTE),
    _AGENT._replace(
        name="project-agent",
        path=f".gemini/agents/{CASE}.md",
        sample=_LOCAL,
        observe=_observe_project_agents,
        around={},
    ),
    _COMMAND,
    _COMMAND._replace(name="project-command", path=f".gemini/commands/{CASE}.toml", around={}),
)
HOST = Host("gemini-cli", "@google/gemini-cli", "gemini", FORMATS)
