"""What the manual shows is run: its commands, settings, Python and workflows."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys

import pytest
from conftest import OUTER_ENVIRONMENT, REPOSITORY

from skilllint import api

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
ACTIONLINT = OUTER_ENVIRONMENT.get("ACTIONLINT")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES[1:] if blocks(page, language)], ids=lambda p: p.name)


@pytest.fixture(autouse=True)
def examples(world):
    shutil.copytree(REPOSITORY / "examples", world.project / "examples")
    shutil.copytree(REPOSITORY / "examples/skills", world.installed)


@pages_with("sh")
def test_commands(world, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(line)
        done = world.run(*arguments)
        found_faults = done.code == 1 and re.search(r"Checked \d|Would fix", done.out)
        assert program == "skilllint" and (done.code == 0 or found_faults), f"{line}\n{done.err}{done.out}"


@pages_with("toml")
def test_settings(world, page):
    for text in blocks(page, "toml"):
        (world.project / "skilllint.toml").write_text(text)
        assert world.run().err == ""


@pages_with("python")
def test_python(page):
    subprocess.run([sys.executable, "-c", "\n".join(blocks(page, "python"))], check=True)


def test_the_composed_skill(world):
    (world.project / "release.yaml").write_text(blocks(REPOSITORY / "docs/composed-skills.md", "yaml")[0])
    assert world.ok("add", "-c", "release.yaml")["capability_summary"]["total_tools"] == 4


@pytest.mark.skipif(not ACTIONLINT, reason="ACTIONLINT names no program; .ci/run installs one")
def test_workflows(world):
    [workflow] = (text for text in blocks(REPOSITORY / "docs/ci-and-hooks.md", "yaml") if "jobs:" in text)
    (world.project / "skills.yml").write_text(workflow)
    subprocess.run([ACTIONLINT, "skills.yml", REPOSITORY / ".github/workflows/ci.yml"], check=True)


def test_ci_runs_the_readmes_test_command():
    assert blocks(PAGES[0], "sh")[1] in (REPOSITORY / ".ci/run").read_text()


def test_generated_files_are_current():
    for name, make in runpy.run_path(str(REPOSITORY / "docs/generate.py"))["GENERATED"].items():
        assert (REPOSITORY / "docs" / name).read_text(encoding="utf-8") == make(), "Run docs/generate.py."


def test_every_name_of_the_api_is_in_the_manual():
    manual = (REPOSITORY / "docs/plugins.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if not re.search(rf"`@?{name}[`(]", manual)] == []


def test_links_lead_somewhere():
    for page in PAGES:
        prose = re.sub(r"(?ms)^```.*?^```$|^    [^\n]*", "", page.read_text(encoding="utf-8"))
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if anchor else []
            assert anchor in ("", *(heading.lower().replace(" ", "-") for heading in headings)), (
                f"{page.name}: #{anchor}"
            )
