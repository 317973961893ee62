"""Times the language server from a change to its diagnostics, and watches its memory over many edits.

    python benchmarks/editor.py [--edits 5000] [--skills 1000] [REPOSITORY...]

Each repository is copied and added to git in a scratch home. With none, 200 skills are made up. Needs Linux.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collection import generate_skills

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from lsp_client import Editor

PROGRAM = Path(sys.executable).with_name("skilllint")
PAUSE_SECONDS = 0.05  # between keystrokes, as in fast typing; the server collects its garbage then
CHANGES_PER_SKILL = 2  # one in the frontmatter, and one in the body


def changed(text, number):
    """A text that the server has not seen before."""
    if number % 2:
        return f"{text}\nRead `references/page-{number}.md`.\n"
    return text.replace("\nname:", f"\nversion: {number}\nname:", 1)


def processor_seconds(editor):
    """What the server's threads have used, which other load on the machine hardly changes."""
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{editor.process_id}").glob("task/*/schedstat"))
        / 1e9
    )


def timed(editor, entry, text):
    """Milliseconds on the clock, and of the server's processor time."""
    editor.published.clear()
    used, start = processor_seconds(editor), time.perf_counter()
    editor.change(entry, text)
    return 1000 * (time.perf_counter() - start), 1000 * (processor_seconds(editor) - used)


def latencies(editor, entries):
    for entry in entries:
        editor.open(entry)
        text = editor.texts[entry]
        for number in range(CHANGES_PER_SKILL):
            time.sleep(PAUSE_SECONDS)
            yield timed(editor, entry, changed(text, number))
        editor.close(entry)


def megabytes(editor, entry, edits):
    """The resident size after each fifth of the edits."""
    editor.open(entry)
    text = editor.texts[entry]
    for number in range(1, edits + 1):
        timed(editor, entry, changed(text, number))
        if number % (edits // 5) == 0:
            yield int(Path(f"/proc/{editor.process_id}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def measure(source, top, skills, edits):
    project, environment = top / "project", {"HOME": str(top / "home"), "PATH": os.environ["PATH"]}
    if source:
        shutil.copytree(source, project, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    else:
        generate_skills(200, project / ".claude/skills")
    for command in ("init", "add --all"):
        subprocess.run(["git", *command.split()], cwd=project, env=environment, capture_output=True, check=True)
    entries = sorted(path for path in project.rglob("SKILL.md") if path.is_file())
    editor = Editor([PROGRAM, "lsp"], folders=[project], cwd=project, env=environment)
    clock, processor = map(sorted, zip(*latencies(editor, entries[:: 1 + len(entries) // skills]), strict=True))
    sizes = ", ".join(f"{size:.1f}" for size in megabytes(editor, entries[0], edits))
    assert not editor.messages, editor.messages
    editor.quit()
    figures = [f"{times[len(times) * share // 100]:.0f}" for times in (clock, processor) for share in (50, 95)]
    quick = sum(each <= 50 for each in clock) / len(clock)
    return [source.name if source else "made up", str(len(entries)), f"{quick:.0%}", *figures, sizes]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="*", type=Path)
    parser.add_argument("--edits", type=int, default=5000, help="made in the first repository, to watch memory")
    parser.add_argument("--skills", type=int, default=1000, help="the most to time in each, as an even sample")
    given = parser.parse_args()
    print("| Repository | Skills | Within 50 ms | Median ms | 95% ms | CPU median | CPU 95% | MB after each fifth |")
    print("|---" * 8 + "|")
    for index, source in enumerate(given.repositories or [None]):
        with tempfile.TemporaryDirectory() as top:
            row = measure(source, Path(top).resolve(), given.skills, 0 if index else given.edits)
            print("|", " | ".join(row), "|", flush=True)
