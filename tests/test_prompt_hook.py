"""The hook that `budget --apply` installs, run as Claude Code runs it."""

import json
import os
import subprocess
from itertools import count

import pytest

BEES = "plan the beehive inspections"
SESSIONS = map(str, count())


@pytest.fixture
def fire(world):
    world.skill(world.installed / "hives", description="Plans beehive inspections.")
    world.skill(world.installed / "pdf", description="Merges PDF documents.")
    world.ok("budget", "--apply")

    def fire(event, text):
        hooks = json.loads((world.home / ".claude/settings.json").read_text())["hooks"]
        done = subprocess.run(
            hooks[event][0]["hooks"][0]["command"], shell=True, input=text.encode(), capture_output=True
        )
        assert done.returncode == 0
        return done.stdout.decode(), done.stderr.decode()

    return fire


@pytest.fixture
def offered(world, fire):
    def offered(prompt, session=None):
        event = {"session_id": session or next(SESSIONS), "cwd": str(world.project), "prompt": prompt}
        out, err = fire("UserPromptSubmit", json.dumps(event))
        assert not err
        return [line[2:].partition(": ")[0] for line in out.splitlines()[1:]]

    return offered


def test_a_description_is_given_once_until_the_conversation_is_compacted(world, fire, offered):
    assert (
        "- hives: Plans beehive inspections."
        in fire("UserPromptSubmit", json.dumps({"session_id": "a", "prompt": BEES}))[0]
    )
    assert offered(BEES, "a") == []
    assert offered(f"{BEES} and merge the zyzzyva PDF documents", "a") == ["pdf"]
    assert offered(BEES, "b") == ["hives"]
    assert fire("SessionStart", '{"session_id": "a", "hook_event_name": "SessionStart"}') == ("", "")
    assert offered(BEES, "a") == ["hives"]
    assert not any(b"zyzzyva" in file.read_bytes() for file in world.top.rglob("*") if file.is_file())


def test_chatter_a_command_and_a_weak_match_get_nothing(world, offered):
    weak = "merge the branches"
    world.skill(world.installed / "pdf", "Merge. " * 9, description="Merges PDF documents.")
    assert world.ok("suggest", weak)["names"] == ["pdf"]
    assert [offered(prompt) for prompt in ("thanks, that worked", f"/pdf {BEES}", weak)] == [[], [], []]


def test_a_fair_match_and_a_distant_runner_up_are_left_to_the_names(world, offered):
    fair = "merge the quarterly budget and payroll PDFs for accounting"
    assert 1.7 < world.ok("suggest", fair)["skills"][0]["score"] < 2.5 and offered(fair) == []
    world.skill(world.installed / "beehive-logs", description="Records beehive inspections.")
    best, second = (each["score"] for each in world.ok("suggest", BEES)["skills"])
    assert max(2.5, 0.6 * best) < second < 0.8 * best and offered(BEES) == ["hives"]


def test_only_what_the_model_can_call_is_offered(world, offered):
    def bees(folder, extra=""):
        world.skill(folder, extra=extra, description="Plans beehive inspections.")

    bees(world.library / "moved")
    bees(world.home / ".codex/skills/other-host")
    bees("scope/nested")
    bees("manual", "disable-model-invocation: true\n")
    bees("by-path", "paths: '*.bee'\n")
    bees("pdf")  # the user's skill of this name wins
    for name in ("switched-off", "denied"):
        bees(name)
    local = {"skillOverrides": {"switched-off": "off"}, "permissions": {"deny": ["Skill(denied *)"]}}
    world.put({"project/.claude/settings.local.json": json.dumps(local)})
    assert offered(BEES) == ["hives"]


def test_later_skills_commands_plugins_and_settings_are_noticed(world, offered):
    prompt = "weigh the honey harvest"
    assert offered(prompt) == []
    world.put({"project/.claude/commands/farm/weigh.md": "Weighs the honey harvest."})
    assert offered(prompt) == ["farm:weigh"]
    world.skill(world.plugin("shop") / "skills/honey", description="Weighs the honey harvest.")
    assert sorted(offered(prompt)) == ["farm:weigh", "shop:honey"]
    world.put({"project/.claude/settings.json": '{"skillOverrides": {"farm:weigh": "off"}}'})
    assert offered(prompt) == ["shop:honey"]


def test_a_plugin_that_is_one_skill_is_offered_by_its_declared_name(world, offered):
    (world.plugin("shop") / "SKILL.md").write_text(
        "---\nname: Honey Jars\ndescription: Weighs the honey harvest.\n---\n"
    )
    assert offered("weigh the honey harvest") == ["shop:Honey-Jars"]


def test_bound_skills_come_first_and_three_is_the_most(world, offered):
    for name in ("w", "x", "y", "z"):
        world.skill(name, description="Plans beehive inspections.")
    assert offered(BEES) == ["hives", "w", "x"]
    world.ok("bind", "z")
    assert offered(BEES)[0] == "z"


def test_kept_descriptions_open_every_conversation(world, offered):
    world.ok("budget", "--apply", "--keep", "pdf")
    world.ok("budget", "--apply")
    assert (offered("hello", "a"), offered("hello", "a")) == (["pdf"], [])
    world.ok("rename", "pdf", "papers", "--apply")
    assert offered("hello") == ["papers"]
    world.ok("budget", "--apply", "--keep", "")
    assert offered("hello") == []


def test_descriptions_that_overflow_one_hint_come_with_the_next(world, offered):
    names = [world.skill(f"long-{number}", description="word " * 400).name for number in range(8)]
    world.ok("budget", "--apply", "--keep", ",".join(names))
    assert (offered("hello", "a"), offered("hello", "a")) == (names[:6], names[6:])


def test_the_request_is_found_at_the_end_of_a_long_paste(offered):
    assert offered("".join(f"line {number} {number * 7919:x}\n" for number in range(9999)) + "merge these PDFs") == [
        "pdf"
    ]


def test_old_conversations_are_forgotten(world, offered):
    offered(BEES)
    [old] = (world.home / ".cache/skilllint/conversations").iterdir()
    os.utime(old, (0, 0))
    assert offered(BEES) and not old.exists()


@pytest.mark.parametrize("event", ["", "[]", '{"session_id": 1, "prompt": null}'])
def test_a_bad_event_never_stops_a_prompt(fire, event):
    out, err = fire("UserPromptSubmit", event)
    assert not out and err.startswith("skilllint hook prompt:")


def test_a_damaged_record_or_a_cache_that_cannot_be_written_costs_no_hint(world, offered, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(world.installed / "pdf/SKILL.md"))
    (world.home / ".local/state/skilllint/native-skills.json").write_text("{")
    assert offered(BEES) == ["hives"]
