"""Times the language server from a change to its diagnostics, and watches its memory over many edits.

    python benchmarks/editor.py [--edits 5000] [REPOSITORY...]

Each repository is copied and added to git in a scratch home. With none, 200 skills are made up. Needs Linux.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from collection import generate_skills

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from lsp_client import Editor

PROGRAM = Path(sys.executable).with_name("skilllint")
CHANGES_PER_SKILL = 2  # one in the frontmatter, and one in the body


def changed(text, number):
    """A text that the server has not seen before."""
    if number % 2:
        return f"{text}\nRead `references/page-{number}.md`.\n"
    return text.replace("\nname:", f"\nversion: {number}\nname:", 1)


def timed(editor, entry, text):
    start = time.perf_counter()
    editor.change(entry, text)
    milliseconds = 1000 * (time.perf_counter() - start)
    editor.published.clear()
    return milliseconds


def latencies(editor, entries):
    """The slower of the changes to each skill, which follow each other with no pause."""
    for entry in entries:
        editor.open(entry)
        text = editor.texts[entry]
        yield max(timed(editor, entry, changed(text, number)) for number in range(CHANGES_PER_SKILL))
        editor.close(entry)


def megabytes(editor, entry, edits):
    """The resident size after each fifth of the edits."""
    editor.open(entry)
    text = editor.texts[entry]
    for number in range(1, edits + 1):
        timed(editor, entry, changed(text, number))
        if number % (edits // 5) == 0:
            yield int(Path(f"/proc/{editor.process_id}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def measure(source, top, edits):
    project, environment = top / "project", {"HOME": str(top / "home"), "PATH": os.environ["PATH"]}
    if source:
        shutil.copytree(source, project, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    else:
        generate_skills(200, project / ".claude/skills")
    for command in ("init", "add --all"):
        subprocess.run(["git", *command.split()], cwd=project, env=environment, capture_output=True, check=True)
    entries = sorted(path for path in project.rglob("SKILL.md") if path.is_file())
    editor = Editor([PROGRAM, "lsp"], cwd=project, env=environment)
    times = sorted(latencies(editor, entries))
    sizes = ", ".join(f"{size:.1f}" for size in megabytes(editor, entries[0], edits))
    assert not editor.messages, editor.messages
    editor.quit()
    figures = (f"{each:.0f}" for each in (statistics.median(times), times[len(times) * 95 // 100], times[-1]))
    quick = sum(each <= 50 for each in times) / len(times)
    return [source.name if source else "made up", str(len(entries)), *figures, f"{quick:.0%}", sizes]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="*", type=Path)
    parser.add_argument("--edits", type=int, default=5000, help="made in the first repository, to watch memory")
    given = parser.parse_args()
    print("| Repository | Skills | Median ms | 95% ms | Most ms | Within 50 ms | MB after each fifth of the edits |")
    print("|---|---|---|---|---|---|---|")
    for index, source in enumerate(given.repositories or [None]):
        with tempfile.TemporaryDirectory() as top:
            print("|", " | ".join(measure(source, Path(top).resolve(), 0 if index else given.edits)), "|", flush=True)
