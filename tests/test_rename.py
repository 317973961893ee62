import json
import os

import pytest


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
