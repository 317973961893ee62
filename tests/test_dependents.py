"""What a move must not pull from under other files, and what its preview must not show."""

import json

import pytest

HOOK = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh ~/.claude/skills/tide/run.sh"}]}]}}
SERVER = {"command": "sh", "args": ["~/.claude/skills/tide/run.sh"], "env": {"KEY": "hunter2"}}
OUTSIDERS = {
    "project/CLAUDE.md": "Run ~/.claude/skills/tide/run.sh first.\n",
    "project/.claude/skills/dive/SKILL.md": "---\ndescription: D.\n---\n`$HOME/.claude/skills/tide/run.sh`\n",
    "project/.claude/agents/pilot.md": "---\nname: pilot\nskills: tide, wind\n---\n",
    "home/.claude.json": json.dumps({"projects": {"/x": {"mcpServers": {"tide": SERVER}}}}),
    "home/.codex/config.toml": 'notify = ["sh", "~/.claude/skills/tide/run.sh"]\n',
    "home/.claude/agents/pilot.md": "---\nname: pilot\nskills:\n  - tide\n---\n",
}
INDIRECT = {
    "home/.claude/settings.json": '{"skillOverrides": {"tide": "off"}}',
    "home/.claude/commands/a.md": 'Call Skill("tide") now.\n',
    "home/.claude/commands/b.md": "See file:///srv/me/.claude/skills/tide/run.sh\n",
    "home/.claude/commands/c.md": "```sh\ncd ~/.claude/skills && sh tide/run.sh\n```\n",
    "home/.claude/hooks/a.sh": 'ROOT="$HOME/.claude/skills"\nsh "${ROOT}/tide/run.sh"\n',
    "home/.claude/hooks/b.sh": "cat ~/.claude/skills/{wind,tide}/SKILL.md\n",
    "home/.claude/hooks/c.sh": 'sh "$(dirname "$0")/../skills/tide/run.sh"\n',
    "home/.claude/skills/tide/up.sh": 'cat "$(dirname "$0")/../../skills/moon/SKILL.md" ../../../.local\n',
}


@pytest.fixture
def tide(world):
    (world.skill(world.installed / "tide") / "run.sh").touch()
    world.skill(world.installed / "star")


def put(world, path, text):
    (world.top / path).parent.mkdir(parents=True, exist_ok=True)
    (world.top / path).write_text(text)


@pytest.mark.parametrize(("path", "text"), [*OUTSIDERS.items(), *INDIRECT.items()], ids=[*OUTSIDERS, *INDIRECT])
def test_a_skill_that_is_needed_in_place_stays(world, tide, path, text):
    put(world, path, text)
    result = world.ok("migrate", "--apply")
    assert ([row["id"] for row in result["staying"]], [row["id"] for row in result["skills"]]) == (["tide"], ["star"])


@pytest.mark.parametrize("path", [*OUTSIDERS, "home/.claude/settings.json"])
def test_a_skill_that_is_needed_is_not_archived(world, tide, path):
    put(world, path, OUTSIDERS.get(path, json.dumps(HOOK)))
    error = world.run("archive", "tide", "--apply").err
    assert path.rpartition("/")[2] in error or "needed by `dive`" in error
    assert (world.installed / "tide").is_dir()
    assert world.ok("archive", "star", "--apply")["archived"]


def test_rename_follows_agents_and_lists_what_it_cannot_edit(world, tide):
    for path in ("home/.claude.json", "home/.claude/agents/pilot.md"):
        put(world, path, OUTSIDERS[path])
    result = world.ok("rename", "tide", "ebb", "--apply")
    assert "  - ebb\n" in (world.home / ".claude/agents/pilot.md").read_text()
    assert {"path": f"{world.home}/.claude.json", "line": 1, "text": "~/.claude/skills/tide"} in result["left_alone"]


def test_rename_leaves_a_program_and_a_route_of_the_same_name(world):
    world.skill("sea-level", "Run `pip install sea-level`.\n")
    kept = "Run `sea-level --csv`. `sea-level` is fast. The endpoint is `/sea-level`.\n```sh\necho $sea-level\n```\n"
    user = world.skill("report", kept + "Ask the `sea-level` skill, with `/sea-level`.\n")
    world.ok("rename", "sea-level", "tides", "--apply")
    assert (user / "SKILL.md").read_text().endswith(kept + "Ask the `tides` skill, with `/tides`.\n")


@pytest.mark.parametrize("command", ["migrate", "migrate --copy", "rename tide ebb", "native-skills enable --dry-run"])
def test_a_preview_shows_no_secret_that_stands_beside_a_change(world, tide, command):
    put(world, "home/.claude/settings.json", json.dumps({"env": {"KEY": "hunter2"}, **HOOK}))
    put(world, "home/.claude/skills/tide/.env", "KEY=hunter2\n")
    put(world, "home/.claude/skills/tide/run.sh", "KEY=hunter2\ncat ~/.claude/skills/tide/.env\n")
    diff = world.ok(*command.split())["diff"]
    assert ("settings.json" if "native" in command else "tide") in diff and "hunter2" not in diff
    assert ("\n+cat ~/" in diff) == (not command.startswith("native"))
    world.ok(*command.replace("--dry-run", "").split(), *["--apply"] * ("--dry-run" not in command))
    assert "hunter2" not in world.ok("undo", "--dry-run")["diff"]


def test_the_contract_follows_a_move_and_a_rename(world, tide):
    world.ok("bind", "tide")
    world.ok("contract")
    before = world.snapshot()
    world.ok("migrate", "--apply")
    world.ok("rename", "tide", "ebb", "--apply")
    assert "- `ebb`: `~/.local/share/skilllint/skills/ebb/SKILL.md`" in (world.project / "CLAUDE.md").read_text()
    assert "Run `skilllint undo 4` first" in world.run("migrate", "--rollback").err
    world.ok("undo")
    world.ok("undo")
    assert world.snapshot() == before


def test_stubs_go_with_a_rollback_but_not_for_a_typo(world, tide):
    world.ok("migrate", "--apply")
    world.ok("sync")
    assert "no skill named `tdie`" in world.run("sync", "--whitelist", "tdie").err
    world.ok("migrate", "--rollback")
    assert not list((world.home / ".claude/commands").iterdir())
