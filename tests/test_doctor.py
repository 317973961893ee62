"""`doctor` on a whole home folder: what it reads, what it repairs, and how it counts."""

import json
import os
import shlex

import pytest
from conftest import needs_links, needs_modes

SETTINGS, STATE = "home/.claude/settings.json", "home/.claude.json"
AGENT = "---\nname: auditor\ndescription: Audits hives.\n{}---\nRead.\n"
UNQUOTED = "Fills form #1 of the hive, and the others too"  # the `#` cuts it, and the fix is safe
TOKEN = "ghp_" + "Zx81Qw7Lm3Np5Rt9Vb2Kc4Hd6Fg0Js8Ya1Ue"
UNTYPED = {"url": "https://example.com/mcp"}


def hooks(*commands):
    return json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": each} for each in commands]}]}})


def problems(world, *arguments):
    """The rule of each warning and error, with its path from the top of the world."""
    issues = [issue for group in world.json("doctor", *arguments)["skills"] for issue in group["issues"]]
    top = f"{world.top.as_posix()}/"
    return sorted((each["rule"], each["path"].removeprefix(top)) for each in issues if each["severity"] != "info")


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        (SETTINGS, '{"permissions": {"deny": "Bash"}}', "invalid_field"),
        ("home/.claude/agents/auditor.md", AGENT.format("tools: Raed\n"), "agent_tools"),
        ("home/.claude/commands/go.md", "---\ndescription: Goes.\nallowed-tools: Raed\n---\nGo.\n", "tool_pattern"),
        ("home/.claude/CLAUDE.md", "@notes/gone.md\n", "broken_import"),
        ("home/.claude/.mcp.json", '{"mcpServers": {}}', "misplaced_file"),
        ("home/.mcp.json", json.dumps({"mcpServers": {"a": UNTYPED}}), "invalid_field"),
        (STATE, json.dumps({"mcpServers": {"a": {"command": "~/bin/ledger"}}}), "broken_command"),
        (STATE, json.dumps({"mcpServers": {"a": {"command": "${HOME}/bin/ledger"}}}), "broken_script"),
        ("home/.codex/hooks.json", "{,}", "unloadable_file"),
        ("home/.gemini/commands/go.toml", "prompt = \n", "unloadable_file"),
        ("home/.gemini/extensions/kit/gemini-extension.json", '{"name": "kit"}', "invalid_field"),
        ("home/.config/opencode/agents/auditor.md", AGENT.format("mode: sideways\n"), "invalid_field"),
        ("project/.claude/settings.json", hooks('"$CLAUDE_PROJECT_DIR/gone.sh"'), "broken_script"),
        ("project/.gemini/commands/go.toml", "prompt = \n", "unloadable_file"),
        ("project/.mcp.json", json.dumps({"mcpServers": {"a": UNTYPED}}), "invalid_field"),
    ],
)
def test_it_checks_each_hosts_other_files(world, path, text, rule):
    world.put({path: text})
    assert problems(world) == [(rule, path)]


def test_a_name_or_a_root_leaves_the_other_files_out(world):
    world.skill(world.installed / "pdf")
    world.put({SETTINGS: "{,}"})
    assert problems(world) and not problems(world, "pdf") and not problems(world, "--root", world.installed)


def test_it_follows_the_variables_that_move_a_hosts_folder(world, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(world.top / "one"))
    monkeypatch.setenv("CODEX_HOME", str(world.top / "two"))
    files = ["one/.claude.json", "one/settings.json", "two/hooks.json"]
    world.put(dict.fromkeys([*files, SETTINGS], "{,}"))
    assert problems(world) == [("unloadable_file", path) for path in files]


def test_what_git_ignores_is_still_loaded_and_its_secrets_are_private(world):
    text = json.dumps({"env": {"GITHUB_TOKEN": TOKEN}, "fastMode": "often"})
    local = "project/.claude/settings.local.json"
    world.put({SETTINGS: text, local: text, "home/.claude/.gitignore": "*\n", "project/.gitignore": "*.local.json\n"})
    world.put({"home/.claude/agents/auditor.md": AGENT.format("tools: Raed\n")})
    world.git("init", "-q")
    world.git("init", "-q", world.home / ".claude")
    agent = "agent_tools", "home/.claude/agents/auditor.md"
    assert problems(world) == [agent, ("invalid_field", SETTINGS), ("invalid_field", local)]
    world.put({"home/.claude/.gitignore": ""})
    assert ("literal_secret", SETTINGS) in problems(world)


@pytest.mark.parametrize("command", ["~/bin/x.sh", 'bash "$HOME/bin/x.sh"', "sh ${HOME}/bin/x.sh", "sh HERE/bin/x.sh"])
def test_the_script_of_your_own_hook_must_be_on_this_machine(world, command):
    text = hooks(command.replace("HERE", world.home.as_posix()))
    world.put({SETTINGS: text, "project/.claude/settings.json": text})
    assert problems(world) == [("broken_script", SETTINGS)]
    world.put({"home/bin/x.sh": "#!/bin/sh\n"})
    (world.home / "bin/x.sh").chmod(0o755)
    assert not problems(world)


def test_what_may_be_elsewhere_or_made_later_is_not_missed(world):
    commands = "[ -x ~/a.sh ] && ~/a.sh", "~/b.sh || true", "echo done >> ~/log", "./lint.sh", "ssh box /opt/c.sh"
    servers = {"a": {"command": "node", "args": ["server.js"]}, "b": {"command": "docker", "args": ["run", "/d.js"]}}
    world.put({SETTINGS: hooks(*commands, "$CLAUDE_PROJECT_DIR/e.sh"), STATE: json.dumps({"mcpServers": servers})})
    assert not problems(world)


@needs_modes
def test_it_makes_a_hooks_script_executable(world):
    world.put({SETTINGS: hooks("~/bin/x.sh"), "home/bin/x.sh": "#!/bin/sh\n"})
    assert problems(world) == [("not_executable", SETTINGS)]
    world.ok("doctor", "--fix")
    assert os.access(world.home / "bin/x.sh", os.X_OK)


def test_an_installed_skill_finds_the_installed_agents(world):
    world.skill(world.installed / "pdf", extra="context: fork\nagent: auditor\n")
    assert "missing_agent" in world.run("doctor", "--show-info").out
    world.put({"home/.claude/agents/auditor.md": AGENT.format("")})
    assert "missing_agent" not in world.run("doctor", "--show-info").out


@needs_links
def test_linked_pages_are_read_where_they_really_are(world):
    world.put({"home/dot/CLAUDE.md": "@style.md\n", "home/dot/style.md": "Be brief.\n"})
    world.put({"home/dot/team/auditor.md": AGENT.format("tools: Raed\n")})
    link(world.home / ".claude/CLAUDE.md", world.home / "dot/CLAUDE.md")
    link(world.home / ".claude/agents/team", world.home / "dot/team")
    link(world.home / ".claude/agents/gone.md", world.home / "dot/gone.md")
    link(world.top / SETTINGS, world.home / "dot/gone.json")
    assert problems(world) == [("agent_tools", "home/.claude/agents/team/auditor.md")]
    assert [each["reason"] for each in world.json("doctor")["skipped"]] == ["It is a link that leads nowhere"] * 2


@pytest.mark.parametrize("has_a_manifest", [True, False])
def test_a_plugins_files_are_checked_and_never_changed(world, has_a_manifest):
    plugin = world.plugin("office")
    if not has_a_manifest:
        (plugin / ".claude-plugin/plugin.json").unlink()
    folder = plugin.relative_to(world.top).as_posix()
    world.put(
        {f"{folder}/hooks/hooks.json": hooks("${CLAUDE_PLUGIN_ROOT}/gone.sh"), f"{folder}/.mcp.json": '{"a": {},}'}
    )
    before = world.snapshot()
    expected = [("broken_script", f"{folder}/hooks/hooks.json"), ("unloadable_file", f"{folder}/.mcp.json")]
    assert problems(world, "--fix") == expected and world.snapshot() == before
    assert "Installed plugins have 2 errors and warnings" in world.run("doctor").out
    world.put({"project/.claude/settings.local.json": '{"enabledPlugins": {"office@market": false}}'})
    assert not problems(world)


def test_a_plugin_is_judged_for_the_host_that_installed_it(world):
    plugin = world.plugin("office")
    (plugin / "agents").mkdir()
    (plugin / "agents/auditor.md").write_text(AGENT.format("color: red\n"))
    (plugin / "gemini-extension.json").write_text('{"name": "office"}')
    assert world.problems(plugin) and not problems(world)


def state(world, indent=2, **more):
    secret = {"command": "ledger", "env": {"LEDGER_TOKEN": "k9Xw2mQ7vL4pZr8T"}, "args": "--quiet"}
    projects = {
        world.project.as_posix(): {"history": [f"my diary \u202e {TOKEN}"], "mcpServers": {"near": UNTYPED}},
        "/elsewhere": {"mcpServers": {"far": UNTYPED}},
    }
    whole = {"email": "me@example.com", "mcpServers": {"ledger": secret}, "userID": "who-i-am", "projects": projects}
    return json.dumps(whole | more, indent=indent, ensure_ascii=False)


@pytest.mark.parametrize("indent", [2, None])
def test_of_claudes_own_file_only_your_servers_are_judged_or_shown(world, indent):
    text = state(world, indent)
    (world.top / STATE).write_bytes(text.encode())
    found = world.json("doctor", code=1)["diagnostics"]
    flagged = [text.split("\n")[each["line"] - 1][each["column"] - 1 : each["end_column"] - 1] for each in found]
    assert sorted(zip(flagged, (each["severity"] for each in found), strict=True)) == [
        ('"--quiet"', "error"),
        ('"LEDGER_TOKEN"', "info"),
        ('"url"', "error"),
    ]
    for shown in "full", "concise", "json", "sarif", "github":
        out = world.run("doctor", "--show-info", "--format", shown).out
        assert "invalid_field" in out
        assert not any(private in out for private in ("k9Xw2", "ghp_", "me@example", "who-i-am", "diary"))


def test_a_lost_quote_shows_nothing_of_claudes_own_file(world):
    world.put({STATE: '{"email": "me@example.com, "userID": "who-i-am"}'})
    out = world.run("doctor").out
    assert "not valid JSON" in out and "who-i-am" not in out


def test_a_secret_in_your_settings_is_masked_beside_a_fault_and_its_repair(world):
    world.put({SETTINGS: '{"env": {"LEDGER": "k9Xw2mQ7vL4pZr8T"},}'})
    for arguments in (), ("--diff",), ("--format", "sarif"):
        out = world.run("doctor", *arguments).out
        assert "settings.json" in out and "k9Xw2" not in out


def test_a_file_is_checked_once_from_inside_your_own_folder(world, monkeypatch):
    world.put({"home/.claude/CLAUDE.md": "@notes/gone.md\n"})
    monkeypatch.chdir(world.home / ".claude")
    assert problems(world) == [("broken_import", "home/.claude/CLAUDE.md")]


def test_claudes_own_file_may_be_huge(world):
    (world.top / STATE).write_bytes(state(world, pasted="word " * 1_000_000).encode())
    assert problems(world) == [("invalid_field", STATE)] * 2


@pytest.mark.parametrize("command", ["doctor", "check"])
def test_no_fix_changes_claudes_own_file(world, command):
    world.put({STATE: '{"userID": "who-i-am", "mcpServers": {"a": {"command": "a"},}}'})
    before = world.snapshot()
    out = world.run(command, *([world.top / STATE] if command == "check" else []), "--fix", "--unsafe-fixes").out
    assert "a comma after the last entry" in out and world.snapshot() == before
    assert command == "check" or "--fix never changes ~/.claude.json" in out


@needs_links
def test_it_repairs_what_you_have_linked_in_and_keeps_the_links(world):
    link(world.installed / "pdf", world.skill(world.home / "dot/pdf", description=UNQUOTED))
    world.put({"home/dot/settings.json": '{"verbose": true,}'})
    link(world.top / SETTINGS, world.home / "dot/settings.json")
    before = world.snapshot()
    assert world.ok("doctor", "--fix")["summary"]["fixed"] == 2
    assert (world.home / "dot/settings.json").read_text() == '{"verbose": true}'
    assert (world.top / SETTINGS).is_symlink() and (world.installed / "pdf").is_symlink()
    world.ok("undo")
    assert world.snapshot() == before


@needs_links
def test_it_says_how_to_repair_what_a_project_links_to_outside_itself(world):
    outside = world.skill(world.home / "my work/pdf", description=UNQUOTED)
    link(world.skills / "pdf", outside)
    link(world.skills / "near", world.skill(world.project / "kit/near", description="Counts bees by row #1 of a table"))
    result = world.json("doctor", "--fix", code=1)
    assert result["summary"]["fixed"] == 1 and f"description: {UNQUOTED}" in (outside / "SKILL.md").read_text()
    [note] = result["notes"]
    world.ok(*shlex.split(note.split("`")[1])[1:])
    assert not problems(world)


@needs_links
def test_a_link_into_a_plugin_or_a_submodule_is_not_written_through(world):
    link(world.installed / "pdf", world.skill(world.plugin("office") / "extras/pdf", description=UNQUOTED))
    link(world.installed / "kit", world.skill(world.home / "dot/theirs/kit", description=UNQUOTED))
    world.put({"home/dot/theirs/.git": "gitdir: ../.git/modules/theirs\n"})
    before = world.snapshot()
    assert len(world.json("doctor", "--fix", code=1)["notes"]) == 2 and world.snapshot() == before


@needs_links
def test_a_read_only_source_does_not_stop_the_other_repairs(world, monkeypatch):
    link(world.installed / "pdf", world.skill(world.top / "store/pdf", description=UNQUOTED))
    world.skill(world.installed / "notes", description=UNQUOTED)
    access = os.access  # no mode would stop the superuser, who runs the tests in containers
    monkeypatch.setattr(os, "access", lambda path, mode: "/store/" not in path and access(path, mode))
    result = world.json("doctor", "--fix", code=1)
    assert result["summary"]["fixed"] == 1 and "read-only" in result["notes"][0]


@needs_links
def test_its_counts_are_those_of_check_and_of_budget(world):
    world.skill(world.installed / "pdf", "Read [it](references/gone.md).\n")
    world.skill(world.installed / "pdf/inner")
    world.skill(world.installed / "manual", extra="disable-model-invocation: true\n")
    world.put({"home/.claude/commands/go.md": "Go.\n", "home/.claude/agents/auditor.md": AGENT.format("tools: Raed\n")})
    link(world.installed / "shared", world.skill(world.home / ".agents/skills/shared"))
    result, folders = world.json("doctor"), (world.home / ".claude", world.home / ".agents")
    assert result["summary"] == world.json("check", *folders)["summary"]
    assert [(root["checked"], root["linked"]) for root in result["roots"]] == [(3, 1), (1, 0)]
    budget = world.ok("budget")["hosts"]
    assert result["listed"] == [{key: host[key] for key in ("host", "skills", "commands")} for host in budget]
    out = world.run("doctor").out
    assert "2 skills and 1 command in Claude Code" in out and "Checked 4 skills and 2 other files" in out


def test_it_heeds_the_baseline_as_check_does(world):
    world.skill("pdf", description=UNQUOTED)
    world.ok("check", "--write-baseline")
    assert world.ok("doctor")["summary"] == world.ok("check")["summary"]
    assert problems(world, "--no-baseline")


@pytest.mark.parametrize("shown", ["full", "concise", "github", "sarif"])
def test_it_prints_a_finding_as_check_does(world, shown):
    world.skill("pdf", description=UNQUOTED)
    done = world.run("doctor", "--format", shown)
    assert done.code == 1 and done.out.endswith(world.run("check", "--format", shown).out)


def test_the_keys_and_formats_of_earlier_releases_stay(world):
    world.skill(world.installed / "pdf", description=UNQUOTED)
    result = world.json("doctor")
    assert result.keys() >= {"version", "summary", "skipped", "roots", "shadowed", "binding_path", "skills"}
    assert result["roots"][0].keys() >= {"path", "tier", "hosts", "skills"}
    assert result["diagnostics"] == world.json("check", world.installed)["diagnostics"]
    for shown in "rich", "table", "plain":
        assert "\n~/.claude/skills/pdf/SKILL.md:3:" in world.run("doctor", "--format", shown).out
    assert "auto_fixable: true" in world.run("doctor", "--format", "yaml").out
