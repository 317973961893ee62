"""The checks that stand between a plan and harm, and the rules that set a finding's severity."""

import errno
import os
import shutil

import pytest

RUNBOOK_POLICY = '==> /skilllint.toml <==\npolicy = [{ paths = ["**/ops-*"], listed-in = ["runbook.md"] }]\n'
RIVALS = """
from skilllint.api import *

@rule("warning", fixable=True)
def long_word(skill, context):
    for old, new in (("one two", "1 two"), ("two three", "two 3")):
        if (start := skill.document.text.find(old)) >= 0:
            span = Span(start, start + len(old))
            yield Finding(skill.entry, span, "Too long.", fix=Fix("Shorten", (Edit(skill.entry, span, new),), True))

@hookimpl
def skilllint_rules():
    return [long_word]
"""
DOUBTER = """
from skilllint.api import *

@rule("warning")
def mixed(skill, context):
    yield Finding(skill.entry, Span(0, 1), "Certain.")
    yield Finding(skill.entry, Span(1, 2), "Doubtful.", severity="info")

@hookimpl
def skilllint_rules():
    return [mixed]
"""
HOMEBODY = """
from skilllint.api import *

@rule("error")
def strayed(skill, context):
    if "/.claude/" not in skill.folder:
        yield Finding(skill.entry, None, "It has left home.")

@hookimpl
def skilllint_rules():
    return [strayed]
"""


def plugin(world, source):
    (world.top / "house.py").write_text(source)
    return f"--plugin={world.top}/house.py"


def test_of_two_overlapping_fixes_one_waits_for_the_next_pass(world):
    file = world.skill("report", "Count one two three.\n") / "SKILL.md"
    assert world.ok(plugin(world, RIVALS), "--fix")["summary"]["fixed"] == 2
    assert file.read_text().endswith("\nCount 1 two 3.\n")


def test_a_rename_that_would_add_an_error_is_refused(world):
    world.skill("deploy")
    world.write(f"{RUNBOOK_POLICY}==> /runbook.md <==\nNothing yet.\n")
    before = world.snapshot()
    done = world.run("rename", "deploy", "ops-deploy", "--apply")
    assert (done.code, "would add 1 error" in done.err, world.snapshot()) == (1, True, before)


def test_a_migration_that_would_add_an_error_is_refused(world):
    world.skill(world.installed / "fx")
    flag, before = plugin(world, HOMEBODY), world.snapshot(world.home)
    done = world.run("migrate", flag, "--apply")
    assert (done.code, "would add 1 error" in done.err, world.snapshot(world.home)) == (1, True, before)


def test_an_error_that_was_there_does_not_block_a_rename(world):
    world.skill("deploy", "Read [the steps](references/Steps.md).\n")
    world.write("==> deploy/references/steps.md <==\n")
    assert world.json("check")["summary"]["errors"] == 1
    world.ok("rename", "deploy", "ship", "--apply")
    assert os.listdir(world.skills) == ["ship"]


def test_a_faulty_copy_to_another_disk_leaves_the_original(world, monkeypatch):
    (world.skill(world.installed / "fx") / "rates.csv").write_text("EUR,1\n")
    rename, copy = os.rename, shutil.copyfile

    def rename_within_one_disk(source, destination):
        if str(source).startswith(str(world.library)) != str(destination).startswith(str(world.library)):
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        rename(source, destination)

    def copy_badly(source, destination, **options):
        copy(source, destination, **options)
        with open(destination, "r+b") as file:
            file.write(b"?")

    monkeypatch.setattr(os, "rename", rename_within_one_disk)
    monkeypatch.setattr(shutil, "copyfile", copy_badly)
    before = world.snapshot()
    assert (world.run("migrate", "--apply").code, world.snapshot()) == (1, before)


@pytest.mark.parametrize(("host", "severity"), [("codex", "error"), ("claude-code", "warning")])
def test_a_fault_is_an_error_only_where_the_host_drops_the_skill(world, host, severity):
    world.write("==> report/SKILL.md <==\n---\nname: report\n---\nTotals sales.\n")
    found = world.json("--target", host, "--select", "invalid_description")["diagnostics"]
    assert [each["severity"] for each in found] == [severity]


def test_a_severity_in_the_settings_leaves_doubt_as_it_is(world):
    world.skill("report")
    world.write('==> /skilllint.toml <==\nseverity = { mixed = "error" }\n')
    found = world.json(plugin(world, DOUBTER))["diagnostics"]
    assert [(each["message"], each["severity"]) for each in found] == [("Certain.", "error"), ("Doubtful.", "info")]
