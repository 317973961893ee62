"""`stale_version`, on real repositories."""

import json
import os
import posixpath

import pytest
from conftest import ON_WINDOWS

MANIFEST, MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"
SKILL = "---\nname: report\ndescription: Handles report.\n---\nRun `python3 ${CLAUDE_PLUGIN_ROOT}/tools/total.py`.\n"
FILES = {
    "skills/report/SKILL.md": SKILL,
    "skills/report/rates.md": "Rates.\n",
    "tools/total.py": "import sums\n",
    "tools/sums.py": "\n",
    "tools/other.py": "\n",
    "README.md": "Books.\n",
}


def put(world, files, folder="."):
    texts = {path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()}
    world.put({f"project/{folder}/{path}": text for path, text in texts.items()})


def release(world):
    world.git("init")
    world.git("add", "--all")
    world.git("commit", "-m", "Release")
    world.git("tag", "released")


def stale(world, *options):
    return [path for _, path in world.problems("--since", "released", "--select", "stale_version", *options)]


def marketplace(*entries):
    return {MARKETPLACE: {"name": "shop", "owner": {"name": "Shop"}, "plugins": entries}}


@pytest.fixture
def books(world):
    put(world, {**FILES, MANIFEST: {"name": "books", "version": "1.0.0"}}, "books")
    release(world)
    return world.project / "books"


@pytest.mark.parametrize(
    ("path", "in_own_folder", "at_the_top"),
    [
        ("skills/report/rates.md", True, True),
        ("skills/new/SKILL.md", True, True),
        ("agents/auditor.md", True, True),
        ("tools/sums.py", True, True),
        ("tools/other.py", True, False),
        ("README.md", False, False),
        ("tests/test_total.py", False, False),
        ("skills/report/evals/cases.json", False, False),
        (".github/workflows/ci.yml", False, False),
    ],
)
@pytest.mark.parametrize("folder", ["books", "."])
def test_only_what_users_get_counts(world, folder, path, in_own_folder, at_the_top):
    put(world, {**FILES, MANIFEST: {"name": "books", "version": "1.0.0"}}, folder)
    release(world)
    put(world, {path: "# Changed\n"}, folder)
    counts = at_the_top if folder == "." else in_own_folder
    assert stale(world) == ([posixpath.normpath(f"{folder}/{MANIFEST}")] if counts else [])


def test_a_deletion_counts_until_the_version_is_raised(world, books):
    (books / "skills/report/rates.md").unlink()
    [finding] = world.json("--since", "released", "--select", "stale_version")["diagnostics"]
    assert "`books` is still at `1.0.0` after a change to `skills/report/rates.md`" in finding["message"]
    assert world.problems("--since", "released") == []
    put(world, {MANIFEST: {"name": "books", "version": "1.0.1"}}, "books")
    assert stale(world) == []


def test_a_new_mode_counts_and_a_new_time_does_not(world, books):
    os.utime(books / "tools/total.py", (1, 1))
    assert stale(world) == []
    (books / "tools/total.py").chmod(0o755)
    if ON_WINDOWS:
        world.git("update-index", "--chmod=+x", "books/tools/total.py")
    assert stale(world) != []


def test_a_new_or_renamed_plugin_is_left_alone(world, books):
    put(world, {**FILES, MANIFEST: {"name": "maps", "version": "1.0.0"}}, "maps")
    put(world, {MANIFEST: {"name": "ledgers", "version": "1.0.0"}}, "books")
    assert stale(world) == []


def test_the_index_is_judged_only_against_a_release(world, books):
    put(world, {"tools/sums.py": "# Changed\n"}, "books")
    assert stale(world, "--staged") == []
    world.git("add", "--all")
    assert stale(world, "--staged") != []
    assert world.problems("--staged", "--select", "stale_version") == []


@pytest.mark.parametrize(
    ("own", "listed", "raised", "expected"),
    [
        ({}, {"version": "1"}, {"version": "1"}, [MARKETPLACE]),
        ({}, {"version": "1"}, {"version": "2"}, []),
        ({"version": "1"}, {"version": "1"}, {"version": "2"}, [f"books/{MANIFEST}"]),
        ({}, {}, {}, []),
    ],
)
def test_the_manifests_version_overrides_the_entrys(world, own, listed, raised, expected):
    entry = {"name": "books", "source": "./books"}
    put(world, {**FILES, MANIFEST: {"name": "books", **own}}, "books")
    put(world, marketplace(entry | listed))
    release(world)
    put(world, {"books/tools/sums.py": "# Changed\n", **marketplace(entry | raised)})
    assert stale(world) == expected


def test_entries_that_share_a_folder_have_only_their_own_skills(world):
    names = ("report", "charts")
    entries = ({"name": name, "source": "./", "version": "1", "skills": [f"./skills/{name}"]} for name in names)
    put(world, {**FILES, "skills/charts/SKILL.md": SKILL, **marketplace(*entries)})
    release(world)
    put(world, {"skills/charts/bars.md": "Bars.\n"})
    [finding] = world.json("--since", "released", "--select", "stale_version")["diagnostics"]
    assert "`charts` is still" in finding["message"]
