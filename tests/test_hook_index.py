"""The edit hook says the same with its index as without, whatever has changed in the other skills."""

import json
import os
import random
import re
import shutil
import time
from pathlib import Path

import pytest
from test_replay import SETTLE, edit_keeping_size_and_time, toggle

from skilllint import hook
from skilllint.catalog.cards import indexed_tree
from skilllint.catalog.discovery import Walk
from skilllint.catalog.subject import Subject
from skilllint.model import inputs

ALIKE = "Totals the sales of each region for a month."
UNLIKE = "Counts the bees in a hive after the winter. "
NAMES = ("sales-chart", "tax-table", "ledger-entry", "tax-clerk", "fare-check")


@pytest.fixture(autouse=True)
def collection(world, monkeypatch):
    monkeypatch.setattr(inputs, "SETTLE_NANOSECONDS", int(SETTLE * 1e9))
    monkeypatch.setattr(indexed_tree, "MIN_NEW_CARDS", 1)
    world.skill("report", "".join(f"Use the `{name}` skill.\n\n" for name in NAMES), description=ALIKE)
    world.skill("rival", description=ALIKE, extra="disable-model-invocation: off\n")
    world.skill("lion-tamer")
    world.skill(world.top / "outside/one")
    (world.skills / "linked").symlink_to(world.skill(world.top / "outside/tax-table"))
    world.skill(world.project / "kit/skills/stock-list")
    world.put(
        {
            "project/.claude/skills/sales-chart/SKILL.md": "---\ndescription: Draws.\n---\n",
            "project/skilllint.toml": "strict = true\n",
            "project/kit/.claude-plugin/plugin.json": '{"name": "shop", "agents": ["./crew/tax-clerk.md"]}',
            "project/kit/crew/tax-clerk.md": "---\nname: tax-clerk\ndescription: Files.\n---\n",
        }
    )
    world.git("init", "--template=")


def by_the_hook(world):
    world._capsys.readouterr()
    hook.respond(json.dumps({"tool_input": {"file_path": str(world.skills / "report/SKILL.md")}}).encode(), [])
    return world._capsys.readouterr().err.splitlines()[1:]


def by_check(world):
    output = world.run("check", world.skills / "report", "--format", "concise").out
    return [line for line in output.splitlines() if re.match(r"\S+:\d+:\d+: ", line)]


def make_the_index(world):
    time.sleep(2 * SETTLE)
    return by_the_hook(world)


def index_files(world):
    return sorted((world.home / ".cache/skilllint").glob("*"))


def changes(world):
    """Each alters the findings in `report` unless another has done so, and is reversed by being made again."""
    skills, project = world.skills, world.project

    def edit(file, one, other):
        return lambda: edit_keeping_size_and_time(file, one, other)

    def add_or_remove(folder):
        return lambda: shutil.rmtree(folder) if folder.exists() else world.skill(folder)

    def rename():
        old, new = skills / "sales-chart", skills / "bar-graph"
        old.rename(new) if old.exists() else new.rename(old)

    def aim_the_link():
        link = skills / "linked"
        target = "one" if link.resolve().name == "tax-table" else "tax-table"
        link.unlink()
        link.symlink_to(world.top / "outside" / target)

    def exclude():
        plain, file = "strict = true\n", project / "skilllint.toml"
        file.write_text(f'{plain}exclude = ["rival"]\n' if file.read_text() == plain else plain)

    return [
        edit(skills / "rival/SKILL.md", ALIKE, UNLIKE),
        edit(skills / "rival/SKILL.md", "invocation: off", "invocation: yes"),
        edit(skills / "lion-tamer/SKILL.md", "name: lion-tamer", "name: fare-check"),
        edit(world.top / "outside/tax-table/SKILL.md", "name: tax-table", "name: tax-cable"),
        edit(project / "kit/.claude-plugin/plugin.json", "crew", "crow"),
        add_or_remove(skills / "ledger-entry"),
        add_or_remove(project / "kit/skills/stock-list/more/fare-check"),
        rename,
        aim_the_link,
        exclude,
        lambda: toggle(project / ".git/info/exclude", "rival/\n"),
        lambda: toggle(project / ".claude/agents/fare-check.md", "---\nname: fare-check\ndescription: Checks.\n---\n"),
    ]


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("SKILLLINT_FUZZ", "1"))))
def test_no_change_to_other_skills_leaves_a_stale_result(world, seed):
    results = set()
    for change in random.Random(seed).sample(changes(world) * 2, k=2 * len(changes(world))):
        make_the_index(world)
        change()
        expected = by_check(world)
        assert by_the_hook(world) == expected
        results.add(tuple(expected))
    assert len(results) > 4


def test_each_change_shows_at_once(world):
    for number, change in enumerate(changes(world)):
        before = make_the_index(world)
        change()
        assert before != by_the_hook(world) == by_check(world), number
        change()


def test_other_skills_are_neither_walked_nor_read_again(world, monkeypatch):
    expected, touched = make_the_index(world), set()
    visit, read = Walk._visit, Subject.read
    monkeypatch.setattr(Walk, "_visit", lambda walk, path, *rest: touched.add(path) or visit(walk, path, *rest))
    monkeypatch.setattr(Subject, "read", lambda skill, path: touched.add(skill.folder) or read(skill, path))
    entry = world.skills / "report/SKILL.md"
    entry.with_name("draft").write_text(entry.read_text() + "One more line.\n")
    entry.with_name("draft").replace(entry)
    assert by_the_hook(world) == expected
    assert {Path(path).name for path in touched} == {"report"}


def test_a_file_that_has_only_just_changed_is_not_trusted(world, monkeypatch):
    monkeypatch.setattr(inputs, "SETTLE_NANOSECONDS", 10**12)
    assert by_the_hook(world)
    assert index_files(world) == []


def test_a_file_that_a_sparse_checkout_leaves_out_still_counts(world):
    world.skill("report", "Use the `shop:restock` skill.\n")
    assert by_the_hook(world)
    world.put({"project/kit/workflows/restock.js": ""})
    world.git("add", "--all")
    world.git("commit", "--message", "Start")
    world.git("sparse-checkout", "set", "--no-cone", "/*", "!workflows/")
    assert make_the_index(world) == by_the_hook(world) == by_check(world) == []


def test_a_damaged_index_or_an_unwritable_cache_changes_nothing(world):
    expected = make_the_index(world)
    assert expected
    assert len(index_files(world)) == 2
    for file in index_files(world):
        file.write_bytes(file.read_bytes().replace(b"sales", b"sails"))
    assert by_the_hook(world) == expected
    shutil.rmtree(world.home / ".cache")
    (world.home / ".cache").touch()
    assert by_the_hook(world) == by_the_hook(world) == expected


def test_no_index_is_kept_where_a_pull_request_could_forge_one(world, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(world.project / "cache"))
    assert make_the_index(world)
    assert not (world.project / "cache").exists()


def test_the_index_holds_no_secret_and_no_deleted_skill(world):
    def stored():
        return b"".join(file.read_bytes() for file in index_files(world))

    description = f"{ALIKE} Sign in with password=hunter2hunter2"
    world.skill("rival", description=description)
    world.skill("report", description=description)
    assert "description_collision" in make_the_index(world)[0]
    assert by_the_hook(world) == by_check(world)
    assert b"Handles lion-tamer" in stored()
    assert b"hunter2" not in stored()
    shutil.rmtree(world.skills / "lion-tamer")
    world.skill("ledger-entry")
    make_the_index(world)
    assert b"lion-tamer" not in stored()


def test_only_the_last_projects_are_kept(world, monkeypatch):
    monkeypatch.setattr(indexed_tree, "MAX_PROJECTS", 2)
    for number in range(3):
        folder = world.skill(world.top / f"other{number}/skills/report")
        (folder.parent.parent / ".git").mkdir()
        time.sleep(2 * SETTLE)
        hook.respond(json.dumps({"tool_input": {"file_path": str(folder / "SKILL.md")}}).encode(), [])
    assert [file.name.partition("-")[0] for file in index_files(world)] == ["index", "index", "walk", "walk"]
