import os

import pytest
from conftest import needs_named_pipes


def checked(world, *arguments):
    return world.json("check", *arguments)["summary"]["skills"]


def skipped(world, *arguments):
    return {entry["path"]: entry["reason"] for entry in world.json("check", *arguments)["skipped"]}


def test_skills_are_found_at_any_depth_whatever_the_folders_are_called(world):
    for folder in ("lab-work/a", "skills/team/b", ".hidden/c", "plugins/p/skills/d", "lab-work/a/inner", "été 1/e"):
        world.skill(world.project / folder)
    assert checked(world) == 6


def test_a_skill_that_is_reached_twice_counts_once_under_its_own_path(world):
    world.skill(world.project / "store/report", "See `references/gone.md`.\n")
    world.write("==> report -> ../../store/report <==\n==> /.agents/skills -> ../.claude/skills <==\n")
    assert world.problems() == [("missing_local_file", "store/report/SKILL.md")]


def test_a_linked_skill_from_outside_is_reported_under_the_link(world):
    world.skills.mkdir(parents=True)
    (world.skills / "report").symlink_to(world.skill(world.top / "elsewhere/report", "See `references/gone.md`.\n"))
    assert world.problems() == [("missing_local_file", ".claude/skills/report/SKILL.md")]


def test_loops_of_links_end(world):
    world.skill("report")
    world.write("==> report/up -> .. <==\n==> again -> . <==\n==> /skills -> / <==\n")
    assert checked(world) == 1


def test_dependencies_are_skipped_with_a_reason(world):
    world.skill("report")
    world.write("==> /node_modules/a/SKILL.md <==\n==> /env/pyvenv.cfg <==\n==> /env/lib/b/SKILL.md <==\n")
    assert checked(world) == 1
    assert skipped(world) == {"env": "It holds dependencies", "node_modules": "It holds dependencies"}


def test_ignored_folders_are_skipped_unless_tracked_or_named(world):
    for name in ("tracked", "untracked"):
        world.skill(world.project / "build" / name)
    world.write("==> /.gitignore <==\nbuild/\n")
    world.git("add", "--force", "build/tracked")
    assert skipped(world) == {"build/untracked": "Git ignores it"}
    assert checked(world, "build/untracked") == 1


def test_nothing_is_ignored_where_git_cannot_read_the_repository(world):
    world.skill(world.project / "build/report")
    world.git("init", "-q", cwd=world.top)  # an outer repository must not be asked instead
    (world.project / ".gitignore").write_text("build/\n")
    assert checked(world) == 1


def test_a_file_stands_for_its_skill_and_is_judged_against_the_whole_collection(world):
    report = world.skill("report", "Use the `sales-charts` skill. See `references/gone.md`.\n")
    (report / "notes.txt").touch()
    world.skill(world.project / "other/sales-charts", "See `references/also-gone.md`.\n")
    assert world.problems(report / "notes.txt") == [("missing_local_file", ".claude/skills/report/SKILL.md")]


def test_a_repository_is_not_judged_by_the_home_folder_or_the_working_directory(world, monkeypatch):
    world.skill("report", "Use the `sales-charts` skill, then read `~/.claude/skills/sales-charts/SKILL.md`.\n")
    expected = [rule for rule, _ in world.problems("--strict")]
    world.skill(world.installed / "sales-charts")
    monkeypatch.chdir(world.home)
    assert [rule for rule, _ in world.problems(world.project, "--strict")] == expected == ["missing_skill_ref"] * 2


@pytest.mark.parametrize(
    "make",
    [
        lambda path: path.write_bytes(b"x" * 5_000_000),
        lambda path: path.write_bytes(b"---\na: " + b"[" * 50_000 + b"\n---\n"),
        lambda path: path.write_bytes(b"---\na: &a [*a, *a]\n---\n"),
        lambda path: path.write_bytes("---\nname: odd\n---\n".encode("utf-16")),
        lambda path: path.mkdir(),
        pytest.param(lambda path: os.mkfifo(path), marks=needs_named_pipes),
    ],
    ids=["huge", "deep", "alias loop", "UTF-16", "folder", "pipe"],
)
def test_one_bad_file_gives_one_finding_and_hides_nothing(world, make):
    world.skill("report", "See `references/gone.md`.\n")
    (world.skills / "odd").mkdir()
    make(world.skills / "odd/SKILL.md")
    assert [rule for rule, _ in world.problems()] == ["unloadable", "missing_local_file"]


@pytest.mark.parametrize("text", ["x" * 5_000_000, "> # a\nb\n" * 400 + "> [a](gone.md)\n"], ids=["size", "work"])
def test_a_bundled_file_past_a_limit_is_named(world, text):
    (world.skill("report") / "notes.md").write_text(text)
    [finding] = world.json()["diagnostics"]
    assert (finding["rule"], finding["path"]) == ("unchecked_file", ".claude/skills/report/notes.md")


@pytest.mark.parametrize(
    ("folder", "is_live"),
    [
        ("tests/loader/sample", False),
        ("src/__fixtures__/app/.claude/skills/sample", False),
        ("template", False),
        ("templates/starter", False),
        (".claude/skills/report/assets/starter", False),
        ("skills/report-workspace/run-1/sample", False),
        ("skills/test", True),
        ("skills/templates/sample", True),
        ("templates/.claude/skills/sample", True),
        ("assets/skills/sample", True),
    ],
)
def test_fixtures_and_templates_are_skipped_unless_named(world, folder, is_live):
    world.skill("report")
    world.write(f"==> /{folder}/SKILL.md <==\n")
    report = world.json()
    assert ("unloadable" in {each["rule"] for each in report["diagnostics"]}) is is_live
    assert any(folder.startswith(each["path"]) for each in report["skipped"]) is not is_live
    assert ("unloadable", f"{folder}/SKILL.md") in world.problems(folder)


def test_the_examples_of_a_repository_that_is_a_skill_are_checked(world):
    world.git("init", "-q")
    world.write(
        "==> /SKILL.md <==\n---\nname: project\ndescription: Does it.\n---\n==> /examples/sample/SKILL.md <==\n"
    )
    assert ("unloadable", "examples/sample/SKILL.md") in world.problems()


@pytest.mark.parametrize(
    "use",
    [
        "==> sample -> ../../tests/sample <==\n",
        '==> /.claude-plugin/plugin.json <==\n{"name": "kit", "skills": ["./tests/sample"]}\n',
    ],
)
def test_a_sample_that_is_put_to_use_is_checked(world, use):
    world.write(f"==> /tests/sample/SKILL.md <==\n{use}")
    assert [rule for rule, _ in world.problems("--select", "unloadable")] == ["unloadable"]


def test_a_plugin_is_also_judged_for_the_hosts_that_it_is_packaged_for(world):
    world.write('==> /.claude-plugin/plugin.json <==\n{"name": "kit"}\n')
    world.skill(world.project / "skills/report", extra="metadata: words\n")
    assert world.problems("skills") == []
    world.write('==> /.codex-plugin/plugin.json <==\n{"name": "kit"}\n')
    assert world.problems("skills") == [("invalid_value", "skills/report/SKILL.md")]


@pytest.mark.parametrize(
    ("folder", "contents"),
    [
        ("audits/sandbox", "fixtures or templates"),
        ("docs/examples", "fixtures or templates"),
        ("skills/archived", "archived files"),
        (".claude/skills/archive", "archived files"),
        ("plugins/cache", "copies of installed plugins"),
    ],
)
def test_what_no_host_loads_is_skipped_unless_named(world, folder, contents):
    world.write("==> /CLAUDE.md <==\n==> /settings.json <==\n==> /hooks/log.sh <==\n")
    world.skill("report")
    world.skill(world.project / folder / "rates")
    assert skipped(world) == {folder: f"It holds {contents}; name it to have it checked"}
    assert (checked(world), checked(world, folder)) == (1, 1)


def test_a_fault_in_generated_copies_is_a_warning_in_the_original_only(world):
    for folder in ("dist/report", "skills/report", "team/report"):
        world.skill(world.project / folder, description="Posts to the #sales channel")
    world.skill(world.project / "build/report", "Another body.\n", description="Posts to the #sales channel")
    assert [path.partition("/")[0] for _, path in world.problems()] == ["build", "skills", "team"]


def test_the_files_of_an_inner_skill_are_not_the_outer_skills(world):
    outer = world.skill(world.project / "skills/outer")
    inner = world.skill(outer / "inner", "Read [the notes](notes.md).\n")
    (inner / "notes.md").write_text("Notes.\n")
    (outer / "guide.md").write_text("A guide.\n")
    found = world.json("--select", "unreferenced_file")["diagnostics"]
    assert [each["path"] for each in found] == ["skills/outer/guide.md"]


def test_an_installed_plugins_commands_are_known_wherever_it_keeps_its_skills(world):
    plugin = world.plugin("office")
    entry = '{"name": "office", "source": "./", "skills": ["./kit/skills"]}'
    (plugin / ".claude-plugin/marketplace.json").write_text(f'{{"plugins": [{entry}]}}')
    world.skill(plugin / "kit/skills/slides")
    world.skill(world.installed / "notes", "Use the `print-deck` skill.\n")
    assert "print-deck" in world.run("doctor").out
    world.put({f"{plugin.relative_to(world.top)}/commands/print-deck.toml": 'prompt = "Print it."\n'})
    assert "print-deck" not in world.run("doctor").out


def test_a_file_inside_an_installed_skill_is_installed_too(world):
    skill = world.skill(world.installed / "kit")
    world.skill(world.installed / "notes")
    (skill / ".claude-plugin").mkdir()
    (skill / ".claude-plugin/plugin.json").write_text('{"name": "kit"}')
    (skill / "commands").mkdir()
    (skill / "commands/go.md").write_text("---\ndescription: Goes.\n---\nRead [it](../../notes/SKILL.md).\n")
    assert "outside_plugin" not in world.run("doctor").out
