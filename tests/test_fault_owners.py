"""Each fault has one rule, whatever kind of file it is in. A baseline from when it had another still matches."""

import pytest

FILES = """\
==> /kit/.claude-plugin/plugin.json <==
{"name": "kit", "skills": "./../extra"}
==> /kit/hooks/hooks.json <==
{"hooks": {"Stop": [{"hooks": [
  {"type": "command", "command": "\\"${CLAUDE_PLUGIN_ROOT}/plain.sh\\""},
  {"type": "command", "command": "\\"${CLAUDE_PLUGIN_ROOT}/windows.sh\\""},
  {"type": "command", "command": "sh \\"${CLAUDE_PLUGIN_ROOT}/../outside.sh\\""},
  {"type": "command", "command": "sh \\"${CLAUDE_PLUGIN_ROOT}/private.sh\\""},
  {"type": "command", "command": "python3 \\"${CLAUDE_PLUGIN_ROOT}/log.py\\""}]}]}}
==> /kit/.mcp.json <==
<U+FEFF>{"mcpServers": {}}
==> /kit/plain.sh <==
#!/bin/sh
==> /kit/windows.sh (executable) <==
#!/bin/sh<U+D>
==> /outside.sh <==
==> /kit/private.sh <==
==> /kit/log.py <==
import helpers
==> /kit/helpers.py <==
==> /.gitignore <==
private.sh
helpers.py
"""
# What release 0.2.0 wrote for these files.
BASELINE = """{"version": 1, "findings": [
  {"path": "kit/.claude-plugin/plugin.json", "rule": "missing_component", "text": "./../extra", "count": 1},
  {"path": "kit/.mcp.json", "rule": "unloadable_file", "text": "", "count": 1},
  {"path": "kit/hooks/hooks.json", "rule": "broken_script", "text": "../outside.sh", "count": 1},
  {"path": "kit/hooks/hooks.json", "rule": "broken_script", "text": "plain.sh", "count": 1},
  {"path": "kit/hooks/hooks.json", "rule": "broken_script", "text": "private.sh", "count": 1},
  {"path": "kit/hooks/hooks.json", "rule": "broken_script", "text": "windows.sh", "count": 1},
  {"path": "kit/log.py", "rule": "missing_module", "text": "helpers", "count": 1}
]}
"""


@pytest.fixture(autouse=True)
def plugin(world):
    world.write(FILES)


def test_each_fault_is_reported_once_by_its_rule(world):
    assert world.problems() == [
        ("outside_plugin", "kit/.claude-plugin/plugin.json"),
        ("byte_order_mark", "kit/.mcp.json"),
        ("not_executable", "kit/hooks/hooks.json"),
        ("script_line_ends", "kit/hooks/hooks.json"),
        ("outside_plugin", "kit/hooks/hooks.json"),
        ("ignored_file", "kit/hooks/hooks.json"),
        ("ignored_file", "kit/log.py"),
    ]
    assert world.json()["summary"]["errors"] == 7


def test_the_opt_in_rule_for_dependencies_does_not_repeat_a_path_outside_the_plugin(world):
    assert world.problems("--extend-select", "outside_dependency") == world.problems()


def test_they_concern_only_claude_code_apart_from_the_import(world):
    assert world.problems("--target", "codex") == [("ignored_file", "kit/log.py")]


def test_a_baseline_with_the_former_rules_matches_and_is_written_again_with_todays(world):
    baseline = world.project / "skilllint-baseline.json"
    baseline.write_text(BASELINE)
    report = world.ok()
    assert (report["summary"]["baselined"], report["diagnostics"]) == (7, [])

    world.ok("--write-baseline")
    assert "broken_script" not in baseline.read_text()
    assert world.ok()["summary"]["baselined"] == 7


def test_the_entry_of_an_unrelated_rule_does_not_match(world):
    (world.project / "skilllint-baseline.json").write_text(BASELINE.replace("missing_module", "broken_anchor"))
    assert world.problems() == [("ignored_file", "kit/log.py")]
