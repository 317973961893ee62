import os
import shutil

import pytest


def test_with_nothing_bound_and_nothing_named_nothing_moves(world):
    world.skill(world.installed / "fx")
    before = world.snapshot()
    assert [(row["name"], row["status"]) for row in world.ok("archive", "--apply")["candidates"]] == [("fx", "idle")]
    assert world.snapshot() == before


def test_a_named_skill_goes_with_its_links_and_comes_back(world):
    world.skill(world.installed / "fx")
    world.write("==> ~/.codex/skills/fx -> ../../.claude/skills/fx <==\n")
    before = world.snapshot(world.home / ".claude") | world.snapshot(world.home / ".codex")
    world.ok("archive", "fx")
    assert (world.installed / "fx").exists()
    world.ok("archive", "fx", "--apply")
    assert os.listdir(world.installed) == os.listdir(world.home / ".codex/skills") == []
    world.ok("archive", "--restore", "fx")
    assert world.snapshot(world.home / ".claude") | world.snapshot(world.home / ".codex") == before
    assert world.ok("archive")["in_archive"] == []


def test_two_of_one_name_in_one_second_are_both_kept_and_restore_replaces_nothing(world):
    for body in ("First.\n", "Second.\n"):
        world.skill(world.installed / "fx", body)
        world.ok("archive", "fx", "--apply")
    world.ok("archive", "--restore", "fx")
    assert "already exists" in world.run("archive", "--restore", "fx").err
    assert (world.installed / "fx/SKILL.md").read_text().endswith("Second.\n")
    assert len(world.ok("archive")["in_archive"]) == 1


def test_only_identical_shadowed_copies_in_the_users_roots_move_unnamed(world):
    for name in ("same", "differs", "by-path"):
        shutil.copytree(world.skill(world.installed / name), world.home / ".codex/skills" / name)
    (world.home / ".codex/skills/differs/extra.txt").touch()
    world.skill(world.installed / "user", "Read `~/.codex/skills/by-path/SKILL.md`.\n")
    shutil.copytree(world.skill("in-project"), world.installed / "in-project")
    result = world.ok("archive", "--apply")
    assert [row["origin"] for row in result["archived"]] == [f"{world.home}/.codex/skills/same"]
    assert result["hosts_losing_a_copy"] == ["codex"]


@pytest.mark.parametrize(
    ("name", "message"), [("bound", "is bound"), ("local", "project"), ("needed", "needed by `user`")]
)
def test_what_is_never_archived(world, monkeypatch, name, message):
    for each in ("bound", "needed"):
        world.skill(world.installed / each)
    world.skill(world.installed / "user", "Use the `needed` skill.\n")
    world.skill("local")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SKILL_MCP_PROJECT_DIR", str(world.top / "another-project"))
        world.ok("bind", "bound", "--scope", "project")
    done = world.run("archive", name, "--apply")
    assert (done.code, message in done.err) == (1, True)
    world.ok("archive", "needed", "user", "--apply")


def test_a_skill_that_claude_code_has_used_is_not_idle(world):
    world.skill(world.installed / "busy")
    world.skill(world.installed / "quiet")
    world.put({"home/.claude.json": '{"skillUsage": {"busy": {"usageCount": 2}, "quiet": {"usageCount": 0}}}'})
    idle = [row["name"] for row in world.ok("archive")["candidates"]]
    assert "quiet" in idle and "busy" not in idle
    assert [row["status"] for row in world.ok("archive", "busy")["candidates"] if row["moves"]] == ["used"]


def test_restoring_an_unknown_name_is_refused_with_the_nearest(world):
    world.skill(world.installed / "old-notes")
    world.ok("archive", "old-notes", "--apply")
    done = world.run("archive", "--restore", "old-note")
    assert done.code == 1
    assert "No skill named `old-note` is in the archive. Did you mean `old-notes`?" in done.err
