"""`budget`: what the listing costs, and setting up names only."""

import json
import os
import time

import pytest
from conftest import PROGRAM

BUNDLED = 6451  # what Claude Code lists with no skill installed, as it was observed
BUNDLED_WITH_NO_ROOM = 6317
LOOKUP = 600  # the instructions by which the model finds a moved skill


@pytest.fixture
def settings(world):
    for name in ("a", "b", "used"):
        world.skill(world.installed / name, "Words. " * (900 if name == "b" else 1), description=name[0] * 300)
    return world.home / ".claude/settings.json"


def claude(world, *arguments):
    return world.ok("budget", *arguments)["hosts"][0]


def savings(world, *arguments):
    return {remedy["name"]: remedy["saving"] for remedy in world.ok("budget", *arguments)["remedies"]}


def test_the_least_used_descriptions_are_dropped(world, settings):
    (world.home / ".claude.json").write_text('{"skillUsage": {"used": {"usageCount": 3}}}')
    result = world.ok("budget", "--chars", 7200)
    assert result["hosts"][0] == {
        "host": "claude-code",
        "skills": 3,
        "commands": 0,
        "characters": BUNDLED + 15 + 2 * 302,
        "characters_in_full": BUNDLED + 15 + 3 * 302,
        "budget": 7200,
        "dropped": ["b"],
    }
    assert max(result["skills"], key=lambda row: row["body_tokens"])["id"] == "b"
    assert "██" in world.run("budget").out


@pytest.mark.parametrize(
    ("count", "days_ago", "dropped"), [(100, 6, "a"), (100, 8, "used"), (510, 300, "a"), (490, 300, "used")]
)
def test_uses_count_half_after_a_week_and_at_least_a_tenth(world, settings, count, days_ago, dropped):
    uses = {"a": (50, 0), "b": (900, 0), "used": (count, days_ago)}
    records = {
        name: {"usageCount": times, "lastUsedAt": (time.time() - days * 86_400) * 1000}
        for name, (times, days) in uses.items()
    }
    (world.home / ".claude.json").write_text(json.dumps({"skillUsage": records}))
    assert claude(world, "--chars", 7200)["dropped"] == [dropped]


@pytest.mark.parametrize(
    ("command", "listed"),
    [
        ("description: Prints.", "Prints."),
        ("description: Prints.\ndisable-model-invocation: true", "Makes slides."),
        ("model: opus", "Makes slides."),
    ],
)
def test_a_plugins_command_replaces_the_text_of_its_skill_only_if_it_is_listed(world, command, listed):
    plugin = world.plugin("office")
    world.skill(plugin / "skills/slides", description="Makes slides.")
    world.put({f"{plugin.relative_to(world.top)}/commands/slides.md": f"---\n{command}\n---\n"})
    assert claude(world)["characters"] == BUNDLED + len(f"- office:slides: {listed}\n")


def test_commands_and_plugins_are_counted_as_claude_code_lists_them(world):
    plugin = world.plugin("office")
    world.skill(plugin / "skills/slides", description="Makes slides.")
    world.skill(world.installed / "notes", description="Mine <3.")
    world.skill("notes", description="The project's copy, which loses.")
    world.put(
        {
            "home/.claude/skills/init/SKILL.md": "---\nname: start\ndescription: Replaces a bundled skill.\n---\n",
            "home/.claude/skills/notes/.claude-plugin/plugin.json": '{"name": "kit"}',
            "home/.claude/commands/git/tidy.md": "\n## Tidy up\nMore.",
            "home/.claude/commands/notes.md": "A skill has this name.",
            "project/.claude/commands/mine.md": "---\ndisable-model-invocation: true\n---\n",
            f"{plugin.relative_to(world.top)}/commands/print.md": "---\ndescription: Prints.\n---\n",
            f"{plugin.relative_to(world.top)}/commands/bare.md": "No description, so not listed.",
        }
    )
    lines = """- init (start): Replaces a bundled skill.
- notes: Mine &lt;3.
- git:tidy: Tidy up
- office:print: Prints.
- office:slides: Makes slides.
"""
    assert claude(world).items() >= {"skills": 3, "commands": 2, "characters": BUNDLED - 68 + len(lines)}.items()


@pytest.mark.parametrize(
    ("values", "field", "expected"),
    [
        ({"model": "claude-opus-4-7"}, "budget", 30_000),
        ({"model": "claude-sonnet-4-5-20250929"}, "budget", 8000),
        ({"model": "claude-sonnet-4-5[1m]"}, "budget", 40_000),
        ({"env": {"CLAUDE_CODE_DISABLE_1M_CONTEXT": "1"}}, "budget", 6000),
        ({"skillListingBudgetFraction": 0.02}, "budget", 60_000),
        ({"skillListingBudgetFraction": 0.02, "env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": 9000}}, "budget", 9000),
        ({"disableBundledSkills": True}, "characters", 276 + 15 + 3 * 302),
        ({"disableBundledSkills": True, "skillListingMaxDescChars": 20}, "characters", 41 + 15 + 3 * 22),
        ({"skillOverrides": {"a": "off", "b": "name-only", "loop": "off"}}, "characters", BUNDLED - 345 + 11 + 302),
    ],
)
def test_settings_that_shape_the_listing(world, settings, values, field, expected):
    (world.project / ".claude").mkdir()
    (world.project / ".claude/settings.local.json").write_text(json.dumps(values))
    assert claude(world)[field] == expected


def test_savings_are_net(world, settings):
    (world.home / ".claude.json").write_text('{"skillUsage": {"used": {"usageCount": 3}, "a": {"usageCount": 1}}}')
    assert savings(world).items() >= {"names": 3 * 302 + 134, "archive": 306}.items()
    assert savings(world, "--keep", "a")["names"] == 3 * 302 + 134 - 306
    tight = savings(world, "--chars", BUNDLED + 320)
    assert (tight["names"], tight["archive"]) == (302 + 134, 4) and tight["migrate"] < 0


def wordy(world, number):
    for each in range(number):
        world.skill(world.installed / f"long-{each}", description=f"w{each} " * 300)


def test_the_saving_of_migrate_is_that_of_the_skills_that_move(world, settings):
    world.skill(world.installed / "a", extra="context: fork\n", description="a" * 300)
    world.put({"home/.claude/CLAUDE.md": "Always use the `used` skill. For the rest, see the `b` skill.\n"})
    promised, before = savings(world)["migrate"], claude(world)["characters"]
    assert [row["id"] for row in world.ok("migrate", "--apply")["skills"]] == ["b"]
    assert promised + LOOKUP == before - claude(world)["characters"] == 306


def test_what_a_moved_skill_shadowed_takes_its_place(world, settings):
    world.skill("a", description="p" * 200)
    world.put({"home/.claude/commands/b.md": "---\ndescription: Short.\n---\n"})
    promised, before = savings(world)["migrate"], claude(world)["characters"]
    claimed = world.ok("migrate", "--apply")["listing_characters_saved"]
    assert promised + LOOKUP == claimed == before - claude(world)["characters"] == 100 + 294 + 309


def test_a_migration_that_would_be_refused_saves_nothing(world, settings, monkeypatch):
    monkeypatch.setenv("SKILLS_DIR", str(world.installed))
    assert savings(world)["migrate"] == -LOOKUP


def test_a_change_is_recommended_only_where_it_is_worth_it(world, settings):
    shown = world.run("budget").out
    assert world.ok("budget")["recommended"] is None and "No change" in shown and "--apply" not in shown
    assert "supplies the dropped descriptions" in world.run("budget", "--chars", 7200).out
    wordy(world, 5)
    assert "Recommended: `skilllint budget --apply`, which saves 5,545 characters" in world.run("budget").out
    world.ok("budget", "--apply")
    assert world.ok("budget")["recommended"] is None


def test_migrate_is_recommended_where_names_alone_cannot_be_had(world, settings):
    settings.write_text('{"disableAllHooks": true}')
    wordy(world, 5)
    assert world.ok("budget")["recommended"] == "migrate" and "--apply" not in world.run("budget").out


def test_apply_is_one_change_that_moves_no_file_and_covers_later_skills(world, settings):
    before = world.snapshot()
    assert world.ok("budget", "--apply")["characters_after"] == BUNDLED_WITH_NO_ROOM + 15
    assert world.ok("budget", "--apply")["undo_id"] is None
    assert "by name alone" in world.run("budget").out
    assert world.snapshot(world.installed).items() <= before.items()
    world.ok("undo")
    assert world.snapshot() == before
    world.ok("budget", "--apply")
    world.skill(world.installed / "later")
    assert claude(world)["characters"] == BUNDLED_WITH_NO_ROOM + 15 + len("- later\n")


def test_a_budget_from_the_shell_is_overruled_and_one_from_the_project_is_named(world, settings, monkeypatch):
    world.put({"project/.claude/settings.json": '{"skillListingBudgetFraction": 0.05}'})
    assert "This project's own settings" in world.run("budget", "--apply").out
    monkeypatch.setenv("SLASH_COMMAND_TOOL_CHAR_BUDGET", "50000")
    assert world.ok("budget", "--apply")["characters_after"] == BUNDLED_WITH_NO_ROOM + 15
    world.ok("native-skills", "restore")
    assert json.loads(settings.read_text()) == {}


def test_apply_refuses_what_would_lose_the_descriptions(world, settings):
    settings.write_text('{"disableAllHooks": true}')
    before = world.snapshot()
    assert "disableAllHooks" in world.run("budget", "--apply").err
    assert "Did you mean `used`?" in world.run("budget", "--apply", "--keep", "usde").err
    assert world.run("budget", world.installed, "--apply").code == 2
    assert world.snapshot() == before


def test_names_only_is_no_overflow(world, settings):
    wordy(world, 30)
    assert "listing_overflow" in world.run("doctor").out
    world.ok("budget", "--apply")
    assert "listing_overflow" not in world.run("doctor").out


def test_help_groups_the_commands_by_job(world):
    groups = {group.partition(":")[0]: group for group in world.run("--help").out.split("\n\n")}
    assert "\n  budget " in groups["Spend less context"] and "\n  serve " in groups["Connect"]


@pytest.mark.parametrize(("program", "stays"), [(f"/gone/{os.path.basename(PROGRAM)}", False), ("uvx skilllint", True)])
def test_a_hook_whose_program_has_moved_is_mended(world, settings, program, stays):
    hooks = [{"type": "command", "command": f"{program} hook prompt"}]
    settings.write_text(json.dumps({"hooks": {"UserPromptSubmit": [{"hooks": hooks}]}}))
    world.ok("budget", "--apply")
    [group] = json.loads(settings.read_text())["hooks"]["UserPromptSubmit"]
    assert (group["hooks"] == hooks) == stays
    assert "settings.json" not in world.run("doctor").out


def test_migrate_claims_only_what_the_listing_loses(world, settings):
    assert "budget --apply" not in world.run("migrate", "a").out
    wordy(world, 5)
    assert "`skilllint budget --apply` would save 5,545" in world.run("migrate", "a").out
    world.ok("budget", "--apply")
    assert world.ok("migrate", "a", "b", "used")["listing_characters_saved"] == 15


def test_a_plugins_descriptions_are_dropped_before_the_projects(world):
    world.skill(world.plugin("office") / "skills/agenda", description="a" * 300)
    world.skill("zoning", description="z" * 300)
    assert claude(world, "--chars", BUNDLED + 400)["dropped"] == ["agenda"]
