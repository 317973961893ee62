"""A copy is never the one that is lost, and what was private stays so in its new place."""

import os
import shutil
import tracemalloc

import pytest
from conftest import needs_links, needs_modes


@pytest.fixture
def original(world):
    folder = world.skill(world.installed / "fx", "Run `sh ~/.claude/skills/fx/rates.sh`.\n")
    (folder / "rates.sh").write_text("echo 1\n")
    (folder / "same.sh").symlink_to("rates.sh")
    return folder


def replace_with_link(original, copy):
    shutil.rmtree(original)
    original.symlink_to(copy)


@pytest.mark.parametrize(
    "afterwards",
    [
        lambda original, copy: shutil.rmtree(original),
        lambda original, copy: (original / "rates.sh").write_text(""),
        replace_with_link,
    ],
    ids=["removed", "emptied", "linked to the copy"],
)
def test_undo_keeps_a_copy_that_has_no_original(world, original, afterwards):
    world.ok("migrate", "--copy", "--apply")
    afterwards(original, world.library / "fx")
    before = world.snapshot()
    done = world.run("undo")
    assert (done.code, "the last copy" in done.err, world.snapshot()) == (1, True, before)
    (world.library / "fx").rename(world.home / "kept")
    world.ok("undo")
    assert ((world.home / "kept/rates.sh").read_text(), world.library.exists()) == ("echo 1\n", False)


def test_a_link_in_the_originals_place_is_no_second_copy(world):
    original = world.skill(world.installed / "fx")
    world.ok("migrate", "--copy", "--apply")
    replace_with_link(original, world.library / "fx")
    assert "the last copy" in world.run("undo").err


def test_undo_keeps_a_copy_that_was_worked_in(world, original):
    world.ok("migrate", "--copy", "--apply")
    (world.library / "fx/rates.sh").write_text("echo 2\n")
    assert "rates.sh has changed" in world.run("undo").err


@pytest.mark.parametrize("mode", ["--copy", pytest.param("--link", marks=needs_links)])
def test_a_rollback_waits_for_the_later_change_that_took_the_copy_away(world, mode):
    world.skill(world.installed / "fx")
    world.ok("migrate", mode, "--apply")
    world.ok("archive", "fx", "--apply")
    assert "Run `skilllint undo 2` first" in world.run("undo", 1).err


def test_undo_puts_back_a_folder_that_was_removed_once_empty(world, original):
    before = world.snapshot()
    world.ok("migrate", "--apply")
    world.installed.rmdir()
    world.ok("undo")
    assert world.snapshot() == before


def test_a_copy_that_comes_out_wrong_is_not_kept(world, original, monkeypatch):
    monkeypatch.setattr(shutil, "copyfile", lambda source, destination: None)
    before = world.snapshot()
    assert (world.run("migrate", "--copy", "--apply").code, world.snapshot()) == (1, before)


def test_copied_data_is_held_neither_in_memory_nor_in_the_journal(world, original):
    size = 40 << 20
    with open(original / "model.bin", "wb") as file:
        file.truncate(size)
    world.ok("migrate", "--copy")  # so that imports are not counted
    tracemalloc.start()
    world.ok("migrate", "--copy", "--apply")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    [entry] = world.home.glob(".local/state/skilllint/journal/*.jsonl")
    assert (world.library / "fx/model.bin").stat().st_size == size
    assert peak < size / 4 and entry.stat().st_size < 10_000


@pytest.fixture
def home(world):
    mask = os.umask(0o022)
    for folder in (world.home / ".local", *world.home.glob(".local/**/")):
        folder.chmod(0o755)
    yield world.home
    os.umask(mask)


def open_to_others(home):
    """The files named `notes.txt` that no folder in the home keeps from others."""
    files = home.rglob("notes.txt")
    return [file for file in files if all(up.stat().st_mode & 0o011 for up in file.parents if home in up.parents)]


@pytest.mark.parametrize("has_library", [False, True])
@pytest.mark.parametrize("command", [["migrate"], ["migrate", "--copy"], ["archive", "fx"]])
@needs_modes
def test_private_stays_private(world, home, command, has_library):
    (world.skill(home / ".claude/skills/fx") / "notes.txt").write_text("Mine.\n")
    (home / ".claude").chmod(0o700)
    if has_library:
        (home / ".local/share/skilllint/skills").mkdir(parents=True)
    before = world.snapshot(home / ".claude")
    world.ok(*command, "--apply")
    assert list((home / ".local").rglob("notes.txt")) and open_to_others(home) == []
    world.ok("undo")
    assert world.snapshot(home / ".claude") == before


def test_open_stays_open(world, home):
    (world.skill(home / ".claude/skills/fx") / "notes.txt").write_text("Ours.\n")
    world.ok("migrate", "--apply")
    assert open_to_others(home) == [home / ".local/share/skilllint/skills/fx/notes.txt"]
