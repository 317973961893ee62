"""The language server's view of a whole workspace, and the guesses that it offers."""

import json
import shutil
import time

import pytest
from conftest import PROGRAM
from lsp_client import Editor, path_of, workspace_folder
from lsprotocol import types

from skilllint.model.inputs import SETTLE_NANOSECONDS

BROKEN = "Read `references/gone.md`.\n"
SEVERITIES = ["error", "warning", "info", "info"]  # a doubt is a hint


@pytest.fixture
def start(world):
    editors = []

    def start(*arguments, folders=(world.project,)):
        editors.append(Editor([PROGRAM, "lsp", *arguments], folders=folders))
        return editors[-1]

    yield start
    for editor in editors:
        editor.quit()


def tell_of(editor, path):
    event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
    editor.notify(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, types.DidChangeWatchedFilesParams([event]))


def shown(editor):
    latest = {path_of(each.uri): each.diagnostics for each in editor.published}
    return sorted(
        (path, each.range.start.line + 1, each.range.start.character + 1, each.code, SEVERITIES[each.severity - 1])
        for path, diagnostics in latest.items()
        for each in diagnostics
    )


def checked(world):
    found = world.json()["diagnostics"]
    return sorted((world.project / d["path"], d["line"], d["column"], d["rule"], d["severity"]) for d in found)


def plugin_file(world, body):
    """A plugin whose one rule has this body."""
    text = f"from skilllint.api import *\n@rule()\ndef own(skill, context):\n    {body}\n    yield from ()\n"
    world.put({"own.py": f"{text}@hookimpl\ndef skilllint_rules():\n    return [own]\n"})
    return world.top / "own.py"


def begin_repository(world):
    world.git("init")
    world.git("commit", "--allow-empty", "--message", "Begin")


def settle():
    """The server trusts only the stamps of files that were not written a moment ago."""
    time.sleep(SETTLE_NANOSECONDS / 1e9)


class TestWholeProject:
    def test_it_shows_what_check_finds_whether_the_files_are_open_or_not(self, world, start):
        begin_repository(world)
        world.skill("known", BROKEN)
        world.run("--write-baseline")
        original = world.skill(world.project / "skills/report", BROKEN, "effort: huge\n")
        shutil.copytree(original, world.project / "dist/skills/report")  # whose faults are only infos
        world.skill("month-end", "Use the `sales-charts` skill.\n")
        world.put({"project/CLAUDE.md": "Follow @docs/gone.md\n", "project/.mcp.json": '{"mcpServers": []}'})
        expected = checked(world)
        assert len({path for path, *_ in expected}) == 5
        editor = start()
        editor.wait_for(lambda: shown(editor) == expected)
        paths = {path for path, *_ in expected}
        for path in paths:
            editor.open(path)
        assert shown(editor) == expected
        for path in paths:
            editor.close(path)
        editor.wait_for(lambda: all(editor.latest(path).version is None for path in paths))
        assert shown(editor) == expected

    def test_it_follows_the_disk(self, world, start):
        begin_repository(world)
        entry = world.skill("report", BROKEN) / "SKILL.md"
        gone, settings = entry.parent / "references/gone.md", world.project / "skilllint.toml"
        gone.parent.mkdir()
        settle()
        editor = start()
        editor.comes_to_show(entry, ["missing_local_file"])
        for change, expected in (
            (lambda: gone.write_text("Here."), []),
            (gone.unlink, ["missing_local_file"]),
            (lambda: settings.write_text('ignore = ["missing_local_file"]'), []),
            (settings.unlink, ["missing_local_file"]),
            (lambda: shutil.rmtree(entry.parent), []),
        ):
            change()
            tell_of(editor, gone)
            editor.comes_to_show(entry, expected)

    def test_it_follows_what_git_ignores(self, world, start):
        begin_repository(world)
        entry = world.skill(world.project / "more/report", BROKEN) / "SKILL.md"
        settle()
        editor = start()
        editor.comes_to_show(entry, ["missing_local_file"])
        (world.project / ".git/info/exclude").write_text("more/")
        tell_of(editor, world.project / ".git/info/exclude")
        editor.comes_to_show(entry, [])

    def test_a_closed_file_follows_an_unsaved_one(self, world, start):
        entry = world.skill("report", "Do it.\n\n## Tax\n") / "SKILL.md"
        user = world.skill("month-end", "See [tax](../report/SKILL.md#tax).\n") / "SKILL.md"
        other = world.skill("other", BROKEN) / "SKILL.md"
        settle()
        editor = start()
        editor.comes_to_show(other, ["missing_local_file"])
        editor.open(entry)
        editor.change(entry, entry.read_text().replace("Tax", "Other"))
        editor.comes_to_show(user, ["broken_anchor"])
        editor.close(entry)
        editor.comes_to_show(user, [])

    def test_what_a_keystroke_mends_goes_at_once(self, world, start):
        entry = world.skill("report", BROKEN) / "SKILL.md"
        editor = start()
        editor.comes_to_show(entry, ["missing_local_file"])
        assert len(editor.open(entry)) == 1
        assert editor.change(entry, entry.read_text().replace(BROKEN, "Do it.\n")) == []

    def test_a_finding_on_no_file_is_shown_too(self, world, start):
        world.skill("report")
        (link := world.skills / "lost").symlink_to("nowhere")
        [(path, _, _, rule, _)] = checked(world)
        start().comes_to_show(link, [rule])
        assert path == link

    def test_folders_come_and_go(self, world, start):
        first = world.skill("report", BROKEN) / "SKILL.md"
        second = world.skill(world.top / "more/skills/other", BROKEN) / "SKILL.md"
        settle()
        editor, folder = start(), workspace_folder(world.top / "more")
        for added, removed in ([folder], []), ([], [folder]), ([folder], []):
            event = types.WorkspaceFoldersChangeEvent(added, removed)
            editor.notify(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS, types.DidChangeWorkspaceFoldersParams(event))
            editor.comes_to_show(second, ["missing_local_file"] if added else [])
        editor.comes_to_show(first, ["missing_local_file"])

    def test_the_home_folder_is_not_walked(self, world, start):
        """Folders are checked in order, so the second one tells when the first has had its turn."""
        world.skill(world.home / "downloads/skills/other", BROKEN)
        entry = world.skill("report", BROKEN) / "SKILL.md"
        editor = start(folders=[world.home, world.project])
        editor.comes_to_show(entry, ["missing_local_file"])
        assert {path for path, *_ in shown(editor)} == {entry}

    def test_bad_settings_are_shown_on_their_file(self, world, start):
        world.skill("report")
        (settings := world.project / "skilllint.toml").write_text("ignor = []")
        editor = start()
        editor.comes_to_show(settings, [None])
        assert "Unknown key `ignor`" in editor.latest(settings).diagnostics[0].message

    def test_a_change_that_cannot_matter_lints_nothing(self, world, start, monkeypatch):
        """Folders are checked in order, so the second one tells when the first has had its turn."""
        begin_repository(world)
        sound, reads = world.skill("report") / "SKILL.md", world.top / "reads"
        note = f"event == 'open' and given[0] == {str(sound)!r} and print(1, file=open({str(reads)!r}, 'a'))"
        world.put({"spy/sitecustomize.py": f"import sys\nsys.addaudithook(lambda event, given: {note})\n"})
        monkeypatch.setenv("PYTHONPATH", str(world.top / "spy"))
        (program := world.project / "app.py").write_text("pass\n")
        entry = world.skill(world.top / "more/skills/other", BROKEN) / "SKILL.md"
        settle()
        editor = start(folders=[world.project, world.top / "more"])
        editor.comes_to_show(entry, ["missing_local_file"])
        before = reads.read_text()
        program.write_text("print(1)\n")
        world.skill(entry.parent)
        tell_of(editor, program)
        editor.comes_to_show(entry, [])
        assert reads.read_text() == before

    def test_a_slow_project_holds_up_no_keystroke(self, world, start):
        """The rule keeps the check of the folder waiting for good, and the server still ends."""
        began = world.top / "began"
        wait = f"open({str(began)!r}, 'w'), __import__('time').sleep(600)"
        world.skill("slow")
        entry = world.skill("report") / "SKILL.md"
        editor = start("--plugin", plugin_file(world, f"skill.id == 'slow' and ({wait})"))
        editor.open(entry)
        while not began.exists():
            editor.ask(types.TEXT_DOCUMENT_HOVER, entry, "na|me")
            time.sleep(0.1)
        assert [each.code for each in editor.change(entry, entry.read_text() + BROKEN)] == ["missing_local_file"]

    def test_a_check_that_dies_is_told_and_tried_again(self, world, start):
        fatal, entry = world.skill("fatal"), world.skill("report", BROKEN) / "SKILL.md"
        editor = start("--plugin", plugin_file(world, "skill.id == 'fatal' and __import__('os')._exit(1)"))
        editor.wait_for(lambda: editor.messages)
        assert "Could not check" in editor.messages[0].message
        shutil.rmtree(fatal)
        tell_of(editor, fatal)
        editor.comes_to_show(entry, ["missing_local_file"])

    def test_the_project_supplies_no_module(self, world, start):
        entry = world.skill("report", BROKEN) / "SKILL.md"
        world.put({"project/pickle.py": "raise SystemExit", "project/skilllint/__init__.py": "raise SystemExit"})
        start().comes_to_show(entry, ["missing_local_file"])


def page(body, extra=""):
    return f"---\nname: report\ndescription: Handles report.\n{extra}---\n{body}\n"


ENTRY = ".claude/skills/report/SKILL.md"
HOOK = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": 'python3 "$CLAUDE_PROJECT_DIR"/bin/totals.py'}]}]}}


class TestGuesses:
    @pytest.fixture(autouse=True)
    def neighbours(self, world):
        world.skill("sales-charts")
        world.skill("sales-chart")
        files = [".claude/skills/report/scripts/total.py", "bin/total.py", "docs/style.md"]
        world.put({f"project/{file}": "pass\n" for file in files})

    @pytest.mark.parametrize(
        ("file", "text", "written", "meant"),
        [
            (ENTRY, page("Run `scripts/totals.py`."), "totals.py", "total.py"),
            (ENTRY, page("Run [scripts/totals.py](scripts/totals.py)."), "totals.py", "total.py"),
            (ENTRY, page("Use the `sales-chartz` skill."), "sales-chartz", "sales-charts"),
            (ENTRY, page("Use the `sales-chartz` skill."), "sales-chartz", "sales-chart"),
            (ENTRY, page("See [it](#yearly-sales-tax).\n\n## Yearly sales"), "#yearly-sales-tax", "#yearly-sales"),
            (
                ENTRY,
                page("<!-- skilllint-disable-file missing_locl_file -->\n" + BROKEN),
                "missing_locl_file",
                "missing_local_file",
            ),
            ("CLAUDE.md", "Follow @docs/styles.md\n", "styles.md", "style.md"),
            (".claude/settings.json", json.dumps(HOOK), "totals.py", "total.py"),
            ("team.yaml", "name: local/team\ndescription: A.\ntools: []\ninclude: []\n", "include", "includes"),
        ],
        ids=["file", "link", "skill", "second skill", "anchor", "rule", "import", "hook", "key"],
    )
    def test_the_editor_offers_it_and_fix_does_not_make_it(self, world, start, file, text, written, meant):
        (path := world.project / file).write_text(text)
        world.run("--fix", "--unsafe-fixes")
        assert path.read_text() == text
        editor = start(folders=())
        assert any("Did you mean" in each.message for each in editor.open(path))
        actions = editor.actions(path, f"|{written}")
        guess = actions[f"Change it to `{meant}` (unsafe)"]
        assert not guess.is_preferred and "Make all safe fixes in this file" not in actions
        editor.apply(guess.edit)
        assert editor.texts[path] == text.replace(written, meant)
        assert not any("Did you mean" in each.message for each in editor.diagnostics(path))

    def test_a_name_that_would_need_quoting_is_not_offered(self, world, start):
        (world.project / "bin/total.py").rename(world.project / "bin/total;.py")
        (path := world.project / ".claude/settings.json").write_text(json.dumps(HOOK))
        editor = start(folders=())
        assert "Did you mean `total;.py`" in editor.open(path)[0].message
        assert editor.actions(path, "|totals.py") == {}
