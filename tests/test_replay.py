"""A replayed run gives what a fresh one would, whatever has changed in between."""

import builtins
import errno
import os
import random
import shutil
import time

import pytest
from conftest import REPOSITORY, not_on_windows

from skilllint import __main__ as program
from skilllint.catalog.git import Git
from skilllint.engine.replay import recording, replay
from skilllint.model import inputs

pytestmark = not_on_windows("there is no replay on Windows")

SETTLE = 0.012  # seconds, which is more than a tick of the kernel's clock
BODY = "Read [the rates](references/rates.md), and ask `sales-charts`.\n\n```sh\n./scripts/total.sh\n```\n"


@pytest.fixture(autouse=True)
def repository(world, monkeypatch):
    monkeypatch.setattr(inputs, "SETTLE_NANOSECONDS", int(SETTLE * 1e9))
    world.skill("report", BODY)
    world.skill("sales-charts")
    world.write(
        "==> report/references/rates.md <==\nRates.\n==> report/scripts/total.sh (executable) <==\n#!/bin/sh\n"
        "==> /src/main.c <==\nint a;\n==> /.gitignore <==\n*.log\n==> /lib/old/run.log <==\n"
    )
    (world.project / "lib/empty").mkdir()
    world.git("init")
    world.git("config", "include.path", "included")
    commit(world)


def commit(world):
    world.git("add", "--all")
    world.git("commit", "--allow-empty", "--message", "Change")


def run(world, *arguments):
    world._capsys.readouterr()
    return program.run(list(arguments)), world._capsys.readouterr().out


def record(world, *arguments):
    time.sleep(2 * SETTLE)
    return run(world, *arguments)


def toggle(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink() if os.path.lexists(path) else path.write_text(text)


def edit_keeping_size_and_time(path, one, other):
    before, text = path.stat(), path.read_text()
    path.write_text(text.replace(one, other) if one in text else text.replace(other, one))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def changes(world, monkeypatch):
    """Each can be made again and again, in any order."""
    skill, project, link = world.skills / "report", world.project, world.skills / "report/link.md"

    def aim_the_link():
        is_sound = link.exists()
        link.unlink(missing_ok=True)
        link.symlink_to("nowhere.md" if is_sound else "SKILL.md")

    def toggle_a_skill(folder):
        shutil.rmtree(folder) if folder.exists() else world.skill(folder, "See [it](gone.md).\n")

    def toggle_a_variable():
        is_set = "CLAUDE_EXTRA_ROOTS" in os.environ
        monkeypatch.delenv("CLAUDE_EXTRA_ROOTS") if is_set else monkeypatch.setenv("CLAUDE_EXTRA_ROOTS", str(world.top))

    def edit_another_file():
        with (project / "src/main.c").open("a") as file:
            file.write("int b;\n")
        world.git("add", "src/main.c")

    script = skill / "scripts/total.sh"
    return [
        lambda: edit_keeping_size_and_time(skill / "SKILL.md", "rates.md", "dates.md"),
        lambda: toggle(skill / "references/rates.md", "Rates.\n"),
        lambda: toggle(world.top / "references/dates.md", "Dates.\n"),
        lambda: script.chmod(script.stat().st_mode ^ 0o111),
        aim_the_link,
        lambda: toggle_a_skill(world.skills / "sales-charts"),
        lambda: toggle_a_skill(project / "lib/empty/ledger"),
        lambda: toggle(project / ".git/info/exclude", "rates.md\n"),
        lambda: toggle(skill / ".gitignore", "*.sh\n"),
        lambda: edit_keeping_size_and_time(project / ".gitignore", "*.log\n", "rate*\n"),
        lambda: toggle(project / "skilllint.toml", 'ignore = ["not_executable"]\nstrict = true\n'),
        lambda: world.run("--write-baseline"),
        toggle_a_variable,
        lambda: toggle(project / ".git/included", "[core]\nignoreCase = true\n"),
        edit_another_file,
        lambda: world.git("add", "--all", "--force", ".claude"),
        lambda: world.git("rm", "--cached", "--force", "--ignore-unmatch", skill / "references/rates.md"),
        lambda: world.git("update-index", "--chmod=-x", script, check=False),
        lambda: world.git("commit", "--allow-empty", "--message", "Staged"),
        lambda: commit(world),
        lambda: world.git("reset", "--soft", "HEAD~1", check=False),
    ]


@pytest.mark.parametrize("options", [(), ("--staged",), ("--jobs", "2")])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SKILLLINT_FUZZ", "1"))))
def test_no_change_leaves_a_stale_result(world, monkeypatch, options, seed):
    arguments, replayed = ["--format", "json", *options], 0
    every_change = changes(world, monkeypatch)
    world.skill(world.project / "lib/DRAFT.LOG", "See [it](gone.md).\n")  # `*.log` covers it if case does not count
    random.Random(f"{seed}{options}").shuffle(every_change)
    for change in every_change:
        record(world, *arguments)
        replayed += replay(arguments) is not None
        change()
        assert run(world, *arguments) == run(world, *arguments, "--no-cache")
    assert replayed == len(every_change)


@pytest.mark.parametrize("options", [(), ("--staged",)])
@pytest.mark.parametrize("file", ["included", "config.worktree", "named by a variable"])
def test_a_file_of_gits_settings_counts_before_it_exists(world, monkeypatch, options, file):
    world.git("config", "extensions.worktreeConfig", "true")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(world.project / ".git/named by a variable"))
    record(world, *options)
    assert replay([*options]) is not None
    (world.project / ".git" / file).write_text("[core]\nignoreCase = true\n")
    assert replay([*options]) is None


def test_what_is_staged_counts_in_a_repository_that_is_named_through_a_link(world):
    (world.top / "link").symlink_to(world.project)
    arguments = "--staged", str(world.top / "link")
    (world.project / "src/main.c").write_text("int b;\n")
    world.git("add", "src/main.c")
    edit_keeping_size_and_time(world.skills / "report/SKILL.md", "rates.md", "dates.md")
    assert record(world, *arguments)[0] == 0
    world.git("add", "--all")
    assert run(world, *arguments)[0] == 1


@pytest.mark.parametrize("name", ["open", "scandir"])
def test_a_failure_to_read_is_not_remembered(world, monkeypatch, name):
    module = builtins if name == "open" else os
    call = getattr(module, name)

    def fail(path, *arguments, **keywords):
        if str(path).endswith(("report/SKILL.md", "report/references")):
            raise OSError(errno.EIO, "Input/output error")
        return call(path, *arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(module, name, fail)
        failed = record(world, "--format", "json")
    assert failed != run(world, "--format", "json") == run(world, "--format", "json", "--no-cache")


def test_a_failure_of_git_is_not_remembered(world, monkeypatch):
    fault, git = world.top / "fault", world.top / "bin/git"
    toggle(git, f'#!/bin/sh\ncase "$*" in *ls-files*) test -e {fault} && exit 128;; esac\n{shutil.which("git")} "$@"\n')
    git.chmod(0o755)
    monkeypatch.setenv("PATH", f"{git.parent}:{os.environ['PATH']}")
    fault.touch()
    failed = record(world)
    fault.unlink()
    assert failed != run(world) == run(world, "--no-cache")


def test_a_folder_that_changes_after_git_has_answered_is_not_trusted(world, monkeypatch):
    patterns, ignored = world.project / "lib/.gitignore", Git.ignored
    world.skill(world.project / "lib/draft", "See [it](gone.md).\n")
    patterns.write_text("draft\n")

    def answer_and_then_change(git):
        answer = ignored(git)
        time.sleep(SETTLE)
        patterns.unlink(missing_ok=True)
        return answer

    monkeypatch.setattr(Git, "ignored", answer_and_then_change)
    assert record(world)[0] == 0
    assert run(world)[0] == 1


def test_another_git_counts(world, monkeypatch):
    monkeypatch.setenv("PATH", f"{world.top}/bin:{os.environ['PATH']}")
    record(world)
    assert replay([]) is not None
    toggle(world.top / "bin/git", "#!/bin/sh\nexit 1\n")
    assert replay([]) is None


def test_a_record_inside_the_checkout_is_not_believed(world, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(world.project / ".git/cache"))
    with monkeypatch.context() as forger:
        forger.setattr("skilllint.cli.can_trust_a_record", lambda machine: True)
        record(world)
    assert list((world.project / ".git/cache/skilllint").iterdir())
    assert replay([]) is None


def test_an_interrupted_change_is_warned_of_each_time(world):
    (world.skills / "report/scripts/total.sh").chmod(0o644)
    world.run("--fix")
    record(world)
    [entry] = (world.home / ".local/state/skilllint/journal").glob("*.jsonl")
    entry.rename(entry.with_suffix(".running"))
    for _ in range(2):
        time.sleep(2 * SETTLE)
        program.run([])
        assert "was interrupted" in world._capsys.readouterr().err


def test_a_second_run_imports_no_engine(world, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    expected, done = record(world), world.spawn(env=os.environ)
    assert (done.returncode, done.stdout) == expected
    assert "skilllint.engine.replay" in done.stderr and "skilllint.cli" not in done.stderr


@pytest.mark.parametrize("checkout", ["HEAD", "--detach"])
def test_a_commit_that_touches_nothing_linted_is_replayed(world, checkout):
    world.git("checkout", checkout)
    for number in range(3):
        (world.project / "src/main.c").write_text(f"int a{number};\n")
        world.git("add", "src/main.c")
        assert (replay(["--staged"]) is not None) == (number > 0)
        record(world, "--staged")
        commit(world)


def test_staged_asks_the_index_that_git_names_for_this_commit(world, monkeypatch):
    def use_a_new_index(name):
        monkeypatch.setenv("GIT_INDEX_FILE", str(shutil.copy(world.project / ".git/index", world.top / name)))

    use_a_new_index("first")
    record(world, "--staged")
    use_a_new_index("second")
    assert replay(["--staged"]) is not None
    world.git("rm", "--cached", world.skills / "report/references/rates.md", env=os.environ)
    assert run(world, "--staged")[0] == 1


def test_staged_is_not_replayed_where_gits_settings_depend_on_the_branch(world):
    world.git("config", "includeIf.onbranch:other.path", "included")
    record(world, "--staged")
    assert replay(["--staged"]) is None


def test_a_deletion_in_a_commit_that_was_never_linted_counts(world):
    shutil.rmtree(world.skills / "sales-charts")
    world.git("add", "--all")
    world.git("commit", "--amend", "--message", "Without")
    assert record(world, "--staged")[0] == 0
    world.skill("sales-charts")
    commit(world)
    shutil.rmtree(world.skills / "sales-charts")
    commit(world)
    assert run(world, "--staged")[0] == 1


def test_what_other_programs_write_above_the_project_does_not_count(world):
    record(world)
    for folder in world.top, world.home, world.project / ".git":
        (folder / "scratch").touch()
    assert replay([]) is not None


def test_a_file_that_has_only_just_changed_is_not_trusted(world, monkeypatch):
    monkeypatch.setattr(inputs, "SETTLE_NANOSECONDS", 60 * 10**9)
    run(world)
    assert replay([]) is None


@pytest.mark.parametrize(
    "arguments",
    [["--no-cache"], ["--fix"], ["--since", "HEAD"], ["--output-file", "../out.txt"], ["--plugin", "PLUGIN"]],
)
def test_a_run_that_writes_or_has_a_plugin_is_never_replayed(world, arguments):
    arguments = [each.replace("PLUGIN", str(REPOSITORY / "examples/plugin/skilllint_https.py")) for each in arguments]
    record(world, *arguments)
    assert replay(arguments) is None


def test_a_damaged_record_or_an_unwritable_cache_changes_nothing(world):
    expected, cache = record(world), world.home / ".cache/skilllint"
    [file] = cache.iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert record(world) == expected
    shutil.rmtree(cache)
    cache.touch()
    assert record(world) == record(world) == expected


def test_records_are_few_and_hold_no_secret(world, monkeypatch):
    secret = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"
    monkeypatch.setattr(recording, "MAX_RECORDS", 2)
    monkeypatch.setenv("GITHUB_TOKEN", secret)
    world.skill("leaky", f"Use the token {secret}.\n")
    for name in "full", "concise", "json":
        assert record(world, "--format", name)[0] == 1
    records = list((world.home / ".cache/skilllint").iterdir())
    assert len(records) == 2 and not any(secret.encode() in file.read_bytes() for file in records)
