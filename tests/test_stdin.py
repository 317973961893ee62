"""`check --stdin-filename`."""

import json

import pytest

from skilllint.parse.document import MAX_FILE_BYTES

TEXT = "---\nname: report\ndescription: Handles report.\n---\nRead `references/gone.md`.\n"


def check(world, path, text, *arguments):
    done = world.spawn("--stdin-filename", path, "--format", "json", *arguments, input=text)
    return done.returncode, json.loads(done.stdout)["diagnostics"]


@pytest.mark.parametrize("text", [TEXT, TEXT + "a\n" * (MAX_FILE_BYTES // 2)], ids=["plain", "too large"])
@pytest.mark.parametrize("is_saved", [True, False])
def test_the_input_is_judged_as_the_file_would_be(world, text, is_saved):
    entry = (world.skill("report") if is_saved else world.skills / "report") / "SKILL.md"
    before = world.snapshot()
    code, found = check(world, entry, text, "-")
    assert world.snapshot() == before
    world.skill("report")
    entry.write_text(text)
    assert (code, found) == (1, world.json(entry)["diagnostics"])


def test_markdown_that_is_no_subject_is_fine(world):
    assert check(world, "README.md", TEXT) == (0, [])


@pytest.mark.parametrize("other", ["--fix", "--write-baseline", "--staged", "."])
def test_nothing_is_written_from_the_input(world, other):
    done = world.spawn("--stdin-filename", world.skill("report") / "SKILL.md", other, input=TEXT)
    assert done.returncode == 2 and "cannot be used with" in done.stderr
