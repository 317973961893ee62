"""No output shows a value from a `.env` file, an `env` or a header, whichever rule or command it comes from."""

import json

import pytest

SECRET = "k9-plum-77"
# A careless rule: it flags each `FLAG`, quotes the whole line, and has a fix that writes the line out again.
CARELESS = """
import re
from skilllint.api import *

@rule("warning", fixable=True)
def careless(skill, context):
    for name in skill.tree.listing(skill.folder):
        path = f"{skill.folder}/{name}"
        for line in re.finditer(r"[^\\r\\n]*FLAG[^\\r\\n]*", skill.read(path).text):
            fix = Fix(f"Mend {line[0]}", (Edit(path, Span(*line.span()), line[0].replace("FLAG", "DONE")),), True)
            yield Finding(path, Span(*line.span()), f"`{line[0]}` is odd.", f"Look at {line[0]}.", fix)

@hookimpl
def skilllint_rules():
    return [careless]
"""
FILES = {
    "env file": (".env", "A=@\nB=FLAG/@\n# C=@\n"),
    "env file with a long value": (".env.local", 'KEY="@\nFLAG@=@\n@"\n'),
    "one line of JSON": ("mcp.json", '{"command": "FLAG", "env": {"A": "}@"}, "headers": {"X-Id": "@"}}'),
    "broken JSON": ("settings.json", '{\n  "env": {\n    "A": "@"\n    "FLAG": "@,\n    "C": "@"\n'),
    "named secret": ("a.json", '{"apiKey": "@", "args": ["FLAG", "--token=@"]}'),
    "YAML block": ("a.yaml", "s:\n  - env:\n      A: |\n        @\n      FLAG: x, @\n      C: '@'\n"),
    "YAML list": ("a.yaml", "env:\n- A=@\n- FLAG=@\n"),
    "YAML flow": ("a.yaml", "s: {name: FLAG, headers: {A: @}}\n"),
    "TOML": ("a.toml", '[s.x]\nenv = { A = "@" } # FLAG\n[s.x.http_headers]\nB = "@"\n'),
    "TOML table and dotted key": ("a.toml", 'env.FLAG = "@"\n[headers]\nB = "@"\n'),
    "named secret on the next line": ("a.yaml", "password: |\n  FLAG @\n"),
    "example in a page": ("a.md", 'Add {"env": {"A": "@"}, "b": "FLAG"} to it.\n'),
    "exported variable": ("a.sh", "export A=@ FLAG\n"),
    "frontmatter": ("agent.md", "---\nname: a\nenv:\n  A: @\n  FLAG: @\n---\nText.\n"),
    "unclosed frontmatter": ("agent.md", "---\nenv:\n  FLAG: @\nText.\n"),
    "script": ("a.sh", 'curl -H "Authorization: Bearer @-long" FLAG\n'),
}


@pytest.fixture
def careless(world):
    (world.top / "careless.py").write_text(CARELESS)
    return "--plugin", world.top / "careless.py", "--select", "careless"


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(("name", "text"), FILES.values(), ids=FILES)
def test_no_output_has_the_value(world, careless, name, text, newline):
    file = world.skill("report") / name
    file.write_bytes(text.replace("@", SECRET).replace("\n", newline).encode())
    for options in (["--diff"], *(["--format", each] for each in ("full", "json", "sarif", "github"))):
        done = world.run(*careless, *options)
        assert (done.code, name in done.out, "plum" in done.out + done.err) == (1, True, False), done.out
    assert world.ok(*careless, "--write-baseline")["summary"]["baselined"] == 1
    assert "plum" not in (world.project / "skilllint-baseline.json").read_text()
    assert world.ok(*careless)["summary"]["baselined"] == 1
    world.ok(*careless, "--fix")
    assert file.read_text() == text.replace("@", SECRET).replace("FLAG", "DONE")


def test_a_rule_that_fails_on_a_value_does_not_give_it_away(world):
    world.skill("report", extra=f"env:\n  PORT: {SECRET}\n")
    (world.top / "odd.py").write_text(
        "from skilllint.api import *\n@rule()\n"
        "def odd(skill, context): yield int(skill.frontmatter.get('env').get('PORT').text)\n"
        "@hookimpl\ndef skilllint_rules(): return [odd]"
    )
    shown = world.run("--plugin", world.top / "odd.py").out
    assert "ValueError" in shown and "plum" not in shown


def test_what_is_no_secret_is_shown(world, careless):
    text = '{"env": {"A": "${HOME}", "B": "hidden"}, "command": "FLAG"}'
    (world.skill("report", "env:\n  FLAG: an example\n") / "mcp.json").write_text(text)
    shown = world.run(*careless).out
    assert '| {"env": {"A": "${HOME}", "B": "******"}, "command": "FLAG"}' in shown
    assert "|   FLAG: an example" in shown


def test_a_baseline_that_holds_the_value_still_matches_and_is_not_quoted(world, careless):
    file = world.skill("report") / ".env"
    file.write_text(f"FLAG={SECRET}\n")
    entry = {"path": ".claude/skills/report/.env", "rule": "careless", "text": f"FLAG={SECRET}", "count": 1}
    (world.project / "skilllint-baseline.json").write_text(json.dumps({"version": 1, "findings": [entry]}))
    assert world.ok(*careless)["diagnostics"] == []
    file.write_text(f"FLAG={SECRET}\nFLAG_TOO=1\n")
    assert world.json(*careless)["summary"]["warnings"] == 1
    file.unlink()
    report = world.ok(*careless)
    assert [each["rule"] for each in report["diagnostics"]] == ["stale_baseline"] and "plum" not in str(report)


def test_a_preview_shows_which_value_changes_and_not_the_value(world):
    folder = world.skill(world.installed / "fx")
    (folder / "run.sh").touch()
    (folder / ".env").write_text(f"A={SECRET}\nTOOL=~/.claude/skills/fx/run.sh:{SECRET}\n")
    settings = {"env": {"TOOL": f"~/.claude/skills/fx/run.sh:{SECRET}"}}
    (world.home / ".claude/settings.json").write_text(json.dumps(settings))
    preview = world.run("migrate").out
    assert "+TOOL=***" in preview and "settings.json" in preview and "plum" not in preview


def test_a_preview_of_settings_hides_the_env_that_it_sets(world, monkeypatch):
    monkeypatch.setenv("SKILLS_DIR", "~/plum")
    preview = world.run("install", "cursor").out
    assert "env.SKILLS_DIR = ***" in preview and "plum" not in preview
