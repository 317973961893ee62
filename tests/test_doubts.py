"""A miss without evidence is a doubt, and history is evidence."""

import json

import pytest
from conftest import needs_a_shell

UNKNOWN = "Then use the `canvas-board` skill.\n"


def commit(world):
    world.git("init")
    world.git("add", "--all")
    world.git("commit", "--allow-empty", "--message", "Change")
    return world.git("rev-parse", "--short=7", "HEAD").stdout.strip()


def only_finding(world, *arguments):
    [finding] = world.json(*arguments)["diagnostics"]
    return finding


def test_a_doubt_about_a_folder_is_listed_as_a_path(world):
    (world.skill("report") / "notes.md").write_text("See [the rates](rates/).\n")  # no page leads to this one
    assert "Unknown paths: rates/ (1)." in world.run().out


def test_doubts_are_named_once_with_their_count_and_fail_nothing(world):
    world.skill("report", UNKNOWN + "\nSee `docs/rates.md`.\n")
    world.skill("plan", UNKNOWN)
    done = world.run()
    assert done.code == 0
    assert done.out.splitlines() == [
        "Checked 2 skills: 3 doubts.",
        "Unknown skills: canvas-board (2).",
        "Unknown paths: docs/rates.md (1).",
        "Doubts fail nothing. --show-info lists them all, and --strict makes them warnings.",
    ]
    assert world.run("--show-info").out.count("= doubt: ") == 3
    assert {(each["severity"], each["doubt"]) for each in world.ok()["diagnostics"]} == {("info", True)}


def test_strict_fails_until_the_name_is_known(world):
    world.skill("report", UNKNOWN)
    assert world.json("--strict", code=1)["summary"]["warnings"] == 1
    world.put({"project/skilllint.toml": "strict = true\n"})
    assert world.run().code == 1
    world.put({"project/skilllint.toml": 'strict = true\nknown-skills = ["canvas-*"]\n'})
    assert world.ok()["diagnostics"] == []


def test_a_rules_severity_does_not_raise_a_doubt(world):
    world.skill("report", UNKNOWN)
    world.put({"project/skilllint.toml": 'severity.missing_skill_ref = "error"\n'})
    assert world.run().code == 0


def test_among_installed_skills_an_order_to_invoke_an_unknown_one_is_a_warning(world):
    world.skill(world.installed / "report", UNKNOWN + "\n## Related skills\n\n- `sales-maps`\n")
    found = world.json(world.installed)["diagnostics"]
    assert [each["severity"] for each in found] == ["warning", "info"]


@pytest.mark.parametrize("body", ["Layout is up to `canvas-board`.\n", UNKNOWN])
def test_history_names_the_commit_that_removed_a_skill(world, body):
    world.skill("report", body)
    world.skill("canvas-board")
    commit(world)
    world.git("rm", "-r", ".claude/skills/canvas-board")
    removal = commit(world)
    commit(world)
    finding = only_finding(world)
    assert (finding["severity"], finding["message"].split(". ")[1]) == ("warning", f"Commit {removal} removed it.")


def test_history_follows_a_renamed_skill_and_a_page_that_moved_since(world):
    world.skill("report", UNKNOWN)
    world.skill("canvas-board", "Draw it with care.\n" * 20, description="Draws.")
    commit(world)
    world.git("mv", ".claude/skills/canvas-board", ".claude/skills/sketch")
    world.skill("sketch", "Draw it with care.\n" * 20, description="Draws.")
    commit(world)
    world.git("mv", ".claude/skills", "skills")
    commit(world)
    assert "renamed it to `sketch`" in only_finding(world)["message"]
    world.ok("--fix", "--unsafe-fixes")
    assert "use the `sketch` skill" in (world.project / "skills/report/SKILL.md").read_text()


@pytest.mark.parametrize("path", ["data/rates.csv", "rates.csv", "notes.md"])
def test_history_outweighs_the_wording_and_follows_a_renamed_file(world, path):
    skill = world.skill("report", f"Something like `{path}` will do.\n")
    world.write(f"==> report/{path} <==\nnorth,5\n")
    commit(world)
    world.git("mv", skill / path, skill / "prices.txt")
    world.git("clean", "-fd")
    commit(world)
    assert only_finding(world)["fix"] == {"title": "Change it to `prices.txt`", "safe": False}


def test_a_bare_name_still_holds_when_its_file_moves_within_the_skill(world):
    skill = world.skill("report", "The steps are in `notes.md`.\n")
    world.write("==> report/notes.md <==\nSteps.\n==> report/references/x.md <==\n")
    commit(world)
    world.git("mv", skill / "notes.md", skill / "references")
    commit(world)
    assert world.ok()["diagnostics"] == []


def lose_a_skill(world, body=UNKNOWN):
    world.skill("report", body)
    world.skill("canvas-board")
    commit(world)
    world.git("rm", "-r", ".claude/skills/canvas-board")
    commit(world)


def test_a_line_written_after_the_removal_is_only_a_doubt(world):
    lose_a_skill(world, "Nothing yet.\n")
    world.skill("report", UNKNOWN)
    commit(world)
    assert only_finding(world)["doubt"]


def test_a_skill_that_is_optional_or_only_kept_out_of_git_is_a_doubt(world):
    lose_a_skill(world, UNKNOWN + "\nIf available, use the `canvas-board` skill again.\n")
    assert [each["severity"] for each in world.json()["diagnostics"]] == ["warning", "info"]
    world.put({"project/.gitignore": "canvas-board/\n"})
    assert [each["severity"] for each in world.ok()["diagnostics"]] == ["info", "info"]


def test_only_the_missing_files_that_git_would_ignore_are_doubts(world):
    pages = ("linked/first", "private", "public")
    world.skill("report", "".join(f"See [the page](references/{page}.md).\n" for page in pages))
    world.write("==> /notes/index.md <==\n==> report/references/index.md <==\n")
    (world.skills / "report/references/linked").symlink_to(world.project / "notes")  # git judges no path behind a link
    world.put({"project/.gitignore": "p*.md\n!public.md\n"})
    commit(world)
    found = [each for each in world.json()["diagnostics"] if each["rule"] == "missing_local_file"]
    assert [each["severity"] == "info" for each in found] == [False, True, False]


def test_a_miss_is_a_fault_only_in_a_page_that_the_agent_is_led_to(world):
    world.skill("report", "Start with references/index.md.\n")
    pages = {"index": "Go on to first-steps, and then to `two words.md`.\n"}
    pages |= dict.fromkeys(("first-steps", "two words", "unnamed"), "Run `${CLAUDE_SKILL_DIR}/scripts/total.py`.\n")
    world.put({f"project/.claude/skills/report/references/{name}.md": text for name, text in pages.items()})
    found = [each for each in world.json()["diagnostics"] if each["rule"] == "missing_local_file"]
    assert [each["severity"] == "info" for each in found] == [False, False, True]


def test_a_folder_of_the_users_project_that_this_repository_once_had_is_no_evidence(world):
    world.skill("report", "Save each one in `docs/reports/`.\n")
    world.write("==> /docs/reports/may.md <==\n==> /docs/index.md <==\n")
    commit(world)
    world.git("rm", "-r", "docs/reports")
    commit(world)
    assert world.problems() == []


@needs_a_shell
def test_a_shallow_clone_has_no_such_evidence_and_no_failure(world):
    lose_a_skill(world)
    world.git("clone", "--depth", "1", world.project.as_uri(), world.top / "clone")
    assert world.run().code == 1
    assert [each["doubt"] for each in world.ok(world.top / "clone")["diagnostics"]] == [True]


def test_the_edit_hook_tells_of_a_doubt_in_the_new_text_without_blocking(world):
    entry = world.skill("report", UNKNOWN + "\nAlso use the `sales-maps` skill.\n") / "SKILL.md"

    def edited(old, new):
        event = {"tool_input": {"file_path": str(entry), "old_string": old, "new_string": new}}
        return world.spawn("hook", input=json.dumps(event))

    done = edited("Also", "Also use the `sales-maps` skill.")
    note = json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"]
    assert done.returncode == 0 and "sales-maps" in note and "canvas-board" not in note
    assert edited("use `sales-maps`", "Also use the `sales-maps` skill.").stdout == ""


@pytest.mark.parametrize(("page", "severity"), [("commands/draw.md", "info"), ("CLAUDE.md", "warning")])
def test_only_a_skill_agent_or_command_shows_that_a_name_is_another_plugins(world, page, severity):
    world.put(
        {"project/.claude-plugin/plugin.json": '{"name": "office"}', f"project/{page}": "See studio:sales-chart.\n"}
    )
    world.skill(world.project / "skills/report", "Use the `sales-chart` skill.\n")
    world.skill(world.project / "skills/sales-charts")
    found = world.json("--select", "missing_skill_ref")["diagnostics"]
    assert [each["severity"] for each in found] == [severity]


def test_a_doubt_about_something_that_exists_has_its_own_title(world):
    world.skill("charts", extra="disable-model-invocation: true\n")
    world.skill("report", "Run `/charts` afterwards.\n")
    assert "Skills for the user only: charts (1)." in world.run("check").out
