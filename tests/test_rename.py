import json
import os

import pytest
from conftest import REPOSITORY, needs_links


@needs_links
def test_every_reference_follows_and_ordinary_words_stay(world):
    (world.skill("pdf", "See [me](../pdf/pdf/notes.md).\n") / "pdf").mkdir()
    (world.skills / "pdf/pdf/notes.md").touch()
    world.skill("pdf-tools")
    user = world.skill(
        "report",
        "Use the `pdf` skill, or run `/pdf`. Read `.claude/skills/pdf/SKILL.md` and `../pdf-tools/SKILL.md`.\n"
        "Save a pdf with `pdf` as its type. See https://example.com/skills/pdf/ too.\n",
        extra="permissions:\n  spawns: [pdf]\n",
    )
    (user / "a.sh").write_text('ls "$(dirname "$0")/../pdf/pdf"\n')
    world.write(
        "==> report/notes.md -> ../pdf/pdf/notes.md <==\n==> /.agents/skills/pdf -> ../../.claude/skills/pdf <==\n"
    )
    before = world.snapshot()
    assert world.ok("rename", "pdf", "pdf-forms")["applied"] is False
    assert world.snapshot() == before

    result = world.ok("rename", "pdf", "pdf-forms", "--apply")
    assert (
        (user / "SKILL.md")
        .read_text()
        .endswith(
            "spawns: [pdf-forms]\n---\n"
            "Use the `pdf-forms` skill, or run `/pdf-forms`. "
            "Read `.claude/skills/pdf-forms/SKILL.md` and `../pdf-tools/SKILL.md`.\n"
            "Save a pdf with `pdf` as its type. See https://example.com/skills/pdf/ too.\n"
        )
    )
    own = (world.skills / "pdf-forms/SKILL.md").read_text()
    assert "name: pdf-forms\n" in own and "(../pdf-forms/pdf/notes.md)" in own
    assert (user / "a.sh").read_text() == 'ls "$(dirname "$0")/../pdf-forms/pdf"\n'
    assert (user / "notes.md").exists()
    assert os.readlink(world.project / ".agents/skills/pdf-forms") == "../../.claude/skills/pdf-forms"
    assert [row["line"] for row in result["left_alone"] if row["path"] == f"{user}/SKILL.md"] == [8, 8, 8]
    assert world.problems() == []
    world.ok("undo")
    assert world.snapshot() == before


def test_a_script_is_followed_from_the_top_of_a_codex_plugin(world):
    hook = {"type": "command", "command": 'sh "${PLUGIN_ROOT}"/scripts/audit.sh --all'}
    world.write(
        '==> /books/.codex-plugin/plugin.json <==\n{"name": "books"}\n'
        f"==> /books/hooks/hooks.json <==\n{json.dumps({'hooks': {'Stop': [{'hooks': [hook]}]}})}\n"
        "==> /books/scripts/audit.sh <==\ntrue\n"
    )
    world.ok("rename", "books/scripts/audit.sh", "review.sh", "--apply")
    assert "/scripts/review.sh --all" in (world.project / "books/hooks/hooks.json").read_text()


def test_a_plugins_manifest_readme_and_namespace_follow(world):
    world.skill(world.project / "a/skills/fix-up")
    caller = world.skill(world.project / "a/skills/report", "Run `/a:fix-up`, not `/b:fix-up`.\n")
    other = world.skill(world.project / "b/skills/report", "Use the `fix-up` skill.\n")
    world.skill(world.project / "b/skills/fix-up")
    world.write(
        '==> /a/.claude-plugin/plugin.json <==\n{"name": "a", "skills": ["./skills/fix-up"]}\n'
        "==> /README.md <==\n[Repairs](a/skills/fix-up/SKILL.md) and [more](b/skills/fix-up/SKILL.md).\n"
    )
    assert "Give the path of one" in world.run("rename", "fix-up", "mend").err
    world.ok("rename", "a/skills/fix-up", "mend", "--apply")
    assert "./skills/mend" in (world.project / "a/.claude-plugin/plugin.json").read_text()
    assert "(a/skills/mend/SKILL.md) and [more](b/skills/fix-up/" in (world.project / "README.md").read_text()
    assert "`/a:mend`, not `/b:fix-up`" in (caller / "SKILL.md").read_text()
    assert "`fix-up`" in (other / "SKILL.md").read_text()


def test_stubs_bindings_and_overrides_of_an_installed_skill_follow(world):
    world.skill(world.library / "fx")
    world.write('==> ~/.claude/settings.json <==\n{"skillOverrides": {"fx": "off"}}\n')
    world.ok("sync")
    world.ok("bind", "fx", "--reason", "Rates.")
    before = world.snapshot()
    world.ok("rename", "fx", "rates", "--apply")
    assert os.listdir(world.home / ".claude/commands") == ["rates.md"]
    assert world.ok("sync")["unchanged"] == 1
    assert [(row["name"], row["why"]) for row in world.ok("bind")["skills"]] == [("rates", "Rates.")]
    assert json.loads((world.home / ".claude/settings.json").read_text()) == {"skillOverrides": {"rates": "off"}}
    world.ok("undo")
    assert world.snapshot() == before


def test_a_change_of_case_alone(world):
    world.skill("Report")
    world.ok("rename", "Report", "report", "--apply")
    assert os.listdir(world.skills) == ["report"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("reprot", "a", "Did you mean `report`?"),
        ("report", "charts", "is taken"),
        ("report", "../out", "has the character"),
        ("report", "synced", "reserved"),
        ("lent", "borrowed", "Rename it where it is kept"),
    ],
)
def test_refusals(world, old, new, message):
    world.skill("report")
    world.skill("charts")
    (world.skills / "lent").symlink_to(world.skill(world.top / "outside/lent"))
    before = world.snapshot()
    done = world.run("rename", old, new, "--apply")
    assert (done.code, message in done.err, world.snapshot()) == (1, True, before)


def text(world, path):
    return (world.project / path).read_text()


def test_what_only_shares_the_name_is_left_alone(world):
    world.skill("mail")
    files = {
        "app/mail.js": "",
        "app/views/list.js": 'const send = require("../mail"); fetch(`${API}/skills/mail`);\n',
        "yarn.lock": 'resolution: "link:.claude/skills/mail"\n',
        "CHANGELOG.md": "Added the `mail` skill.\n",
        "docs/setup.md": (
            "Get `someone/skills/mail`, or see `/mnt/skills/public/mail/SKILL.md`. The inbox is at `/mail`.\n"
            'Branch off `main` or mail/1.2, as the Acme `mail` skill does. Log `{"skill": "mail"}`.\n'
            "Acme's `mail` skill is in `../acme/.claude/skills/mail/SKILL.md`.\n"
            "```sh\ncd ../other-app\ncat .claude/skills/mail/SKILL.md\n```\n"
        ),
    }
    world.write("".join(f"==> /{path} <==\n{content}" for path, content in files.items()))
    result = world.ok("rename", "mail", "post", "--apply")
    assert {path: text(world, path) for path in files} == files
    assert result["rewrites"] == 1


def test_git_and_installers_keep_their_hold(world):
    world.skill("vault")
    world.write(
        "==> vault/keys.json <==\n==> /.gitignore <==\n/.claude/skills/vault/*.json\n"
        "==> /.gitattributes <==\n.claude/skills/vault/** -diff\n"
        "==> /.github/CODEOWNERS <==\n/.claude/skills/vault/ @ops\n"
        '==> /skills-lock.json <==\n{"skills": {"vault": {"source": "ops/vault"}}}\n==> /tests/vault/a.py <==\n'
    )
    result = world.ok("rename", "vault", "safe", "--apply")
    for path in (".gitignore", ".gitattributes", ".github/CODEOWNERS"):
        assert ".claude/skills/safe/" in text(world, path)
    assert json.loads(text(world, "skills-lock.json")) == {"skills": {"safe": {"source": "ops/vault"}}}
    assert result["namesakes"] == [f"{world.project}/tests/vault"]


def test_a_rename_that_would_bring_an_ignored_file_to_light_is_refused(world):
    world.skill("vault")
    world.write("==> vault/keys.json <==\n==> /.gitignore <==\n**/va*/keys.json\n")
    assert "Git ignores .claude/skills/vault/keys.json" in world.run("rename", "vault", "safe", "--apply").err


def test_every_layer_of_settings_follows_and_the_users_keeps_the_old_name_too(world):
    world.skill("purge")
    settings = {"skillOverrides": {"purge": "off"}, "permissions": {"deny": ["Skill(purge *)"]}}
    for path in ("/.claude/settings.json", "/.claude/settings.local.json", "~/.claude/settings.json"):
        world.write(f"==> {path} <==\n{json.dumps(settings)}\n==> /.gitignore <==\n*.local.json\n")
    world.ok("rename", "purge", "sweep", "--apply")
    for path in (".claude/settings.json", ".claude/settings.local.json"):
        assert text(world, path).strip() == json.dumps(settings).replace("purge", "sweep")
    assert json.loads((world.home / ".claude/settings.json").read_text()) == {
        "skillOverrides": {"sweep": "off", "purge": "off"},
        "permissions": {"deny": ["Skill(sweep *)", "Skill(purge *)"]},
    }


def test_calls_and_other_hosts_links_follow(world):
    world.skill(world.installed / "fx")
    world.write(
        '==> ~/.claude/commands/quote.md <==\nCall the tool with `skill: "fx"`.\n'
        "==> ~/.kiro/skills/fx -> ../../.claude/skills/fx <==\n"
        '==> ~/.codex/config.toml <==\n[[skills.config]]\npath = "~/.claude/skills/fx/SKILL.md"\nenabled = false\n'
    )
    world.ok("rename", "fx", "rates", "--apply")
    assert 'skill: "rates"' in (world.home / ".claude/commands/quote.md").read_text()
    assert "skills/rates/SKILL.md" in (world.home / ".codex/config.toml").read_text()
    assert (world.home / ".kiro/skills/rates/SKILL.md").exists()


def test_a_path_that_was_broken_before_follows_and_does_not_block(world):
    world.skill("fx")
    user = world.skill("report", "Read [the rates](../fx/gone.md).\n")
    world.ok("rename", "fx", "rates", "--apply")
    assert "(../rates/gone.md)" in (user / "SKILL.md").read_text()


def test_a_submodule_is_not_edited(world):
    world.skill("fx")
    world.write(
        "==> /vendor/kit/.git <==\ngitdir: ../../.git/modules/kit\n==> /vendor/kit/a.md <==\nUse the `fx` skill.\n"
    )
    result = world.ok("rename", "fx", "rates", "--apply")
    assert (result["rewrites"], result["left_alone"][0]["path"]) == (1, f"{world.project}/vendor/kit/a.md")


def test_what_is_left_alone_shows_no_secret(world):
    (world.skill("redis") / ".env").write_text("URL=redis://me:hunter2@cache\n")
    done = world.run("rename", "redis", "cache")
    assert ".env:1" in done.out and "hunter2" not in done.out


def test_a_file_moves_with_the_references_to_it_and_from_it(world):
    skill = world.skill("report", "See [notes.md](notes.md#tax) and `notes.md`. Run `sh ${CLAUDE_SKILL_DIR}/sum.sh`.\n")
    world.write("==> report/notes.md <==\n# Tax\nRun [it](sum.sh).\n==> report/sum.sh <==\n")
    world.write("==> /README.md <==\n[Notes](.claude/skills/report/notes.md)\n")
    before = world.snapshot()
    world.ok("rename", skill / "notes.md", skill / "references/tax.md", "--apply")
    world.ok("rename", skill / "sum.sh", "total.sh", "--apply")
    assert (
        (skill / "SKILL.md")
        .read_text()
        .endswith(
            "See [references/tax.md](references/tax.md#tax) and `references/tax.md`. "
            "Run `sh ${CLAUDE_SKILL_DIR}/total.sh`.\n"
        )
    )
    assert (skill / "references/tax.md").read_text() == "# Tax\nRun [it](../total.sh).\n"
    assert text(world, "README.md") == "[Notes](.claude/skills/report/references/tax.md)\n"
    world.ok("undo")
    world.ok("undo")
    assert world.snapshot() == before


def test_a_folder_moves_and_a_path_that_it_never_held_stays(world):
    skill = world.skill("report", "Read `docs/a.md`, all of `docs/`, and write `docs/result.md`.\n")
    world.write("==> report/docs/a.md <==\n")
    world.ok("rename", skill / "docs", "guides", "--apply")
    assert (
        (skill / "SKILL.md").read_text().endswith("Read `guides/a.md`, all of `guides/`, and write `docs/result.md`.\n")
    )


def test_an_agent_and_a_command_are_renamed(world):
    user = world.skill("report", "Ask the `auditor` agent. Then run `/ship`. An `auditor` is a role.\n")
    world.write(
        "==> /.claude/agents/auditor.md <==\n---\nname: auditor\ndescription: Audits.\n---\n"
        "==> /.claude/commands/ship.md <==\n---\ndescription: Ships.\n---\n"
    )
    world.ok("rename", "auditor", "checker", "--apply")
    world.ok("rename", "ship", "release", "--apply")
    assert "name: checker\n" in text(world, ".claude/agents/checker.md")
    assert (
        (user / "SKILL.md")
        .read_text()
        .endswith("Ask the `checker` agent. Then run `/release`. An `auditor` is a role.\n")
    )


def test_a_plugins_references_follow(world):
    world.skill("fx")
    user = world.skill("report", extra="metadata:\n  partner: fx\n")
    world.ok("rename", "fx", "rates", "--apply", "--plugin", REPOSITORY / "examples/plugin/partners.py")
    assert "partner: rates\n" in (user / "SKILL.md").read_text()


@pytest.mark.parametrize("name", ["fx", "tools/fx/rates.csv"])
def test_show_lists_what_rename_would_edit(world, name):
    (world.skill(world.project / "tools/fx") / "rates.csv").touch()
    world.write("==> /CLAUDE.md <==\nRates:\nsee `tools/fx/rates.csv`.\nAn `fx` is a rate.\n")
    assert [(row["path"], row["line"]) for row in world.ok("show", name)["references"]] == [
        (f"{world.project}/CLAUDE.md", 2)
    ]
    assert "CLAUDE.md:2" in world.run("show", name).out


def test_a_name_that_is_also_a_path_is_rewritten_once(world):
    file = world.skill(world.project / "kit/fx") / "SKILL.md"
    file.write_text(file.read_text().replace("name: fx", "name: kit/fx"))
    world.ok("rename", "fx", "rates", "--apply")
    assert "\nname: rates\n" in text(world, "kit/rates/SKILL.md")


PLUGIN = '==> /kit/.claude-plugin/plugin.json <==\n{"name": "kit"}\n'


@pytest.mark.parametrize(
    ("old", "path", "before"),
    [
        ("tax-auditor", "kit/commands/go.md", "Ask `kit:NAME`, or @agent-kit:NAME, or else the NAME agent."),
        ("tax-auditor", "kit/agents/boss.md", "---\nname: boss\ntools: Agent(clerk, kit:NAME)\n---"),
        ("tax-auditor", "kit/hooks/hooks.json", '{"hooks": {"SubagentStop": [{"matcher": "kit:NAME", "hooks": []}]}}'),
        ("tax-auditor", ".claude/settings.json", '{"agent": "kit:NAME", "permissions": {"deny": ["Agent(kit:NAME)"]}}'),
        ("close", "README.md", "Type /kit:NAME, or `/NAME <page>`."),
        ("close", ".claude/settings.json", '{"permissions": {"deny": ["Skill(kit:NAME *)"]}}'),
    ],
)
def test_the_ways_to_name_an_agent_or_a_command(world, old, path, before):
    world.write(f"{PLUGIN}==> /kit/agents/tax-auditor.md <==\n==> /kit/commands/close.md <==\n")
    world.put({f"project/{path}": before.replace("NAME", old)})
    world.ok("rename", old, "other-name", "--apply")
    assert text(world, path) == before.replace("NAME", "other-name")


@pytest.mark.parametrize(
    ("old", "words"),
    [
        ("setup", "Run `./setup && make`, then `/setup:wizard`."),
        ("sales-charts", "Run /sales-charts:draw from the other plugin."),
        ("help", 'Emit <kit:help step="1"/> for the hook.'),
        ("help", "Commands are listed by `/help`."),
    ],
)
def test_what_resolves_by_chance_is_not_edited(world, old, words):
    world.write(f"{PLUGIN}==> /kit/commands/help.md <==\n")
    world.skill("setup")
    world.skill("sales-charts")
    page = world.skill("report", words) / "SKILL.md"
    world.ok("rename", old, "other-name", "--apply")
    assert page.read_text().endswith(words)


def test_links_that_are_encoded_or_start_at_the_top_follow(world):
    folder = world.skill("report", "See [a](my%20notes.md) and [b](caf%C3%A9.md).\n")
    world.write("==> report/my notes.md <==\n==> report/café.md <==\n")
    world.put({"project/README.md": "[c](/.claude/skills/report/my%20notes.md)"})
    world.ok("rename", folder / "my notes.md", "notes.md", "--apply")
    world.ok("rename", folder / "café.md", "tea.md", "--apply")
    assert "[a](notes.md) and [b](tea.md)" in (folder / "SKILL.md").read_text()
    assert text(world, "README.md") == "[c](/.claude/skills/report/notes.md)"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("report/scripts/main.py", ".claude/skills/report/", "main.py:1 has a reference that no spelling can follow"),
        ("report/scripts/main.py", "$(main).py", "SKILL.md:5 has a reference that no spelling can follow"),
        ("report/scripts/main.py", ".git/", "belongs to git"),
        ("report/scripts/main.py", "", "cannot be empty"),
        ("report", ".claude/skills/Report_2", "capital letters"),
    ],
)
def test_a_move_that_would_do_harm_is_refused(world, old, new, message):
    world.skill("report", "Run `python scripts/main.py`.\n")
    world.write("==> report/scripts/main.py <==\nimport sums\n==> report/scripts/sums.py <==\n")
    before = world.snapshot()
    assert message in world.run("rename", world.skills / old, new, "--apply").err
    assert world.snapshot() == before


def test_a_doubtful_path_is_listed_though_no_name_changes(world):
    world.skill("report")
    world.write("==> /tools/sum.sh <==\n==> /README.md <==\nFrom the customer's checkout, run tools/sum.sh.\n")
    [mention] = world.ok("rename", "tools/sum.sh", "bin/")["left_alone"]
    assert mention["text"] == "From the customer's checkout, run tools/sum.sh."


def test_an_old_error_in_an_imported_script_does_not_block(world):
    world.skill("report")
    world.write(
        '==> /.mcp.json <==\n{"mcpServers": {"s": {"command": "node", "args": ["./server/main.js"]}}}\n'
        "==> /server/main.js <==\nrequire('./lost')\n"
    )
    assert ("missing_module", "server/main.js") in world.problems()
    world.ok("rename", "report", "summary")


def test_show_follows_a_link_and_passes_over_the_baseline(world):
    world.skill("sales-charts", "See [the key](key.md).\n")
    world.skill("report", "Use the `sales-charts` skill.\n")
    world.write("==> /.agents/skills/sales-charts -> ../../.claude/skills/sales-charts <==\n")
    world.ok("--write-baseline")
    for name in (".agents/skills/sales-charts", ".claude/skills/sales-charts"):
        assert world.ok("show", name)["used_by"] == ["report"]


def test_paths_follow_a_skill_that_a_fix_moves(world):
    world.skill("finance/rates")
    page = world.skill("report", "See [rates](../finance/rates/SKILL.md).\n") / "SKILL.md"
    assert world.problems("--fix", "--unsafe-fixes", "--select", "misplaced_skill") == []
    assert "(../rates/SKILL.md)" in page.read_text()


def test_a_name_field_that_is_not_text_is_left_for_its_author(world):
    text = "---\nname: [report, summary]\ndescription: Writes the report.\n---\nDo the work.\n"
    world.skill("report")
    (world.skills / "report/SKILL.md").write_text(text)
    world.ok("rename", "report", "digest", "--apply")
    assert (world.skills / "digest/SKILL.md").read_text() == text


def test_a_global_binding_stays_with_the_copy_that_keeps_the_name(world):
    world.skill("report")
    world.skill(world.installed / "report")
    world.ok("bind", "report")
    world.ok("rename", "report", "digest", "--apply")
    assert world.ok("bind")["names"] == ["report"]
