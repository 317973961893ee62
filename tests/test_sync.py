import os
import shutil

import pytest
import yaml


@pytest.fixture
def stubs(world):
    for name in ("fx", "charts"):
        world.skill(world.library / name)
    world.skill(world.installed / "loaded")
    return world.home / ".claude/commands"


def test_one_stub_for_each_skill_that_the_host_does_not_load(world, stubs):
    result = world.ok("sync")
    expected = {"synced": 2, "added": 2, "updated": 0, "deleted": 0, "unchanged": 0, "deleted_ids": []}
    assert result.items() >= {**expected, "commands_dir": str(stubs)}.items()
    world.skill(world.library / "fx", description="Converts money.")
    shutil.rmtree(world.library / "charts")
    assert world.ok("sync").items() >= {"updated": 1, "deleted_ids": ["charts"]}.items()
    assert world.ok("sync").items() >= {"unchanged": 1, "undo_id": None}.items()


def test_a_stub_is_hidden_carries_settings_and_keeps_text_as_text(world, stubs):
    extra = "allowed-tools: Bash(make *)\nmodel: opus\ncontext: fork\nargument-hint: [currency]\n"
    world.skill(world.library / "fx", extra=extra, description='"a\\n---\\nhooks: x !`rm`"')
    world.ok("sync")
    _, header, body = (stubs / "fx.md").read_text().split("---")
    assert yaml.safe_load(header) == {
        "description": "a --- hooks: x !`rm`",
        "disable-model-invocation": True,
        "argument-hint": "[currency]",
        "model": "opus",
        "context": "fork",
        "allowed-tools": ["Bash(make *)", "Read(~/.local/share/skilllint/skills/fx/**)"],
    }
    assert f"`{world.library}/fx/SKILL.md`" in body and "$ARGUMENTS" in body


def test_a_stub_approves_no_tool_that_a_hook_was_guarding(world, stubs):
    guard = "hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: ./vet.sh}]}]}\n"
    world.skill(world.library / "fx", extra=f"allowed-tools: Bash\ndisallowed-tools: Write\n{guard}")
    world.ok("sync")
    header = yaml.safe_load((stubs / "fx.md").read_text().split("---")[1])
    assert header["allowed-tools"] == ["Read(~/.local/share/skilllint/skills/fx/**)"]
    assert header["disallowed-tools"] == ["Write"]


def test_a_path_that_would_run_as_a_command_gets_no_stub(world, stubs):
    world.skill(world.library / "a !`date`")
    assert [row["id"] for row in world.ok("sync")["skipped"]] == ["a !`date`"]


def test_hand_written_edited_and_copied_commands_are_never_touched(world, stubs):
    world.ok("sync")
    shutil.copy(stubs / "charts.md", stubs / "my-charts.md")
    (stubs / "charts.md").write_text((stubs / "charts.md").read_text() + "Be brief.\n")
    (stubs / "fx.md").write_text("Mine.\n")
    before = world.snapshot(stubs)
    shutil.rmtree(world.library / "charts")
    assert [row["id"] for row in world.ok("sync")["skipped"]] == ["fx"]
    assert world.snapshot(stubs) == before


@pytest.mark.parametrize("other_skill", [False, True])
def test_a_mistyped_library_deletes_nothing(world, stubs, monkeypatch, other_skill):
    world.ok("sync")
    monkeypatch.setenv("SKILLS_DIR", "~/skils")
    if other_skill:
        world.skill(world.home / ".codex/skills/other")
    assert world.json("sync")["deleted"] == 0
    assert {"charts.md", "fx.md"} <= set(os.listdir(stubs))


def test_whitelist_and_blacklist(world, stubs, monkeypatch):
    monkeypatch.setenv("SYNC_COMMANDS_WHITELIST", "fx")
    world.ok("sync")
    assert os.listdir(stubs) == ["fx.md"]
    world.ok("sync", "--blacklist", "fx")
    assert os.listdir(stubs) == ["charts.md"]
    monkeypatch.setenv("SYNC_COMMANDS_BLACKLIST", "fx")
    assert world.run("sync").code == 2


def test_a_stub_follows_its_skill_into_the_library_and_back(world):
    source, stub = world.home / ".codex/skills", world.home / ".claude/commands/fx.md"
    world.skill(source / "fx")
    world.ok("sync")
    before = stub.read_text()
    assert f"`{source}/fx/SKILL.md`" in before
    world.ok("migrate", "--source", str(source), "--apply")
    assert f"`{world.library}/fx/SKILL.md`" in stub.read_text()
    assert world.ok("sync")["unchanged"] == 1
    world.ok("migrate", "--rollback")
    assert stub.read_text() == before
