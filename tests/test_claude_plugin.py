"""The plugin in integrations/claude-code, and this repository as its marketplace."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import OUTER_ENVIRONMENT, REPOSITORY
from test_claude_code import pytestmark as needs_claude_code
from test_claude_code import sent

from skilllint import __version__

PLUGIN = REPOSITORY / "integrations/claude-code"
TOOL = "mcp__plugin_skilllint_skilllint__"


def claude(*arguments):
    command = ["unshare", "-rn", OUTER_ENVIRONMENT["CLAUDE_PROGRAM"], *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def installed(world):
    allowed = ["Edit", "Write", "Skill", "mcp__plugin_skilllint_skilllint"]
    world.put({"home/.claude/settings.json": json.dumps({"permissions": {"allow": allowed}})})
    claude("plugin", "marketplace", "add", REPOSITORY)
    claude("plugin", "install", "skilllint@skilllint")


def faulty_edits(world):
    """Return the calls that add a fault to a skill that has one already, and then make a harmless edit."""
    folder = world.project / "skills/report"  # an edit in .claude always needs approval
    file = str(world.skill(folder, "Read [this](references/old.md).\n\nFirst.\n\nLast.\n") / "SKILL.md")
    return [
        ("Read", {"file_path": file}),
        ("Edit", {"file_path": file, "old_string": "First.", "new_string": "Read [that](references/new.md)."}),
        ("Edit", {"file_path": file, "old_string": "Last.\n", "new_string": ""}),
    ]


def findings(text):
    return re.findall(r"(?:warning|error)\[(\w+)\][^`]*`([^`]+)`", text)


def test_its_version_is_the_packages():
    assert json.loads((PLUGIN / ".claude-plugin/plugin.json").read_text())["version"] == __version__


def test_skilllint_passes_it(world):
    report = world.ok("check", "--strict", PLUGIN, REPOSITORY / ".claude-plugin")
    assert (report["summary"]["skills"], report["diagnostics"]) == (1, [])


def test_the_steps_of_review_lead_to_a_strict_repository(world):
    steps = (PLUGIN / "skills/review/SKILL.md").read_text()
    lenient, strict, after_settings, record = (each.split() for each in re.findall(r"`skilllint (--[^`]+)`", steps))
    body = "Use the `name-of-a-skill` skill.\n\nUse the `other-plugin:draw` skill.\n\nSee `docs/rates.md`.\n"
    file = world.skill("report", body) / "SKILL.md"
    assert findings(world.run(*lenient).out) == []
    doubts = [text for _, text in findings(world.run(*strict).out)]
    assert {"name-of-a-skill", "docs/rates.md"} <= set(doubts)

    (world.project / "skilllint.toml").write_text(re.search(r"(?s)```toml\n(.*?)```", steps)[1])
    assert findings(world.run(*after_settings).out) == [("missing_local_file", "docs/rates.md")]
    assert world.run(*record).code == world.run().code == 0
    file.write_text(file.read_text() + "\nUse the `sales-map` skill.\n")
    assert [rule for rule, _ in world.problems()] == ["missing_skill_ref"]


@needs_claude_code
@pytest.mark.parametrize("folder", [REPOSITORY, PLUGIN], ids=["marketplace", "plugin"])
def test_claude_code_validates_it(folder):
    claude("plugin", "validate", "--strict", folder)


@needs_claude_code
@pytest.mark.parametrize("has_the_hook_too", [False, True])
def test_a_faulty_edit_gets_exactly_one_finding(world, installed, has_the_hook_too):
    if has_the_hook_too:
        world.ok("install", "hook", "--apply")
    text = sent("hello", *faulty_edits(world))
    assert findings(text) == [("missing_local_file", "references/new.md")] and text.count("PostToolUse:Edit") == 1
    assert "not installed" not in text


@needs_claude_code
def test_the_model_reaches_the_tools_and_the_skill(world, installed):
    file = world.skill("report", description="Use when: asked.") / "SKILL.md"
    [rule] = (each["rule"] for each in world.json()["diagnostics"])
    calls = [(f"{TOOL}lint", {}), (f"{TOOL}fix", {}), (f"{TOOL}resolve_skill", {"name": "report"})]
    text = sent("hello", *calls, (f"{TOOL}list_skills", {}), ("Skill", {"skill": "skilllint:review"}))
    assert "tool_use_error" not in text and '"Use when: asked."' in file.read_text()
    assert f'"{rule}"' in text and "skill_md_path" in text and "Record the rest." in text


@needs_claude_code
@pytest.mark.parametrize(
    "namesake", [None, "#!/bin/sh\necho 'No such command: hook' >&2\nexit 2\n"], ids=["none", "other"]
)
def test_without_skilllint_it_says_so_once_and_blocks_nothing(world, installed, monkeypatch, namesake):
    folders = [each for each in os.environ["PATH"].split(os.pathsep) if not shutil.which("skilllint", path=each)]
    monkeypatch.setenv("PATH", os.pathsep.join([str(world.top / "bin"), *folders]))
    if namesake:
        world.put({"bin/skilllint": namesake})
        (world.top / "bin/skilllint").chmod(0o755)
    calls = faulty_edits(world)
    text = sent("hello", *calls)
    assert text.count("skilllint is not installed") == 1 and "pipx install" in text
    assert "PostToolUse:Edit" not in text and "new.md" in Path(calls[0][1]["file_path"]).read_text()
    assert "skilllint is not installed" not in sent("hello")
