"""`native-skills` and `install`, which edit JSON files that belong to a host."""

import json
import os
import shlex
import sys

import pytest
from conftest import PROGRAM

from skilllint.context.setup.hook_entries import own_command

SETTINGS = '{\r\n\t"price": 1.10,\r\n\t"skillOverrides": {"charts": "off", "fx": "on"},\r\n\t"name": "\\u00e9"\r\n}'

DESKTOP_SETTINGS = {"win32": "AppData/Roaming", "darwin": "Library/Application Support"}.get(sys.platform, ".config")


@pytest.fixture
def settings(world):
    for name in ("fx", "charts", "notes"):
        world.skill(world.installed / name)
    path = world.home / ".claude/settings.json"
    path.write_bytes(SETTINGS.encode())
    return path


def test_enabling_twice_and_restoring_gives_back_every_byte(world, settings):
    world.ok("native-skills", "enable")
    assert "No skill's description is affected." in world.run("native-skills", "enable").out
    enabled = json.loads(settings.read_bytes())
    assert (enabled["skillListingBudgetFraction"], len(enabled["hooks"]["UserPromptSubmit"])) == (0.0001, 1)
    world.ok("native-skills", "restore")
    assert settings.read_bytes() == SETTINGS.encode()


THEIR_GROUP = r'{"hooks" :[ {"command": "echo \u00e9\/\ud800", "timeout": 1.50e1} ]}'
LAYOUTS = [
    f'{{\n    "hooks": {{\n        "SessionStart": [\n            {THEIR_GROUP}\n        ]\n    }}\n}}\n',
    f'\ufeff{{"hooks":{{"UserPromptSubmit":[{THEIR_GROUP} , {THEIR_GROUP}],"PostToolUse":[{THEIR_GROUP}]}}}}',
    '{ "hooks": { }\n, "skillListingBudgetFraction": 2.0E-2\n, "model": "a"\n}\n\n',
    '{"hooks": {"SessionStart": [ ], "PostToolUse": []}, "skillListingBudgetFraction": null}',
    '{"hooks": {"Stop": []}, "hooks": null}',
    r'{"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "\u0039\ud800"}}',
    "{\n}",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_any_layout_comes_back_from_a_restore(world, settings, text):
    settings.write_bytes(text.encode())
    world.ok("budget", "--apply")
    enabled = settings.read_bytes().decode()
    assert (enabled.count("hook prompt"), enabled.count(THEIR_GROUP)) == (2, text.count(THEIR_GROUP))
    world.ok("native-skills", "restore")
    assert settings.read_bytes() == text.encode()


@pytest.mark.parametrize("text", LAYOUTS)
def test_any_layout_comes_back_from_an_undo_after_the_file_has_changed(world, settings, text):
    settings.write_bytes(text.encode())
    world.ok("install", "hook", "--apply")
    settings.write_bytes(settings.read_bytes() + b" ")
    world.ok("undo")
    assert settings.read_bytes() == text.encode() + b" "


@pytest.mark.parametrize("style", [{"indent": 4}, {"indent": "\t"}, {}, {"separators": (",", ":")}])
def test_what_is_added_is_laid_out_like_the_rest(world, settings, style):
    settings.write_text(json.dumps({"hooks": {"SessionStart": [{"matcher": "clear"}]}}, **style))
    world.ok("native-skills", "enable")
    assert settings.read_text() == json.dumps(json.loads(settings.read_text()), **style)


@pytest.mark.parametrize("command", ["date; {} hook prompt", "{} hook prompt | tee log", "{} hook prompt"])
@pytest.mark.parametrize("program", ["skilllint", shlex.join(own_command())], ids=["bare", "absolute"])
def test_a_restore_keeps_the_hooks_that_the_user_wrote(world, settings, command, program):
    group = {"matcher": "startup", "hooks": [{"type": "command", "command": command.format(program)}]}
    text = json.dumps({"hooks": {"UserPromptSubmit": [group], "SessionStart": [group]}})
    settings.write_text(text)
    world.ok("native-skills", "enable")
    hooks = json.loads(settings.read_text())["hooks"]
    assert (hooks["UserPromptSubmit"], hooks["SessionStart"][1]["matcher"]) == ([group], "compact")
    world.ok("native-skills", "restore")
    assert settings.read_text() == text


@pytest.mark.parametrize(
    "command", [["budget", "--apply"], ["native-skills", "enable"], ["install", "hook", "--apply"]]
)
def test_the_file_that_is_written_is_named(world, settings, command):
    settings.rename(world.home / "real.json")
    settings.symlink_to("../real.json")
    assert "Updated ~/real.json" in world.run(*command).out


@pytest.mark.parametrize("reversal", [["native-skills", "restore"], ["undo"]])
def test_later_changes_to_the_settings_are_kept(world, settings, reversal):
    world.ok("native-skills", "enable")
    changed = json.loads(settings.read_bytes()) | {"theme": "dark"}
    changed["skillListingBudgetFraction"] = 0.03
    theirs = {"hooks": [{"type": "command", "command": "date"}]}
    changed["hooks"]["UserPromptSubmit"].append(theirs)
    settings.write_text(json.dumps(changed))
    world.ok(*reversal)
    assert json.loads(settings.read_bytes()) == changed | {"hooks": {"UserPromptSubmit": [theirs]}}


@pytest.mark.parametrize("command", [["native-skills", "enable"], ["install", "hook", "--apply"]])
@pytest.mark.parametrize("text", ['{"a": 1,} // note', "[]", '{"skillOverrides": 1, "hooks": 1}'])
def test_json_that_is_not_understood_is_never_written_over(world, settings, command, text):
    settings.write_text(text)
    before = world.snapshot()
    assert world.run(*command).code == 1
    assert world.snapshot() == before


def test_linked_settings_stay_a_link(world, settings):
    settings.rename(world.home / "real.json")
    settings.symlink_to("../real.json")
    world.ok("native-skills", "enable")
    assert settings.is_symlink() and b"hook prompt" in settings.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        (["claude-code"], "home/.claude.json"),
        (["cursor"], "home/.cursor/mcp.json"),
        (["claude-desktop"], f"home/{DESKTOP_SETTINGS}/Claude/claude_desktop_config.json"),
    ],
)
def test_install_merges_an_entry_with_an_absolute_command(world, monkeypatch, arguments, file):
    monkeypatch.setenv("SKILLS_DIR", "~/mine")
    path = world.top / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('{"mcpServers": {"other": {"env": {"TOKEN": "private"}}}}')
    before = world.snapshot()
    preview = world.run("install", *arguments).out
    assert "skilllint.command" in preview and "private" not in preview
    assert world.snapshot() == before
    world.ok("install", *arguments, "--apply")
    servers = json.loads(path.read_bytes())["mcpServers"]
    assert os.path.isabs(servers["skilllint"]["command"]) and os.access(servers["skilllint"]["command"], os.X_OK)
    assert (servers["skilllint"]["env"], list(servers)) == (
        {"SKILLS_DIR": f"{world.home}/mine"},
        ["other", "skilllint"],
    )
    assert world.ok("install", *arguments, "--apply")["changed"] is False
    world.ok("undo")
    assert world.snapshot() == before


@pytest.mark.parametrize("target", ["claude-code", "cursor", "hook"])
def test_a_shared_project_file_gets_no_path_of_this_machine(world, monkeypatch, target):
    monkeypatch.setenv("SKILLS_DIR", "~/mine")
    with open(world.ok("install", target, "--project", "--apply")["file"]) as file:
        text = file.read()
    assert '"command": "skilllint' in text and "/" not in text
    assert world.ok("install", target, "--project", "--apply")["changed"] is False


def test_a_shared_contract_names_the_projects_skills_from_its_root(world):
    world.skill("report")
    world.ok("bind", "report", "--scope", "project")
    files = world.ok("contract")["files"]
    world.ok("rename", "report", "sales", "--apply")
    assert "- `sales`: `.claude/skills/sales/SKILL.md`" in (world.project / "CLAUDE.md").read_text()
    with open(files["canonical"]) as file:
        assert f"`{world.skills}/sales/SKILL.md`" in file.read()


def test_the_hook_is_added_once_and_undone_among_later_hooks(world, settings):
    world.ok("install", "hook", "--apply")
    world.ok("install", "hook", "--apply")
    changed = json.loads(settings.read_bytes())
    [ours] = changed["hooks"]["PostToolUse"]
    assert ours["hooks"][0]["command"] == shlex.join([PROGRAM, "hook"])
    changed["hooks"]["PostToolUse"].append({"matcher": "Bash"})
    settings.write_text(json.dumps(changed))
    world.ok("undo")
    assert json.loads(settings.read_bytes())["hooks"] == {"PostToolUse": [{"matcher": "Bash"}]}


def test_a_new_choice_of_tools_keeps_the_users_other_options(world):
    entry = {"command": "skilllint", "args": ["serve", "--tools", "undo", "--root", "skills", "--tools=why"]}
    world.put({"project/.cursor/mcp.json": json.dumps({"mcpServers": {"skilllint": entry}})})
    world.ok("install", "cursor", "--project", "--tools", "doctor", "--apply")
    entry = json.loads((world.project / ".cursor/mcp.json").read_text())["mcpServers"]["skilllint"]
    assert entry["args"] == ["serve", "--root", "skills", "--tools", "doctor"]
