"""Selecting, ignoring and listing rules by family."""

import json

import pytest
from conftest import REPOSITORY

from skilllint.engine.registry import Registry
from skilllint.engine.selection import families

ALL_THREE = ["broad_bash", "missing_local_file", "personal_path"]


@pytest.fixture(autouse=True)
def faults(world):
    """Two faults of the family `references`, and one of `security`, whose rule is opt-in."""
    body = "Read [the rates](references/rates.md).\n\nRun `sh /Users/kdl/tools/total.sh`.\n"
    world.skill("report", body, "allowed-tools: Bash\n")


def reported(world, *arguments):
    return sorted(rule for rule, _ in world.problems(*arguments))


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--select security", ["broad_bash"]),
        ("--extend-select security", ALL_THREE),
        ("--ignore references", []),
        ("--select ALL --ignore references", ["broad_bash"]),
        ("--select references --ignore personal_path", ["missing_local_file"]),
        ("--ignore references --extend-select personal_path", ["personal_path"]),
        ("--select security --ignore security", []),
        ("--select personal_path --ignore ALL", []),
    ],
)
def test_flags(world, flags, expected):
    assert reported(world, *flags.split()) == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ('select = ["security", "references"]', ALL_THREE),
        ('ignore = ["references"]\nextend-select = ["personal_path"]', ["personal_path"]),
        ('extend-select = ["security"]\nper-path-ignores = { "report/" = ["references"] }', ["broad_bash"]),
        ('severity = { references = "info", personal_path = "error" }', ["personal_path"]),
    ],
)
def test_settings(world, settings, expected):
    (world.project / "skilllint.toml").write_text(settings)
    assert reported(world) == expected
    assert world.json()["skipped"] == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [('ignore = ["securty"]', "Did you mean `security`?"), ("rules.body.max-lines = 3", "`rules.body` names a family")],
)
def test_mistakes_in_the_settings(world, settings, message):
    (world.project / "skilllint.toml").write_text(settings)
    done = world.run()
    assert done.code == 2 and message in done.err


def test_a_crash_is_reported_unless_the_notices_are_ignored(world):
    (world.top / "crash.py").write_text(
        "from skilllint.api import hookimpl, rule\n"
        "@rule()\ndef crash(skill, context): raise ValueError\n"
        "@hookimpl\ndef skilllint_rules(): return [crash]\n"
    )
    flags = "--plugin", world.top / "crash.py", "--select", "custom"
    assert reported(world, *flags) == ["plugin_error"]
    assert reported(world, *flags, "--ignore", "notices") == []


def test_listing(world):
    names = [each["name"] for each in world.ok("rule", "moves")["rules"]]
    assert names == ["deleted_target", "moved_setting", "moved_target"]
    assert world.ok("rule", "broad_bash")["family"] == "security"
    assert {"notices", "security"} < set(world.run("rule").out.splitlines())
    assert "Did you mean `security`?" in world.run("rule", "securty").err


def test_every_family_is_in_the_manual_and_the_schema():
    manual = (REPOSITORY / "docs/configuration.md").read_text(encoding="utf-8")
    schema = json.loads((REPOSITORY / "docs/skilllint.schema.json").read_bytes())
    rules = Registry().rules
    for family in families(rules):
        assert f"| `{family}` |" in manual
        assert family in schema["definitions"]["rule"]["anyOf"][0]["enum"]
        assert family not in rules
