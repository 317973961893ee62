"""What follows a move, what only looks as if it should, and which moves are refused."""

import json

import pytest


def page(name, body=""):
    return f"---\nname: {name}\ndescription: Handles {name}.\n---\n{body}"


@pytest.fixture
def market(world):
    """A marketplace of two plugins, in which `billing` calls a skill of `papers`."""
    entries = [{"name": name, "source": f"./plugins/{name}"} for name in ("papers", "billing")]
    world.put(
        {
            "project/.claude-plugin/marketplace.json": json.dumps(
                {"name": "office", "owner": {"name": "Office"}, "plugins": entries}
            ),
            "project/plugins/papers/.claude-plugin/plugin.json": '{"name": "papers"}',
            "project/plugins/papers/skills/fill-form/SKILL.md": page("fill-form"),
            "project/plugins/billing/.claude-plugin/plugin.json": '{"name": "billing"}',
            "project/plugins/billing/skills/invoice/SKILL.md": page(
                "invoice", "Run `/papers:fill-form` on the papers.\n"
            ),
        }
    )
    return world.project / "plugins"


def refusal(world, *arguments):
    before = world.snapshot()
    done = world.run(*arguments, "--apply")
    assert done.code == 1 and world.snapshot() == before
    return " ".join((done.out + done.err).split())


def test_a_common_name_follows_only_where_it_is_linked(world, market):
    skill = world.skill(market / "papers/skills/onboard", "Read the project's `CLAUDE.md` first.\n")
    world.put({"project/CLAUDE.md": "Rules.\n", "project/README.md": "[Rules](CLAUDE.md), [CLAUDE.md](CLAUDE.md)\n"})
    result = world.ok("rename", "CLAUDE.md", "AGENTS.md", "--apply")
    assert (world.project / "README.md").read_text() == "[Rules](AGENTS.md), [AGENTS.md](AGENTS.md)\n"
    assert "`CLAUDE.md`" in (skill / "SKILL.md").read_text()
    assert [each["path"] for each in result["left_alone"]] == [str(skill / "SKILL.md")]


def test_a_path_from_the_top_follows_in_the_projects_own_skill_but_not_in_a_shipped_one(world, market):
    body = "Follow `docs/style-guide.md`.\n"
    shipped, own = world.skill(market / "papers/skills/edit", body), world.skill("proofread", body)
    world.put({"project/docs/style-guide.md": "Be brief.\n"})
    world.ok("rename", "docs/style-guide.md", "house-style.md", "--apply")
    assert "docs/style-guide.md" in (shipped / "SKILL.md").read_text()
    assert "docs/house-style.md" in (own / "SKILL.md").read_text()


def test_a_bare_name_in_code_and_a_path_behind_a_placeholder_stay(world):
    skill = world.skill("report", "Copy [it](data/rates.csv) to `<output>/data/rates.csv`.\n")
    world.write('==> report/data/rates.csv <==\n==> /tools/save.py <==\nopen(folder / "rates.csv")\n')
    world.write("==> /other/rates.csv <==\n")
    world.ok("rename", skill / "data/rates.csv", "prices.csv", "--apply")
    assert "[it](data/prices.csv) to `<output>/data/rates.csv`" in (skill / "SKILL.md").read_text()
    assert "rates.csv" in (world.project / "tools/save.py").read_text()


def test_a_links_label_follows_though_it_is_a_common_name(world):
    skill = world.skill("report")
    world.write("==> report/README.md <==\n==> report/notes.md <==\nSee [README.md](README.md).\n")
    world.ok("rename", skill / "README.md", "guide.md", "--apply")
    assert "[guide.md](guide.md)" in (skill / "notes.md").read_text()


def test_a_tag_that_a_script_prints_is_no_link(world):
    skill = world.skill("report")
    world.write("""==> report/logo.png <==\n==> report/draw.py <==\nprint('<img src="logo.png">')\n""")
    world.ok("rename", skill / "logo.png", "mark.png", "--apply")
    assert "logo.png" in (skill / "draw.py").read_text()


def test_a_permission_follows_a_folder_that_it_names_in_one_word(world):
    world.skill("report")
    settings = json.dumps({"permissions": {"deny": ["Edit(ledgers/*.csv)"]}})
    world.put({"project/.claude/settings.json": settings, "project/ledgers/may.csv": ""})
    world.ok("rename", "./ledgers", "accounts", "--apply")
    assert "Edit(accounts/*.csv)" in (world.project / ".claude/settings.json").read_text()


def test_a_name_means_the_skill_beside_it_though_another_has_that_name(world):
    skills = world.project / "skills"
    caller = world.skill(skills / "invoice", "Use the `fill-form` skill.\n")
    world.skill(skills / "legal/fill-form")
    world.ok("rename", world.skill(skills / "fill-form"), "sign-form", "--apply")
    assert "`sign-form`" in (caller / "SKILL.md").read_text()


def test_a_name_that_only_opens_a_longer_code_span_stays(world):
    caller = world.skill("invoice", "Use the `fill-form` skill.\n\nThe log says `fill-form took too long`.\n")
    world.ok("rename", world.skill("fill-form"), "sign-form", "--apply")
    text = (caller / "SKILL.md").read_text()
    assert "`sign-form` skill" in text and "`fill-form took" in text


def test_a_file_of_the_skill_that_the_line_names_stays(world):
    skill = world.skill("report", "Read `references/tax.md`.\n\nThe ledger skill has its own `references/tax.md`.\n")
    world.skill("ledger")
    world.write("==> report/references/tax.md <==\n==> ledger/references/tax.md <==\n")
    world.ok("rename", skill / "references/tax.md", "vat.md", "--apply")
    text = (skill / "SKILL.md").read_text()
    assert "Read `references/vat.md`" in text and "its own `references/tax.md`" in text


@pytest.mark.parametrize("old", ["papers", "plugins/papers"])
def test_a_plugin_is_renamed_everywhere(world, market, old):
    world.put(
        {
            "project/.claude/settings.json": '{"enabledPlugins": {"papers@office": true}}',
            "project/README.md": "/plugin install papers@office\n\nWrite to papers@example.com about papers.\n",
        }
    )
    before = world.snapshot()
    world.ok("rename", old, "forms", "--apply")
    listed = json.loads((world.project / ".claude-plugin/marketplace.json").read_text())["plugins"]
    assert listed[0] == {"name": "forms", "source": "./plugins/forms"}
    assert (market / "forms/.claude-plugin/plugin.json").read_text() == '{"name": "forms"}'
    assert "`/forms:fill-form` on the papers" in (market / "billing/skills/invoice/SKILL.md").read_text()
    assert "forms@office" in (world.project / ".claude/settings.json").read_text()
    readme = (world.project / "README.md").read_text()
    assert readme == "/plugin install forms@office\n\nWrite to papers@example.com about papers.\n"
    world.ok("undo")
    assert world.snapshot(world.project) == {path: state for path, state in before.items() if "/project/" in path}


def test_a_plugin_cannot_take_anothers_name(world, market):
    assert "`billing` is taken" in refusal(world, "rename", "papers", "billing")


def test_a_skill_that_changes_plugin_takes_its_callers_prefix_along(world, market):
    world.ok("rename", "plugins/papers/skills/fill-form", "plugins/billing/skills/", "--apply")
    assert "`/billing:fill-form`" in (market / "billing/skills/invoice/SKILL.md").read_text()


def test_excluded_files_are_neither_edited_nor_listed(world):
    world.skill("sales-charts")
    text = "Use the `sales-charts` skill.\n"
    world.put({"project/docs/plans/march.md": text, "project/docs/guide.md": text})
    result = world.ok("rename", "sales-charts", "sales-plots", "--exclude", "docs/plans/", "--apply")
    assert (world.project / "docs/plans/march.md").read_text() == text
    assert "sales-plots" in (world.project / "docs/guide.md").read_text()
    assert not any("plans" in each["path"] for each in result["left_alone"])


def test_the_likeliest_mentions_come_first_and_only_ten_are_shown(world):
    world.skill("report")
    world.put({"project/a.md": "They report daily.\n" * 15, "project/z.md": 'Set mode to "report".\n'})
    assert world.ok("rename", "report", "summary")["left_alone"][0]["path"].endswith("z.md")
    assert world.run("rename", "report", "summary").out.count("They report daily") <= 9


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("load.py", 'from pathlib import Path\nprint(Path(__file__).parent.parent / "assets" / "rates.csv")\n'),
        ("load.js", 'console.log(path.join(__dirname, "..", "assets", "rates.csv"))\n'),
    ],
)
def test_a_path_that_a_script_builds_follows_its_target_and_holds_the_script_back(world, name, code):
    skill = world.skill("report")
    world.write(f"==> report/assets/rates.csv <==\n==> report/scripts/{name} <==\n{code}")
    script = skill / "scripts" / name
    assert f"scripts/{name}:" in refusal(world, "rename", script, f"{skill}/scripts/old/")
    world.ok("rename", script, f"{skill}/scripts/old/", "--exclude", name)
    world.ok("rename", skill / "assets/rates.csv", "prices.csv", "--apply")
    assert script.read_text() == code.replace("rates.csv", "prices.csv")


def test_a_move_into_what_git_ignores_is_refused(world):
    world.git("init")
    world.skill("report")
    world.put({"project/.gitignore": "build/\n"})
    assert "Git would ignore" in refusal(world, "rename", "report", "build")


def test_the_users_own_ignore_file_guards_a_move_too(world):
    world.git("init")
    skill = world.skill("report")
    world.put({"home/.config/git/ignore": "*.local\n", "project/.claude/skills/report/keys.local": "x\n"})
    assert "would not afterwards" in refusal(world, "rename", skill / "keys.local", "keys.txt")


@pytest.mark.parametrize(
    ("old", "new", "said"), [("a.pem", "a.txt", "no longer covers"), ("b.txt", "b.pem", "would cover")]
)
def test_a_move_may_not_change_what_a_deny_rule_covers(world, old, new, said):
    world.skill("report")
    settings = '{"permissions": {"deny": ["Read(./keys/*.pem)"]}}'
    world.put({"project/.claude/settings.json": settings, "project/keys/a.pem": "", "project/keys/b.txt": ""})
    assert f"{said} keys/" in refusal(world, "rename", f"keys/{old}", new)


def test_a_library_that_the_agent_may_not_read_is_refused(world):
    world.skill(world.installed / "report")
    world.put({"home/.claude/settings.json": '{"permissions": {"deny": ["Read(~/.local/**)"]}}'})
    assert "`Read(~/.local/**)`" in refusal(world, "migrate")


def test_a_repository_of_the_same_name_is_not_the_folder(world, market):
    text = "Forked from papers/skills.\n\n    git clone https://example.com/x ~/.claude/skills/fill-form\n"
    world.put({"project/plugins/README.md": text + "\nSee `papers/skills/fill-form/SKILL.md`.\n"})
    world.ok("rename", "papers", "forms", "--apply")
    world.ok("rename", "fill-form", "sign-form", "--apply")
    assert (market / "README.md").read_text() == text + "\nSee `forms/skills/sign-form/SKILL.md`.\n"
