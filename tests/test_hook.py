import json
import os


def send(world, path, **options):
    event = {
        "hook_event_name": "PostToolUse",
        "tool_name": "Edit",
        "cwd": str(world.project),
        "tool_input": {"file_path": str(path)},
    }
    return world.spawn("hook", input=json.dumps(event), **options)


def test_findings_in_the_touched_skill_go_to_stderr_with_exit_2(world):
    folder = world.skill("report", "See `references/gone.md`.\n")
    world.skill("other", "See `references/other.md`.\n")
    (folder / "notes.txt").touch()
    done = send(world, ".claude/skills/report/notes.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert ".claude/skills/report/SKILL.md:5:6: error[missing_local_file]" in done.stderr
    assert "other.md" not in done.stderr


def test_a_sound_skill_is_silent(world):
    done = send(world, world.skill("report", extra="owner: finance\n") / "SKILL.md")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_known_findings_are_not_fed_back(world):
    file = world.skill("report", "See `references/gone.md`.\n") / "SKILL.md"
    world.ok("--write-baseline")
    assert send(world, file).returncode == 0


def test_any_other_file_loads_no_engine(world):
    (world.project / "main.py").touch()
    done = send(world, world.project / "main.py", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert {name for name in loaded if name.startswith("skilllint")} == {
        "skilllint",
        "skilllint.__main__",
        "skilllint.hook",
    }


def test_an_event_with_no_file_is_ignored_and_a_broken_one_does_not_block(world):
    assert world.spawn("hook", input='{"tool_input": {"command": "ls"}}').returncode == 0
    done = world.spawn("hook", input="{")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def test_a_path_may_start_with_two_slashes(world):
    file = world.skill("report", "See `references/gone.md`.\n") / "SKILL.md"
    assert send(world, f"/{file}", timeout=20).returncode == 2
    assert send(world, f"/{world.home}/notes.txt", timeout=20).returncode == 0
