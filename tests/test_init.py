"""`init`, with real git, the real pre-commit and actionlint."""

import json
import subprocess
import sys

import pytest
import yaml
from conftest import OUTER_ENVIRONMENT, REPOSITORY, needs_a_shell
from pre_commit.clientlib import load_config

COMMIT = "0123456789abcdef0123456789abcdef01234567"
URL = "https://example.com/tools/skilllint"
ENTRY = {"repo": URL, "rev": COMMIT, "hooks": [{"id": "skilllint"}]}
CONFIG, WORKFLOW, BASELINE = ".pre-commit-config.yaml", ".github/workflows/skilllint.yml", "skilllint-baseline.json"
BROKEN = "Read [the guide](references/guide.md).\n"
ACTIONLINT = OUTER_ENVIRONMENT.get("ACTIONLINT")


@pytest.fixture(autouse=True)
def installed_from(world, monkeypatch):
    """Put an installer's record first on the path. By default it is that of a git URL."""
    world.git("init")
    world.skill("report", BROKEN)
    world.put({"site/skilllint-1.dist-info/METADATA": "Name: skilllint\nVersion: 1\n"})
    monkeypatch.syspath_prepend(world.top / "site")

    def record(url, **details):
        details = details or {"vcs_info": {"vcs": "git", "commit_id": COMMIT}}
        world.put({"site/skilllint-1.dist-info/direct_url.json": json.dumps({"url": url, **details})})

    record(URL)
    return record


def read(world, name):
    return (world.project / name).read_bytes().decode()


def commit_all(world, **options):
    world.git("add", "--all", **options)
    return world.git("commit", "--allow-empty", "-m", "Change", check=False, **options)


def test_it_previews_applies_repeats_and_undoes(world, monkeypatch):
    before = world.snapshot()
    assert "+  - repo: https://example.com/tools/skilllint" in world.run("init").out
    assert world.snapshot() == before
    monkeypatch.chdir(world.skills)
    world.ok("init", "--apply")
    monkeypatch.chdir(world.project)
    assert yaml.safe_load(read(world, CONFIG)) == {"repos": [ENTRY]}
    assert f"pipx install git+{URL}@{COMMIT}" in read(world, WORKFLOW)
    assert world.ok("check")["summary"]["baselined"] == 1
    adopted = world.snapshot()
    assert world.ok("init", "--apply")["changed"] is False and world.snapshot() == adopted
    world.ok("undo")
    assert world.snapshot() == before


def test_a_second_run_accepts_no_new_finding(world):
    world.ok("init", "--apply")
    world.skill("charts", BROKEN)
    assert "lacks 1 new finding" in world.run("init", "--apply").out
    assert world.problems() == [("missing_local_file", ".claude/skills/charts/SKILL.md")]


def test_a_sound_repository_gets_no_baseline(world):
    world.skill("report")
    assert world.ok("init", "--apply")["parts"]["baseline"]["status"] == "left out"
    assert not (world.project / BASELINE).exists()


def test_the_baseline_goes_where_the_settings_say_and_is_added_although_ignored(world):
    world.put({"project/skilllint.toml": 'baseline = "ci/known.json"\n', "project/.gitignore": "*.json\n"})
    assert "git add --force" in world.ok("init", "--apply")["to_do"][-1]
    assert "missing_local_file" in read(world, "ci/known.json")


META = "- repo: meta\n  hooks:\n  - id: identity\n"
LAYOUTS = [
    "",
    "# nothing yet",
    "repos:\n",
    "repos:  # none\nfail_fast: true\n",
    "repos: []  # none\n",
    "fail_fast: true",
    f"repos:\n{META}",
    f"repos:\n{META}".rstrip(),
    f"\ufeff# caf\u00e9 \U0001f41d\nrepos:\n{META}ci:\n  skip: [identity]\n".replace("\n", "\r\n"),
    f"---\nrepos:\n{META}...\n",
    f"'repos':\n\n# first\n{META}  # - id: off\n\n# About CI\nci: {{}}\n",
    "  repos:\n      -   repo: meta\n          hooks: [{id: identity}]\n  fail_fast: true\n",
    "repos:\n  -\n    repo: meta\n    hooks:\n      - id: identity\n",
    f"repos:\n{META}    exclude: |\n      (?x)^a$",
    f"repos:\n{META}    exclude: |+\n      (?x)^a$\n\nfail_fast: true\n",
    "shared: &meta {repo: meta, hooks: [{id: identity}]}\nrepos:\n  - *meta\n",
    "repos: [\n  {repo: meta, hooks: [{id: identity}]},  # ours\n]\n",
    '{"repos": [{"repo": "meta", "hooks": [{"id": "identity"}]}]}',
    f"# skilllint is to come\nrepos:\n{META}    exclude: skilllint-baseline.json\n",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_the_entry_is_one_insertion_in_any_layout(world, text):
    (world.project / CONFIG).write_bytes(text.encode())
    world.ok("init", "--apply", "--skip", "baseline,workflow")
    after = read(world, CONFIG)
    assert any(after.startswith(text[:cut]) and after.endswith(text[cut:]) for cut in range(len(text) + 1))
    old, new = yaml.safe_load(text) or {}, yaml.safe_load(after)
    new["repos"].remove(ENTRY)
    assert new == {**old, "repos": old.get("repos") or []}
    assert "\r" not in text or after.count("\n") == after.count("\r\n")
    assert URL in [each["repo"] for each in load_config(CONFIG)["repos"]]
    assert world.ok("init", "--skip", "baseline,workflow")["changed"] is False


def test_the_entry_is_laid_out_like_its_neighbours_and_comments_keep_their_place(world):
    start, end = "repos:\n-   repo: meta\n    hooks:\n    -   id: identity\n    # - id: off\n", "\n# About CI\nci: {}\n"
    world.put({f"project/{CONFIG}": start + end})
    world.ok("init", "--apply", "--rev", "1.0")
    assert read(world, CONFIG) == f"{start}-   repo: {URL}\n    rev: '1.0'\n    hooks:\n    -   id: skilllint\n{end}"


@pytest.mark.parametrize(
    "text",
    [
        "repos: [\n",
        META,
        "repos: none\n",
        "repos: {a: b}\n",
        "all: &all []\nrepos: *all\n",
        "<<: {repos: [{repo: meta}]}\n",
        "repos: []\n---\nrepos: []\n",
        "repos: !custom []\n",
    ],
)
def test_an_uncertain_insertion_is_refused(world, text):
    world.put({f"project/{CONFIG}": text})
    before, done = world.snapshot(), world.run("init", "--apply")
    assert done.code == 1 and CONFIG in done.err and world.snapshot() == before
    assert world.ok("init", "--apply", "--skip", "pre-commit")["changed"] and read(world, CONFIG) == text


def test_no_second_file_hides_the_hooks_that_a_repository_has(world):
    world.put({"project/pyproject.toml": '[[tool.prek.repos]]\nrepo = "builtin"\n'})
    assert world.ok("init")["parts"]["pre-commit"]["status"] == "left out"
    world.put({"project/.pre-commit-config.yml": "repos:\n"})
    assert "--config .pre-commit-config.yml" in world.ok("init", "--apply")["to_do"][0]
    assert URL in read(world, ".pre-commit-config.yml") and not (world.project / CONFIG).exists()


def test_nothing_is_written_through_a_link_to_outside(world):
    world.put({"shared.yaml": "repos:\n"})
    (world.project / CONFIG).symlink_to(world.top / "shared.yaml")
    assert "outside the repository" in world.run("init", "--apply").err and read(world, CONFIG) == "repos:\n"


@pytest.mark.parametrize(
    ("recorded", "written"),
    [
        ("https://me:hunter2@example.com:8443/a/skilllint.git", "https://example.com:8443/a/skilllint.git"),
        ("https://hunter2@example.com/skilllint?token=hunter2", "https://example.com/skilllint"),
        ("ssh://git@example.com/a/skilllint", "ssh://git@example.com/a/skilllint"),
        ("ssh://hunter2@example.com/a/skilllint", "ssh://example.com/a/skilllint"),
        ("https://me:hunter2/@example.com/skilllint", "local"),
        ("http://127.0.0.1:3000/a/skilllint", "local"),
        ("ssh://git@work/a/skilllint", "local"),
    ],
)
def test_an_address_is_written_without_credentials_or_not_at_all(world, installed_from, recorded, written):
    installed_from(recorded)
    done = world.run("init", "--apply")
    assert yaml.safe_load(read(world, CONFIG))["repos"][0]["repo"] == written
    assert "hunter2" not in f"{done}{world.snapshot(world.project)}"


def test_a_clone_gives_the_remote_that_has_its_commit(world, installed_from):
    clone = world.top / "my clone"
    world.git("init", clone)
    commit_all(world, cwd=clone)
    commit = world.git("rev-parse", "HEAD", cwd=clone).stdout.strip()
    installed_from(clone.as_uri(), dir_info={"editable": True})
    world.git("remote", "add", "origin", world.top / "mirror", cwd=clone)
    world.git("update-ref", "refs/remotes/origin/main", "HEAD", cwd=clone)
    assert "has no remote that other machines can reach" in world.run("init").out
    assert world.ok("init", "--address", URL)["address"] == {"url": URL, "revision": commit}
    world.git("remote", "add", "upstream", "git@example.com:a/skilllint.git", cwd=clone)
    assert "has not been pushed" in world.run("init").out
    world.git("update-ref", "refs/remotes/upstream/main", "HEAD", cwd=clone)
    expected = {"url": "git@example.com:a/skilllint.git", "revision": commit}
    assert world.ok("init")["address"] == expected
    commit_all(world, cwd=clone)
    installed_from(clone.as_uri(), vcs_info={"vcs": "git", "commit_id": commit})
    assert world.ok("init")["address"] == expected


def test_a_copy_inside_another_repository_does_not_take_its_address(world, installed_from):
    commit_all(world)
    world.git("remote", "add", "origin", URL)
    world.git("update-ref", "refs/remotes/origin/main", "HEAD")
    installed_from(world.skills.as_uri(), dir_info={})
    assert world.ok("init")["address"] is None


@pytest.mark.parametrize(
    "options", [["--address", URL], ["--rev", "v1"], ["--address", "../skilllint", "--rev", "v1"], ["--rev", "a b"]]
)
def test_a_wheel_needs_a_whole_address(world, installed_from, options):
    installed_from("file:///skilllint.whl", archive_info={})
    assert world.run("init", *options).code == 2
    assert world.ok("init", "--address", f"git+{URL}", "--rev", "v1")["address"] == {"url": URL, "revision": "v1"}


@needs_a_shell
def test_with_no_address_a_local_hook_guards_real_commits(world, installed_from):
    installed_from((world.top / "skilllint.whl").as_uri(), archive_info={})
    commit_all(world)
    said = world.run("init", "--apply").out
    assert "--address" in said and "pre-commit install" in said and not (world.project / WORKFLOW).exists()
    [hook] = yaml.safe_load(read(world, CONFIG))["repos"][0]["hooks"]
    published = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())[0]
    assert (hook | {"language": "python"}).items() <= published.items()
    subprocess.run([sys.executable, "-m", "pre_commit", "install"], check=True)
    assert world.ok("init")["to_do"] == []
    done = commit_all(world)
    assert done.returncode == 0 and "Passed" in done.stderr
    world.skill("charts", BROKEN)
    done = commit_all(world)
    assert done.returncode == 1 and "charts/SKILL.md" in done.stderr and "report/SKILL.md" not in done.stderr


@pytest.mark.skipif(not ACTIONLINT, reason="ACTIONLINT names no program; .ci/run installs one")
@pytest.mark.parametrize("address", [URL, "git@github.com:OWNER/skilllint.git"])
def test_actionlint_accepts_the_workflow(world, address):
    world.ok("init", "--apply", "--address", address)
    subprocess.run([ACTIONLINT, WORKFLOW], check=True)


def test_the_workflow_is_added_only_where_it_is_wanted(world):
    def workflow():
        return world.ok("init", "--address", "https://github.com/OWNER/skilllint.git")

    assert f"uses: OWNER/skilllint@{COMMIT}" in workflow()["diff"]
    world.git("remote", "add", "origin", "https://example.com/ours")
    assert workflow()["parts"]["workflow"]["status"] == "left out"
    world.put({"project/.github/workflows/ci.yml": "# skilllint\njobs: {test: {steps: [{run: make}]}}"})
    assert workflow()["parts"]["workflow"]["status"] == "added"
    world.put({"project/.github/workflows/ci.yml": "jobs: {test: {steps: [{run: skilllint}]}}"})
    assert workflow()["parts"]["workflow"]["status"] == "present"


def test_it_needs_a_repository_with_something_to_lint(world, monkeypatch):
    (world.skills / "report").rename(world.top / "report")
    assert "no skill or plugin" in world.run("init", "--apply").err and not (world.project / CONFIG).exists()
    monkeypatch.chdir(world.top)
    assert "git init" in world.run("init").err
