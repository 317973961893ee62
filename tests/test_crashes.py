"""Nothing is lost when a process dies, a disk fills, file systems differ or two processes race."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import pytest
from conftest import ON_WINDOWS, PROGRAM, needs_limits

from skilllint.api import Refusal, Workspace
from skilllint.changes.apply import apply
from skilllint.context.commands import migrate
from skilllint.model.machine import Machine

SABOTAGE = str(Path(__file__).with_name("sabotage.py"))


@pytest.fixture(autouse=True)
def skills(world):
    fx = world.skill(world.installed / "fx", "Run `sh ~/.claude/skills/fx/rates.sh`.\n")
    (fx / "rates.sh").write_text("echo 1\n")
    (fx / "rates.sh").chmod(0o750)
    if not ON_WINDOWS:
        (fx / "home.md").symlink_to("../../CLAUDE.md")
    world.write("==> ~/.claude/CLAUDE.md <==\nBe brief.\n")
    world.skill(world.installed / "charts", "See [it](../fx/SKILL.md).\n")


@pytest.fixture(params=["one file system", "two file systems"])
def snapshot(request, world, monkeypatch):
    """Puts the library on the chosen file system, and gives a function that records both sides."""
    if request.param == "one file system":
        yield world.snapshot
        return
    if ON_WINDOWS or not os.access("/dev/shm", os.W_OK) or os.stat("/dev/shm").st_dev == world.top.stat().st_dev:
        pytest.skip("there is no second file system")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as other:
        monkeypatch.setenv("SKILLS_DIR", f"{other}/skills")
        yield lambda: world.snapshot() | world.snapshot(other)


def sabotage(how, *arguments):
    """Yields after each run that went wrong, one call later each time, until a run gets through."""
    for number in itertools.count():
        done = subprocess.run([sys.executable, SABOTAGE, how, str(number), *arguments], capture_output=True, text=True)
        if done.returncode == 99:
            assert number > 2
            return
        assert "Traceback" not in done.stderr
        yield done


@pytest.mark.parametrize("options", [[], ["--copy"]], ids=["move", "copy"])
def test_a_kill_at_any_step_is_announced_and_undone(world, snapshot, options):
    start = snapshot()
    for _ in sabotage("kill", "migrate", *options, "--apply"):
        if snapshot() != start:
            assert "was interrupted" in world.run("list").err
        world.run("undo")
        assert snapshot() == start
    assert snapshot() != start
    world.ok("undo")
    assert snapshot() == start


@pytest.mark.parametrize("options", [[], ["--copy"]], ids=["move", "copy"])
def test_a_kill_at_any_step_of_an_undo_is_finished_by_the_next(world, snapshot, options):
    start = snapshot()
    world.ok("migrate", *options, "--apply")
    for _ in sabotage("kill", "undo"):
        world.run("undo")
        assert snapshot() == start
        world.ok("migrate", *options, "--apply")
    assert snapshot() == start


@pytest.mark.parametrize("options", [[], ["--copy"]], ids=["move", "copy"])
def test_ctrl_c_at_any_step_reverses_the_change(world, snapshot, options):
    (world.home / ".claude").chmod(0o700)
    start = snapshot()
    for done in sabotage("interrupt", "migrate", *options, "--apply"):
        assert done.returncode == 130
        assert snapshot() == start


def test_a_disk_that_fills_at_any_step_loses_nothing(world, snapshot):
    start = snapshot()
    for done in sabotage("full", "migrate", "--apply"):
        if done.returncode == 0:  # making a folder that is already there needs no space
            world.ok("undo")
        else:
            assert "No space left" in done.stderr
            world.run("undo")
        assert snapshot() == start


@needs_limits
def test_a_write_that_the_kernel_cuts_short_loses_nothing(world, snapshot):
    import resource

    (world.installed / "fx/large.bin").write_bytes(bytes(300_000))
    start = snapshot()
    limit = resource.RLIMIT_FSIZE, (100_000, 100_000)
    done = world.spawn("migrate", "--copy", "--apply", preexec_fn=lambda: resource.setrlimit(*limit))
    assert (done.returncode, "too large" in done.stderr, snapshot()) == (1, True, start)


def test_a_kill_at_any_step_of_a_change_of_letter_case_is_undone(world):
    start = world.snapshot()
    for _ in sabotage("kill", "rename", str(world.installed / "fx/rates.sh"), "Rates.sh", "--apply"):
        world.run("undo")
        assert world.snapshot() == start


def test_no_new_change_starts_on_top_of_an_interrupted_one(world):
    for _ in sabotage("kill", "migrate", "--apply"):
        if world.ok("undo", "--list")["changes"]:
            break
    assert "Run `skilllint undo 1` first" in world.run("rename", "charts", "plots", "--apply").err


def test_of_racing_processes_one_wins_and_the_journal_is_whole(world):
    start = world.snapshot()
    commands = [["migrate"], ["migrate"], ["rename", "fx", "rates"], ["rename", "charts", "plots"]]
    racers = [
        subprocess.Popen([PROGRAM, *command, "--apply"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        for command in commands
    ]
    assert not any(b"Traceback" in racer.communicate()[1] for racer in racers)
    changes = world.ok("undo", "--list")["changes"]
    assert changes
    for _ in changes:
        world.ok("undo")
    assert world.snapshot() == start


def test_an_edit_between_planning_and_applying_stops_the_plan(world):
    plan = migrate.run(migrate.Params(), Workspace(Machine.current())).plan
    (world.installed / "fx/SKILL.md").write_text("Newer.\n")
    before = world.snapshot()
    with pytest.raises(Refusal, match="out of date"):
        apply(plan, Machine.current())
    assert world.snapshot() == before


@pytest.mark.parametrize("seed", range(12))
def test_any_sequence_of_commands_undoes_to_the_start(world, seed):
    random = Random(seed)
    world.skill(world.installed / "notes", description="Use when: due.")
    shutil.copytree(world.installed / "notes", world.home / ".codex/skills/notes")
    start = world.snapshot()
    for _ in range(12):
        one, other = random.sample(["fx", "charts", "notes", "rates"], 2)
        commands = f"""migrate --apply; migrate --copy --apply; migrate --link --apply; migrate --rollback; sync; undo;
            rename {one} {other} --apply; archive {one} --apply; archive --restore {one}; bind {one}; contract;
            doctor --fix; native-skills enable; native-skills restore; install hook --apply"""
        assert world.run(*random.choice(commands.split(";")).split()).code in (0, 1)
    for _ in world.ok("undo", "--list")["changes"]:
        world.ok("undo")
    assert world.snapshot() == start
