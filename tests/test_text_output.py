"""A repeated cause is shown once in `full` output, and nowhere else."""

import pytest

BROKEN = "See `references/gone.md`.\n"


@pytest.mark.parametrize("folders", [("a", "b", "c", "d", "e"), ('odd "[1]"/a', 'odd "[1]"/b', 'odd "[1]"/c')])
def test_a_repeated_cause_is_shown_once_with_the_setting_that_silences_it(world, folders):
    for folder in folders:
        world.skill(world.project / "skills" / folder, BROKEN)
    world.skill(world.project / "other/report", "See `references/lost.md`.\n")
    out = world.run().out
    assert out.count("warning[missing_local_file]") == 2
    assert f"also in {len(folders) - 1} more places" in out
    assert len(world.problems()) == world.run("--format", "concise").out.count("warning[") == len(folders) + 1
    (world.project / "skilllint.toml").write_text(out.partition("set: ")[2].partition("\n")[0])
    assert world.problems() == [("missing_local_file", "other/report/SKILL.md")]


def test_a_long_run_ends_with_where_most_findings_are(world):
    world.skill("small", BROKEN)
    assert "Most findings" not in world.run().out
    world.skill("large", "".join(f"See `references/page-{number}.md`.\n\n" for number in "abcdefghijklmnopqrst"))
    out = world.run().out
    assert "by rule: missing_local_file (21)." in out
    assert "by folder: .claude/skills/large (20), .claude/skills/small (1)." in out


def test_what_is_skipped_takes_one_line(world):
    for name in "abcde":
        (world.skill(name) / "node_modules").mkdir()
    (line,) = [line for line in world.run().out.splitlines() if line.startswith("Skipped")]
    assert "and 3 more" in line
    assert world.run("--show-info").out.count("It holds dependencies.") == 5
