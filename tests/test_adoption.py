"""Baselines and suppression comments."""

import pytest

BROKEN = "See `references/gone.md`.\n"


@pytest.fixture
def file(world):
    folder = world.skill("report", BROKEN * 2)
    world.skill("charts", "Follow [that skill](../no-such/SKILL.md).\n")
    done = world.run("--write-baseline")
    assert done.code == 0 and "Commit skilllint-baseline.json." in done.out
    return folder / "SKILL.md"


def test_after_a_baseline_only_new_findings_fail(world, file):
    file.write_text(file.read_text().replace("---\nSee", "---\n\nNew lines.\n\nFirst, see"))
    assert world.ok()["summary"]["baselined"] == 3
    file.write_text(file.read_text() + "See `references/new.md`.\n")
    [new] = world.json(code=1)["diagnostics"]
    assert "new.md" in new["message"]


def test_one_more_of_a_known_finding_is_new(world, file):
    file.write_text(file.read_text() + BROKEN)
    assert len(world.problems()) == 1
    assert len(world.problems("--no-baseline")) == 4


def test_entries_that_no_longer_apply_are_reported(world, file):
    world.skill("charts")
    assert [each["rule"] for each in world.ok()["diagnostics"]] == ["stale_baseline"]
    assert "1 baseline entry no longer needed" in world.run().out
    assert world.ok(file)["diagnostics"] == []  # that run did not look at the other skill


def test_writing_a_baseline_for_one_skill_keeps_the_rest(world, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    world.ok("--write-baseline")
    assert world.ok(world.project)["summary"]["baselined"] == 3


def test_a_doubt_that_was_recorded_under_strict_stays_known(world):
    world.skill("report", "Use the `no-such` skill.\n")
    world.ok("--strict", "--write-baseline")
    world.ok("--write-baseline")
    assert world.ok()["diagnostics"] == world.ok("--strict")["diagnostics"] == []


def test_a_named_baseline_must_exist_and_parse(world, file):
    assert "Cannot read the baseline" in world.run("--baseline", "other.json").err
    (world.project / "skilllint-baseline.json").write_text("<<<<<<< HEAD")
    assert world.run().code == 2


def test_suppressions_in_markdown_and_yaml(world):
    world.skill(
        "report",
        f"<!-- skilllint-disable-next-line missing_local_file -- made by the build -->\n\n{BROKEN}\n{BROKEN}",
        extra="# skilllint-disable-next-line misspelled_key, unknown_key\nallowed_tools: Read\n",
    )
    found = [(each["rule"], each["line"]) for each in world.json()["diagnostics"]]
    assert found == [("unused_suppression", 4), ("missing_local_file", 11)]


def test_a_suppression_for_a_whole_script(world):
    folder = world.skill(world.library / "fx")
    (folder / "run.sh").write_text("sh ~/.claude/skills/fx/run.sh\n")
    assert len(world.problems(folder)) == 1
    (folder / "run.sh").write_text("# skilllint-disable-file stale_prefix\n\nsh ~/.claude/skills/fx/run.sh\n")
    before = world.snapshot()
    assert world.problems("--fix", folder) == []
    assert world.snapshot() == before


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("skilllint-disable-next-line missing_locl_file", "Did you mean `missing_local_file`?"),
        ("skilllint-disable missing_local_file", "Write `skilllint-disable-next-line`"),
        ("skilllint-disable-file", "Name the rules"),
    ],
)
def test_a_faulty_suppression_is_reported_and_hides_nothing(world, comment, message):
    world.skill("report", f"<!-- {comment} -->\n{BROKEN}")
    complaint, finding = world.json()["diagnostics"]
    assert message in complaint["message"]
    assert finding["rule"] == "missing_local_file"


def test_a_suppression_that_is_only_shown_does_nothing(world):
    sample = "<!-- skilllint-disable-file missing_local_file -->"
    world.skill("report", f"Write `{sample}`, or:\n\n```\n{sample}\n```\n\n{BROKEN}")
    assert [rule for rule, _ in world.problems()] == ["missing_local_file"]


def test_a_suppression_for_the_file_does_nothing_in_a_fence(world):
    world.skill("report", f"```yaml\n# skilllint-disable-file missing_local_file\n```\n\n{BROKEN}")
    assert [rule for rule, _ in world.problems()] == ["missing_local_file"]


@pytest.mark.parametrize(
    "text",
    [
        "<!-- skilllint-disable-next-line missing_local_file -->\n```sh\nsh scripts/a.sh\nsh scripts/b.sh\n```\n",
        "```sh\n# skilllint-disable-next-line missing_local_file\nsh scripts/a.sh\n```\n",
        f"<!--\n  skilllint-disable-next-line\n  missing_local_file\n  -- the build\n  makes it\n-->\n{BROKEN}",
        f"<!-- skilllint-disable-next-line missing_local_file -- the build\nmakes it -->\n{BROKEN}",
    ],
)
def test_a_suppression_covers_what_follows_it_and_no_more(world, text):
    world.skill("report", f"{text}See `references/other.md`.\n")
    [found] = world.json()["diagnostics"]
    assert "other.md" in found["message"]


def test_a_reason_without_dashes_gets_one_hint(world):
    world.skill("report", f"<!-- skilllint-disable-next-line missing_local_file made by the build -->\n{BROKEN}")
    [found] = world.json()["diagnostics"]
    assert "put ` -- ` before it" in found["message"]


def test_outside_a_repository_the_baseline_lies_beside_the_settings(world, monkeypatch):
    folder = world.skill(world.top / "plain/skills/report", BROKEN)
    monkeypatch.chdir(world.top / "plain")
    world.ok("--write-baseline")
    (folder.parent / "skilllint.toml").touch()
    assert len(world.problems(folder)) == 1
    world.ok("--write-baseline", folder)
    assert (folder.parent / "skilllint-baseline.json").exists()
    assert world.problems(folder) == []


@pytest.mark.parametrize("folder", [".claude/skills/old-report", "old-report", "skills/pdf"])
def test_known_findings_stay_known_through_a_fix_and_a_rename(world, folder):
    world.skill(world.project / folder, "Read `references/gone.md`, then run `sh $CLAUDE_SKILL_DIR/gone.sh`.\n")
    world.ok("--write-baseline")
    world.ok("--fix")
    world.ok("rename", folder.rpartition("/")[2], "new-report", "--apply")
    summary = world.ok("check")["summary"]
    assert summary["errors"] == 0 and summary["baselined"] >= 2


def test_the_summary_counts_what_comments_suppress(world):
    world.skill("report", f"<!-- skilllint-disable-file missing_local_file -->\n\n{BROKEN}\n{BROKEN}")
    assert world.ok()["summary"]["suppressed"] == 2
    assert "2 findings suppressed by comments." in world.run().out
