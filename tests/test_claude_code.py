"""The real Claude Code, offline, after skilllint has changed its settings."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import OUTER_ENVIRONMENT

pytestmark = pytest.mark.skipif("CLAUDE_PROGRAM" not in OUTER_ENVIRONMENT, reason="needs Claude Code, and unshare")
FIELDS = """allowed-tools: Bash(touch *)
hooks:
  PostToolUse:
    - matcher: Bash
      hooks: [{type: command, command: touch hooked}]
"""


def sent(prompt, *calls):
    """All the text of the last request."""
    script = Path(__file__).with_name("scripted_model.py")
    command = ["unshare", "-rn", sys.executable, script, OUTER_ENVIRONMENT["CLAUDE_PROGRAM"], prompt, json.dumps(calls)]
    request = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return "\n".join(json.loads(text) for text in re.findall(r'"(?:[^"\\]|\\.)*"', request))


def listing(text):
    return re.search(r"for use with the Skill tool:\n\n(.*?\n)(\n|</system-reminder>)", text, re.DOTALL)[1]


def test_a_skill_that_is_listed_by_name_keeps_its_tools_hooks_and_arguments(world):
    world.skill(world.installed / "hives", "Inspect hive $0.\n", FIELDS, "Plans beehive inspections.")
    world.put({"home/.claude/settings.json": '{"permissions": {"allow": ["Skill(hives)"]}}'})
    touch = "Bash", {"command": "touch allowed"}
    assert len(listing(sent("hello", touch))) == world.ok("budget")["hosts"][0]["characters"]
    assert not (world.project / "allowed").exists()

    promised = world.ok("budget", "--apply")["characters_after"]
    text = sent("plan the beehive inspections", ("Skill", {"skill": "hives", "args": "seven"}), touch)
    assert "- hives\n" in listing(text) and len(listing(text)) == promised
    assert "- hives: Plans beehive inspections." in text and "Inspect hive seven." in text
    assert (world.project / "allowed").exists() and (world.project / "hooked").exists()


def test_a_moved_or_linked_skill_is_reached_without_approval(world):
    world.skill(world.installed / "hives", "Lift the lid.\n")
    world.skill(world.top / "elsewhere/honey", "Spin the frames.\n")
    world.put({"home/.claude/settings.json": '{"allowedMcpServers": [{"serverCommand": ["other"]}]}'})
    world.ok("migrate", "--apply")
    (world.library / "honey").symlink_to(world.top / "elsewhere/honey")
    world.ok("install", "claude-code", "--apply")
    reads = [("Read", {"file_path": f"{world.library}/{name}/SKILL.md"}) for name in ("hives", "honey")]
    text = sent("hello", ("mcp__skilllint__resolve_skill", {"name": "hives"}), *reads)
    assert "skill_md_path" in text and "Lift the lid." in text and "Spin the frames." in text


def test_budget_drops_what_claude_code_drops(world):
    uses = {"daily": (6, 0), "faded": (20, 14), "former": (70, 200), "hidden": (0, 0)}
    records = {}
    for name, (times, days) in uses.items():
        extra = "" if times else "disable-model-invocation: true\n"
        world.skill(world.installed / name, extra=extra, description="z" * 1000)
        records[name] = {"usageCount": times, "lastUsedAt": (time.time() - days * 86_400) * 1000}
    world.put(
        {
            "home/.claude.json": json.dumps({"skillUsage": records}),
            "home/.claude/settings.json": '{"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "8800"}}',
            "home/.claude/commands/hidden.md": "Stands in for the skill.",
        }
    )
    expected, text = world.ok("budget")["hosts"][0], listing(sent("hello"))
    assert expected["dropped"] == ["faded"] and "- faded\n" in text
    assert "- hidden: Stands in" in text and len(text) == expected["characters"]
