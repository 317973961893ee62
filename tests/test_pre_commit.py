"""The published hooks, installed by the real pre-commit and run by real commits."""

import os
import shutil
import subprocess
import sys

import pytest
from conftest import REPOSITORY, installer_environment, needs_a_shell, needs_links

CALLER = "The `sales-charts` skill draws the figures. Totals come from `scripts/total.py`.\n"


@needs_links
def test_the_undotted_name_is_a_link_to_the_real_file():
    assert os.readlink(REPOSITORY / "pre-commit-hooks.yaml") == ".pre-commit-hooks.yaml"
    assert not (REPOSITORY / ".pre-commit-hooks.yaml").is_symlink()


@pytest.fixture
def committed(world):
    world.skill("sales-charts")
    world.skill("report", CALLER)
    world.write("==> report/scripts/total.py <==\nprint(42)\n==> report/unused.txt <==\n==> /.gitignore <==\n")
    world.git("add", ".")
    world.git("commit", "-m", "Start")


@pytest.mark.parametrize(
    ("removal", "blocked"),
    [
        (["-r", ".claude/skills/sales-charts"], True),
        (["--cached", ".claude/skills/report/scripts/total.py"], True),
        ([".claude/skills/report/unused.txt"], False),
    ],
)
def test_staged_deletions_make_any_mention_count(world, committed, removal, blocked):
    world.git("rm", *removal)
    assert world.problems() == []
    assert world.problems("--staged") == [("deleted_target", ".claude/skills/report/SKILL.md")] * blocked


@pytest.mark.parametrize(
    ("deleted", "user", "text", "blocked"),
    [
        ("tools/sum.sh", "notes.md", "Totals come from tools/sum.sh.", True),
        ("tools/sum.sh", "run.sh", 'sh "$ROOT/tools/sum.sh"', True),
        ("tools/sum.sh", "notes.md", "Totals come from vendor/tools/sum.sh.", False),
        ("old/a/b/sum.sh", "notes.md", "Totals come from new/a/b/sum.sh.", False),
        (".claude/skills/charts/plot.py", "run.sh", "python ../charts/plot.py", True),
        (".claude/skills/report/scripts/sums.py", "notes.md", "Totals come from sums.py.", True),
        (".claude/skills/report/scripts/sums.py", "scripts/main.py", "import os, sums", True),
        (".claude/skills/report/scripts/sums.py", "scripts/main.py", "from sums import total", True),
        (".claude/skills/report/scripts/sums.py", "scripts/main.py", "from maths import sums", False),
        (".claude/skills/charts/SKILL.md", "notes.md", "Then invoke `charts`.", True),
        (".claude/skills/charts/SKILL.md", "notes.md", "Finish with /charts.", True),
        (".claude/skills/charts/SKILL.md", "notes.md", "Use charts from /charts/all, in the `charts` field.", False),
    ],
)
def test_the_ways_to_name_a_deleted_thing(world, deleted, user, text, blocked):
    world.skill("charts")
    for path, content in (world.project / deleted, "\n"), (world.skill("report") / user, f"{text}\n"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)
    world.git("init")
    world.git("add", ".")
    world.git("commit", "-m", "Start")
    world.git("rm", deleted)
    found = world.problems("--staged", "--select", "deleted_target")
    assert found == [("deleted_target", f".claude/skills/report/{user}")] * blocked


@needs_a_shell
def test_real_commits(world, committed):
    source = world.top / "skilllint"
    unwanted = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "tests", "node_modules")
    shutil.copytree(REPOSITORY, source, symlinks=True, ignore=unwanted)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        world.git(*arguments, cwd=source)
    revision = world.git("rev-parse", "HEAD", cwd=source).stdout.strip()
    hooks = "[{id: skilllint-fix}, {id: skilllint}]"
    (world.project / ".pre-commit-config.yaml").write_text(
        f"repos: [{{repo: {source}, rev: {revision}, hooks: {hooks}}}]"
    )
    environment = installer_environment()
    install = [sys.executable, "-m", "pre_commit", "install", "--install-hooks", "-tpre-commit", "-tpost-commit"]
    subprocess.run(install, env=environment, check=True)

    def commit():
        world.git("add", "--all")
        return world.git("commit", "-m", "Change", check=False, env=environment)

    done = commit()
    assert (done.returncode, done.stderr.count("Passed")) == (0, 2)  # once each, and not again after the commit
    for deleted in ("report/scripts", "sales-charts"):
        shutil.rmtree(world.skills / deleted)
        done = commit()
        assert done.returncode == 1
        assert ".claude/skills/report/SKILL.md:5" in done.stderr
        world.git("reset", "--hard")
    world.git("mv", world.skills / "report/scripts", world.skills / "report/tools")
    assert "files were modified by this hook" in commit().stderr
    assert commit().returncode == 0
    assert "`tools/total.py`" in world.git("show", "HEAD:.claude/skills/report/SKILL.md").stdout
    world.git("reset", "--hard", "HEAD~1")

    world.skill("report", f"{CALLER}Read [the rates](rates.md).\n")
    (world.skills / "report/rates.md").touch()
    assert "there is no `rates.md`" in world.git("commit", "-am", "Change", check=False, env=environment).stderr
    world.git("reset", "--hard")

    world.ok("rename", world.skills / "report/scripts/total.py", "sum.py", "--apply")
    assert commit().returncode == 0
    world.git("rm", world.skills / "report/scripts/sum.py")
    world.git("commit", "--no-verify", "-m", "Without the hook")
    assert world.problems("--since", "HEAD~1") == [("deleted_target", ".claude/skills/report/SKILL.md")]
    world.git("reset", "--hard", "HEAD~2")

    file = world.skill("report", CALLER, description="Use when: due.") / "SKILL.md"
    assert "files were modified by this hook" in commit().stderr
    assert '"Use when: due."' in file.read_text()
    assert commit().returncode == 0
