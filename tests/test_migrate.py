import json
import os
from pathlib import Path

import pytest

from skilllint.model import system

NEW = "~/.local/share/skilllint/skills"


@pytest.fixture
def installed(world):
    """`fx` and `fx-tools` can move. `deploy` relies on the host, and uses `fx`."""
    fx = world.skill(
        world.installed / "fx", "Run `sh ${CLAUDE_SKILL_DIR}/rates.sh`, then [ship](../deploy/SKILL.md).\n"
    )
    (fx / "rates.sh").write_bytes(b'#!/bin/sh\r\ncat "$HOME/.claude/skills/fx/rates.bin" # caf\xe9\r\n')
    (fx / "rates.sh").chmod(0o751)
    (fx / "rates.bin").write_bytes(b"\0~/.claude/skills/fx/")
    (fx / "ship.md").symlink_to("../deploy/SKILL.md")
    world.skill(world.installed / "fx-tools", "Read [rates](../fx/rates.sh).\n")
    deploy = "Run `~/.claude/skills/fx/rates.sh`, not `~/.claude/skills/fx-old/x`. See [it](../fx/SKILL.md).\n"
    world.skill(world.installed / "deploy", deploy, extra="allowed-tools: Bash(make *)\n")
    return world.snapshot()


def test_the_preview_shows_everything_and_touches_nothing(world, installed):
    out = world.run("migrate").out
    assert f"move ~/.claude/skills/fx -> {NEW}/fx" in out
    assert f"+Run `{NEW}/fx/rates.sh`, not `~/.claude/skills/fx-old/x`." in out
    assert "only Claude Code applies its `allowed-tools`" in out
    assert world.snapshot() == installed


def test_a_link_that_would_hold_if_all_moved_follows_when_one_stays(world):
    world.skill(world.installed / "fx", "Then [ship](../deploy/SKILL.md).\n")
    world.skill(world.installed / "deploy", extra="allowed-tools: Bash(make *)\n")
    world.ok("migrate", "--apply")
    assert "(../../../../../.claude/skills/deploy/SKILL.md)" in (world.library / "fx/SKILL.md").read_text()


def test_a_house_rule_for_moves_sees_every_skill_with_the_final_moves(world):
    rules = """
from skilllint.api import Finding, hookimpl, rule

@rule("error", scopes=("move",))
def needs_deploy(skill, context):
    moved = [path.rpartition("/")[2] for path in context.project.moves.pairs]
    if skill.id == "fx" and moved == ["fx"]:
        yield Finding(skill.entry, None, "it needs deploy")

@hookimpl
def skilllint_rules():
    return [needs_deploy]
"""
    world.put({"project/house.py": rules})
    world.skill(world.installed / "fx")
    world.skill(world.installed / "deploy", extra="allowed-tools: Bash(make *)\n")
    assert {"id": "fx", "reason": "it needs deploy"} in world.ok("migrate", "--plugin", "house.py")["staying"]


def test_a_move_keeps_every_reference_working(world, installed):
    result = world.ok("migrate", "--apply")
    fx, deploy = world.library / "fx", world.installed / "deploy"
    assert [skill["id"] for skill in result["skills"]] == ["fx", "fx-tools"]
    assert (result["source_empty"], result["hosts_losing"]) == (False, ["claude-code", "opencode", "cursor"])
    assert result["listing_characters_saved"] == len("- fx: Handles fx.\n- fx-tools: Handles fx-tools.\n")
    assert (
        f"`sh {fx}/rates.sh`, then [ship](../../../../../.claude/skills/deploy/SKILL.md)"
        in (fx / "SKILL.md").read_text()
    )
    assert (fx / "rates.sh").read_bytes() == b'#!/bin/sh\r\ncat "$HOME%s/fx/rates.bin" # caf\xe9\r\n' % NEW[1:].encode()
    assert (fx / "rates.sh").stat().st_mode & 0o777 == 0o751
    assert (fx / "rates.bin").read_bytes() == b"\0~/.claude/skills/fx/"
    assert (fx / "ship.md").resolve() == deploy / "SKILL.md"
    assert "(../fx/rates.sh)" in (world.library / "fx-tools/SKILL.md").read_text()
    assert "(../../../.local/share/skilllint/skills/fx/SKILL.md)" in (deploy / "SKILL.md").read_text()
    assert world.problems(world.library, world.installed, "--ignore", "script_line_ends") == []
    world.ok("undo")
    assert world.snapshot() == installed


def test_the_result_has_the_advice_that_an_agent_acts_on(world, installed):
    result = world.ok("migrate", "--force", "--apply")
    assert result["source_empty"]
    assert [option["mode"] for option in result["placement_options"]] == ["move", "copy", "link"]
    assert NEW in result["claude_md_suggestion"]
    assert result["claude_md_target"] == f"{world.home}/.claude/CLAUDE.md"
    assert result["next_steps"][0].keys() == {"title", "detail", "automatable", "requires_reconnect"}


def test_the_note_to_copy_stands_apart_from_what_follows_it(world, installed):
    assert "find them.\n\n`skilllint undo`" in world.run("migrate", "--force", "--apply").out


def test_other_hosts_gain_sight_of_a_library_that_they_scan(world, installed, monkeypatch):
    monkeypatch.setenv("SKILLS_DIR", "~/.agents/skills")
    result = world.ok("migrate")
    assert (result["hosts_gaining"], result["hosts_losing"]) == (["codex", "gemini-cli", "copilot"], ["claude-code"])


def test_the_source_is_the_active_profile(world, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", "~/.claude-work")
    world.skill(world.home / ".claude-work/skills/fx")
    world.ok("migrate", "--apply")
    assert (world.library / "fx").is_dir()


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ("==> ~/.claude/skills/fx/SKILL.md <==\n---\nname: fx\n---\n!`date`\n", "runs commands"),
        ("==> ~/.claude/skills/fx/SKILL.md <==\n---\nhooks: {Stop: []}\n---\n", "`hooks`"),
        ("==> ~/.claude/skills/fx/SKILL.md <==\n---\nname: fx\n---\n${CLAUDE_SESSION_ID}\n", "fills in"),
        ("==> ~/.claude/skills/fx/SKILL.md <==\n---\narguments: [pair]\n---\n", "`arguments`"),
        ("==> ~/.claude/skills/fx/SKILL.md <==\n---\ndisable-model-invocation: true\n---\n", "barred"),
        ("==> ~/.claude/CLAUDE.md <==\nAlways use the `fx` skill for rates.\n", "invoke it by name"),
        ("==> ~/.claude/skills/deploy/notes.md <==\nFirst load the fx skill.\n", "invoke it by name"),
        ("==> ~/.claude/CLAUDE.md <==\nFor rates, the `fx` skill is mandatory.\n", "invoke it by name"),
        ("==> ~/.claude/CLAUDE.md <==\nInvoke these:\n\n- the `fx` skill\n", "invoke it by name"),
        ("==> ~/.claude/CLAUDE.md <==\nRates → the `fx` skill\n", "invoke it by name"),
        ("==> ~/.claude/CLAUDE.md <==\nTo see rates, run `/fx`.\n", "invoke it by name"),
        ("==> ~/.claude/skills/fx/.venv/pyvenv.cfg <==\n", "Python environment"),
        ('==> ~/.claude/skills/fx/a.py <==\nPath.home() / ".claude" / "skills" / "fx"\n', "builds its path"),
        ('==> ~/.claude/skills/deploy/a.sh <==\n. "$(dirname "$0")/../fx/lib.sh"\n', "beside `deploy`"),
    ],
)
def test_a_skill_that_would_behave_differently_stays(world, files, reason):
    world.skill(world.installed / "fx")
    world.skill(world.installed / "deploy", extra="model: opus\n")
    world.write(files)
    staying = {row["id"]: row["reason"] for row in world.ok("migrate", "--apply")["staying"]}
    assert reason in staying["fx"]
    assert not world.library.exists()


@pytest.mark.parametrize(
    "text",
    [
        "Use today's rates (see the `fx` skill).",
        "See also `/fx`.",
        "Refer to the fx skill.",
        "See the notes and the `fx` skill.",
        "See also:\n\n- the `fx` skill\n",
        "The `fx` skill has rates.",
    ],
)
def test_a_skill_that_is_only_pointed_to_moves(world, text):
    world.skill(world.installed / "fx")
    world.put({"home/.claude/CLAUDE.md": text})
    assert [row["id"] for row in world.ok("migrate")["skills"]] == ["fx"]


def test_a_shared_folder_that_scripts_need_moves_with_them(world):
    (world.skill(world.installed / "fx") / "a.sh").write_text(". ../_shared/lib.sh\n")
    world.write("==> ~/.claude/skills/_shared/lib.sh <==\n")
    world.ok("migrate", "--apply")
    assert (world.library / "_shared/lib.sh").exists()


def test_claude_codes_own_files_follow_and_a_linked_one_stays_a_link(world, installed):
    world.write(
        "==> ~/dotfiles/CLAUDE.md <==\n@~/.claude/skills/fx/SKILL.md\n"
        "==> ~/.claude/CLAUDE.md -> ../dotfiles/CLAUDE.md <==\n"
        '==> ~/.claude/settings.json <==\n{"hooks": {"command": "~/.claude/skills/fx/rates.sh"}}\n'
    )
    world.ok("migrate", "--apply")
    assert (world.home / ".claude/CLAUDE.md").is_symlink()
    assert (world.home / "dotfiles/CLAUDE.md").read_text() == f"@{NEW}/fx/SKILL.md\n"
    assert f'"{NEW}/fx/rates.sh"' in (world.home / ".claude/settings.json").read_text()


def test_links_are_reaimed_and_linked_skills_are_never_edited(world, installed):
    lent = world.skill(world.home / "other-tool/lent")
    needy = world.skill(world.home / "other-tool/needy", "Read `~/.claude/skills/fx-tools/SKILL.md`.\n")
    world.write(
        "==> ~/.claude/skills/lent -> ../../other-tool/lent <==\n"
        "==> ~/.codex/skills/fx -> ../../.claude/skills/fx <==\n"
    )
    (world.installed / "needy").symlink_to(needy)
    theirs = world.snapshot(world.home / "other-tool")
    result = world.ok("migrate", "--apply")
    assert world.snapshot(world.home / "other-tool") == theirs
    assert "fx-tools" in [row["id"] for row in result["staying"]]
    assert (world.library / "lent").resolve() == lent
    assert (world.home / ".codex/skills/fx").resolve() == world.library / "fx"


def test_a_source_that_is_itself_a_link(world):
    world.skill(world.home / "dotfiles/skills/fx", "Read `~/.claude/skills/fx/SKILL.md`.\n")
    world.write("==> ~/.claude/skills -> ../dotfiles/skills <==\n")
    before = world.snapshot()
    world.ok("migrate", "--apply")
    assert f"{NEW}/fx/SKILL.md" in (world.library / "fx/SKILL.md").read_text()
    world.ok("undo")
    assert world.snapshot() == before


def test_a_space_in_the_library_never_splits_a_command(world, monkeypatch):
    monkeypatch.setenv("SKILLS_DIR", "~/My Skills")
    (world.skill(world.installed / "fx", "Run `sh ~/.claude/skills/fx/a.sh --all`.\n") / "a.sh").touch()
    world.skill(world.installed / "plain")
    result = world.ok("migrate", "--apply")
    assert ([row["id"] for row in result["skills"]], [row["id"] for row in result["staying"]]) == (["plain"], ["fx"])


def test_a_copy_rewrites_only_the_copies(world, installed):
    originals = world.snapshot(world.installed)
    world.ok("migrate", "--copy", "--apply")
    assert world.snapshot(world.installed) == originals
    assert NEW[1:].encode() in (world.library / "fx/rates.sh").read_bytes()
    assert (world.library / "fx/rates.sh").stat().st_mode & 0o777 == 0o751
    assert (world.library / "fx/ship.md").exists()
    world.ok("migrate", "--rollback")
    assert world.snapshot() == installed


def test_runs_stack_and_rollback_passes_over_other_commands(world, installed):
    world.ok("migrate", "--apply")
    world.skill(world.home / "harness/lent")
    world.ok("migrate", "--source", "~/harness", "--link", "--apply")
    assert os.readlink(world.library / "lent") == f"{world.home}/harness/lent"
    world.ok("sync")
    world.ok("migrate", "--rollback")
    assert sorted(os.listdir(world.library)) == ["fx", "fx-tools"]
    world.ok("migrate", "--rollback")
    assert world.snapshot(world.installed) == {
        k: v for k, v in installed.items() if k.startswith(f"{world.installed}/")
    }
    assert world.run("migrate", "--rollback").code == 1


@pytest.mark.parametrize("mode", [[], ["--copy"]])
def test_undo_stops_at_a_file_that_has_since_been_edited(world, installed, mode):
    world.ok("migrate", *mode, "--apply")
    (world.library / "fx/SKILL.md").write_text("My new work.\n")
    before = world.snapshot()
    done = world.run("undo")
    assert (done.code, world.snapshot()) == (1, before)
    assert f"{world.library}/fx/SKILL.md has changed" in done.err


def test_undo_keeps_a_file_that_was_added_to_a_copy(world, installed):
    world.ok("migrate", "--copy", "--apply")
    (world.library / "fx/notes.md").write_text("Mine.\n")
    world.ok("undo")
    assert os.listdir(world.library / "fx") == ["notes.md"]


def test_undo_never_replaces_a_name_that_was_made_again(world, installed):
    world.ok("migrate", "--apply")
    world.skill(world.installed / "fx", "A new one.\n")
    before = world.snapshot()
    assert "already exists" in world.run("undo").err
    assert world.snapshot() == before


@pytest.mark.parametrize(("ours", "theirs"), [("notes", "notes"), ("notes", "Notes"), ("caf\xe9", "cafe\u0301")])
def test_a_name_collision_is_refused(world, ours, theirs):
    world.skill(world.installed / ours)
    world.skill(world.library / theirs)
    before = world.snapshot()
    assert "would have two of" in world.run("migrate", "--apply").err
    assert world.snapshot() == before


@pytest.mark.parametrize("library", ["~/.claude/skills", "~/.claude/skills/inner", "~/alias"])
def test_an_overlap_by_real_path_is_refused(world, installed, monkeypatch, library):
    (world.home / "alias").symlink_to(".claude/skills")
    monkeypatch.setenv("SKILLS_DIR", library)
    done = world.run("migrate", "--apply")
    assert (done.code, "overlap" in done.err) == (1, True)


def staying(world, *options):
    return {row["id"]: row["reason"] for row in world.ok("migrate", *options, "--apply")["staying"]}


def test_a_skill_that_needs_the_repository_around_it_stays(world):
    world.skill(world.home / "team/skills/fx", "Run `python scripts/rates.py`.\n")
    world.write("==> ~/team/.git/config <==\n==> ~/team/scripts/rates.py <==\n")
    assert "may start from another folder" in staying(world, "--source", "~/team/skills")["fx"]


def test_a_path_that_the_text_starts_elsewhere_is_never_rewritten(world):
    text = "From your project's root, open `../fx/SKILL.md`.\n"
    world.skill(world.installed / "fx")
    user = world.skill(world.installed / "deploy", text, extra="model: opus\n")
    assert "may start from another folder" in staying(world, "fx")["fx"]
    world.run("migrate", "fx", "--force", "--apply")
    assert (user / "SKILL.md").read_text().endswith(text)


def test_what_git_tracks_stays(world):
    world.skill(world.installed / "fx")
    for arguments in (["init"], ["add", "."]):
        world.git(*arguments, cwd=world.home / ".claude")
    world.skill(world.installed / "draft")
    assert staying(world) == {"fx": "git tracks it in ~/.claude"}


def test_names_and_exclusions_choose_what_moves(world):
    for name in ("fx", "tax", "vat"):
        world.skill(world.installed / name)
    assert "Did you mean `tax`?" in world.run("migrate", "taxx").err
    world.ok("migrate", "fx", "--apply")
    world.ok("migrate", "--exclude", "vat", "--apply")
    assert (sorted(os.listdir(world.library)), os.listdir(world.installed)) == (["fx", "tax"], ["vat"])


def test_after_an_installer_puts_a_skill_back_the_older_copy_can_be_archived(world):
    world.skill(world.installed / "fx", "Old.\n")
    world.ok("migrate", "--apply")
    world.skill(world.installed / "fx", "New.\n")
    assert "--replace" in world.run("migrate", "--apply").err
    assert world.ok("migrate", "--replace", "--apply")["replaced"] == ["fx"]
    assert (world.library / "fx/SKILL.md").read_text().endswith("New.\n")
    [archived] = world.ok("archive")["in_archive"]
    assert Path(archived["path"], "SKILL.md").read_text().endswith("Old.\n")


@pytest.mark.parametrize(
    ("rule", "added"),
    [
        ("Read(~/.claude/skills/**/.env)", f"Read({NEW}/**/.env)"),
        ("Edit(~/.claude/**)", f"Edit({NEW}/**)"),
        ("Read(~/.claude/skills/fx/.env)", f"Read({NEW}/fx/.env)"),
        ("Read(/HOME/.claude/skills/fx/.env)", f"Read(/HOME{NEW[1:]}/fx/.env)"),
    ],
)
def test_files_stay_under_the_rules_that_deny_them(world, rule, added):
    (world.skill(world.installed / "fx") / ".env").touch()
    rule, added = (each.replace("HOME", system.in_posix_form(str(world.home))) for each in (rule, added))
    settings = world.home / ".claude/settings.json"
    settings.write_text(json.dumps({"permissions": {"deny": [rule, "Read(~/**/*.pem)"]}}))
    assert staying(world) == {}
    kept = [rule] * ("*" in rule)
    assert json.loads(settings.read_text())["permissions"]["deny"] == [added, *kept, "Read(~/**/*.pem)"]


def test_a_deny_rule_that_cannot_follow_keeps_the_skill(world):
    (world.skill(world.installed / "fx") / ".env").touch()
    world.write('==> ~/.claude/settings.json <==\n{"permissions": {"deny": ["Read(~/.claude/*/*/.env)"]}}')
    assert "no longer covers" in staying(world)["fx"]


@pytest.mark.parametrize(("padding", "encoding"), [(0, "utf-16"), (5 << 20, "utf-8")])
def test_a_path_in_a_file_that_is_not_read_keeps_the_skill(world, padding, encoding):
    script = world.skill(world.installed / "fx") / "run.ps1"
    script.write_text("type ~/.claude/skills/fx/SKILL.md\n" + "#" * padding, encoding=encoding)
    assert "run.ps1 has its path" in staying(world)["fx"]


def test_a_pdf_is_not_text(world):
    data = b"%PDF-1.7\n(~/.claude/skills/fx/SKILL.md)\n"
    (world.skill(world.installed / "fx") / "a.pdf").write_bytes(data)
    world.ok("migrate", "--apply")
    assert (world.library / "fx/a.pdf").read_bytes() == data


def test_an_entry_that_was_never_a_skill_does_not_block(world):
    world.skill(world.installed / "fx")
    world.write("==> ~/.claude/skills/old-notes/README.md <==\nNotes.\n")
    assert world.problems(world.installed) != []
    assert staying(world) == {}


@pytest.mark.parametrize("path", ["statusline.sh", "scripts/stop.py", "output-styles/brief.md"])
def test_the_users_scripts_and_pages_follow(world, path):
    world.skill(world.installed / "fx")
    world.put({f"home/.claude/{path}": "cat ~/.claude/skills/fx/SKILL.md\n"})
    world.ok("migrate", "--apply")
    assert (world.home / ".claude" / path).read_text() == f"cat {NEW}/fx/SKILL.md\n"


def test_a_folder_that_only_shares_a_skills_name_does_not_hold_it(world):
    world.skill(world.installed / "web")
    world.skill(world.installed / "monorepo", "Apps go in `web/`.\n")
    assert [skill["id"] for skill in world.ok("migrate", "web")["skills"]] == ["web"]


def test_a_path_that_json_has_escaped_keeps_the_skill(world):
    world.skill(world.installed / "café")
    status = {"statusLine": {"type": "command", "command": "cat ~/.claude/skills/café/SKILL.md"}}
    world.put({"home/.claude/settings.json": json.dumps(status)})
    assert "cannot be rewritten" in world.ok("migrate")["staying"][0]["reason"]
