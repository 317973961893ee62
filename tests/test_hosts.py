import json

import pytest

from skilllint.hosts.known import HOSTS, SKILL_FOLDERS

SKILL = "---\nname: report\ndescription: Totals sales.\n---\nDo the work.\n"


@pytest.mark.parametrize(
    ("root", "owner"),
    [
        ("/.github/skills", "copilot"),
        ("~/.copilot/skills", "copilot"),
        ("/.cursor/skills", "cursor"),
        ("~/.cursor/skills", "cursor"),
        ("/.windsurf/skills", "windsurf"),
        ("~/.codeium/windsurf/skills", "windsurf"),
        ("~/.config/agents/skills", "amp"),
        ("/.goose/skills", "goose"),
        ("~/.config/goose/skills", "goose"),
        ("/.kiro/skills", "kiro"),
        ("~/.roo/skills", "roo"),
    ],
)
def test_each_hosts_folder_is_looked_up_and_examined(world, root, owner):
    world.write(f"==> {root}/report/SKILL.md <==\n{SKILL}")
    assert world.ok("resolve", "report")["skill_md_path"].endswith(f"{root[1:]}/report/SKILL.md")
    assert [(each["hosts"], each["skills"]) for each in world.ok("doctor")["roots"]] == [([owner], 1)]


@pytest.mark.parametrize("folder", SKILL_FOLDERS)
def test_one_line_of_the_table_is_all_that_a_folder_needs(world, folder):
    starts = {name: f"~/.{name}" for name in ("claude", "codex", "copilot", "config")}
    root = folder.format(project="", home="~", **starts)
    advice = f"Run `python {root.lstrip('/')}/report/scripts/gone.py`.\n"
    world.write(f"==> {root}/report/SKILL.md <==\n{SKILL}{advice}==> {root}/report/scripts/kept.py <==\n")
    assert world.ok("resolve", "report")["skill_md_path"].endswith(f"{root[1:]}/report/SKILL.md")
    [examined] = world.json("doctor")["roots"]
    assert examined["hosts"] == list(SKILL_FOLDERS[folder]) and HOSTS.keys() >= set(examined["hosts"])
    skill = world.ok("resolve", "report")["skill_md_path"]
    assert [rule for rule, _ in world.problems(skill)] == ["missing_local_file"]


def test_only_its_owner_follows_a_folder_that_was_moved(world, monkeypatch):
    world.write(f"==> ~/.codex/skills/report/SKILL.md <==\n{SKILL}==> ~/work/skills/report/SKILL.md <==\n{SKILL}")
    assert [each["hosts"] for each in world.ok("doctor")["roots"]] == [["codex", "cursor"]]
    monkeypatch.setenv("CODEX_HOME", "~/work")
    assert [each["hosts"] for each in world.ok("doctor")["roots"]] == [["codex"]]


@pytest.mark.parametrize(
    ("root", "options", "hosts"),
    [
        (".agents/skills", [], []),
        (".github/skills", [], ["copilot"]),
        ("skills", ["--target", "copilot"], ["copilot"]),
    ],
)
def test_a_hosts_own_folder_adds_that_host(world, root, options, hosts):
    world.skill(world.project / root / "report", description="Totals sales. Use when: the month ends.")
    assert [each["hosts"] for each in world.json("check", *options)["diagnostics"]] == [hosts]


def test_a_verdict_from_documentation_says_so_and_is_no_error(world):
    world.write("==> /skills/report/SKILL.md <==\n---\ndescription: Totals sales.\n---\nDo the work.\n")
    [found] = world.json("check", "--target", "cursor")["diagnostics"]
    assert (found["severity"], found["hosts"]) == ("warning", ["cursor"])
    assert "documented, not observed" in found["message"]


def test_a_relative_xdg_folder_is_ignored(world, monkeypatch):
    world.skill(world.library / "report")
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    assert world.ok("resolve", "report")["skill_md_path"] == f"{world.library}/report/SKILL.md"


def test_an_exclusion_that_starts_with_a_dot_is_anchored(world):
    world.write('==> /skilllint.toml <==\nexclude = ["./drafts/"]\n')
    world.skill(world.project / "drafts/report")
    world.skill(world.project / "skills/drafts")
    found = world.ok("check")
    assert (found["summary"]["skills"], [each["path"] for each in found["skipped"]]) == (1, ["drafts"])


def listed(world):
    return sorted(f"{row['plugin'] or ''}:{row['id']}" for row in world.ok("list")["skills"])


@pytest.mark.parametrize(
    ("manifest", "entry", "folders", "expected"),
    [
        (None, {}, ["skills/report"], ["kit:report"]),
        ({"name": "office", "skills": "./more"}, {}, ["skills/a", "more/b", "old/c"], ["office:a", "office:b"]),
        ({"name": "kit", "skills": ["./more/b"]}, {}, ["more/b", "more/c"], ["kit:b"]),
        (None, {"skills": ["./skills/a"], "relativeSource": "./"}, ["skills/a", "skills/b"], ["kit:a"]),
        (None, {"skills": ["./skills/a"], "relativeSource": "./kit"}, ["skills/a", "skills/b"], ["kit:a", "kit:b"]),
        (None, {}, ["", "../0.9"], ["kit:report"]),
    ],
)
def test_an_installed_plugin_has_the_skills_that_claude_code_loads(
    world, monkeypatch, manifest, entry, folders, expected
):
    monkeypatch.setenv("CLAUDE_CODE_PLUGIN_CACHE_DIR", "~/store")
    records = {"plugins": {"kit@shelf": [{"installPath": "~/store/cache/kit/1.0", "entryDeclarations": entry}]}}
    world.write(f"==> ~/store/installed_plugins.json <==\n{json.dumps(records)}")
    world.write("".join(f"==> ~/store/cache/kit/1.0/{folder}/SKILL.md <==\n{SKILL}" for folder in folders))
    if manifest:
        world.write(f"==> ~/store/cache/kit/1.0/.claude-plugin/plugin.json <==\n{json.dumps(manifest)}")
    assert listed(world) == expected
    assert world.ok("resolve", expected[0].partition(":")[0] + ":report")["id"] == expected[0].partition(":")[2]
    assert world.json("doctor")["summary"]["skills"] == len(expected)


def test_codex_plugins_and_gemini_extensions_are_listed_unless_switched_off(world):
    for folder in ("kit/1.9.0/skills/old", "kit/1.10.0/skills/unused", "kit/1.10.0/more/new", "off/local/skills/a"):
        world.skill(world.home / ".codex/plugins/cache/shelf" / folder)
    for name in ("on", "off"):
        world.skill(world.home / f".gemini/extensions/{name}/skills/{name}")
        world.write(f'==> ~/.gemini/extensions/{name}/gemini-extension.json <==\n{{"name": "{name}"}}')
    world.write(f"""==> ~/.codex/config.toml <==
plugins."kit@shelf" = {{}}
plugins."off@shelf".enabled = false
==> ~/.codex/plugins/cache/shelf/kit/1.10.0/.codex-plugin/plugin.json <==
{{"skills": "./more"}}
==> ~/.gemini/extensions/extension-enablement.json <==
{{"off": {{"overrides": ["!{world.top}/*"]}}, "on": {{"overrides": ["!{world.top}/*", "{world.project}/*"]}}}}
""")
    assert listed(world) == [":on", "kit:new"]


def test_a_skill_that_codex_has_switched_off_costs_it_nothing(world):
    folders = [world.skill(world.home / ".agents/skills" / name) for name in ("file", "name", "folder")]
    switches = [f'path = "{folders[0]}/SKILL.md"', 'name = "name"', f'path = "{folders[2]}"']
    world.write(
        "==> ~/.codex/config.toml <==\n" + "".join(f"[[skills.config]]\n{s}\nenabled = false\n" for s in switches)
    )
    assert [host["skills"] for host in world.ok("budget", "--target", "codex")["hosts"]] == [1]


def test_skills_synced_from_claude_ai_are_in_their_place_only_in_the_users_root(world):
    world.skill(world.installed / "synced/report")
    world.skill("synced/ledger")
    assert world.problems(world.installed) == []
    assert world.problems() == [("misplaced_skill", ".claude/skills/synced/ledger/SKILL.md")]
