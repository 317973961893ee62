"""The language server, driven by a real client."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from conftest import PROGRAM, needs_named_pipes
from lsp_client import CAPABLE, MODEST, Editor, path_of
from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcMethodNotFound

HEAD = "---\nname: report\ndescription: Handles report.\n"
BROKEN = "Read `references/gone.md`.\n"
FIX_ALL = "Make all safe fixes in this file"


@pytest.fixture
def start():
    editors = []

    def start(*arguments, **options):
        editors.append(Editor([PROGRAM, "lsp", *arguments], **options))
        return editors[-1]

    yield start
    for editor in editors:
        editor.quit()
        assert [each for each in editor.messages if not each.message.startswith("skilllint: ")] == []


@pytest.fixture
def editor(start):
    return start()


@pytest.fixture
def entry(world):
    folder = world.skill("report")
    (folder / "references").mkdir()
    (folder / "references/rates.md").write_text("# Rates\n\nSome.\n\n## Sales tax\n\nMore.\n")
    return folder / "SKILL.md"


def rules(diagnostics):
    return [each.code for each in diagnostics]


def skill(body="Do the work.\n", extra=""):
    return f"{HEAD}{extra}---\n{body}"


def touched(editor, path):
    event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
    editor.notify(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, types.DidChangeWatchedFilesParams([event]))


class TestDiagnostics:
    def test_they_follow_the_unsaved_buffer(self, world, editor, entry):
        before = world.snapshot()
        assert editor.open(entry) == []
        [found] = editor.change(entry, skill(BROKEN))
        assert (found.code, editor.excerpt(entry, found.range)) == ("missing_local_file", "references/gone.md")
        assert editor.change(entry, skill()) == []
        assert world.snapshot() == before

    def test_they_equal_checks_for_every_kind_of_subject(self, world, editor, entry):
        entry.write_text(skill(BROKEN + "Read `references/known.md`.\n", "effort: huge\n"))
        world.run("--write-baseline", "--select", "missing_local_file")
        files = {
            entry: skill("Read `references/known.md` and `references/new.md`.\n", "effort: huge\n"),
            entry.parent / "references/rates.md": "See [the rest](#rest).\n",
            world.project / "team.yaml": "name: local/team\ndescription: A team.\nincludes: [{name: local/gone}]\n",
            world.project / ".claude/agents/checker.md": "---\nname: checker\n---\nCheck.\n",
            world.project / ".claude/commands/ship.md": "---\nallowed_tools: Read\ndescription: a\n b: c: d\n---\n",
            world.project / ".claude/settings.json": '{"hooks": {"PreToolUse": [{"command": "true"}]}}',
            world.project / "kit/.claude-plugin/plugin.json": '{"name": "kit", "version": 1}',
            world.project / ".mcp.json": '{"mcpServers": {"a": {"command": ["b"]}}}',
            world.project / "CLAUDE.md": "Follow @docs/gone.md\n",
        }
        (world.project / "skilllint.toml").write_text('severity.invalid_value = "info"')
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        for path in files:
            expected = [
                (d["rule"], d["severity"], d["message"], d["line"], d["column"], d["end_line"], d["end_column"])
                for d in world.json(path)["diagnostics"]
                if world.project / d["path"] == path
            ]
            assert expected, path
            assert [
                (
                    d.code,
                    ["error", "warning", "info"][d.severity - 1],
                    d.message.partition("\n")[0],
                    *(number + 1 for at in (d.range.start, d.range.end) for number in (at.line, at.character)),
                )
                for d in editor.open(path)
            ] == expected
        assert not any("known.md" in each.message for each in editor.diagnostics(entry))

    @pytest.mark.parametrize("newline", ["\n", "\r\n"])
    @pytest.mark.parametrize("mark", ["none", "hidden", "shown"])
    def test_positions(self, editor, entry, newline, mark):
        text = skill("😀 é\u2028\f😀 Read `references/Rates.md` 😀.\n").replace("\n", newline)
        entry.write_text(text, encoding="utf-8" if mark == "none" else "utf-8-sig", newline="")
        shown = "\ufeff" * (mark == "shown") + text
        [found] = (each for each in editor.open(entry, shown) if each.code == "missing_local_file")
        assert editor.excerpt(entry, found.range) == "references/Rates.md"
        fix = next(iter(editor.actions(entry, "Rates|.md").values()))
        editor.apply(fix.edit)
        assert editor.texts[entry] == shown.replace("Rates", "rates")
        assert editor.ask(types.TEXT_DOCUMENT_DEFINITION, entry, "rates.md|`").uri.endswith("/rates.md")

    def test_a_client_may_count_in_bytes(self, start, entry):
        general = types.GeneralClientCapabilities(position_encodings=[types.PositionEncodingKind.Utf8])
        [found] = start(capabilities=types.ClientCapabilities(general=general)).open(entry, skill(f"😀 {BROKEN}"))
        assert found.range.start.character == len("😀 Read `".encode())

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
    def test_an_encoding_that_the_editor_hides_is_reported_and_left_alone(self, world, editor, encoding):
        entry = world.skill(world.project / "skills/report") / "SKILL.md"
        entry.write_text(skill("Café.\n"), encoding=encoding)
        assert rules(editor.open(entry, skill("Café.\n"))) == [rule for rule, _ in world.problems()] != []
        assert all(title.startswith("Suppress") for title in editor.actions(entry, "|---"))

    def test_other_files_are_judged_again(self, world, editor, entry):
        editor.wait_for(lambda: editor.registrations)
        assert editor.registrations[0].registrations[0].method == types.WORKSPACE_DID_CHANGE_WATCHED_FILES
        assert rules(editor.open(entry, skill(BROKEN))) == ["missing_local_file"]
        gone, settings = entry.parent / "references/gone.md", world.project / "skilllint.toml"
        for change, expected in (
            (lambda: gone.write_text("Here."), []),
            (gone.unlink, ["missing_local_file"]),
            (lambda: settings.write_text('ignore = ["missing_local_file"]'), []),
            (settings.unlink, ["missing_local_file"]),
        ):
            change()
            touched(editor, gone)
            editor.comes_to_show(entry, expected)

    def test_the_next_change_sees_the_disk_as_it_is_though_the_editor_told_of_nothing(self, world, editor, entry):
        world.git("init")
        (world.project / ".gitignore").touch()
        manifest = world.project / "kit/.claude-plugin/plugin.json"
        manifest.parent.mkdir(parents=True)
        manifest.write_text('{"name": "kit"}')
        link, outside = world.skills / "sales-charts", world.skill(world.top / "sales-charts")
        text = skill("Use the `sales-charts` skill.\n")
        entry.write_text(text)
        assert rules(editor.open(entry)) == ["missing_skill_ref"]
        for change, expected in (
            (lambda: world.skill(world.project / "more/sales-charts"), []),
            (lambda: (world.project / ".gitignore").write_text("more/"), ["missing_skill_ref"]),
            (lambda: world.git("add", "--force", "more"), []),
            (lambda: shutil.rmtree(world.project / "more"), ["missing_skill_ref"]),
            (lambda: world.skill(world.project / "kit/skills/other"), ["missing_skill_ref"]),
            (lambda: manifest.write_text('{"name": "sales-charts"}'), []),
            (lambda: manifest.write_text('{"name": "kit"}'), ["missing_skill_ref"]),
            (lambda: link.symlink_to("nowhere"), ["missing_skill_ref"]),
            (lambda: link.unlink() or link.symlink_to(outside), []),
            (lambda: link.unlink() or link.symlink_to("nowhere"), ["missing_skill_ref"]),
        ):
            change()
            assert (
                rules(editor.change(entry, text)) == [d["rule"] for d in world.json(entry)["diagnostics"]] == expected
            )

    def test_a_change_to_a_buffer_can_make_a_subject_of_it(self, world, editor, entry):
        loose, composed = world.skills / "notes.md", world.project / "team.yaml"
        for path, text in (loose, skill()), (composed, "name: local/team\ndescription: A.\nincludes: [local/gone]\n"):
            assert editor.open(path, "notes") == []
            assert editor.change(path, text)

    def test_one_buffer_is_seen_from_another_until_it_is_closed(self, editor, entry):
        rates = entry.parent / "references/rates.md"
        assert editor.open(entry, skill("See [tax](references/rates.md#sales-tax).\n")) == []
        editor.open(rates, "# Other\n")
        editor.comes_to_show(entry, ["broken_anchor"])
        editor.close(rates)
        editor.comes_to_show(entry, [])

    def test_a_deleted_file_is_gone_though_it_is_still_open(self, editor, entry):
        rates = entry.parent / "references/rates.md"
        editor.open(rates)
        assert editor.open(entry, skill("Read `references/rates.md`.\n")) == []
        rates.unlink()
        touched(editor, rates)
        editor.comes_to_show(entry, ["missing_local_file"])

    def test_a_skills_other_files_are_shown_while_it_is_open(self, editor, entry):
        rates = entry.parent / "references/rates.md"
        rates.write_text("See [the rest](#rest).\n")
        editor.open(entry)
        editor.comes_to_show(rates, ["broken_anchor"])
        editor.close(entry)
        editor.comes_to_show(rates, [])

    def test_a_skill_that_was_never_saved(self, world, editor):
        assert rules(editor.open(world.skills / "report/SKILL.md", skill(extra="effort: huge\n"))) == ["invalid_value"]

    def test_markdown_that_is_no_subject_gets_nothing(self, world, editor, entry):
        readme = world.project / "README.md"
        assert editor.open(readme, "---\nna\n---\nSee [this](gone.md) and `rep") == []
        assert not editor.ask(types.TEXT_DOCUMENT_COMPLETION, readme, "`rep|")
        assert not editor.ask(types.TEXT_DOCUMENT_COMPLETION, readme, "na|")
        assert editor.actions(readme, "|gone") == {}
        item = types.TextDocumentItem("untitled:1", "markdown", 1, BROKEN)
        editor.notify(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        assert editor.open(entry) == editor.messages == []

    def test_half_typed_yaml(self, editor, entry):
        whole = skill(BROKEN, 'allowed-tools: ["Read", Bash(git *)]\nmetadata:\n  a: {b: 1}\n')
        editor.open(entry, "")
        for end in range(1, len(whole), 3):
            assert "plugin_error" not in rules(editor.change(entry, whole[:end]))
            editor.request(
                types.TEXT_DOCUMENT_COMPLETION, types.CompletionParams(editor.identify(entry), types.Position(99, 0))
            )
        assert editor.messages == []

    def test_bad_settings_are_told_once(self, world, editor, entry):
        settings = world.project / "skilllint.toml"
        settings.write_text("ignor = []")
        assert editor.open(entry) == editor.change(entry, skill(BROKEN)) == []
        assert editor.ask(types.TEXT_DOCUMENT_HOVER, entry, "na|me") is None
        assert ["Unknown key `ignor`" in each.message for each in editor.messages] == [True]
        assert "Unknown key `ignor`" in editor.open(settings)[0].message
        assert editor.change(settings, "ignore = []") == []
        editor.comes_to_show(entry, ["missing_local_file"])

    def test_plugins_that_print_fail_or_exit(self, world, start, entry):
        noise = "    print('No line end', end='', flush=True)\n"
        rule = f"@rule()\ndef noisy(skill, context):\n{noise}    raise SystemExit\n"
        (world.top / "noisy.py").write_text(plugin(rule, "noisy"))
        (world.top / "broken.py").write_text("import no_such_module")
        editor = start("--plugin", world.top / "noisy.py", "--plugin", world.top / "broken.py")
        assert rules(editor.open(entry, skill(BROKEN))) == ["plugin_error", "plugin_error", "missing_local_file"]

    @needs_named_pipes
    def test_work_on_an_outdated_buffer_is_dropped(self, world, start, entry):
        """The rule holds the first run until the test has typed on, and notes each text that it is given."""
        rule = (
            "@rule()\ndef waits(skill, context):\n"
            "    print(skill.document.body, file=open('seen', 'a'), flush=True)\n"
            "    if skill.document.body == '0':\n        open('gate').read()\n"
            "    yield Finding(skill.entry, None, skill.document.body)\n"
        )
        (world.top / "waits.py").write_text(plugin(rule, "waits"))
        os.mkfifo("gate")
        editor = start("--plugin", world.top / "waits.py")
        editor.open(entry, skill("first"))
        editor.type(entry, skill("0"))
        with open("gate", "w"):
            for number in range(1, 20):
                editor.type(entry, skill(str(number)))
            with pytest.raises(JsonRpcMethodNotFound):  # by when the server has read all that came before
                editor.request(types.WORKSPACE_SYMBOL, types.WorkspaceSymbolParams(""))
        editor.diagnostics(entry)
        assert {(each.version, each.diagnostics[0].message) for each in editor.published} == {(1, "first"), (21, "19")}
        assert set((world.project / "seen").read_text().split()) == {"first", "0", "19"}


def plugin(rule, name):
    return f"from skilllint.api import *\n{rule}@hookimpl\ndef skilllint_rules():\n    return [{name}]\n"


class TestActions:
    def test_an_unsafe_fix_is_marked(self, editor, entry):
        editor.open(entry, skill("See [tax](references/rates.md#tax).\n"))
        actions = editor.actions(entry, "#t|ax")
        [fix] = (action for title, action in actions.items() if title.endswith(" (unsafe)"))
        assert not fix.is_preferred and FIX_ALL not in actions
        editor.apply(fix.edit)
        assert editor.diagnostics(entry) == []

    @pytest.mark.parametrize("capabilities", [CAPABLE, MODEST])
    def test_fix_all_makes_the_safe_fixes_of_this_file(self, world, start, entry, capabilities):
        editor = start(capabilities=capabilities)
        (entry.parent / "references/more.md").write_text("See [rates](Rates.md).\n")
        text = skill("Read `references/Rates.md`.\n\nSee [tax](references/rates.md#tax).\n", "user_invocable: true\n")
        entry.write_text(text)
        before = world.snapshot()
        editor.open(entry)
        [(title, action)] = editor.actions(entry, "|Read", only=["source.fixAll"]).items()
        editor.apply(action.edit)
        assert title == FIX_ALL and world.snapshot() == before
        world.run("--fix")
        assert editor.texts[entry] == entry.read_text() != text

    def test_a_fix_that_moves_a_file(self, editor, entry):
        misnamed = entry.rename(entry.with_name("skill.md"))
        editor.open(misnamed)
        editor.apply(next(iter(editor.actions(misnamed, "|---").values())).edit)
        assert editor.open(entry) == []

    @pytest.mark.parametrize(
        ("text", "cursor", "line"),
        [
            (
                skill(f"- Step.\n  {BROKEN}"),
                "go|ne",
                "  <!-- skilllint-disable-next-line missing_local_file -->\n  Read",
            ),
            (skill(extra="effort: huge\n").replace("\n", "\r\n"), "hu|ge", "-next-line invalid_value\r\neffort"),
            (skill("```sh\ncd x\npython ${CLAUDE_SKILL_DIR}/gone.py\n```"), "go|ne", "missing_local_file -->\n```sh"),
            (skill("| a |\n|---|\n| [b](references/gone.md) |\n"), "go|ne", None),
            (skill(extra="when_to_use: >\n  Often,\n  ${CLAUDE_SKILL_DIR}/gone.py\n"), "go|ne", None),
        ],
        ids=["list", "frontmatter", "fence", "table", "long value"],
    )
    def test_suppress(self, editor, entry, text, cursor, line):
        [rule] = rules(editor.open(entry, text))
        assert (f"Suppress `{rule}` here" in editor.actions(entry, cursor)) == bool(line)
        for scope in ["in this file", "here"] if line else ["in this file"]:
            editor.change(entry, text)
            editor.apply(editor.actions(entry, cursor)[f"Suppress `{rule}` {scope}"].edit)
            assert editor.diagnostics(entry) == []
        assert (line or "") in editor.texts[entry]


class TestNavigation:
    @pytest.fixture(autouse=True)
    def neighbours(self, world, entry):
        world.skill("sales-charts", description="Draws ![charts](x).")
        agent = world.project / ".claude/agents/checker.md"
        agent.parent.mkdir()
        agent.write_text("---\nname: proof-reader\ndescription: Reads proofs.\nskills: sales-charts\n---\nRead.\n")

    @pytest.mark.parametrize(
        ("cursor", "file", "line"),
        [
            ("`references/ra|tes.md`", "skills/report/references/rates.md", 0),
            ("#sales-t|ax", "skills/report/references/rates.md", 4),
            ("(#en|d)", "skills/report/SKILL.md", 9),
            ("sales-ch|arts", "skills/sales-charts/SKILL.md", 0),
            ("agent: proof-|reader", "agents/checker.md", 0),
            ("`proof-|reader`", "agents/checker.md", 0),
            ("in ra|tes.md and", "skills/report/references/rates.md", 0),
            ("Re|ad", None, None),
        ],
    )
    def test_definition(self, world, editor, entry, cursor, file, line):
        body = "Read `references/rates.md`, [tax](references/rates.md#sales-tax), [end](#end).\n"
        body += "Use the `sales-charts` skill, then `proof-reader`. Look in rates.md and stop.\n\n## End\n"
        editor.open(entry, skill(body, "context: fork\nagent: proof-reader\n"))
        found = editor.ask(types.TEXT_DOCUMENT_DEFINITION, entry, cursor)
        expected = file and (world.project / ".claude" / file, line)
        assert (found and (path_of(found.uri), found.range.start.line)) == expected

    def test_the_skills_variable_before_a_pattern_leads_to_the_skill(self, editor, entry):
        editor.open(entry, skill("Read `${CLAUDE_SKILL_DIR}/*.md`.\n"))
        assert path_of(editor.ask(types.TEXT_DOCUMENT_DEFINITION, entry, "SKILL_|DIR").uri) == entry

    def test_an_unknown_key_has_no_hover(self, editor, entry):
        editor.open(entry, skill(extra="colour: red\n"))
        assert editor.ask(types.TEXT_DOCUMENT_HOVER, entry, "col|our") is None

    def test_hover(self, editor, entry):
        editor.open(entry, skill("Use the `sales-charts` skill.\n", "allowed-tools: [Read\n"))
        name, tools, other = (
            editor.ask(types.TEXT_DOCUMENT_HOVER, entry, cursor).contents for cursor in ("na|me", "-to|ols", "sal|es")
        )
        assert "**Claude Code**: Only an alias" in name.value and "**Gemini CLI**: Required" in name.value
        assert "restricts nothing" in tools.value and "OpenCode**: No known effect" in tools.value
        assert (other.kind, other.value) == ("plaintext", "sales-charts (skill)\n\nDraws ![charts](x).")

    @pytest.mark.parametrize(
        ("text", "label", "result", "absent"),
        [
            (skill(extra="allowed-t|\n"), "allowed-tools", "\nallowed-tools: \n", "description"),
            (f"{HEAD}|", "effort", "\neffort: ", "name"),
            ("---\nname: r|\n---\n", "report", "name: report\n", "sales-charts"),
            (skill(extra="effort: h|\n"), "high", "effort: high\n", "Read"),
            (skill(extra="user-invocable: |\n"), "false", "user-invocable: false\n", "high"),
            (skill(extra="allowed-tools: [Read, Gr|\n"), "Grep", "[Read, Grep\n", "true"),
            (skill(extra="allowed-tools:\n  - We|\n"), "WebFetch", "  - WebFetch\n", "name"),
            (skill(extra="agent: |\n"), "proof-reader", "agent: proof-reader\n", "sales-charts"),
            (skill(extra="permissions:\n  spawns: [s|]\n"), "sales-charts", "[sales-charts]", "report"),
            (skill("😀 See [it](ref|)"), "references", "(references)", "SKILL.md"),
            (skill("Read `references/r|`"), "rates.md", "`references/rates.md`", "references"),
            (skill("Run ${CLAUDE_SKILL_DIR}/|"), "references", "}/references", "sales-charts"),
            (skill("See [it](references/rates.md#s|)"), "sales-tax", "md#sales-tax)", "rates.md"),
            (skill("Use the `sales-|` skill"), "sales-charts", "`sales-charts`", "report"),
            (skill("Run /sa|"), "sales-charts", "Run /sales-charts", "references"),
        ],
        ids=lambda value: value[-24:],
    )
    def test_completion(self, editor, entry, text, label, result, absent):
        editor.open(entry, text.replace("|", ""))
        items = {item.label: item for item in editor.ask(types.TEXT_DOCUMENT_COMPLETION, entry, text)}
        editor.edit(entry, [items[label].text_edit])
        assert result in editor.texts[entry] and absent not in items

    def test_completion_goes_by_kind_and_host(self, world, editor, entry):
        def labels(path, text):
            editor.open(path, text.replace("|", ""))
            return {item.label for item in editor.ask(types.TEXT_DOCUMENT_COMPLETION, path, text)}

        agent = world.project / ".claude/agents/checker.md"
        assert {"tools", "allowed-tools"} & labels(agent, "---\n|\n---\n") == {"tools"}
        assert labels(agent, "---\nskills: report, |\n---\n") == {"report", "sales-charts"}
        assert labels(entry.with_name("notes.md"), "---\nname: |\n---\n") == set()
        assert labels(entry, skill("Plain pro|")) == labels(entry, skill("After `code`|")) == set()
        (world.project / "skilllint.toml").write_text('target = "codex"')
        assert {"license", "effort"} & labels(entry, skill(extra="|\n")) == {"license"}


def test_only_the_server_imports_pygls(world):
    world.skill("report")
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "skilllint"], capture_output=True, text=True)
    assert "skilllint.engine" in done.stderr and "pygls" not in done.stderr and "lsprotocol" not in done.stderr


class TestMoving:
    @pytest.fixture
    def user(self, world, entry):
        body = "😀 Use the `report` skill, then read `../report/references/rates.md`.\n\nWrite a report.\n"
        entry.write_text(skill("See [rates](references/rates.md#rates).\n"))
        return world.skill("month-end", body) / "SKILL.md"

    def will_move(self, editor, *pairs):
        files = [types.FileRename(old.as_uri(), new.as_uri()) for old, new in pairs]
        if edit := editor.request(types.WORKSPACE_WILL_RENAME_FILES, types.RenameFilesParams(files)):
            editor.apply(edit)
        for pair in pairs:
            editor.move(*pair)

    def test_references(self, editor, entry, user):
        def uses(path, cursor, declaration=False):
            found = editor.ask(
                types.TEXT_DOCUMENT_REFERENCES, path, cursor, context=types.ReferenceContext(declaration)
            )
            return [(path_of(each.uri).parent.name, editor.excerpt(path_of(each.uri), each.range)) for each in found]

        editor.open(entry)
        editor.open(user, "Unsaved.\n".join(user.read_text().rpartition("😀")[::2]))
        by_path = ("month-end", "../report/references/rates.md")
        assert uses(entry, "|See") == [("month-end", "report"), by_path]
        assert uses(user, "`rep|ort`", declaration=True) == [("month-end", "report"), by_path, ("report", "report")]
        assert uses(entry, "rat|es.md") == [by_path, ("report", "references/rates.md")]

    @pytest.mark.parametrize("on_its_name", [True, False])
    def test_a_skill_is_renamed_as_the_command_renames_it(self, world, editor, entry, user, on_its_name):
        before = world.snapshot()
        world.ok("rename", "report", "summary", "--apply")
        expected = world.snapshot(world.project)
        world.ok("undo")
        path, cursor = (entry, "name: rep|ort") if on_its_name else (user, "`rep|ort`")
        editor.open(path)
        assert editor.ask(types.TEXT_DOCUMENT_PREPARE_RENAME, path, cursor).placeholder == "report"
        edit = editor.ask(types.TEXT_DOCUMENT_RENAME, path, cursor, new_name="summary")
        assert world.snapshot() == before
        editor.apply(edit)
        for path, text in editor.texts.items():
            path.write_text(text)
        assert world.snapshot(world.project) == expected
        assert "month-end/SKILL.md:7" in editor.messages[0].message

    def test_a_file_is_renamed_from_an_unsaved_reference(self, editor, entry, user):
        editor.open(entry, skill("New.\nRead `references/rates.md`.\n"))
        editor.apply(editor.ask(types.TEXT_DOCUMENT_RENAME, entry, "rat|es", new_name="tax.md"))
        assert editor.texts[entry] == skill("New.\nRead `references/tax.md`.\n")
        assert (entry.parent / "references/tax.md").exists() and "references/tax.md" in user.read_text()

    def test_what_cannot_be_renamed(self, world, editor, entry, user):
        editor.open(entry)
        for cursor in "S|ee", "#ra|tes":
            assert editor.ask(types.TEXT_DOCUMENT_PREPARE_RENAME, entry, cursor) is None
        (world.project / ".agents/skills").mkdir(parents=True)
        (world.project / ".agents/skills/report").symlink_to("../../.claude/skills/report")
        for name, reason in ("month-end", "is taken"), ("../up", "not a name"), ("summary", "use `skilllint rename`"):
            with pytest.raises(JsonRpcException, match=reason):
                editor.ask(types.TEXT_DOCUMENT_RENAME, entry, "name: rep|ort", new_name=name)

    def test_references_follow_files_that_the_editor_moves(self, world, editor, entry, user):
        folder = entry.parent
        (folder / "references/index.md").write_text("See [rates](rates.md) and [the skill](../SKILL.md).\n")
        assert editor.server.workspace.file_operations.will_rename
        self.will_move(
            editor,
            (folder / "references/rates.md", folder / "data/tax.md"),
            (folder / "references/index.md", folder / "index.md"),
        )
        assert (folder / "index.md").read_text() == "See [rates](data/tax.md) and [the skill](SKILL.md).\n"
        assert "(data/tax.md#rates)" in entry.read_text() and "`../report/data/tax.md`" in user.read_text()

    def test_a_skills_name_follows_its_folder(self, world, editor, entry, user):
        self.will_move(editor, (entry.parent, world.skills / "summary"))
        assert "the `summary` skill" in user.read_text()
        assert "name: summary" in (world.skills / "summary/SKILL.md").read_text()

    def test_a_move_that_cannot_be_followed_is_told(self, world, editor, entry, user):
        before = user.read_text()
        (world.project / "rates.md").symlink_to(entry.parent / "references/rates.md")
        self.will_move(editor, (entry.parent / "references", entry.parent / "pages"))
        self.will_move(editor, (user, world.top / "elsewhere.md"))
        assert (world.top / "elsewhere.md").read_text() == before.replace("references", "pages")
        link, outside = (each.message for each in editor.messages)
        assert "breaks 1 symbolic link" in link and "outside the project" in outside

    def test_a_buffer_that_catches_up_with_its_file_moves_nothing(self, world, editor, entry, user):
        editor.open(entry)
        moved = entry.parent.rename(world.skills / "summary") / "SKILL.md"
        files = [types.FileRename(entry.as_uri(), moved.as_uri())]
        assert editor.request(types.WORKSPACE_WILL_RENAME_FILES, types.RenameFilesParams(files)) is None
        assert editor.messages == []

    def test_a_project_that_was_opened_through_a_link_is_edited_there(self, world, editor, entry, user):
        (door := world.top / "door").symlink_to(world.project)
        editor.open(opened := door / entry.relative_to(world.project))
        edit = editor.ask(types.TEXT_DOCUMENT_RENAME, opened, "name: rep|ort", new_name="summary")
        *edits, move = edit.document_changes
        uris = [move.old_uri, move.new_uri, *(each.text_document.uri for each in edits)]
        assert len(uris) == 4 and all(path_of(uri).is_relative_to(door) for uri in uris)


class TestProtocol:
    MISSPELLED = skill("Read `references/Rates.md`.\n")

    def test_only_what_comes_between_initialize_and_shutdown_is_served(self, world, entry):
        place = {"textDocument": {"uri": entry.as_uri()}, "position": {"line": 1, "character": 1}}
        messages = [
            {"id": 1, "method": types.TEXT_DOCUMENT_HOVER, "params": place},
            {"method": types.TEXT_DOCUMENT_DID_CLOSE, "params": {"textDocument": place["textDocument"]}},
            {"id": 2, "method": types.INITIALIZE, "params": {"capabilities": {}}},
            {"id": 3, "method": types.SHUTDOWN},
            {"id": 4, "method": types.TEXT_DOCUMENT_HOVER, "params": place},
            {"method": types.EXIT},
        ]
        texts = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
        framed = "".join(f"Content-Length: {len(text)}\r\n\r\n{text}" for text in texts)
        command = [PROGRAM, "lsp", "--stdio", f"--clientProcessId={os.getpid()}"]
        done = subprocess.run(command, input=framed.encode(), capture_output=True)
        answers = map(json.loads, re.findall(rb"(?m)^\{.*\}", done.stdout))
        errors = [(answer.get("id"), answer.get("error", {}).get("code")) for answer in answers]
        assert errors == [(1, -32002), (2, None), (3, None), (4, -32600)]
        assert (done.returncode, done.stderr) == (0, b"")

    @pytest.mark.parametrize(("capabilities", "kind"), [(CAPABLE, "markdown"), (MODEST, "plaintext")])
    def test_markdown_goes_only_to_an_editor_that_shows_it(self, start, entry, capabilities, kind):
        editor = start(capabilities=capabilities)
        editor.open(entry, skill(extra="mod\n"))
        hovered = editor.ask(types.TEXT_DOCUMENT_HOVER, entry, "na|me:").contents
        offered = editor.ask(types.TEXT_DOCUMENT_COMPLETION, entry, "mod|\n")[0].documentation
        for content in hovered, offered:
            assert content.kind == kind and ("**" in content.value) == (kind == "markdown")

    def test_no_action_is_marked_as_preferred_unless_the_editor_asks(self, start, entry):
        editor = start(capabilities=MODEST)
        editor.open(entry, self.MISSPELLED)
        assert {action.is_preferred for action in editor.actions(entry, "|Read").values()} == {None}

    def test_an_editor_that_takes_only_commands_is_sent_the_edit_later(self, start, entry):
        editor = start(capabilities=types.ClientCapabilities(types.WorkspaceClientCapabilities(apply_edit=True)))
        edits = []

        @editor.client.feature(types.WORKSPACE_APPLY_EDIT)
        def receive(params):
            edits.append(params.edit)
            return types.ApplyWorkspaceEditResult(applied=True)

        editor.open(entry, self.MISSPELLED)
        fix = editor.actions(entry, "|Read")[FIX_ALL]
        editor.request(types.WORKSPACE_EXECUTE_COMMAND, types.ExecuteCommandParams(fix.command, fix.arguments))
        editor.apply(*edits)
        assert editor.diagnostics(entry) == []

    def test_an_editor_that_takes_no_edits_is_offered_none(self, start, entry):
        editor = start(capabilities=types.ClientCapabilities())
        assert editor.open(entry, self.MISSPELLED) and editor.actions(entry, "|Read") == {}
