"""A write keeps all that a file has besides its bytes, and stops cleanly when it is disturbed."""

import os
import struct
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import ON_WINDOWS, PROGRAM, needs_named_pipes

ACL = "system.posix_acl_access"
as_root = pytest.mark.skipif(ON_WINDOWS or os.getuid() != 0, reason="only root can give a file away")


def acl_for(user):
    """In the kernel's layout: the owner and `user` may read and write, and nobody else."""
    entries = [(0x01, 6, -1), (0x02, 6, user), (0x04, 0, -1), (0x10, 6, -1), (0x20, 0, -1)]
    return b"".join([struct.pack("<I", 2), *(struct.pack("<HHi", *entry) for entry in entries)])


def mark(path, name, value):
    try:
        os.setxattr(path, name, value)
    except (AttributeError, OSError):
        pytest.skip("the file system has no extended attributes")


def attributes(path):
    status = path.stat()
    return status.st_uid, status.st_gid, status.st_mode, {name: os.getxattr(path, name) for name in os.listxattr(path)}


def forbid(*arguments):
    raise PermissionError


@pytest.fixture
def files(world):
    """Two files with a safe fix each, in the order in which they are written."""
    return [world.skill(name, description=f"Use when: {name}.") / "SKILL.md" for name in ("audit", "report")]


@pytest.fixture
def other_disk(world, monkeypatch):
    if ON_WINDOWS or not os.access("/dev/shm", os.W_OK) or os.stat("/dev/shm").st_dev == world.top.stat().st_dev:
        pytest.skip("there is no second file system")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as other:
        monkeypatch.setenv("SKILLS_DIR", other)
        yield Path(other)


def before_replacing(monkeypatch, file, action):
    """Call `action` once, while the replacement for `file` is being synced."""
    fsync, pending = os.fsync, [action]

    def disturbed(descriptor):
        if pending and any(file.parent.glob(".skilllint-*")):
            pending.pop()()
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", disturbed)


def test_a_fix_and_its_undo_keep_the_acl_and_extended_attributes(world, files):
    mark(files[0], "user.colour", b"green")
    mark(files[0], ACL, acl_for(4321))
    mark(files[1].parent, "system.posix_acl_default", acl_for(4321))
    before = [*map(attributes, files)]
    assert world.ok("--fix")["summary"]["fixed"] == 2
    assert [*map(attributes, files)] == before
    world.ok("undo")
    assert [*map(attributes, files)] == before


def test_a_file_with_hard_links_is_not_parted_from_them(world, files):
    os.link(files[1], world.top / "twin.md")
    before = world.snapshot()
    done = world.run("--fix")
    assert (done.code, f"{files[1]} has hard links" in done.err, world.snapshot()) == (1, True, before)
    assert files[1].samefile(world.top / "twin.md")


@as_root
def test_a_fix_keeps_the_owner_or_is_refused(world, files, monkeypatch):
    os.chown(files[1], 4321, 4321)
    before = world.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(os, "lchown", forbid)
        assert ("has an owner" in world.run("--fix").err, world.snapshot()) == (True, before)
    world.ok("--fix")
    assert attributes(files[1])[:2] == (4321, 4321)


@as_root
def test_a_move_to_another_disk_keeps_owners_or_is_refused(world, other_disk, monkeypatch):
    (world.skill(world.installed / "fx") / "cache").mkdir()
    os.chown(world.installed / "fx/cache", 4321, 4321)
    before = world.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(os, "lchown", forbid)
        assert "has an owner" in world.run("migrate", "--apply").err
        assert (world.snapshot(), os.listdir(other_disk)) == (before, [])
    world.ok("migrate", "--apply")
    assert (other_disk / "fx/cache").stat().st_uid == 4321
    world.ok("undo")
    assert (world.installed / "fx/cache").stat().st_uid == 4321


@needs_named_pipes
def test_a_pipe_is_not_moved_to_another_disk(world, other_disk):
    os.mkfifo(world.skill(world.installed / "fx") / "queue")
    assert "cannot move to another disk" in world.run("migrate", "--apply").err
    assert (os.listdir(world.installed), os.listdir(other_disk)) == (["fx"], [])


def test_a_save_that_lands_just_before_the_replacement_wins(world, files, monkeypatch):
    before_replacing(monkeypatch, files[1], lambda: files[1].write_text("Saved meanwhile.\n"))
    first = files[0].read_text()
    assert "changed while" in world.run("--fix").err
    assert [file.read_text() for file in files] == [first, "Saved meanwhile.\n"]
    assert os.listdir(files[1].parent) == ["SKILL.md"]


def press_ctrl_c():
    raise KeyboardInterrupt


def test_ctrl_c_reverses_a_half_made_change(world, files, monkeypatch):
    before_replacing(monkeypatch, files[1], press_ctrl_c)
    before = world.snapshot()
    done = world.run("--fix")
    assert (done.code, "nothing has changed" in done.err, world.snapshot()) == (130, True, before)
    assert world.ok("undo", "--list")["changes"] == []


def test_ctrl_c_in_an_undo_says_how_to_finish(world, files, monkeypatch):
    before = world.snapshot()
    world.ok("--fix")
    before_replacing(monkeypatch, files[0], press_ctrl_c)
    assert "`skilllint undo 1` again" in world.run("undo").err
    world.ok("undo")
    assert world.snapshot() == before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no device that is always full")
@pytest.mark.parametrize("links", [0, 500], ids=["short", "long"])
def test_output_to_a_full_disk_gives_one_line(world, links):
    world.skill("report", "".join(f"Read [this](references/{number}.md).\n" for number in range(links)))
    with open("/dev/full", "w") as full:
        done = subprocess.run([PROGRAM, "--format", "json"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, len(done.stderr.splitlines()), "No space left" in done.stderr) == (2, 1, True)


def test_show_spells_out_control_characters_in_keys(world):
    world.skill("report", extra='"\\e[31mred": 1\n')
    shown = world.run("show", "report").out
    assert "\\x1b[31mred" in shown and "\x1b" not in shown


def test_undo_names_the_later_change_that_is_in_the_way(world, files):
    world.ok("--fix")
    world.ok("rename", "audit", "review", "--apply")
    assert "Run `skilllint undo 2` first" in world.run("undo", 1).err
    world.ok("undo")
    files[0].write_text("Mine.\n")
    assert f"{files[0]} has changed" in world.run("undo", 1).err
