"""The edit hook tells only what the edit brought, and tells it once."""

import json
import os
import re
import time

import pytest
from conftest import REPOSITORY, not_on_windows
from test_replay import SETTLE

from skilllint import hook
from skilllint.catalog.cards import indexed_tree
from skilllint.catalog.discovery import Walk
from skilllint.model import inputs

OLD = "Read [this](references/old.md).\n\n"
NEW = "Read [that](references/new.md).\n\n"


def told(world, event, *plugins):
    """Return the exit code, and the file, the line and the rule of each finding."""
    world._capsys.readouterr()
    code = hook.respond(json.dumps(event).encode(), list(map(str, plugins)))
    out, err = world._capsys.readouterr()
    text = json.loads(out)["hookSpecificOutput"]["additionalContext"] if out else err
    return code, re.findall(r"([^/\s]+/[^/\s]+:\d+):\d+: \w+\[(\w+)\]", text)


def edit(file, old, new):
    """Make an edit, and return its event as Claude Code sends it."""
    original = file.read_text()
    assert old in original
    line_end = "\r\n" if b"\r\n" in file.read_bytes() else "\n"
    file.write_text(original.replace(old, new), newline=line_end)
    tool_input = {"file_path": str(file), "old_string": old, "new_string": new, "replace_all": original.count(old) > 1}
    return {"tool_input": tool_input, "tool_response": {"originalFile": original}}


def write(file, content):
    original = file.read_text() if file.exists() else None
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content)
    response = {"type": "create" if original is None else "update", "originalFile": original}
    return {"tool_input": {"file_path": str(file), "content": content}, "tool_response": response}


@pytest.fixture
def entry(world):
    return world.skill("report", OLD + "First.\n\nLast.\n") / "SKILL.md"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_old_finding_is_not_told_though_its_line_moves(world, entry, line_end):
    entry.write_text(entry.read_text(), newline=line_end)
    assert told(world, edit(entry, OLD, NEW + OLD)) == (2, [("report/SKILL.md:5", "missing_local_file")])
    assert told(world, edit(entry, "First.\n\n", "")) == (0, [])


def test_line_ends_that_were_there_are_not_blamed(world):
    script = world.skill("report", "Run `./scripts/go.sh`.\n") / "scripts/go.sh"
    script.parent.mkdir()
    script.write_bytes(b"#!/bin/sh\r\necho one\r\n")
    script.chmod(0o755)
    assert world.problems()
    assert told(world, edit(script, "one", "two")) == (0, [])


def test_write_is_compared_with_what_it_replaced(world, entry):
    event = write(entry, entry.read_text() + "\n" + NEW)
    assert told(world, event) == (2, [("report/SKILL.md:11", "missing_local_file")])


def test_a_new_file_brings_only_its_own_findings(world, entry):
    assert told(world, write(entry.parent / "notes.txt", "Nothing.\n")) == (0, [])
    event = write(world.skills / "ledger/SKILL.md", "---\nname: ledger\ndescription: Adds up.\n---\n" + NEW)
    assert told(world, event) == (2, [("ledger/SKILL.md:5", "missing_local_file")])


def test_without_the_original_the_replacements_are_taken_back(world, entry):
    steps = [edit(entry, "First.", "Here.\n\nHere."), edit(entry, "Here.\n\n", NEW)]
    event = {"tool_input": {"file_path": str(entry), "edits": [step["tool_input"] for step in steps]}}
    assert told(world, event) == (2, [(f"report/SKILL.md:{line}", "missing_local_file") for line in (7, 9)])


def test_if_the_old_text_cannot_be_known_no_fault_is_held_back(world, entry):
    event = {"tool_input": edit(entry, "First.", "Last.")["tool_input"]}
    assert told(world, event) == (2, [("report/SKILL.md:5", "missing_local_file")])


def test_one_more_of_a_known_finding_is_new(world, entry):
    world.ok("--write-baseline")
    assert told(world, edit(entry, "Last.", OLD)) == (2, [("report/SKILL.md:9", "missing_local_file")])


def test_a_removed_heading_is_blamed_for_the_links_to_it(world):
    folder = world.skill("report", "See [a](#totals), [b](guide.md#rates) and [c](guide.md#lost).\n\n## Totals\n")
    (folder / "guide.md").write_text("## Rates\n")
    anchor = [("report/SKILL.md:5", "broken_anchor")]
    assert told(world, edit(folder / "SKILL.md", "## Totals\n", "")) == (2, anchor)
    assert told(world, edit(folder / "guide.md", "Rates", "Fees")) == (0, anchor)


def test_a_removed_name_is_blamed_for_its_callers(world):
    world.put({"project/.claude/agents/checker.md": "---\nname: auditor\ndescription: Audits.\n---\nAudit.\n"})
    world.skill("report", OLD, extra="context: fork\nagent: auditor\n")
    event = edit(world.project / ".claude/agents/checker.md", "auditor", "inspector")
    assert told(world, event)[1] == [("report/SKILL.md:5", "missing_agent")]


@pytest.fixture
def indexed(world, monkeypatch):
    """Tell of an edit with an index that is newer than the edit."""
    monkeypatch.setattr(inputs, "SETTLE_NANOSECONDS", int(SETTLE * 1e9))
    monkeypatch.setattr(indexed_tree, "MIN_NEW_CARDS", 1)

    def tell(event):
        time.sleep(2 * SETTLE)
        first = told(world, event)
        assert told(world, event) == first
        return first

    return tell


def test_the_old_text_is_not_judged_by_the_new_card(world, indexed):
    world.skill("ledger", description="Totals the sales of each region.")
    file = world.skill("report") / "SKILL.md"
    event = edit(file, "Handles report.", "Totals the sales of each region.")
    world.put({"project/skilllint.toml": 'fail-on = "info"\n'})
    assert [rule for _, rule in indexed(event)[1]] == ["description_collision"]


def test_the_old_manifest_has_the_agents_that_it_listed(world, indexed):
    manifest = world.project / "kit/.claude-plugin/plugin.json"
    world.put(
        {
            "project/kit/.claude-plugin/plugin.json": '{"name": "shop", "agents": ["./crew/clerk.md"]}',
            "project/kit/crew/clerk.md": "---\nname: clerk\ndescription: Files.\n---\n",
        }
    )
    world.skill(world.project / "kit/skills/report", extra="context: fork\nagent: shop:clerk\n")
    assert world.problems() == []
    event = write(manifest, '{"name": "store"}')
    assert indexed(event) == (0, [("report/SKILL.md:5", "missing_agent")])  # `shop` may be another's plugin


@not_on_windows("the hook has no index on Windows")
def test_linting_the_old_text_does_not_walk_the_collection_again(world, indexed, monkeypatch):
    world.put({"project/skilllint.toml": "strict = true\n"})
    file = world.skill("report", "Use the `sales-map` skill.\n\nFirst.\n") / "SKILL.md"
    event = edit(file, "First.", "Second.")
    assert world.problems() and indexed(event) == (0, [])
    walked, through = [], Walk.through
    monkeypatch.setattr(Walk, "through", lambda walk, *tops: walked.extend(tops) or through(walk, *tops))
    assert told(world, event) == (0, []) and set(walked) == {file.parent.as_posix()}


def test_two_hooks_share_the_findings_of_one_call(world, entry):
    event = edit(entry, "First.", NEW + "Fetch http://example.com.") | {"session_id": "s", "tool_use_id": "one"}
    missing = (2, [("report/SKILL.md:7", "missing_local_file")])
    assert [told(world, event), told(world, event)] == [missing, (0, [])]
    house_rule = REPOSITORY / "examples/plugin/skilllint_https.py"
    assert told(world, event, house_rule) == (2, [("report/SKILL.md:9", "plain_http")])

    claims = world.home / ".cache/skilllint/claims"
    for claim in claims.iterdir():
        os.utime(claim, (0, 0))
    assert told(world, event | {"tool_use_id": "two"}) == missing
    assert len([*claims.iterdir()]) == 1


def test_a_cache_that_cannot_be_written_hides_nothing(world, entry):
    (world.home / ".cache").touch()
    assert told(world, edit(entry, "First.", NEW) | {"tool_use_id": "one"})[0] == 2
