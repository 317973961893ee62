"""The command line of `check`: output, settings and exit codes."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml
from conftest import PROGRAM, REPOSITORY, not_on_windows

import skilllint
from skilllint.api import UsageError
from skilllint.engine.registry import Registry

BROKEN = "See `references/gone.md`.\n"


def test_the_json_report(world):
    world.skill("report", "Größe 🙂: see `references/gone.md`.\n")
    assert world.json(code=1) == {
        "version": 1,
        "summary": {"skills": 1, "errors": 0, "warnings": 1, "infos": 0, "fixed": 0},
        "diagnostics": [
            {
                "rule": "missing_local_file",
                "severity": "warning",
                "skill": "report",
                "path": ".claude/skills/report/SKILL.md",
                "line": 5,
                "column": 15,
                "end_line": 5,
                "end_column": 33,
                "message": "`references/gone.md` does not exist.",
                "suggestion": "Add the file or remove the reference.",
                "hosts": [],
                "fix": None,
            }
        ],
        "skipped": [],
    }


@pytest.mark.parametrize("options", [["--format", "full"], ["--format", "concise"], ["--statistics"], ["--diff"]])
def test_text_output(world, monkeypatch, file_regression, options):
    monkeypatch.chdir(REPOSITORY / "examples")
    done = world.run("skills", *options)
    assert done.code == 1
    file_regression.check(done.out, encoding="utf-8")


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
@not_on_windows("Windows has no pseudo-terminals")
def test_colour_on_a_terminal(world, variables, coloured):
    world.skill("report", BROKEN)
    ours, theirs = os.openpty()
    subprocess.run([PROGRAM], stdout=theirs, env={**os.environ, **variables}, check=False)
    assert (b"\x1b[" in os.read(ours, 4096)) is coloured


@pytest.mark.parametrize("style", ["full", "concise", "github", "json", "sarif"])
def test_users_text_cannot_steer_a_terminal_or_a_runner(world, style):
    world.write('==> a\x1b[2J/SKILL.md <==\n---\nname: "b\\e[2J\\n::error::planted"\n---\n')
    out = world.run("--format", style).out
    assert "\x1b" not in out
    assert "\n::error::planted" not in out


def test_infos_are_counted_unless_asked_for(world):
    world.skill("report", extra="owner: finance\n")
    assert world.run() == (0, "Checked 1 skill: 1 info (--show-info lists infos).\n", "")
    assert "unknown_key" in world.run("--show-info").out
    assert world.run("--fail-on", "info").code == 1


def test_a_pool_gives_the_same_report_as_one_process(world):
    for number in range(24):
        folder = world.skill(f"report-{number}", f"Use the `chart-{number}` skill. {BROKEN}")
        (folder / "notes.md").write_bytes(b"Caf\xe9. See [the list](list\xe9.md) and [this](#nowhere).\n")
    alone, pooled = (world.spawn("-f", "json", "--strict", "--jobs", jobs) for jobs in (1, 3))
    assert (pooled.stdout, pooled.stderr) == (alone.stdout, "")  # a worker that died would be reported
    assert json.loads(pooled.stdout)["summary"]["warnings"] == 96


@pytest.mark.parametrize(
    ("settings", "flags", "expected"),
    [
        ("", [], {"missing_local_file", "invalid_value"}),
        ('ignore = ["invalid_value"]', [], {"missing_local_file"}),
        ('ignore = ["invalid_value"]', ["--select", "invalid_value"], {"invalid_value"}),
        ('select = ["invalid_value"]', ["--extend-select", "broad_bash"], {"invalid_value", "broad_bash"}),
        ('select = ["ALL"]', ["--ignore", "invalid_value,missing_local_file"], {"broad_bash"}),
        ('per-path-ignores = { "report/" = ["missing_local_file"] }', [], {"invalid_value"}),
        ('severity = { invalid_value = "info", name_mismatch = "error" }', [], {"missing_local_file", "name_mismatch"}),
        ('select = ["long_body"]\nrules.long_body.max-tokens = 1', [], {"long_body"}),
        ('exclude = [".claude/skills/report"]', ["--allow-empty"], set()),
    ],
)
def test_settings(world, settings, flags, expected):
    world.write(f"---\nname: other\ndescription: Totals.\nallowed-tools: Bash\neffort: huge\n---\n{BROKEN}")
    (world.project / "skilllint.toml").write_text(settings)
    assert {rule for rule, _ in world.problems(*flags)} == expected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".skilllint.toml", '\ufeffignore = ["missing_local_file"]\r\n'),
        ("pyproject.toml", '[tool.skilllint]\nignore = ["missing_local_file"]\n'),
    ],
)
def test_each_settings_file_is_found_from_below(world, name, text):
    (world.project / name).write_bytes(text.encode())
    assert world.problems(world.skill("report", BROKEN)) == []


def test_an_excluded_skill_that_is_named_is_said_to_be_skipped(world):
    (world.project / "skilllint.toml").write_text('exclude = ["report/"]')
    result = world.ok(world.skill("report", BROKEN), world.skill("sound"))
    assert result["skipped"] == [{"path": ".claude/skills/report/SKILL.md", "reason": "The settings exclude it"}]
    assert result["summary"]["skills"] == 1


def test_finding_no_skill_is_an_error_unless_allowed(world):
    assert world.run().code == 2
    assert world.run("--allow-empty").code == 0


@pytest.mark.parametrize(
    ("folder", "flags", "hosts"),
    [
        (".claude/skills", [], ["claude-code"]),
        ("skills", [], ["claude-code", "codex", "opencode"]),
        (".claude/skills", ["--target", "codex"], ["codex"]),
        ("skills", ["--target", "gemini-cli"], []),
    ],
)
def test_the_location_or_the_target_decides_the_hosts(world, folder, flags, hosts):
    world.skill(world.project / folder / "report", description='"Totals" sales.')
    [diagnostic] = world.json(*flags)["diagnostics"]
    assert diagnostic["hosts"] == hosts


def test_with_a_target_a_folder_of_skills_is_that_hosts_root(world):
    world.skill(world.project / "mine/a")
    world.skill(world.project / "mine/group/b")
    assert world.problems("mine") == world.problems("--target", "codex", "mine") == []
    assert world.problems("--target", "claude-code", "mine") == [("misplaced_skill", "mine/group/b/SKILL.md")]


def test_the_house_rules_example_holds_and_bites(world):
    shutil.copytree(REPOSITORY / "examples/house-rules", ".", dirs_exist_ok=True)
    assert world.problems() == []
    world.skill(world.project / "skills/core/new-one", extra="group: integrations\ncommands: [{name: status}]\n")
    assert {rule for rule, _ in world.problems()} == {"policy_field", "policy_name", "policy_files", "policy_commands"}


def test_the_library_call(world):
    folder = world.skill("report", BROKEN)
    [diagnostic] = skilllint.lint(folder)
    assert (diagnostic.rule, diagnostic.path, diagnostic.line) == ("missing_local_file", f"{folder}/SKILL.md", 5)
    assert skilllint.lint(folder, ignore=["missing_local_file"]) == []
    with pytest.raises(UsageError):
        skilllint.lint("nowhere")


def test_rule_lists_and_explains(world):
    assert "missing_local_file" in world.run("rule").out
    assert "Before:" in world.run("rule", "unloadable").out
    assert yaml.safe_load(world.run("rule", "long_body", "-f", "yaml").out)["default"] is False


@pytest.mark.parametrize("verb", Registry().verbs)
def test_every_command_has_help_with_an_example(world, verb):
    done = world.spawn(verb, "--help")
    assert done.returncode == 0
    assert "\n  skilllint " in done.stdout.partition("Examples:")[2]


def test_staged_says_why_it_sees_no_untracked_skill(world):
    world.git("init")
    world.skill("report")
    assert "No SKILL.md is tracked or staged in this folder." in world.run("--staged").err


@pytest.mark.parametrize("verb", ["serve", "lsp", "hook"])
def test_a_command_that_prints_no_result_takes_no_format(world, verb):
    assert f"See `skilllint {verb} --help`" in world.run(verb, "--format=json").err


def test_another_tools_word_for_a_command_leads_to_ours(world):
    assert "Did you mean `check --fix`?" in world.run("fix").err


def test_a_long_run_shows_its_progress_on_a_terminal(world, monkeypatch):
    world.skill("report")
    world.skill("ledger")
    monkeypatch.setattr("skilllint.model.system.is_terminal", lambda stream: stream is sys.stderr)
    monkeypatch.setattr("skilllint.cli.PROGRESS_AFTER_SECONDS", -1)
    assert "\r1 of 2 skills" in world.run("check").err
