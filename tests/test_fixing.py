import os
import subprocess

import pytest
from conftest import ON_WINDOWS, needs_modes

from skilllint.model import system

FAULTY = "---\nname: Report\ndescription: Use when: due.\n---\nSee `reference/a.md`.\n"
MENDED = '---\nname: report\ndescription: "Use when: due."\n---\nSee `references/a.md`.\n'


@pytest.fixture
def file(world):
    world.write(f"{FAULTY}==> report/references/a.md <==\n")
    return world.skills / "report/SKILL.md"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: b"\xef\xbb\xbf" + text.rstrip().encode(),
        lambda text: text.encode() + "\n\tsome\u2028 text  \r\n\n".encode(),
    ],
    ids=["plain", "CRLF", "mark and no last newline", "mixed"],
)
def test_fixes_loop_to_the_end_and_change_only_their_own_bytes(world, file, saved):
    file.write_bytes(saved(FAULTY))
    file.chmod(0o750)
    mode = file.stat().st_mode
    assert world.ok("--fix")["summary"]["fixed"] == 3
    assert (file.read_bytes(), file.stat().st_mode) == (saved(MENDED), mode)
    assert world.ok("--fix")["summary"]["fixed"] == 0


def test_undo_reverses_a_fix(world, file):
    before = world.snapshot()
    world.ok("--fix")
    world.ok("undo")
    assert world.snapshot() == before
    assert world.run("undo").code == 1


def test_diff_writes_nothing_and_patch_can_read_it(world, file):
    done = world.run("--diff")
    assert (done.code, file.read_text()) == (1, FAULTY)
    subprocess.run(["git", "apply", "-p0"], input=done.out.encode(), check=True)
    assert file.read_text() == MENDED


def test_unsafe_fixes_wait_to_be_asked_for(world):
    world.write("==> report/skill.md <==\n---\nname: report\ndescription: Totals.\n---\n")
    assert world.run("--fix").code == 1
    assert world.run("--fix", "--unsafe-fixes").code == 0
    assert [path.name for path in (world.skills / "report").iterdir()] == ["SKILL.md"]


@pytest.mark.parametrize("linked", ["report", "report/SKILL.md"])
def test_a_fix_never_writes_through_a_link_to_outside(world, linked):
    outside = world.top / "outside"
    (outside / "report").mkdir(parents=True)
    (outside / "report/SKILL.md").write_text(FAULTY)
    (world.skills / linked).parent.mkdir(parents=True, exist_ok=True)
    (world.skills / linked).symlink_to(outside / linked)
    before = world.snapshot()
    assert all(each["fix"] is None for each in world.json("--fix", "--unsafe-fixes", code=1)["diagnostics"])
    assert world.snapshot() == before


def test_a_linked_file_inside_the_tree_stays_a_link(world):
    world.write("==> report/SKILL.md -> ../../../text.md <==\n==> /text.md <==\n---\ndescription: a: b\n---\n")
    world.ok("--fix")
    link = world.skills / "report/SKILL.md"
    assert (link.read_text() if ON_WINDOWS else os.readlink(link)) == "../../../text.md"
    assert '"a: b"' in (world.project / "text.md").read_text()


def test_a_stale_absolute_path_stays_absolute_in_a_home_with_a_space(world, monkeypatch):
    home = world.top / "Jo Lee"
    monkeypatch.setenv(system.HOME_VARIABLE, str(home))
    monkeypatch.setenv("SKILLS_DIR", "~/mine")
    folder = world.skill(home / "mine/fx")
    (folder / "run.py").write_text(f'PATH = "{home}/.claude/skills/fx/run.py"\n')
    world.ok("--fix", home / "mine")
    assert (folder / "run.py").read_text() == f'PATH = "{home}/mine/fx/run.py"\n'


def test_undo_keeps_to_its_own_project(world, file, monkeypatch):
    number = world.ok("--fix")["undo_id"]
    (world.top / "other/.git").mkdir(parents=True)
    monkeypatch.chdir(world.top / "other")
    assert world.ok("undo", "--list")["changes"] == []
    assert world.run("undo").code == 1
    assert "Undo it from there" in world.run("undo", number).err
    assert file.read_text() == MENDED


@needs_modes
def test_the_journal_is_private(world, file):
    world.ok("--fix")
    [entry] = (world.home / ".local/state/skilllint/journal").glob("*.jsonl")
    assert entry.stat().st_mode & 0o077 == entry.parent.stat().st_mode & 0o077 == 0
