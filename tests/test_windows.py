"""What differs on Windows, through the installed program. What must hold on every platform is tested on each."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from conftest import ON_WINDOWS, PROGRAM, REPOSITORY
from filelock import FileLock
from lsp_client import Editor, path_of
from lsprotocol import types
from test_server import talk

from skilllint.model import posix, windows

only_on_windows = pytest.mark.skipif(not ON_WINDOWS, reason="it is about Windows alone")
ENTRY = ".claude/skills/report/SKILL.md"
SCRIPT = ".claude/skills/report/scripts/total.sh"
BROKEN = "Read [the rates](references/gone.md).\n"
FOUND = [("missing_local_file", ENTRY)]


def as_typed_on_windows(path):
    """With backslashes, a lower-case drive letter, and the rest in capitals."""
    spelled = str(path).replace("/", "\\").upper()
    return spelled[0].lower() + spelled[1:]


def as_vs_code_spells(path):
    uri = path.as_uri()
    return f"file:///{uri[8].lower()}%3A{uri[10:]}" if ON_WINDOWS else uri


SPELLINGS = pytest.mark.parametrize("spelled", [str, pytest.param(as_typed_on_windows, marks=only_on_windows)])


def data(world, *arguments, **options):
    done = world.spawn(*arguments, "--format", "json", **options)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    return json.loads(done.stdout)


def problems(world, *arguments, **options):
    found = data(world, "check", *arguments, **options)["diagnostics"]
    return [(each["rule"], each["path"]) for each in found if each["severity"] != "info"]


def commit(world):
    world.git("init")
    world.git("add", "--all")
    world.git("commit", "-m", "Change")


def set_bit(world, path, sign):
    os.chmod(path, 0o755 if sign == "+" else 0o644)
    world.git("update-index", f"--chmod={sign}x", path)


def recorded_modes(world):
    lines = world.git("ls-files", "--stage", "-z").stdout.split("\0")[:-1]
    return {line.partition("\t")[2]: line[:6] for line in lines}


@pytest.fixture
def with_script(world):
    world.skill("report", "Run `./scripts/total.sh`.\n")
    world.write("==> report/scripts/total.sh (executable) <==\n#!/bin/sh\necho 42\n")
    commit(world)


@pytest.fixture
def with_link(world):
    world.skill("report", "Read [the rates](references/rates.md#sales-tax).\n")
    world.write("==> /shared/rates.md <==\n# Sales tax\n==> report/references -> ../../../shared <==\n")
    commit(world)


def test_both_platforms_have_the_same_names():
    def own_names(module):
        imported = {"annotations", "TYPE_CHECKING", "Mapping", "TextIO", "suppress", *sys.stdlib_module_names}
        return {name for name in vars(module) if name[0] != "_"} - imported

    assert own_names(posix) == own_names(windows)


@pytest.mark.parametrize(
    ("function", "arguments", "expected"),
    [
        (windows.normal, ["C:/a/../../b//c/."], "C:/b/c"),
        (windows.normal, ["C:"], "C:/"),
        (windows.normal, ["//files/team/a/../.."], "//files/team/"),
        (windows.normal, ["//stranger/share/a"], "/stranger/share/a"),
        (windows.normal, ["a\\..\\b"], "a\\..\\b"),
        (windows.parent, ["C:/a"], "C:/"),
        (windows.parent, ["C:/"], "C:/"),
        (windows.parent, ["//files/team/a"], "//files/team/"),
        (windows.parent, ["//files/team/"], "//files/team/"),
        (windows.top_at, ["//stranger/share"], None),
        (windows.is_absolute, ["C:a"], False),
        (windows.way_to, ["C:/a/b", "C:/c"], "../a/b"),
        (windows.way_to, ["D:/a", "C:/a"], "D:/a"),
        (windows.in_posix_form, ["C:/Users/a"], "/c/Users/a"),
        (windows.from_posix_form, ["/c/Users/a"], "C:/Users/a"),
        (windows.is_allowed_name, ["Con.md"], False),
        (windows.is_allowed_name, ["console.md"], True),
    ],
)
def test_paths(monkeypatch, function, arguments, expected):
    monkeypatch.setattr(sys, "argv", ["skilllint", r"\\files\team\skills"])
    assert function(*arguments) == expected


@pytest.mark.parametrize(
    ("stored", "expected"),
    [(r"\\?\c:\skills\pdf", "C:/skills/pdf"), (r"\\?\UNC\files\team\pdf", "//files/team/pdf"), (r"..\pdf", "../pdf")],
)
def test_the_target_of_a_junction(monkeypatch, stored, expected):
    monkeypatch.setattr(os, "readlink", lambda path: stored)
    assert windows.read_link("C:/link") == expected


@SPELLINGS
def test_any_spelling_of_an_argument_or_the_working_folder(world, spelled):
    folder = world.skill("report", BROKEN)
    for path in world.project, folder, folder / "SKILL.md", Path(".claude/skills/report"):
        assert problems(world, spelled(path)) == FOUND
    assert problems(world, cwd=spelled(world.project)) == FOUND


@SPELLINGS
def test_any_spelling_in_the_hooks_event(world, spelled):
    file = world.skill("report", BROKEN) / "SKILL.md"
    event = {"cwd": spelled(world.project), "tool_input": {"file_path": spelled(file)}}
    done = world.spawn("hook", input=json.dumps(event))
    assert (done.returncode, f"{ENTRY}:5:" in done.stderr) == (2, True)


@SPELLINGS
def test_look_ups_and_doctor_with_any_spelling_of_the_home_folder(world, monkeypatch, spelled):
    folder = world.skill(world.installed / "pdf", BROKEN, description="Merges PDF documents.")
    monkeypatch.setenv("USERPROFILE", spelled(world.home))
    assert data(world, "resolve", "pdf")["skill_md_path"] == f"{folder.as_posix()}/SKILL.md"
    assert data(world, "suggest", "merge pdf")["names"] == ["pdf"]
    assert "Merges PDF" in world.spawn("show", "pdf").stdout
    assert "~/.claude/skills/pdf/SKILL.md" in world.spawn("doctor").stdout


@pytest.mark.parametrize("style", ["full", "concise", "github", "json", "sarif"])
def test_output_has_slashes_and_lf(world, style):
    world.skill("report", BROKEN)
    printed = subprocess.run([PROGRAM, "--format", style], capture_output=True).stdout
    world.spawn("--format", style, "--output-file", world.top / "out")
    for output in printed, (world.top / "out").read_bytes():
        assert ENTRY.encode() in output and b"\r" not in output and not re.search(rb"\\+(project|skills)", output)


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", rb"\u6599"), ("cp437", rb"\u6599"), (None, "料".encode())])
def test_output_in_any_encoding(world, monkeypatch, encoding, shown):
    world.skill("report", "Read [the rates](料金.md).\n")
    if encoding:
        monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = subprocess.run([PROGRAM], capture_output=True)
    assert (done.stderr, shown in done.stdout) == (b"", True)
    assert "料金.md" in data(world, "check")["diagnostics"][0]["message"]


def test_output_to_the_null_device(world):
    world.skill("report")
    done = subprocess.run([PROGRAM], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_letter_case_counts_in_a_reference(world):
    (world.skill("report", "Read [the rates](Rates.md).\n") / "rates.md").touch()
    assert [path for _, path in problems(world)] == [ENTRY]


def test_a_rename_of_letter_case_alone(world):
    folder = world.skill("report", "Read [the rates](Rates.md).\n")
    (folder / "Rates.md").touch()
    data(world, "rename", os.path.join(".claude", "skills", "report", "Rates.md"), "rates.md", "--apply")
    assert ("rates.md" in os.listdir(folder), problems(world)) == (True, [])
    data(world, "undo")
    assert ("Rates.md" in os.listdir(folder), problems(world)) == (True, [])


@pytest.mark.parametrize("options", [[], ["--staged"], ["--since", "HEAD"]])
def test_executable_bits_are_those_that_git_has(world, with_script, options):
    assert problems(world, *options) == []
    set_bit(world, SCRIPT, "-")
    assert problems(world, *options) == [("not_executable", ENTRY)]


@pytest.mark.parametrize("options", [[], ["--staged"], ["--since", "HEAD"]])
def test_links_are_those_that_git_has(world, with_link, options):
    assert problems(world, *options) == []
    world.git("rm", "-r", "shared")
    assert ("dangling_symlink", ".claude/skills/report/references") in problems(world, *options)


@only_on_windows
def test_the_line_ends_of_a_checkout_are_no_fault(world, with_script):
    world.git("config", "core.autocrlf", "true")
    os.remove(SCRIPT)
    world.git("checkout", ".")
    assert b"\r\n" in Path(SCRIPT).read_bytes()
    for options in [], ["--staged"], ["--since", "HEAD"]:
        assert problems(world, *options) == []


@pytest.mark.parametrize("folder", ["project", "project/[a] b"])
@pytest.mark.parametrize(
    ("attributes", "autocrlf", "is_a_fault"),
    [("", "false", True), ("", "true", False), ("* text", "false", False), ("* eol=crlf", "true", True)],
)
def test_crlf_in_a_new_script_is_a_fault_if_git_would_keep_it(world, folder, attributes, autocrlf, is_a_fault):
    skill = world.skill(world.top / folder, "Run `sh total.sh`.\n")
    (skill / "total.sh").write_bytes(b"set -e\r\necho 42\r\n")
    world.put({"project/.gitattributes": attributes})
    world.git("init")
    world.git("config", "core.autocrlf", autocrlf)
    assert bool(world.problems(skill, "--select", "script_line_ends")) == (is_a_fault or not ON_WINDOWS)


def test_crlf_in_the_index_is_a_fault(world, with_script):
    Path(SCRIPT).write_bytes(b"#!/bin/sh\r\necho 42\r\n")
    commit(world)
    world.git("config", "core.autocrlf", "true")
    assert problems(world) == [("script_line_ends", SCRIPT)]


@pytest.mark.parametrize(
    "body",
    [
        "Write one so:\n\n```\n---\nname: sums\n---\n```\n\nIt has `references/a.md` and `references/b.md`.\n",
        "Related skills:\n- `sales-charts`\n\nFormats:\n- `plain-text`\n",
    ],
    ids=["guide", "list"],
)
def test_prose_means_the_same_with_crlf(world, body):
    file = world.skill("report", body) / "SKILL.md"
    with_lf = data(world, "check")["diagnostics"]
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert data(world, "check")["diagnostics"] == with_lf


def test_an_edit_keeps_crlf_and_is_undone(world):
    file = world.skill("report", description="Use when: due.") / "SKILL.md"
    file.write_bytes(before := file.read_bytes().replace(b"\n", b"\r\n"))
    data(world, "check", "--fix")
    assert file.read_bytes() == before.replace(b"Use when: due.", b'"Use when: due."')
    data(world, "undo")
    assert file.read_bytes() == before


@only_on_windows
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["migrate", "--link"], "symbolic link"),
        (["rename", "pdf", "con"], "no file named `con`"),
        (["rename", "~/.claude/skills/pdf/notes.txt", "a:b"], "no file named `a:b`"),
        (["rename", "~/.claude/skills/pdf/notes.txt", "~/.claude/skills/pdf/aux/"], "no file named `aux`"),
    ],
)
def test_what_windows_does_not_allow_changes_nothing(world, arguments, cause):
    (world.skill(world.installed / "pdf") / "notes.txt").touch()
    before = world.snapshot()
    done = world.spawn(*arguments, "--apply")
    assert (done.returncode, cause in done.stderr, world.snapshot()) == (1, True, before), done.stderr


@only_on_windows
def test_a_link_that_is_a_text_file_is_moved_only_by_git(world, with_link):
    before = world.snapshot()
    done = world.spawn("rename", "report", "sales", "--apply")
    assert (done.returncode, "`git mv`" in done.stderr, world.snapshot()) == (1, True, before)
    world.git("mv", ".claude/skills/report/references", ".claude/skills/report/pages")
    data(world, "check", "--since", "HEAD", "--fix")
    world.git("add", "--all")
    assert recorded_modes(world)[".claude/skills/report/pages"] == "120000"
    assert "(pages/rates.md#sales-tax)" in Path(ENTRY).read_text()


@pytest.mark.parametrize("folder", ["project", "home"])
def test_a_moved_script_stays_executable(world, with_script, folder):
    odd = "it's [a] $(b) & c.sh"
    world.write(f"==> report/{odd} (executable) <==\n==> report/it's a $(b) & c.sh <==\n")
    commit(world)
    arguments = "rename", world.skills / "report", "sales"
    preview = world.spawn(*arguments, cwd=world.top / folder).stdout
    command = data(world, *arguments, "--apply", cwd=world.top / folder)["git_command"]
    assert bool(command) == ON_WINDOWS
    if command:
        assert command in preview
        world.git(*shlex.split(command)[1:], cwd=world.top / folder)
    world.git("add", "--all")
    executable = {path for path, mode in recorded_modes(world).items() if mode == "100755"}
    assert executable == {f".claude/skills/sales/{name}" for name in (odd, "scripts/total.sh")}


@only_on_windows
def test_no_fix_moves_a_file_whose_bit_git_would_forget(world):
    world.skill("finance/report")
    arguments = "check", "--select", "misplaced_skill"
    assert data(world, *arguments)["diagnostics"][0]["fix"]
    world.write("==> finance/report/total.sh (executable) <==\n")
    assert not data(world, *arguments)["diagnostics"][0]["fix"]


@only_on_windows
def test_a_git_in_the_linted_repository_is_not_run(world, with_script):
    """Only the real git can tell that the bit is missing."""
    set_bit(world, SCRIPT, "-")
    shutil.copy(PROGRAM, world.project / "git.exe")
    assert problems(world) == [("not_executable", ENTRY)]


def test_writers_wait_for_the_lock(world):
    files = [world.skill(name, description=f"Use when: {name} is due.") / "SKILL.md" for name in ("audit", "report")]
    journal = world.home / ".local/state/skilllint/journal"
    journal.mkdir()
    with FileLock(journal / "lock"):
        writers = [subprocess.Popen([PROGRAM, str(file), "--fix"], stdout=subprocess.DEVNULL) for file in files]
        for _ in range(3):  # each of these does all that a writer does before it takes the lock
            assert "due" in world.spawn("--diff").stdout
        assert [writer.poll() for writer in writers] == [None, None]
    assert [writer.wait(60) for writer in writers] == [0, 0]
    assert len(data(world, "undo", "--list")["changes"]) == 2


def test_the_hook_is_installed_once(world):
    assert [data(world, "install", "hook", "--apply")["changed"] for _ in range(2)] == [True, False]
    [group] = json.loads((world.home / ".claude/settings.json").read_text())["hooks"]["PostToolUse"]
    assert shlex.split(group["hooks"][0]["command"]) == [PROGRAM, "hook"]


def test_vet_of_a_folder_and_an_archive(world):
    folder = world.skill(world.project / "report", BROKEN)
    with zipfile.ZipFile("report.zip", "w") as archive:
        archive.write(folder / "SKILL.md", "report/SKILL.md")
    for target in folder, "report.zip":
        [found] = data(world, "vet", target)["diagnostics"]
        assert (found["rule"], found["path"].endswith("report/SKILL.md")) == (FOUND[0][0], True)


def test_the_server_takes_a_root_as_vs_code_spells_it(world, monkeypatch):
    class Root:
        def as_uri(self):
            return as_vs_code_spells(world.project)

    async def conversation(call):
        assert [(each["rule"], each["path"]) for each in (await call("lint"))["diagnostics"]] == FOUND

    world.skill("report", BROKEN)
    monkeypatch.chdir(world.home)
    talk(conversation, roots=[Root()])


@SPELLINGS
def test_the_language_server_takes_a_uri_as_vs_code_spells_it(world, spelled):
    folder = world.skill("report", "Read [the rates](rates.md).\n")
    (folder / "rates.md").write_text("# Rates\n")
    uri, text = as_vs_code_spells(Path(spelled(folder)) / "SKILL.md"), (folder / "SKILL.md").read_text() + BROKEN
    editor = Editor([PROGRAM, "lsp"])
    try:
        opened = types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "markdown", 1, text))
        editor.notify(types.TEXT_DOCUMENT_DID_OPEN, opened)
        editor.wait_for(lambda: editor.published)
        assert (editor.published[0].uri, [each.code for each in editor.published[0].diagnostics]) == (
            uri,
            [FOUND[0][0]],
        )
        question = types.DefinitionParams(types.TextDocumentIdentifier(uri), types.Position(4, 20))
        place = editor.request(types.TEXT_DOCUMENT_DEFINITION, question)
        assert path_of(place.uri) == folder / "rates.md"
    finally:
        editor.quit()


def test_pre_commit_runs_the_published_command(world, with_script):
    """With the program that is installed already, as pre-commit would need the network to install it."""
    published = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())[0]
    settings = {"repos": [{"repo": "local", "hooks": [{**published, "language": "system"}]}]}
    world.put({"project/.pre-commit-config.yaml": json.dumps(settings)})
    commit(world)
    command = [sys.executable, "-m", "pre_commit", "run"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    world.git("rm", SCRIPT)
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, f"{ENTRY}:5" in done.stdout) == (1, True)
