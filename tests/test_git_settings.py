"""`--staged` and `--since` under the settings by which git makes the disk differ from the index."""

import os

import pytest
from conftest import ON_WINDOWS, needs_a_shell, needs_limits, needs_modes

SKILL, SCRIPT = ".claude/skills/report/SKILL.md", ".claude/skills/report/go.sh"
BODY = "Run `./go.sh now`. Read [the rates](rates.md).\n"
EITHER = pytest.mark.parametrize("option", [["--staged"], ["--since", "HEAD"]])


def commit(world):
    world.git("add", "--all")
    world.git("commit", "-m", "Change")


def check_out_again(world):
    """The files are then older than the index, so that git takes them to be unchanged."""
    world.git("rm", "-r", "--cached", ".")
    world.git("reset", "--hard")
    for name in world.git("ls-files").stdout.splitlines():
        os.utime(name, (1, 1), follow_symlinks=ON_WINDOWS)
    world.git("status")


def rules(world, *options):
    return [rule for rule, _ in world.problems(*options)]


@pytest.fixture(autouse=True)
def started(world):
    world.skill("report", BODY)
    world.write("==> report/go.sh (executable) <==\n#!/bin/sh\necho 42\n==> report/rates.md <==\n# Rates\n")
    world.git("init")
    commit(world)


@EITHER
def test_converted_line_ends_are_no_fault_and_a_fix_keeps_them(world, option):
    world.git("config", "core.autocrlf", "true")
    check_out_again(world)
    assert ("script_line_ends" in rules(world)) != ON_WINDOWS
    os.utime(SCRIPT)
    world.git("mv", ".claude/skills/report/rates.md", ".claude/skills/report/prices.md")
    before = (world.project / SKILL).read_bytes()
    assert rules(world, *option, "--fix") == []
    assert b"\r\n" in before
    assert (world.project / SKILL).read_bytes() == before.replace(b"rates.md", b"prices.md")


@EITHER
def test_a_link_that_is_checked_out_as_a_file(world, option):
    world.skill(world.project / "skills/fx")
    (world.skills / "fx").symlink_to("../../skills/fx")
    commit(world)
    world.git("config", "core.symlinks", "false")
    (world.skills / "fx").unlink()
    check_out_again(world)
    os.utime(world.skills / "fx")
    assert (rules(world), rules(world, *option)) == (["link_as_text"], [])


@EITHER
@needs_modes
def test_a_mode_that_git_overlooks(world, option):
    world.git("config", "core.fileMode", "false")
    os.chmod(SCRIPT, 0o644)
    os.utime(SCRIPT, (1, 1))
    assert (rules(world), rules(world, *option)) == (["not_executable"], [])


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_a_file_that_git_overlooks_is_judged_as_staged_and_not_fixed(world, flag):
    world.skill("report", BODY, description="Closes issue #12 too")
    world.git("add", SKILL)
    world.git("update-index", flag, SKILL)
    world.skill("report", BODY)
    before = world.snapshot(world.skills)
    assert (rules(world), len(rules(world, "--staged", "--fix"))) == ([], 1)
    assert world.snapshot(world.skills) == before


@needs_a_shell
def test_what_a_clean_filter_has_made_is_judged(world):
    world.git("config", "filter.spoil.clean", "sed s/rates.md/lost.md/")
    world.write("==> /.gitattributes <==\nSKILL.md filter=spoil\n")
    world.git("add", "--renormalize", ".")
    assert (rules(world), rules(world, "--staged")) == ([], ["missing_local_file"])


def test_a_skill_outside_a_sparse_checkout_is_in_the_index(world):
    world.skill(world.project / "other/skills/fx", "Read [the rates](../../../.claude/skills/report/rates.md).\n")
    commit(world)
    world.git("sparse-checkout", "set", ".claude")
    world.git("rm", ".claude/skills/report/rates.md")
    assert ("deleted_target", "other/skills/fx/SKILL.md") in world.problems("--staged")


def test_a_file_that_is_only_promised_is_not_in_the_commit(world):
    world.skill("report", f"{BODY}Read [more](more.md).\n")
    world.write("==> report/more.md <==\nMore.\n")
    world.git("add", SKILL)
    world.git("add", "--intent-to-add", ".")
    assert rules(world, "--staged") == ["deleted_target"]


def test_workers_read_the_index_too(world):
    for number in range(6):
        world.skill(f"draft-{number}", "Read [a](a.md).\n")
        world.write(f"==> draft-{number}/a.md <==\nRead [b](b.md).\n")
    world.git("add", "--all")
    for number in range(6):
        world.write(f"==> draft-{number}/a.md <==\nMended.\n")
    found = world.json("--staged", "-j", "3", "--select", "missing_local_file")["diagnostics"]
    assert len(found) == 6


@EITHER
def test_the_index_is_not_written_and_no_hook_runs(world, option):
    hook = world.project / ".git/hooks/post-index-change"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text(f"#!/bin/sh\ntouch {world.top}/ran\n")
    hook.chmod(0o755)
    os.utime(SKILL, (1, 1))
    before = world.snapshot()
    world.ok(*option)
    assert world.snapshot() == before


@EITHER
@needs_limits
def test_a_large_file_is_not_loaded(world, option):
    import resource

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

    world.put({"project/old.bin": ""})
    os.truncate("old.bin", 160 << 20)
    commit(world)
    world.git("mv", "old.bin", "new.bin")
    os.truncate("new.bin", 161 << 20)
    world.git("add", "new.bin")
    done = world.spawn(*option, preexec_fn=limit_memory)
    assert done.returncode == 0, done.stderr


@EITHER
def test_the_personal_ignore_file_changes_nothing(world, option):
    world.skill("report", f"{BODY}Read [more](more.md).\n")
    world.git("add", SKILL)
    world.write("==> report/more.md <==\n==> draft/SKILL.md <==\nNo frontmatter.\n")
    without = world.json(*option)
    world.put({"home/.config/git/ignore": "more.md\ndraft/\n"})
    assert world.git("status", "--short").stdout.count("\n") == 1
    assert world.json(*option) == without
