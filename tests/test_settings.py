"""Settings and options that would otherwise fail obscurely, or silently do nothing."""

import pytest


@pytest.mark.parametrize(
    ("settings", "arguments", "message"),
    [
        ("ignor = []", [], "Unknown key `ignor`. Did you mean `ignore`?"),
        ("[[policy]]\nrequires = []", [], "Unknown key `policy.requires`. Did you mean `require`?"),
        ("rules.long_body.max-line = 3", [], "Did you mean `max-lines`?"),
        ('rules.long_body.max-lines = "3"', [], "same type"),
        ('fail-on = "never"', [], "`fail-on` must be `error`, `warning` or `info`"),
        ('policy = [{ name-pattern = "(" }]', [], "not a regular expression"),
        ('exclude = ["a\\\\"]', [], "not a valid pattern"),
        ("select = [", [], "skilllint.toml: "),
        ("", ["--select", "unloadble"], "Did you mean `unloadable`?"),
        ("", ["--target", "emacs"], "target must be"),
        ("", ["--format", "table"], "--format must be"),
        ("", ["--fixx"], "Unrecognized arguments"),
        ("", ["nowhere/"], "nowhere does not exist"),
        ("", ["migrat"], "Did you mean `migrate`?"),
        ("", ["lint"], "Did you mean `check`?"),
        ("", ["xyzzy"], "`skilllint --help` lists"),
        ("", ["--config", "gone.toml"], "Cannot read"),
        ('exclude = ["[z-a]"]', [], "not a valid pattern"),
        ('policy = [{ paths = ["[z-a]"] }]', [], "not a valid pattern"),
        ('per-path-ignores."[z-a]" = ["ALL"]', [], "not a valid pattern"),
        ("[tool.skilllint]\nignore = []", [], "Remove `tool.skilllint`"),
        ("", ["--write-baseline", "--no-baseline"], "cannot be used together"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(world, settings, arguments, message):
    world.skill("report")
    (world.project / "skilllint.toml").write_text(settings)
    code, out, err = world.run(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_settings_below_the_linted_path_are_named_as_unread(world):
    world.skill(world.project / "team/skills/report", "See `references/gone.md`.\n")
    (world.project / "team/skilllint.toml").write_text('ignore = ["missing_local_file"]')
    (world.project / "team/skills/pyproject.toml").write_text("[project]")
    assert [each["path"] for each in world.json(code=1)["skipped"]] == ["team/skilllint.toml"]
    assert world.ok("team")["skipped"] == []


def test_a_policy_that_matches_no_skill_is_an_info_for_the_whole_project(world):
    folder = world.skill("report")
    (world.project / "skilllint.toml").write_text('[[policy]]\npaths = ["report"]\n[[policy]]\npaths = ["reprot"]\n')
    [found] = world.ok()["diagnostics"]
    assert (found["rule"], found["path"], found["line"]) == ("unused_policy", "skilllint.toml", 4)
    assert world.ok(folder)["diagnostics"] == []
