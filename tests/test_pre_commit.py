"""The published hooks, installed by the real pre-commit and run by real commits."""

import os
import shutil
import subprocess
import sys

import pytest
from conftest import REPOSITORY, installer_environment

CALLER = "The `sales-charts` skill draws the figures. Totals come from `scripts/total.py`.\n"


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
    subprocess.run([sys.executable, "-m", "pre_commit", "install", "--install-hooks"], env=environment, check=True)

    def commit():
        world.git("add", "--all")
        return world.git("commit", "-m", "Change", check=False, env=environment)

    assert commit().returncode == 0
    for deleted in ("report/scripts", "sales-charts"):
        shutil.rmtree(world.skills / deleted)
        done = commit()
        assert done.returncode == 1
        assert ".claude/skills/report/SKILL.md:5" in done.stderr
        world.git("reset", "--hard")
    file = world.skill("report", CALLER, description="Use when: due.") / "SKILL.md"
    assert "files were modified by this hook" in commit().stderr
    assert '"Use when: due."' in file.read_text()
    assert commit().returncode == 0
