"""`--since` and `--staged`, on real repositories."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml
from conftest import PROGRAM, REPOSITORY, needs_a_shell

REPORT = ".claude/skills/report"
BODY = "Totals come from scripts/total.py. See [rates.md](rates.md), [gone](gone.md) and the `sales-charts` skill.\n"


def commit(world):
    world.git("add", "--all")
    world.git("commit", "--allow-empty", "-m", "Change")


@pytest.fixture(autouse=True)
def started(world):
    world.skill("sales-charts")
    world.skill("report", BODY)
    world.write("==> report/scripts/total.py <==\nprint(42)\n==> report/rates.md <==\n# Rates\n")
    world.git("init", "-b", "main")
    commit(world)
    world.git("switch", "-c", "work")


def since(world, *options):
    return [rule for rule, _ in world.problems("--since", "main", *options)]


def test_only_what_the_change_brought_is_reported(world):
    assert world.problems() != [] == since(world)
    world.skill("report", f"A new first line. See [more](more.md).\n\n{BODY}")
    [finding] = world.json("--since", "main")["diagnostics"]
    assert "more.md" in finding["message"]


def test_an_old_unused_comment_in_an_agent_is_not_new(world):
    world.write(
        "==> /.claude/agents/auditor.md <==\n---\nname: auditor\ndescription: Audits.\n---\n"
        "<!-- skilllint-disable-file broken_anchor -->\n"
    )
    commit(world)
    world.git("branch", "-f", "main")
    assert ("unused_suppression", ".claude/agents/auditor.md") in world.problems()
    assert since(world) == []


def test_what_the_other_branch_has_done_since_does_not_count(world):
    world.git("switch", "main")
    world.write("==> report/gone.md <==\n")
    commit(world)
    world.git("switch", "work")
    assert since(world) == []


@pytest.mark.parametrize("path", ["report/scripts/total.py", "report/rates.md", "sales-charts"])
def test_a_committed_deletion_is_an_error_once(world, path):
    world.git("rm", "-r", world.skills / path)
    commit(world)
    found = world.json("--since", "main", code=1)["diagnostics"]
    assert {(each["rule"], each["severity"]) for each in found} == {("deleted_target", "error")}


@pytest.mark.parametrize(("folder", "found"), [(".codex/skills", ["deleted_target"]), (".claude/skills/more", [])])
def test_a_copy_for_another_host_is_no_target(world, folder, found):
    world.skill(world.project / folder / "sales-charts")
    commit(world)
    world.git("branch", "-f", "main")
    world.git("rm", "-r", world.skills / "sales-charts")
    assert since(world) == found


@pytest.mark.parametrize("option", [["--staged"], ["--since", "main"]])
@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("report/rates.md", "report/prices.md", ("[rates.md](rates.md)", "[prices.md](prices.md)")),
        ("report/scripts", "report/tools", ("scripts/", "tools/")),
        ("sales-charts", "sales-plots", ("sales-charts", "sales-plots")),
    ],
)
def test_fixes_follow_git_mv(world, option, old, new, changes):
    world.git("mv", world.skills / old, world.skills / new)
    world.run(*option, "--fix")
    assert (world.skills / "report/SKILL.md").read_text().endswith(BODY.replace(*changes))
    world.git("add", "--all")
    assert since(world) == []


def test_a_rename_with_other_content_is_a_guess(world):
    world.write("==> report/rates.md <==\n" + "Rates.\n" * 20)
    commit(world)
    world.git("branch", "-f", "main")
    world.git("mv", f"{REPORT}/rates.md", f"{REPORT}/prices.md")
    (world.skills / "report/prices.md").write_text("Rates.\n" * 19 + "More.\n")
    fixes = [each["fix"] for each in world.json("--since", "main")["diagnostics"]]
    assert fixes and not any(fix["safe"] for fix in fixes)


@needs_a_shell
def test_an_unknown_commit_and_a_shallow_clone_are_usage_errors(world):
    commit(world)
    done = world.run("--since", "mian")
    assert (done.code, "git knows no commit `mian`" in done.err) == (2, True)
    world.git("clone", "--depth", "1", f"file://{world.project}", world.top / "shallow")
    done = world.run(world.top / "shallow", "--since", "HEAD~1")
    assert (done.code, "fetch-depth: 0" in done.err) == (2, True)


def staged(world):
    return sorted(
        each["message"].split("`")[1] for each in world.json("--staged")["diagnostics"] if each["severity"] != "info"
    )


def test_the_index_is_judged_and_not_the_disk(world):
    skill = world.skill("report", "Read [a](a.md). Run `./run.sh now`.\n")
    world.write("==> report/a.md <==\n==> report/run.sh <==\n#!/bin/sh\n==> draft/SKILL.md <==\nNo frontmatter.\n")
    world.git("add", skill / "SKILL.md", skill / "run.sh")
    (skill / "run.sh").chmod(0o755)
    world.skill("report", "Read [b](b.md).\n")
    assert staged(world) == ["a.md", "run.sh"]


def test_a_half_staged_file_is_not_fixed(world):
    file = world.skill("sales-charts", description="Use when: due.") / "SKILL.md"
    world.git("add", file)
    file.write_text(text := file.read_text() + "More.\n")
    assert (world.run("--staged", "--fix").code, file.read_text()) == (1, text)


def test_staged_fails_where_git_cannot_answer(world, monkeypatch):
    monkeypatch.setenv("PATH", str(world.home))
    assert world.run("--staged").code == 2


def test_no_program_of_the_repositorys_runs(world):
    world.write("==> /.gitattributes <==\n* filter=spy\n")
    for key in ("filter.spy.clean", "core.fsmonitor", "diff.external"):
        world.git("config", key, f"touch {world.top}/ran; cat")
    (world.skills / "report/rates.md").write_text("# Tates\n")
    world.json("--since", "main")
    world.json("--staged")
    assert not (world.top / "ran").exists()


@needs_a_shell
def test_a_partial_clone_fetches_nothing(world):
    world.write("==> /.gitignore <==\nbuild/\n")
    commit(world)
    world.git("config", "uploadpack.allowFilter", "true")
    clone = world.top / "clone"
    world.git("clone", "--filter=blob:none", "--no-checkout", f"file://{world.project}", clone)
    for arguments in (["sparse-checkout", "set", "--no-cone", "/.claude/"], ["checkout"]):
        world.git(*arguments, cwd=clone)
    packs = os.listdir(clone / ".git/objects/pack")
    world.json(clone)
    assert os.listdir(clone / ".git/objects/pack") == packs


@needs_a_shell
def test_a_partial_clone_that_lacks_the_older_page_says_how_to_get_it(world):
    world.skill("report", "The older text.\n")
    commit(world)
    world.skill("report", "The newer text.\n")
    commit(world)
    world.git("config", "uploadpack.allowFilter", "true")
    clone = world.top / "clone"
    world.git("clone", "--filter=blob:none", f"file://{world.project}", clone)
    done = world.run(clone, "--since", "HEAD~1")
    assert done.code == 2 and "this partial clone lacks the object" in done.err and "without `--filter`" in done.err


def test_a_file_that_a_sparse_checkout_leaves_out_is_there(world):
    world.skill("report", "Read [the guide](../../../docs/guide.md).\n")
    world.write("==> /docs/guide.md <==\n==> /other/skills/fx/SKILL.md <==\n")
    commit(world)
    world.git("sparse-checkout", "set", ".claude")
    assert world.problems() == []


@needs_a_shell
def test_another_worktree_is_skipped_and_a_submodule_is_not_fixed(world):
    file = world.skill("sales-charts", description="Use when: due.") / "SKILL.md"
    commit(world)
    world.git("worktree", "add", "trees/one")
    world.git("-c", "protocol.file.allow=always", "submodule", "add", world.project, "vendor")
    report = world.json("--fix")
    assert (report["summary"]["fixed"], [each["path"] for each in report["skipped"]]) == (1, ["trees/one"])
    assert '"Use when: due."' in file.read_text()


@pytest.mark.parametrize("sarif_file", ["", "my log.sarif"])
@needs_a_shell
def test_the_action_reports_what_a_pull_request_breaks(world, sarif_file):
    world.git("rm", f"{REPORT}/scripts/total.py")
    commit(world)
    (world.top / "skilllint").symlink_to(Path(PROGRAM).parent.parent)
    step = yaml.safe_load((REPOSITORY / "action.yml").read_bytes())["runs"]["steps"][-1]
    inputs = dict.fromkeys(step["env"], "") | {"SINCE": "main", "FOLDER": ".", "SARIF_FILE": sarif_file}
    environment = {**os.environ, **inputs, "RUNNER_TEMP": str(world.top)}
    done = subprocess.run(["bash", "-e", "-c", step["run"]], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    if sarif_file:
        [result] = json.loads((world.project / sarif_file).read_text())["runs"][0]["results"]
        assert result["ruleId"] == "deleted_target"
    else:
        assert done.stdout.count("::error title=skilllint (deleted_target)") == done.stdout.count("::error") == 1


def test_a_script_needs_what_it_imports_and_sources(world):
    world.write(
        "==> report/scripts/main.py <==\nfrom scripts.total import add\n==> report/a.js <==\nrequire('./b')\n"
        "==> report/b.js <==\n==> /.claude/hooks/lib.sh <==\n"
        '==> /.claude/hooks/stop.sh <==\n. "$(dirname "$0")/lib.sh"\n'
    )
    commit(world)
    world.git("rm", f"{REPORT}/scripts/total.py", f"{REPORT}/b.js", ".claude/hooks/lib.sh")
    assert {path.rpartition("/")[2] for _, path in world.problems("--since", "HEAD")} == {
        "SKILL.md",
        "main.py",
        "a.js",
        "stop.sh",
    }


def test_a_file_that_was_never_added_counts_against_what_is_committed_with_it(world):
    file = world.skill("sales-charts", "Totals go through x.py.\n") / "SKILL.md"
    commit(world)
    file.with_name("x.py").touch()
    world.write("==> /README.md <==\n")
    world.git("add", "README.md")
    assert "x.py" not in staged(world)
    file.write_text(file.read_text() + "More.\n")
    world.git("add", file)
    assert "x.py" in staged(world)


def start_from(world, files):
    world.write(files)
    commit(world)
    world.git("branch", "-f", "main")


def test_an_old_finding_in_a_file_that_a_subject_only_loads_is_not_new(world):
    start_from(world, "==> /CLAUDE.md <==\n@docs/style.md\n==> /docs/style.md <==\n@lost.md\n")
    assert ("broken_import", "docs/style.md") in world.problems()
    assert since(world) == []


def test_an_old_finding_whose_text_follows_a_move_is_not_new(world):
    start_from(world, "==> audit/SKILL.md <==\nRead [the key](../sales-charts/key.md).\n")
    world.ok("rename", "sales-charts", "sales-plots", "--apply")
    world.git("add", "--all")
    assert ("missing_local_file", ".claude/skills/audit/SKILL.md") in world.problems()
    assert since(world) == []


def test_a_setting_that_has_followed_is_not_reported_again(world):
    start_from(world, '==> /.claude/settings.json <==\n{"permissions": {"deny": ["Skill(sales-charts)"]}}\n')
    world.git("mv", world.skills / "sales-charts", world.skills / "sales-plots")
    assert since(world, "--fix") == []
    assert '["Skill(sales-plots)"]' in (world.project / ".claude/settings.json").read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("commands/month-end.md", "skills/month-end/SKILL.md"),
        ("agents/tax-auditor.md", "agents/auditor.md"),
        ("skills/fx", "skills/rates"),
    ],
)
def test_a_name_that_a_move_does_not_change_still_holds(world, old, new):
    page = "---\nname: {}\ndescription: Does the {} job.\n---\nWork.\n"
    named = {
        "commands/month-end.md": "month-end",
        "agents/tax-auditor.md": "tax-auditor",
        "skills/fx/SKILL.md": "fx-rates",
    }
    world.put({f"project/.claude/{path}": page.format(name, name) for path, name in named.items()})
    start_from(world, "==> /CLAUDE.md <==\nRun `/month-end`, then the `tax-auditor` agent and the `fx-rates` skill.\n")
    (world.project / ".claude" / new).parent.mkdir(exist_ok=True)
    world.git("mv", f".claude/{old}", f".claude/{new}")
    assert since(world, "--select", "moved_target") == []


def test_the_last_file_leaves_its_folder(world):
    start_from(world, "==> report/notes.md <==\nTools are in `scripts/`.\n")
    world.git("mv", f"{REPORT}/scripts/total.py", REPORT)
    world.run("--staged", "--fix")
    assert "Totals come from total.py." in (world.skills / "report/SKILL.md").read_text()
    assert "`scripts/`" in (world.skills / "report/notes.md").read_text()


def test_a_folder_that_is_emptied_into_an_older_one_is_not_surely_renamed(world):
    start_from(world, "==> report/notes.md <==\nTools are in `scripts/`.\n==> report/old/first.py <==\nprint(1)\n")
    world.git("mv", f"{REPORT}/scripts/total.py", f"{REPORT}/old")
    world.run("--staged", "--fix")
    assert "old/total.py" in (world.skills / "report/SKILL.md").read_text()
    assert "`scripts/`" in (world.skills / "report/notes.md").read_text()


def test_a_readme_follows_a_skill_and_nothing_else(world):
    readme = "[report](.claude/skills/report/SKILL.md) and [more](guide.md)\n"
    start_from(world, f"==> /README.md <==\n{readme}==> /guide.md <==\nA guide.\n")
    world.git("mv", REPORT, f"{REPORT}s")
    world.git("rm", "guide.md")
    assert since(world, "--fix") == []
    assert (world.project / "README.md").read_text() == readme.replace("report", "reports")


def test_what_a_server_loads_and_instructions_import_follows(world):
    start_from(
        world,
        '==> /.mcp.json <==\n{"mcpServers": {"s": {"command": "node", "args": ["./server/main.js"]}}}\n'
        "==> /server/main.js <==\nrequire('./sums')\n==> /server/sums.js <==\nlet a\n"
        "==> /CLAUDE.md <==\n@docs/style.md\n==> /docs/style.md <==\n@tone.md\n==> /docs/tone.md <==\nBe brief.\n",
    )
    world.git("mv", "server/sums.js", "server/totals.js")
    world.git("mv", "docs/tone.md", "docs/voice.md")
    assert since(world, "--fix") == []
    assert "./totals" in (world.project / "server/main.js").read_text()
    assert (world.project / "docs/style.md").read_text() == "@voice.md\n"


def test_a_deletion_breaks_no_permission_rule_and_no_word_on_a_hosts_folder(world):
    start_from(
        world,
        '==> /.claude/settings.json <==\n{"permissions": {"deny": ["Bash(./tools/wipe.sh)"]}}\n==> /tools/wipe.sh <==\n'
        "==> /.claude/agents/auditor.md <==\n==> /CLAUDE.md <==\nPut new agents in `.claude/agents/`.\n",
    )
    world.git("rm", "tools/wipe.sh", ".claude/agents/auditor.md")
    assert since(world) == []


def test_a_plain_word_does_not_fail_a_rename(world):
    start_from(world, "==> /CLAUDE.md <==\nThe table has a `report` column.\n")
    world.ok("rename", "report", "summary", "--apply")
    world.git("add", "--all")
    found = world.json("--since", "main", code=0)["diagnostics"]
    assert ("moved_target", "info") in [(each["rule"], each["severity"]) for each in found]


def test_no_fix_leads_out_of_a_plugin(world):
    start_from(
        world,
        '==> /kit/.claude-plugin/plugin.json <==\n{"name": "kit"}\n==> /kit/key.md <==\nThe key.\n'
        "==> /kit/commands/go.md <==\nRead ${CLAUDE_PLUGIN_ROOT}/key.md\n",
    )
    world.git("mv", "kit/key.md", "key.md")
    assert since(world, "--fix") == ["moved_target"]


EITHER = pytest.mark.parametrize("option", [["--staged"], ["--since", "main"]])


@EITHER
@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("We renamed `scripts/total.py` to `scripts/sum.py`.", []),
        ("Old names to clean up:\n\n- `scripts/total.py`\n- the `sales-charts` skill", []),
        ("Read [the old script](scripts/total.py).", ["missing_local_file"]),
    ],
)
def test_a_line_that_the_change_wrote_is_meant_as_it_stands(world, option, line, found):
    old = "Totals come from scripts/total.py.\n"
    start_from(world, f"==> report/SKILL.md <==\n---\nname: report\ndescription: Handles report.\n---\n{old}")
    world.git("mv", f"{REPORT}/scripts/total.py", f"{REPORT}/scripts/sum.py")
    world.git("rm", "-r", world.skills / "sales-charts")
    file = world.skill("report", f"{line}\n\n  {old}") / "SKILL.md"
    world.git("add", file)
    assert [rule for rule, _ in world.problems(*option, "--fix", "--unsafe-fixes")] == found
    assert file.read_text().endswith(f"{line}\n\n  {old.replace('total.py', 'sum.py')}")


@EITHER
@pytest.mark.parametrize("folder", ["kit", "tools"])
def test_a_plugins_new_name_is_followed(world, option, folder):
    manifest = '{{\n"name": "{}",\n"version": "1.0.0",\n"description": "Tools for the end of the month."\n}}\n'
    world.skill(world.project / "kit/skills/fx")
    world.skill(world.project / "kit/skills/close", "First run `/kit:fx`.\n")
    start_from(world, f"==> /kit/.claude-plugin/plugin.json <==\n{manifest.format('kit')}")
    os.rename("kit", folder)
    world.put({f"project/{folder}/.claude-plugin/plugin.json": manifest.format("tools")})
    world.git("add", "--all")
    assert ("moved_target", f"{folder}/skills/close/SKILL.md") in world.problems(*option)
    world.run(*option, "--fix")
    assert "`/tools:fx`" in (world.project / folder / "skills/close/SKILL.md").read_text()


def test_a_baseline_is_heeded_and_one_more_of_the_same_is_new(world):
    world.skill("report", f"{BODY}See [more](more.md).\n")
    assert since(world) == ["missing_local_file"]
    world.ok("--write-baseline")
    assert world.ok("--since", "main")["diagnostics"] == []
    world.skill("report", f"{BODY}See [more](more.md).\nSee [gone](gone.md).\n")
    assert since(world) == ["missing_local_file"]


@EITHER
def test_a_removed_submodule_takes_its_files_along(world, option):
    world.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},{REPORT}/vendor")
    (world.skills / "report/vendor").mkdir()
    start_from(world, "==> report/notes.md <==\nRead [the guide](vendor/docs/guide.md).\n")
    world.git("update-index", "--force-remove", f"{REPORT}/vendor")
    (world.skills / "report/vendor").rmdir()
    assert ("deleted_target", f"{REPORT}/notes.md") in world.problems(*option)


@EITHER
def test_a_file_that_has_left_git_is_gone_but_an_ignored_folder_is_not(world, option):
    start_from(world, "==> report/notes.md <==\nPlans go in `plans/`.\n==> report/plans/one.md <==\n")
    world.git("rm", "--cached", f"{REPORT}/rates.md", f"{REPORT}/plans/one.md")
    world.write("==> /.gitignore <==\nrates.md\nplans/\n")
    assert set(world.problems(*option, "--select", "deleted_target")) == {("deleted_target", f"{REPORT}/SKILL.md")}


@needs_a_shell
def test_the_action_does_not_blame_a_request_for_what_its_merge_was_built_on(world):
    base = world.git("rev-parse", "main").stdout.strip()
    commit(world)
    request = world.git("rev-parse", "HEAD").stdout.strip()
    world.git("switch", "main")
    world.git("rm", f"{REPORT}/scripts/total.py")
    commit(world)
    world.git("merge", "--no-ff", "work")
    (world.top / "skilllint").symlink_to(Path(PROGRAM).parent.parent)
    step = yaml.safe_load((REPOSITORY / "action.yml").read_bytes())["runs"]["steps"][-1]

    def code(since):
        inputs = {"SINCE": since, "FOLDER": ".", "SARIF_FILE": "", "PULL_BASE": base, "PULL_HEAD": request}
        assert inputs.keys() == step["env"].keys()
        environment = {**os.environ, **inputs, "RUNNER_TEMP": str(world.top)}
        return subprocess.run(["bash", "-e", "-c", step["run"]], env=environment, capture_output=True).returncode

    assert (code(base), code("main~2")) == (0, 1)


@pytest.mark.parametrize(
    ("files", "change"),
    [
        pytest.param(
            "==> /LICENSE <==\nFree.\n==> report/notes.md <==\nWrite `See [LICENSE](LICENSE)` in the README.\n",
            "mv LICENSE LICENSE.md",
            id="a link in a sample",
        ),
        pytest.param(
            "==> /docs/a.md <==\nA.\n==> /CLAUDE.md <==\nLook for documentation (README, docs/).\n",
            "rm docs/a.md",
            id="a folder that any project has",
        ),
        pytest.param(
            "==> fx/SKILL.md <==\n---\nname: fx\ndescription: Converts.\n---\nStart such a path with `../` there.\n",
            "mv .claude/skills/fx fx",
            id="only dots",
        ),
        pytest.param(
            "==> report/go.sh <==\n# go.sh adds the figures up.\n",
            f"mv {REPORT}/go.sh {REPORT}/scripts",
            id="a script's own name",
        ),
        pytest.param(
            "==> report/model/.tasks/state.json <==\n{}\n==> report/notes.md <==\nIt is in `.tasks/state.json`.\n",
            f"rm -r {REPORT}/model",
            id="a model of the project's file",
        ),
        pytest.param(
            "==> report/a.md <==\nA.\n==> report/.planning/one.md <==\nWe begin with ../a.md today.\n",
            f"rm {REPORT}/a.md",
            id="a plan in a hidden folder",
        ),
        pytest.param(
            "==> report/scripts/test_total.py <==\nimport sys\nsys.path.append('scripts')\nimport total\n",
            f"mv {REPORT}/scripts/test_total.py {REPORT}",
            id="a module on sys.path",
        ),
        pytest.param(
            "==> /skills/sales-charts/SKILL.md <==\n---\nname: sales-charts\ndescription: Draws.\n---\nDraw.\n",
            "rm -r .claude/skills/sales-charts",
            id="an installed copy whose source stays",
        ),
        pytest.param(
            "==> fx-rates/SKILL.md <==\n==> /README.md <==\nSee the skill [fx-rates](https://example.com/fx).\n",
            "rm -r .claude/skills/fx-rates",
            id="a link to elsewhere",
        ),
        pytest.param(
            "==> /.claude/commands/plan.md <==\nCreate a plan.md file. If plan.md exists, ask first.\n",
            "mv .claude/commands/plan.md .claude/commands/outline.md",
            id="a file that the page makes",
        ),
        pytest.param(
            '==> /desk/.claude-plugin/plugin.json <==\n{"name": "desk"}\n==> /desk/skills/fx/SKILL.md <==\n'
            "==> /desk/skills/fx/page.html <==\nRun <code>/desk</code> first.\n",
            "mv desk office",
            id="a tag before a command",
        ),
    ],
)
def test_what_only_looks_stranded(world, files, change):
    start_from(world, files)
    world.git(*change.split())
    assert since(world, "--select", "moved_target,deleted_target") == []


def test_data_that_git_now_ignores_may_still_be_named(world):
    start_from(world, "==> report/notes.md <==\nThe totals are in `cache.json`.\n==> report/cache.json <==\n{}\n")
    world.git("rm", f"{REPORT}/cache.json")
    assert since(world, "--select", "deleted_target") == ["deleted_target"]
    world.write("==> /.gitignore <==\ncache.json\n")
    assert since(world, "--select", "deleted_target") == []


def test_a_skill_called_hooks_is_not_the_hosts_folder(world):
    world.skill("hooks", "A plugin keeps them in `./hooks`.\n")
    start_from(world, "")
    world.git("mv", world.skills / "hooks", world.skills / "claude-hooks")
    world.run("--staged", "--fix", "--unsafe-fixes")
    assert "`./hooks`" in (world.skills / "claude-hooks/SKILL.md").read_text()


def test_a_bare_name_holds_if_its_file_was_moved_and_rewritten(world):
    start_from(world, "==> report/notes.md <==\nThe sums are those of `total.py`.\n")
    world.git("rm", f"{REPORT}/scripts/total.py")
    world.write("==> sales-charts/total.py <==\nimport math\n")
    world.git("add", "--all")
    assert world.problems("--since", "main", "--select", "deleted_target") == [("deleted_target", f"{REPORT}/SKILL.md")]


@EITHER
def test_a_dead_link_in_the_place_of_a_skill(world, option):
    world.git("rm", "-r", world.skills / "sales-charts")
    (world.skills / "sales-charts").symlink_to("../../shared/sales-charts")
    world.git("add", "--all")
    assert ("deleted_target", f"{REPORT}/SKILL.md") in world.problems(*option)


def test_a_prefix_that_a_move_does_not_change_is_not_rewritten(world):
    start_from(
        world,
        '==> /kit/.claude-plugin/plugin.json <==\n{"name": "kit"}\n==> /tax/.claude-plugin/plugin.json <==\n'
        '{"name": "tax"}\n==> /kit/commands/tax/file.md <==\nFile it.\n'
        "==> /tax/commands/pay.md <==\nRun /tax:file now.\n",
    )
    world.git("mv", "kit/commands/tax/file.md", "tax/commands")
    assert since(world, "--select", "moved_target") == []
