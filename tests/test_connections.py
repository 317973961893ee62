"""`install` with no target, and `install --remove`."""

import json
import shutil

import pytest
from conftest import PROGRAM

from skilllint.model.paths import basename

SETTINGS, STATE = "home/.claude/settings.json", "home/.claude.json"
USERS = [["claude-code"], ["claude-desktop"], ["cursor"], ["hook"]]
TARGETS = [*USERS, *([name, "--project"] for name in ("claude-code", "cursor", "hook"))]
FILES = [SETTINGS, STATE, "home/.cursor/mcp.json", "project/.mcp.json", "project/.claude/settings.json"]
LIBRARY = "Read(~/.local/share/skilllint/skills/**)"


def stored(world, file):
    return json.loads((world.top / file).read_bytes())


def forget(world):
    """The journal keeps a change for 90 days, and a teammate's machine never had it."""
    shutil.rmtree(world.home / ".local/state/skilllint/journal")


def problems(world):
    return {each["name"]: each["problem"] for each in world.ok("install")["connections"]}


def edit_hooks(*commands):
    return {"hooks": {"PostToolUse": [{"hooks": [{"type": "command", "command": each} for each in commands]}]}}


@pytest.mark.parametrize(
    "text",
    [
        None,
        "{ }",
        '{"hooks": {"PostToolUse": [ ]}, "mcpServers": { }, "permissions": {"allow": []}, "allowedMcpServers": []}',
        '\ufeff{\r\n\t"mcpServers": {"a": {"n": 1.10}},\r\n\t"hooks": {"PostToolUse": [{"matcher": "\\u00e9"}]}\r\n}',
    ],
)
def test_each_listed_command_removes_its_connection_and_every_byte_comes_back(world, text):
    for file in FILES if text else ():
        (world.top / file).parent.mkdir(exist_ok=True)
        (world.top / file).write_bytes(text.encode())
    before = world.snapshot()
    assert "Nothing is connected." in world.run("install").out
    for target in TARGETS:
        world.ok("install", *target, "--apply")
    listed = world.ok("install")["connections"]
    assert len(listed) == len(TARGETS) + 1 and all(each["runs"] for each in listed)
    for command in dict.fromkeys(each["remove"] for each in listed):
        assert world.ok(*command.split()[1:])["changed"]
    assert world.snapshot() == before


@pytest.mark.parametrize("target", TARGETS, ids=" ".join)
def test_a_removal_previews_and_can_be_undone(world, target):
    world.ok("install", *target, "--apply")
    installed = world.snapshot()
    assert world.ok("install", *target, "--remove")["diff"] and world.snapshot() == installed
    world.ok("install", *target, "--remove", "--apply")
    assert problems(world) == {}
    assert world.ok("install", *target, "--remove", "--apply")["changed"] is False
    world.ok("undo")
    assert world.snapshot() == installed


def test_the_users_own_rules_stay_and_that_of_an_unlinked_skill_goes(world):
    theirs = {"permissions": {"allow": ["mcp__skilllint__resolve_skill", LIBRARY]}}
    world.put({SETTINGS: json.dumps(theirs)})
    world.library.mkdir(parents=True)
    (world.library / "lent").symlink_to(world.skill(world.top / "elsewhere/lent"))
    world.ok("install", "claude-code", "--apply")
    (world.library / "lent").unlink()
    world.ok("install", "claude-code", "--remove", "--apply")
    assert stored(world, SETTINGS) == theirs


def test_a_rule_that_the_user_adds_after_a_removal_is_theirs(world):
    for options in ([], ["--remove"]):
        world.ok("install", "claude-code", *options, "--apply")
    world.put({SETTINGS: json.dumps({"permissions": {"allow": [LIBRARY]}})})
    for options in ([], ["--remove"]):
        world.ok("install", "claude-code", *options, "--apply")
    assert stored(world, SETTINGS) == {"permissions": {"allow": [LIBRARY]}}


def test_with_no_journal_entries_are_known_by_their_form(world):
    theirs = {"permissions": {"allow": [LIBRARY]}, "allowedMcpServers": []}
    world.put({SETTINGS: json.dumps(theirs)})
    for target in TARGETS:
        world.ok("install", *target, "--apply")
    forget(world)
    for target in TARGETS:
        world.ok("install", *target, "--remove", "--apply")
    assert problems(world) == {} and stored(world, SETTINGS) == theirs
    assert stored(world, "project/.mcp.json") == {"mcpServers": {}}


def test_rules_that_outlive_their_server_are_listed_and_removed(world):
    world.ok("install", "claude-code", "--apply")
    forget(world)
    world.put({STATE: "{}"})
    assert problems(world) == {"Access rules": "The server that they are for is gone."}
    world.ok("install", "claude-code", "--remove", "--apply")
    assert stored(world, SETTINGS) == {}


@pytest.mark.parametrize("theirs", [[], ["Bash(ls)"]])
def test_undo_puts_the_rules_back_among_later_ones(world, theirs):
    world.put({SETTINGS: json.dumps({"permissions": {"allow": theirs} if theirs else {}})})
    world.ok("install", "claude-code", "--apply")
    rules = stored(world, SETTINGS)["permissions"]["allow"]
    world.ok("install", "claude-code", "--remove", "--apply")
    world.put({SETTINGS: json.dumps({"permissions": {"allow": [*theirs, "Bash(date)"]}})})
    world.ok("undo")
    assert sorted(stored(world, SETTINGS)["permissions"]["allow"]) == sorted([*rules, "Bash(date)"])


def test_what_the_user_wrote_is_listed_and_left_alone(world):
    theirs = ["skilllint hook", f"{PROGRAM} hook --plugin a.py && date"]
    ours = [f"'/old place/bin/{basename(PROGRAM)}' hook --plugin 'my rules.py'", "/old/python -P -m skilllint hook"]
    server = {"mcpServers": {"skilllint": {"command": "uv", "args": ["run", "skilllint", "serve"]}}}
    world.put({SETTINGS: json.dumps(edit_hooks(*theirs, *ours)), STATE: json.dumps(server)})
    assert [bool(each["remove"]) for each in world.ok("install")["connections"]] == [False, False, False, True, True]
    for target in ("hook", "claude-code"):
        done = world.run("install", target, "--remove", "--apply")
        assert done.code == 1 and "left alone" in done.out
    assert (stored(world, SETTINGS), stored(world, STATE)) == (edit_hooks(*theirs), server)


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ({"disableAllHooks": True}, "Edit hook"),
        ({"deniedMcpServers": [{"serverName": "skilllint"}]}, "MCP server in Claude Code"),
        ({"allowedMcpServers": []}, "MCP server in Claude Code"),
        ({"disabledMcpjsonServers": ["skilllint"]}, "MCP server in Claude Code"),
    ],
)
def test_a_setting_that_stops_a_connection_is_named(world, settings, name):
    for target in ("hook", "claude-code"):
        world.ok("install", target, "--project", "--apply")
    world.put({SETTINGS: json.dumps(settings)})
    found = problems(world)
    assert next(iter(settings)) in found.pop(name) and [*found.values()] == [None]


def test_a_program_that_is_gone_or_has_lost_its_interpreter_does_not_run(world):
    program = world.top / "bin/skilllint"
    world.put({SETTINGS: json.dumps(edit_hooks(f"{program.as_posix()} hook"))})
    assert problems(world) == {"Edit hook": f"{program.as_posix()} is gone."}
    world.put({"bin/skilllint": "#!/old/python\n"})
    program.chmod(0o755)
    assert problems(world) == {"Edit hook": "Its interpreter, /old/python, is gone."}


def test_the_names_only_listing_needs_its_hook(world):
    world.ok("native-skills", "enable")
    assert problems(world) == {"Prompt hook": None, "Names-only listing": None}
    world.put({SETTINGS: json.dumps(stored(world, SETTINGS) | {"hooks": {}})})
    [listing] = world.ok("install")["connections"]
    assert "No prompt hook" in listing["problem"]
    world.ok(*listing["remove"].split()[1:])
    assert problems(world) == {}


def test_the_plugin_is_listed(world, monkeypatch):
    world.plugin("other")
    assert problems(world) == {}
    world.plugin("skilllint")
    assert "claude plugin uninstall skilllint@market --scope user" in world.run("install").out
    assert problems(world) == {"Claude Code plugin": None}
    monkeypatch.setenv("PATH", str(world.top))
    assert problems(world) == {"Claude Code plugin": "`skilllint` is not on the PATH."}
    world.put({"project/.claude/settings.local.json": "{}"})
    assert problems(world) == {"Claude Code plugin": "It is switched off."}


def test_a_file_that_does_not_parse_is_not_taken_for_an_empty_one(world):
    world.put({SETTINGS: '{"hooks": '})
    assert "settings.json is not valid JSON" in world.run("install").out
    assert world.run("install", "hook", "--remove", "--apply").code == 1


@pytest.mark.parametrize("options", [["--remove"], ["--apply"], ["cursor", "--remove", "--tools", "all"]])
def test_bad_usage(world, options):
    assert world.run("install", *options).code == 2
