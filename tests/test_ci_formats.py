"""SARIF and GitHub annotations."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest
from conftest import OUTER_ENVIRONMENT, REPOSITORY, needs_links

from skilllint.report import sarif

SCHEMA = OUTER_ENVIRONMENT.get("SARIF_SCHEMA")


@pytest.fixture
def log(world, monkeypatch):
    shutil.copytree(REPOSITORY / "examples/skills", world.project / "my skills/é")
    world.skill("report", "Run `${CLAUDE_SKILL_DIR}/gone.sh`.\n")
    world.write("==> report/data.csv -> gone.csv <==\n")
    monkeypatch.chdir(world.skills)
    done = world.run(world.project, "--format", "sarif", "--output-file", world.top / "out.sarif")
    assert "error[missing_local_file]" in done.out  # the same run prints text
    return json.loads((world.top / "out.sarif").read_bytes())


def location(result):
    return result["locations"][0]["physicalLocation"]


@pytest.mark.skipif(not SCHEMA, reason="SARIF_SCHEMA names no schema file; .ci/run installs one")
def test_the_log_is_valid_sarif(log):
    jsonschema.validate(log, json.loads(Path(SCHEMA).read_bytes()))


def test_the_log_has_what_github_requires(log):
    [run] = log["runs"]
    assert (log["version"], run["columnKind"], bool(log["$schema"])) == ("2.1.0", "unicodeCodePoints", True)
    rules = run["tool"]["driver"]["rules"]
    for rule in rules:
        assert 0 < len(rule["shortDescription"]["text"]) <= len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]
        assert len(rule["properties"]["tags"]) <= 20
    assert len(run["results"]) == 5
    for result in run["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        assert result["level"] in ("error", "warning", "note")
        assert location(result)["region"].keys() == {"startLine", "startColumn", "endLine", "endColumn"}
        assert "partialFingerprints" not in result  # the upload action computes its own


@needs_links
def test_uris_are_encoded_from_the_repository_root_and_name_real_files(log):
    assert {location(result)["artifactLocation"]["uri"] for result in log["runs"][0]["results"]} == {
        ".claude/skills/report/SKILL.md",
        "my%20skills/%C3%A9/invoice-totals/SKILL.md",
        "my%20skills/%C3%A9/month-end/SKILL.md",
    }


def test_braces_are_doubled_and_fixes_have_regions(log):
    results = log["runs"][0]["results"]
    assert any("${{CLAUDE_SKILL_DIR}}" in result["message"]["text"] for result in results)
    replacements = [r["fixes"][0]["artifactChanges"][0]["replacements"][0] for r in results if "fixes" in r]
    assert {
        "deletedRegion": {"startLine": 8, "startColumn": 10, "endLine": 8, "endColumn": 32},
        "insertedContent": {"text": "references/tax-rates.md"},
    } in replacements


def test_past_githubs_limit_the_most_severe_results_are_kept(world, monkeypatch):
    monkeypatch.setattr(sarif, "MAX_RESULTS", 1)
    world.skill("report", "See `references/gone.md`. See `references/Rates.md`.\n")
    world.write("==> report/references/rates.md <==\n")
    [run] = json.loads(world.run("--format", "sarif").out)["runs"]
    assert [result["level"] for result in run["results"]] == ["error"]
    assert "of 2 results" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_annotations_escape_users_text(world):
    world.write('==> a,b:c/SKILL.md <==\n---\nname: "100%\\n::warning::x"\ndescription: Totals.\n---\n')
    annotation, *_ = world.run("--format", "github", "--target", "spec", "--select", "invalid_name").out.splitlines()
    assert annotation.startswith(
        "::warning title=skilllint (invalid_name),file=.claude/skills/a%2Cb%3Ac/SKILL.md,line=2,"
    )
    assert "`100%25%0A::warning::x`" in annotation


def test_a_path_in_a_submodule_starts_at_the_outer_repository(world):
    world.write("==> /vendor/kit/.git <==\ngitdir: ../../.git/modules/kit\n")
    world.skill(world.project / "vendor/kit/skills/report", "See `references/gone.md`.\n")
    [result] = json.loads(world.run("--format", "sarif").out)["runs"][0]["results"]
    assert location(result)["artifactLocation"]["uri"] == "vendor/kit/skills/report/SKILL.md"


def test_annotations_that_github_will_not_show_say_where_they_are(world):
    world.skill("report", "".join(f"See [it](references/gone-{number}.md).\n" for number in range(12)))
    lines = world.run("--format", "github").out.splitlines()
    assert ["::.claude/skills/report/SKILL.md:" in line for line in lines[:12]] == [False] * 10 + [True] * 2
    assert lines[-1].startswith("::notice") and "2 more" in lines[-1]
