"""The benchmark. From a fresh clone, on Linux and with git:

    python3 -m venv .venv && .venv/bin/pip install -e '.[dev]'
    .venv/bin/python benchmarks/run.py [PART...] [--from FOLDER] [--sizes 1,30,200,1500,15000]

Each part prints a Markdown table, and all of them run unless some are named:

    lint       check, --fix, --since and vet in a repository, beside agnix and skillsaw if they are on PATH
    hooks      the hook that follows an edit, and the one that precedes a prompt
    installed  the look-ups, and the commands that change installed skills
    mcp        calls to one running MCP server
    composed   the commands of composed skills
    editor     the language server, from a change to its diagnostics
    growth     each rule, on an input and on ten times as much
    lines      a lint of long lines and unclosed constructs, likewise

FOLDER holds real skills, at any depth; without it they are made up. It is only copied from, and every command
runs in a scratch home. The exit code is 1 if `growth` or `lines` names a problem.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import commands
import editor
import growth
from collection import copy_skills, generate_skills, real_skills

PARTS = (*commands.SURFACES, "editor", "growth", "lines")


def main():
    options = parse()
    parts, problems = options.parts or PARTS, 0
    if not set(parts).isdisjoint(commands.SURFACES):
        sizes = [f"{size:,}" for size in options.sizes]
        show(["Milliseconds", *sizes, "Peak MB"], commands.rows(options.source, options.sizes, parts))
    if "editor" in parts:
        times = ["Within 50 ms", "Median ms", "95% ms", "CPU median", "CPU 95%"]
        show(["Skills", *times, "MB after each fifth"], editor_rows(options.source, options.sizes, options.edits))
    columns = ["CPU ms", "At 10 times", "Ratio", "Problem"]
    if "growth" in parts:
        rows = show(["Rule", "Many", *columns], growth.of_rules(options.repeats, options.rules))
        problems += sum(bool(row[-1]) for row in rows)
    if "lines" in parts:
        problems += sum(
            bool(row[-1]) for row in show(["Repeated", "Command", *columns], growth.of_lines(options.length))
        )
    if problems:
        sys.exit(f"Inputs with a problem: {problems}")


def parse():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--from", dest="source", type=Path, metavar="FOLDER")
    parser.add_argument("--sizes", default="30", type=lambda text: [*map(int, text.split(","))], help="in skills")
    parser.add_argument("--edits", type=int, default=100, help="made for `editor`, to watch its memory")
    parser.add_argument("--rules", type=lambda text: text.split(","), help="for `growth` (default: all)")
    parser.add_argument("--repeats", type=int, default=100, help="in the smaller input of `growth`")
    parser.add_argument("--length", type=int, default=1000, help="in characters, of the shorter of `lines`")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part named {min(unknown)}")
    if options.source and not real_skills(options.source):
        parser.error(f"there is no skill in {options.source}")
    return options


def editor_rows(source, sizes, edits):
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            top = Path(folder).resolve()
            root = top / "source/.claude/skills"
            copy_skills(real_skills(source), size, root) if source else generate_skills(size, root)
            yield editor.measure(top / "source", top, skills=200, edits=edits)[1:]


def show(header, rows):
    print("\n|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    shown = []
    for row in rows:
        print("|", " | ".join(cell.replace("|", "\\|") for cell in row), "|", flush=True)
        shown.append(row)
    return shown


if __name__ == "__main__":
    main()
