"""Manifests, agents, commands, hooks and servers, beyond what the cases of their rules show."""

import json
import random

import pytest

from skilllint.engine.projects import open_projects
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree

PLUGIN = r"""==> /.claude-plugin/marketplace.json <==
{"name": "shop", "owner": {"name": "Shop"},
 "plugins": [{"name": "books", "source": "./books", "skills": ["./extra/charts"]}]}
==> /books/.claude-plugin/plugin.json <==
{"name": "books", "agents": ["./staff/auditor.md"], "commands": "./more", "hooks": "./events.json"}
==> /books/events.json <==
{"hooks": {"Stop": [{"matcher": "", "hooks": [
  {"type": "command", "command": "echo \"\u00e9\" && sh \"${CLAUDE_PLUGIN_ROOT}\"/bin/log.sh", "timeout": 5}]}]}}
==> /books/.mcp.json <==
{"mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/bin/ledger.js"], "env": {"A": "b"}}}}
==> /books/bin/log.sh <==
==> /books/bin/ledger.js <==
==> /books/staff/auditor.md <==
---
name: auditor
description: Use when: asked.
skills: charts
---
==> /books/more/month/close.md <==
---
description: Closes the month.
context: fork
agent: books:auditor
---
==> /books/extra/charts/SKILL.md <==
---
name: charts
description: Draws charts.
---
==> /CLAUDE.md <==
Follow @docs/house\ style.md.
==> /docs/house style.md <==
"""


def test_every_field_that_names_something_is_a_reference_with_its_exact_place(world):
    world.write(PLUGIN)
    [project] = open_projects(Tree(), Machine.current(), [str(world.project)], {})
    refs = [ref for subject in project.subjects for ref in project.refs(subject) if ref.declared]
    assert {ref.text: ref.target.removeprefix(f"{world.project}/") for ref in refs} == {
        "./books": "books",
        "./extra/charts": "books/extra/charts",
        "./staff/auditor.md": "books/staff/auditor.md",
        "./more": "books/more",
        "./events.json": "books/events.json",
        "bin/log.sh": "books/bin/log.sh",
        "bin/ledger.js": "books/bin/ledger.js",
        "charts": "books/extra/charts",
        "books:auditor": "books/staff/auditor.md",
        "docs/house\\ style.md": "docs/house style.md",
    }
    assert world.problems() == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("charts", "graphs"),
        ("auditor", "checker"),
        ("books/bin", "books/tools"),
        ("books/events.json", "books/config/events.json"),
        ("docs/house style.md", "docs/our own style.md"),
    ],
)
def test_these_references_follow_a_move(world, old, new):
    world.write(PLUGIN)
    world.ok("rename", old, new, "--apply")
    assert world.json("check")["diagnostics"] == []


def test_no_value_in_any_field_makes_a_rule_fail(world):
    world.write(PLUGIN)
    chance, odd = random.Random(1), [None, 1, True, "", ".", "/", "../..", "a\0\ud800 $'\"(", [], {}, [[]], {"a": {}}]
    sound = {file: json.loads(file.read_bytes()) for file in sorted(world.project.rglob("*.json"))}

    def spoiled(value):
        if chance.random() < 0.08:
            return chance.choice(odd)
        if isinstance(value, dict):
            return {key: spoiled(inner) for key, inner in value.items() if chance.random() > 0.03}
        return list(map(spoiled, value)) if isinstance(value, list) else value

    rules = set()
    for _ in range(60):
        for file, value in sound.items():
            file.write_text(json.dumps(spoiled(value)))
        rules |= {each["rule"] for each in world.json("check")["diagnostics"]}
    assert "invalid_field" in rules and "plugin_error" not in rules


def test_a_plugin_with_no_skill_is_not_empty(world):
    world.write('==> /.claude-plugin/plugin.json <==\n{"name": "books"}\n')
    assert world.run("check")[:2] == (0, "Checked 0 skills and 1 other file: all is well.\n")


def test_in_instructions_only_links_are_judged(world):
    world.write(
        "==> /AGENTS.md <==\nRead `./gone.md`.\n\nFollow the [style](docs/styles.md).\n==> /docs/style.md <==\n"
    )
    found = world.json("check")["diagnostics"]
    assert [(each["rule"], each["line"], each["skill"]) for each in found] == [("missing_local_file", 3, None)]


@pytest.mark.parametrize("owner", ["home", "project"])
@pytest.mark.parametrize("path", ["agents", "agents/auditor.md"])
def test_outside_a_repository_an_agent_still_sees_the_skills_beside_it(world, owner, path):
    (world.project / ".git").rmdir()
    claude = getattr(world, owner) / ".claude"
    world.skill(claude / "skills/report")
    (claude / "agents").mkdir()
    (claude / "agents/auditor.md").write_text("---\nname: auditor\ndescription: Audits.\nskills: report, tax\n---\n")
    assert [each["column"] for each in world.json("check", claude / path)["diagnostics"]] == [17]


def test_a_fix_to_json_changes_only_its_own_bytes(world):
    before = '\ufeff{\r\n\t"name" :"b\\u006foks",  "é": 1.50,\r\n\t"version": 1.10,\r\n\t"skills": ["extra",],\r\n}'
    after = '\ufeff{\r\n\t"name" :"b\\u006foks",  "é": 1.50,\r\n\t"version": "1.10",\r\n\t"skills": ["./extra"]\r\n}'
    world.skill(world.project / "extra/report")
    world.write("==> /.claude-plugin/plugin.json <==\n" + before)
    world.ok("check", "--fix")
    assert (world.project / ".claude-plugin/plugin.json").read_bytes() == after.encode()


def test_a_source_that_may_be_a_repository_is_not_made_a_path(world):
    text = '{"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "shop/books"}]}'
    world.write("==> /.claude-plugin/marketplace.json <==\n" + text)
    assert [each["rule"] for each in world.json("check", "--fix")["diagnostics"]] == ["invalid_field"]
    assert (world.project / ".claude-plugin/marketplace.json").read_text() == text


@pytest.mark.parametrize("options", [(), ("--diff", "--unsafe-fixes"), ("--format", "json"), ("--format", "sarif")])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        (".claude/settings.json", '{"env": {"LEDGER_LOGIN": "open-sesame"},}'),
        (".mcp.json", '{"mcpServers": {"a": {"command": "a", "env": {"PORT": 80, "LOGIN": "open-sesame"}}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"url": "https://example.com/mcp?key=open-sesame"}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"command": "ledger --token open-sesame"}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"command": "ledger", "args": ["--api-key",\n"open-sesame",]}}}'),
        (".mcp.json", '{"mcpServers": {"a": {"type": "web", "headers": {"X-Login": "open-sesame"}}}}'),
    ],
)
def test_no_output_shows_a_secret_that_stands_beside_a_fault(world, path, text, options):
    world.write(f"==> /{path} <==\n{text}\n")
    done = world.run("check", *options)
    assert done.code == 1
    assert "sesame" not in done.out + done.err


def test_doctor_previews_and_makes_the_repairs_that_involve_a_guess(world):
    file = world.skill(world.installed / "report", extra="allowed-tools: Raed\n") / "SKILL.md"
    assert world.json("doctor", "--diff")["diff"] == ""
    assert "+allowed-tools: Read" in world.json("doctor", "--diff", "--unsafe-fixes", code=1)["diff"]
    assert "Raed" in file.read_text()
    world.ok("doctor", "--fix", "--unsafe-fixes")
    assert "allowed-tools: Read" in file.read_text()


def test_a_field_that_leads_nowhere_is_not_reported_again_as_text(world):
    world.write("""==> /.claude-plugin/plugin.json <==
{"name": "books"}
==> /agents/auditor.md <==
---
description: Checks the books.
skills: books:report, books:charts
---
""")
    hook = "{type: command, command: 'bash \"${CLAUDE_PLUGIN_ROOT}/bin/log.sh\"'}"
    world.skill(world.project / "skills/report", extra=f"hooks:\n  Stop:\n    - hooks:\n        - {hook}\n")
    assert world.problems() == [("missing_skill_ref", "agents/auditor.md"), ("broken_script", "skills/report/SKILL.md")]


@pytest.mark.parametrize(("folder", "severity"), [("skills", "info"), (".agents/skills", "warning")])
def test_a_target_does_not_show_that_a_manual_skill_is_meant_for_codex(world, folder, severity):
    world.skill(world.project / folder / "report", extra="disable-model-invocation: true\n")
    found = world.json("check", "--target", "codex", folder)["diagnostics"]
    assert [(each["rule"], each["severity"]) for each in found] == [("manual_skill", severity)]
