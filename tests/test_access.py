"""What `install claude-code` adds to the settings, so that the server starts and look-ups need no approval."""

import json

import pytest

TOOLS = ["mcp__skilllint__resolve_skill", "mcp__skilllint__suggest_skills"]


def install(world, settings, *options):
    world.put({"home/.claude/settings.json": json.dumps(settings)})
    done = world.run("install", "claude-code", "--apply", *options)
    return done, json.loads((world.home / ".claude/settings.json").read_text())


def test_the_look_ups_and_the_library_are_allowed_and_nothing_else(world):
    world.skill(world.library / "own")
    (world.library / "lent").symlink_to(world.skill(world.top / "elsewhere/lent"))
    (world.library / "no-skill").symlink_to(world.project)
    _, after = install(world, {"permissions": {"allow": ["Bash(ls)"]}}, "--tools", "all")
    reads = ["Read(~/.local/share/skilllint/skills/**)", f"Read(/{world.top}/elsewhere/lent/**)"]
    assert after == {"permissions": {"allow": ["Bash(ls)", *TOOLS, *reads]}}


@pytest.mark.parametrize("library", ["~", "/", "~/*"])
def test_a_rule_never_opens_the_whole_home_folder(world, monkeypatch, library):
    monkeypatch.setenv("SKILLS_DIR", library)
    assert install(world, {})[1]["permissions"]["allow"] == TOOLS


@pytest.mark.parametrize(
    ("other", "key"), [({"serverName": "x"}, "serverName"), ({"serverCommand": ["x"]}, "serverCommand")]
)
def test_the_server_joins_the_users_list_of_allowed_servers(world, other, key):
    first, ours = install(world, {"allowedMcpServers": [other]})[1]["allowedMcpServers"]
    entry = json.loads((world.home / ".claude.json").read_text())["mcpServers"]["skilllint"]
    assert (first, ours) == (other, {key: "skilllint" if key == "serverName" else [entry["command"], "serve"]})


def test_a_server_that_would_not_start_is_not_called_installed(world):
    done, after = install(world, {"allowedMcpServers": []}, "--project")
    assert "will not start" in done.out and after == {"allowedMcpServers": []}
    assert install(world, {"deniedMcpServers": [{"serverName": "skilllint"}]})[0].code == 1
    assert not (world.home / ".claude.json").exists()
