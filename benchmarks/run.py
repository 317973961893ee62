"""Times every command, through the command line and through MCP, at several sizes.

    python benchmarks/run.py [--from FOLDER] [--sizes 1,30,200,1500,15000]

It works in a scratch home, and prints a Markdown table. agnix and skillsaw are timed too if they are on PATH.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import anyio
from collection import copy_skills, generate_skills, real_skills
from mcp import Client, StdioServerParameters

PROGRAM = str(Path(sys.executable).with_name("skilllint"))
PROMPT = "review the failing tests in this pull request and fix them"
# The largest size on which each peer is tried.
PEERS = {"agnix": (["--format", "json", "."], 1500), "skillsaw": (["lint", "--format", "json", "."], 200)}


class Bench:
    def __init__(self, top, size, table):
        self.home, self.project, self.size, self.table = top / "home", top / "project", size, table
        self.environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        self.runs = 5 if size <= 200 else 3 if size <= 1500 else 1
        (self.project / ".git").mkdir(parents=True)

    def once(self, command, stdin=""):
        """Seconds, and the peak MB of the largest process. Linux reports at least this script's own size."""
        start = time.perf_counter()
        options = {"cwd": self.project, "env": self.environment, "stdout": subprocess.DEVNULL}
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        with child.stdin, child.stderr:
            child.stdin.write(stdin.encode())
            child.stdin.close()
            errors = child.stderr.read()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if command[0] == PROGRAM and (errors.startswith((b"skilllint: ", b"Traceback")) or child.returncode < 0):
            sys.exit(f"{command} failed: {errors.decode()}")
        return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)

    def time(self, label, command, stdin="", before=None, after=None):
        samples = []
        for _ in range(self.runs):
            if before:
                before()
            samples.append(self.once(command, stdin))
            if after:
                after()
        self.table[label][self.size] = statistics.median(s for s, _ in samples), max(mb for _, mb in samples)

    def command(self, line, label=None, **options):
        self.time(label or line, [PROGRAM, *line.split(), "--format", "json"], **options)

    def undo(self):
        subprocess.run([PROGRAM, "undo"], cwd=self.project, env=self.environment, capture_output=True, check=False)

    def clear_cache(self):
        shutil.rmtree(self.home / ".cache", ignore_errors=True)

    def in_a_repository(self, root):
        self.time("python -c pass", [sys.executable, "-c", "pass"])
        self.command("check")
        for peer, (arguments, largest) in PEERS.items():
            if shutil.which(peer) and self.size <= largest:
                self.time(peer, [peer, *arguments])
        self.command("check --fix", after=self.undo)
        for step in ("init --quiet", "add --intent-to-add ."):  # the hook asks git what it ignores
            subprocess.run(["git", *step.split()], cwd=self.project, env=self.environment, check=True)
        for label, file, text in (
            ("hook, other file", self.project / "notes.txt", ""),
            ("hook, sound skill", root / "probe/SKILL.md", "Do the work.\n"),
            ("hook, missing file", root / "probe/SKILL.md", "See `references/gone.md`.\n"),
            ("hook, missing skill", root / "probe/SKILL.md", "Use the `no-such-thing` skill.\n"),
        ):
            file.parent.mkdir(exist_ok=True)
            file.write_text(f"---\nname: probe\ndescription: Probes.\n---\n{text}")
            self.time(label, [PROGRAM, "hook"], json.dumps({"tool_input": {"file_path": str(file)}}))
        (root / "probe/SKILL.md").write_text("---\nname: probe\ndescription: Probes.\n---\nDo the work.\n")
        shutil.rmtree(self.project / ".git")
        (self.project / ".git").mkdir()

    def installed(self):
        (self.project / "prompts.jsonl").write_text((json.dumps({"prompt": PROMPT}) + "\n") * 20)
        self.command("check ~/.claude/skills", "check, installed")
        self.time("suggest, cold", [PROGRAM, "suggest", PROMPT], before=self.clear_cache)
        self.time("suggest", [PROGRAM, "suggest", PROMPT])
        for line in ("resolve probe", "list", "show probe", "eval prompts.jsonl", "doctor", "budget", "rule"):
            self.command(line, line.split()[0])
        anyio.run(self.over_mcp)
        changes = "bind probe; contract; install cursor --apply; native-skills enable; archive probe --apply"
        for line in (*changes.split("; "), "rename probe other --apply", "migrate --apply"):
            self.command(line, line.split()[0], after=self.undo)
        self.command("undo", before=lambda: self.once([PROGRAM, "migrate", "--apply"]), label="undo of migrate")
        self.once([PROGRAM, "migrate", "--apply"])
        self.command("sync", after=self.undo)

    def composed(self):
        """A ladder of diamonds: each skill includes the two before it."""
        from skilllint.composed.registry import new_record

        registry = self.home / ".local/state/skilllint/registry"
        registry.mkdir(parents=True)
        for index in range(self.size):
            includes = [{"name": f"local/s{other}"} for other in (index - 1, index - 2) if other >= 0]
            definition = {"name": f"local/s{index}", "includes": includes, "tools": [{"name": f"t{index}"}]}
            file = self.project / f"s{index}.yaml"
            file.write_text(json.dumps(definition))
            record = {"version": 1, **new_record(definition, str(file))}
            (registry / f"local+s{index}.json").write_text(json.dumps(record))
        last = self.size - 1
        for line in (f"tools local/s{last}", f"add --update -c s{last}.yaml", "refresh --all"):
            self.command(line, line.split()[0])
        self.command("list --source inline", "list, composed")
        self.command(f"remove local/s{last} --yes", "remove", after=self.undo)

    async def over_mcp(self):
        arguments = ["serve", "--tools", "all"]
        server = StdioServerParameters(command=PROGRAM, args=arguments, env=self.environment, cwd=self.project)
        calls = {
            "resolve_skill": ({"name": "probe"}, 40),
            "suggest_skills": ({"prompt": PROMPT}, 40),
            "read_skill": ({"name": "probe"}, 40),
            "get_binding": ({}, 40),
            "list_skills": ({}, self.runs),
            "refresh_index": ({}, self.runs),
            "estimate_tokens": ({}, 1),
            "lint": ({"paths": ["~/.claude/skills"]}, self.runs),
            "doctor": ({}, 1),
            "rename_skill": ({"old": "probe", "new": "other"}, 1),
            "migrate": ({}, 1),
            "archive_idle": ({}, 3),
        }
        async with Client(server) as client:
            for tool, (given, runs) in calls.items():
                samples = []
                for _ in range(runs):
                    start = time.perf_counter()
                    result = await client.call_tool(tool, given)
                    samples.append(time.perf_counter() - start)
                    assert not result.is_error, result.content
                self.table[f"MCP {tool}"][self.size] = statistics.median(samples), None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--from", dest="source", type=Path, help="a folder of real skills (default: made-up ones)")
    parser.add_argument("--sizes", default="1,30,200,1500,15000")
    options = parser.parse_args()
    sizes = [int(size) for size in options.sizes.split(",")]
    pool = real_skills(options.source) if options.source else None
    table = defaultdict(dict)
    for size in sizes:
        print(f"Timing {size:,} skills", file=sys.stderr)
        with tempfile.TemporaryDirectory() as top:
            bench = Bench(Path(top).resolve(), size, table)
            root = bench.project / ".claude/skills"
            copy_skills(pool, size, root) if pool else generate_skills(size, root)
            os.sync()
            bench.in_a_repository(root)
            bench.home.mkdir(exist_ok=True)
            root.parent.rename(bench.home / ".claude")
            bench.installed()
            bench.composed()
    print(f"| Milliseconds | {' | '.join(f'{size:,}' for size in sizes)} | Peak MB |\n|---|{'--:|' * (len(sizes) + 1)}")
    for label, results in table.items():
        cells = [
            f"{1000 * results[size][0]:,.{int(results[size][0] < 0.01)}f}" if size in results else "" for size in sizes
        ]
        peak = max((mb for _, mb in results.values() if mb), default=None)
        print(f"| {label} | {' | '.join(cells)} | {f'{peak:.0f}' if peak else ''} |")


if __name__ == "__main__":
    main()
