import json
import os
import re

import pytest
from conftest import REPOSITORY, not_on_windows

from skilllint.model import system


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
    assert ".claude/skills/report/SKILL.md:5:6: warning[missing_local_file]" in done.stderr
    assert "other.md" not in done.stderr


def fed_back(world, path):
    """Under `strict`, so that an unknown name counts."""
    if not (world.project / "skilllint.toml").exists():
        world.put({"project/skilllint.toml": "strict = true\n"})
    return re.findall(r" \w+\[(\w+)\][^`]*`([^`]+)`", send(world, path).stderr)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        (".claude/skills/sales-chart/SKILL.md", "other"),
        (".claude/skills/chart/SKILL.md", "sales-chart"),
        (".claude/skills/chart/SKILL.md", "'sales-chart'"),
        (".claude/skills/group/sales-chart/SKILL.md", "other"),
        ("plugins/kit/skills/sales-chart/SKILL.md", "other"),
        (".claude/agents/sales-chart.md", "other"),
        ("plugins/sales/skills/chart/SKILL.md", "sales-chart"),
    ],
)
def test_a_name_is_known_wherever_claude_code_would_find_it(world, path, name):
    file = world.skill("report", "Use the `sales-chart` skill.\n") / "SKILL.md"
    (world.skill(world.project / "plugins/kit") / ".claude-plugin").mkdir()
    assert fed_back(world, file) == [("missing_skill_ref", "sales-chart")]
    (world.project / path).parent.mkdir(parents=True, exist_ok=True)
    (world.project / path).write_text(f"---\nname: {name}\ndescription: Draws.\n---\n")
    assert fed_back(world, file) == []


@pytest.mark.parametrize("folder", ["plugins/sales/skills/chart", "plugins/sales"])
def test_a_plugin_is_known_by_its_name(world, folder):
    world.skill(world.project / folder)
    world.write('==> /plugins/sales/.claude-plugin/plugin.json <==\n{"name": "sales-kit"}\n')
    file = world.skill("report", "Use the `sales-kit` skill. Use the `sales-box` skill.\n") / "SKILL.md"
    assert fed_back(world, file) == [("missing_skill_ref", "sales-box")]


@pytest.mark.parametrize(
    ("file", "text"), [("skilllint.toml", 'strict = true\nexclude = ["sales-chart"]'), (".gitignore", "sales-*")]
)
def test_a_skill_that_is_left_out_is_absent(world, file, text):
    world.git("init")
    (world.project / file).write_text(text)
    world.skill(world.project / "vendor/sales-chart")
    report = world.skill("report", "Use the `sales-chart` skill.\n") / "SKILL.md"
    assert fed_back(world, report) == [("missing_skill_ref", "sales-chart")]


def test_a_slip_in_a_name_is_pointed_out(world):
    world.skill("sales-charts")
    file = world.skill("report", "Use the `sales-chart` skill.\n") / "SKILL.md"
    assert "Did you mean `sales-charts`?" in send(world, file).stderr


def test_a_file_may_be_in_a_skill_that_the_text_names(world):
    other = world.skill(world.project / "plugins/sales/skills/ledger")
    (other / "references").mkdir()
    (other / "references/regions.md").touch()
    body = "In ledger, read `references/regions.md`.\n\nRead `~/.claude/skills/ledger/references/regions.md`.\n"
    file = world.skill("report", f"{body}\nRead `references/gone.md`.\n") / "SKILL.md"
    assert fed_back(world, file) == [("missing_local_file", "references/gone.md")]


def test_it_gives_the_answers_of_check(world):
    body = "Use the `sales-chart` skill. Use the `sales-map` skill.\n"
    file = world.skill("report", body, description="Totals the sales.") / "SKILL.md"
    world.skill("ledger", description="Totals the sales.")
    world.skill("ledger/sales-chart")
    found = [rule for rule, _ in fed_back(world, file)]
    assert found == [rule for rule, _ in world.problems(file)] == ["description_collision", "missing_skill_ref"]


def test_it_runs_a_house_rule(world):
    file = world.skill("report", "Fetch http://example.com.\n") / "SKILL.md"
    event = json.dumps({"tool_input": {"file_path": str(file)}})
    done = world.spawn("hook", "--plugin", REPOSITORY / "examples/plugin/skilllint_https.py", input=event)
    assert (done.returncode, "[plain_http]" in done.stderr) == (2, True)


def test_a_skill_is_itself_when_reached_through_a_link(world):
    folder = world.skill(world.project / ".agents/skills/report", "Use the `month-end` skill.\n")
    (folder / "month-end.md").touch()
    (world.project / ".claude").mkdir(exist_ok=True)
    world.skills.symlink_to("../.agents/skills")
    assert send(world, world.skills / "report/SKILL.md").returncode == 0


def test_a_file_that_git_ignores_is_reported_wherever_it_is(world):
    world.git("init")
    (world.project / ".gitignore").write_text("*.csv\n")
    (world.skill("ledger") / "a.csv").touch()
    file = world.skill("report", "Read [the data](../ledger/a.csv).\n") / "SKILL.md"
    assert fed_back(world, file) == [("ignored_file", "../ledger/a.csv")]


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
        "skilllint.model",
        "skilllint.model.paths",
        "skilllint.model.streams",
        system.__name__,
    }


def test_an_event_with_no_file_is_ignored_and_a_broken_one_does_not_block(world):
    assert world.spawn("hook", input='{"tool_input": {"command": "ls"}}').returncode == 0
    done = world.spawn("hook", input="{")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@not_on_windows("on Windows, two slashes start the name of a share")
def test_a_path_may_start_with_two_slashes(world):
    file = world.skill("report", "See `references/gone.md`.\n") / "SKILL.md"
    assert send(world, f"/{file}", timeout=20).returncode == 2
    assert send(world, f"/{world.home}/notes.txt", timeout=20).returncode == 0


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        (".claude/settings.json", "{,}", "unloadable_file"),
        (".claude/agents/team/auditor.md", "---\nname: auditor\n---\n", "invalid_field"),
        ("docs/CLAUDE.md", "@gone.md\n", "broken_import"),
        ("books/config/events.json", "[]", "unloadable_file"),
        ("books/config/other.json", "[]", None),
    ],
)
def test_the_files_around_skills_are_linted_too(world, path, text, rule):
    manifest = '{"name": "books", "version": 1, "hooks": "./config/events.json"}'
    world.write(f"==> /books/.claude-plugin/plugin.json <==\n{manifest}\n==> /{path} <==\n{text}")
    done = send(world, path)
    assert (done.returncode, re.findall(r" \w+\[(\w+)\]", done.stderr)) == ((2, [rule]) if rule else (0, []))


def test_a_plugin_may_follow_an_equals_sign_and_a_mistake_is_not_taken_for_success(world):
    file = world.skill("report", "Fetch http://example.com.\n") / "SKILL.md"
    event = json.dumps({"tool_input": {"file_path": str(file)}})
    done = world.spawn("hook", f"--plugin={REPOSITORY}/examples/plugin/skilllint_https.py", input=event)
    assert (done.returncode, "plain_http" in done.stderr) == (2, True)
    done = world.spawn("hook", "--plugins", "house.py", input=event)
    assert (done.returncode, "skilllint hook --help" in done.stderr) == (2, True)
