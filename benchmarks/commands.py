"""Times every command, through the command line and through MCP, on collections of several sizes."""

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

from skilllint.composed.registry import new_record

PROGRAM = str(Path(sys.executable).with_name("skilllint"))
PROMPT = "review the failing tests in this pull request and fix them"
SURFACES = ("lint", "hooks", "installed", "mcp", "composed")
FAILURES = (b"skilllint: ", b"skilllint hook", b"Traceback")
EDITED_SKILLS = 9
SETTLE_SECONDS = 2.2  # a younger file is never taken from an index
PROBE = "---\nname: probe\ndescription: Probes.\n---\nDo the work.\n"
# The largest size on which each peer is tried.
PEERS = {"agnix": (["--format", "json", "."], 1500), "skillsaw": (["lint", "--format", "json", "."], 200)}
# Linux counts a parent's memory in its child's peak, so each command is started from a small process.
STOPWATCH = """
import os, sys, time
start, quiet = time.perf_counter(), [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Bench:
    def __init__(self, top, size, table):
        self.home, self.project, self.size, self.table = top / "home", top / "project", size, table
        self.environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        self.runs = 5 if size <= 200 else 3 if size <= 1500 else 1
        self.root = self.project / ".claude/skills"
        self.home.mkdir()

    def once(self, command, stdin=""):
        """Seconds, and the peak MB of the largest process."""
        launch = [sys.executable, "-S", "-c", STOPWATCH, *command]
        done = subprocess.run(launch, input=stdin.encode(), capture_output=True, cwd=self.project, env=self.environment)
        seconds, kilobytes, code = map(float, done.stdout.split())
        if command[0] == PROGRAM and (done.stderr.startswith(FAILURES) or code < 0):
            sys.exit(f"{command} failed: {done.stderr.decode()}")
        return seconds, kilobytes / 1e3

    def time(self, label, command, stdin="", before=None, after=None):
        samples = []
        for _ in range(self.runs):
            if before:
                before()
            samples.append(self.once(command, stdin))
            if after:
                after()
        self.record(label, samples)

    def record(self, label, samples):
        self.table[label][self.size] = statistics.median(s for s, _ in samples), max(mb for _, mb in samples)

    def command(self, line, label=None, **options):
        self.time(label or line, [PROGRAM, *line.split(), "--format", "json"], **options)

    def undo(self):
        subprocess.run([PROGRAM, "undo"], cwd=self.project, env=self.environment, capture_output=True, check=False)

    def clear_cache(self):
        shutil.rmtree(self.home / ".cache", ignore_errors=True)

    def git(self, *lines):
        for line in lines:
            command = ["git", "-c", "user.name=benchmark", "-c", "user.email=", "-c", "gc.auto=0", *line.split()]
            subprocess.run(command, cwd=self.project, env=self.environment, capture_output=True, check=True)

    def fill(self, pool):
        copy_skills(pool, self.size, self.root) if pool else generate_skills(self.size, self.root)
        self.add_probe()
        self.git("init", "add --all", "commit --message start")
        os.sync()

    def add_probe(self):
        """One more skill, whose name and text are known."""
        (self.root / "probe").mkdir(exist_ok=True)
        (self.root / "probe/SKILL.md").write_text(PROBE)

    def lint(self):
        self.time("python -c pass", [sys.executable, "-c", "pass"])
        self.command("check")
        for peer, (arguments, largest) in PEERS.items():
            if shutil.which(peer) and self.size <= largest:
                self.time(peer, [peer, *arguments])
        self.command("check --fix", after=self.undo)
        self.command("vet .claude/skills", "vet, all skills")
        skill = min(path.name for path in self.root.iterdir() if path.name != "probe")
        self.command(f"vet .claude/skills/{skill}", "vet, one skill")
        with (self.root / skill / "SKILL.md").open("a") as entry:
            entry.write("\nSee `references/gone.md`.\n")
        self.command("check --since HEAD", "--since, a skill edited")
        self.git("reset --hard", f"mv .claude/skills/{skill} .claude/skills/renamed")
        self.command("check --since HEAD", "--since, a skill renamed")
        self.git("reset --hard")

    def hooks(self):
        def edit(file, text=""):
            with file.open("a") as opened:
                opened.write(text)
            return self.once([PROGRAM, "hook"], json.dumps({"tool_input": {"file_path": str(file)}}))

        entries = sorted(path / "SKILL.md" for path in self.root.iterdir() if path.name != "probe")
        entries = entries[:: max(len(entries) // EDITED_SKILLS, 1)][:EDITED_SKILLS]
        time.sleep(SETTLE_SECONDS)
        self.record("hook, other file", [edit(self.project / "notes.txt") for _ in range(self.runs)])
        self.clear_cache()
        self.record("hook, with no index", [edit(entries[0])])
        for label, text in (
            ("one more line", "\nOne more line.\n"),
            ("missing skill", "\nUse the `no-such-thing` skill.\n"),
            ("missing file", "\nSee `references/gone.md`.\n"),
        ):
            self.record(f"hook, {label}", [edit(entry, text) for entry in entries])
        self.git("reset --hard")

        def start_conversation():
            shutil.rmtree(self.home / ".cache/skilllint/conversations", ignore_errors=True)

        event = json.dumps({"session_id": "benchmark", "cwd": str(self.project), "prompt": PROMPT})
        self.time("hook prompt, cold", [PROGRAM, "hook", "prompt"], event, before=self.clear_cache)
        self.time("hook prompt", [PROGRAM, "hook", "prompt"], event, before=start_conversation)

    def install(self):
        self.root.parent.rename(self.home / ".claude")

    def installed(self):
        (self.project / "prompts.jsonl").write_text((json.dumps({"prompt": PROMPT}) + "\n") * 20)
        self.command("check ~/.claude/skills", "check, installed")
        self.time("suggest, cold", [PROGRAM, "suggest", PROMPT], before=self.clear_cache)
        self.time("suggest", [PROGRAM, "suggest", PROMPT])
        for line in ("resolve probe", "list", "show probe", "eval prompts.jsonl", "doctor", "budget", "rule"):
            self.command(line, line.split()[0])
        changes = "bind probe; contract; install cursor --apply; native-skills enable; archive probe --apply"
        for line in (*changes.split("; "), "rename probe other --apply", "migrate --apply"):
            self.command(line, line.split()[0], after=self.undo)
        self.command("undo", before=lambda: self.once([PROGRAM, "migrate", "--apply"]), label="undo of migrate")
        self.once([PROGRAM, "migrate", "--apply"])
        self.command("sync", after=self.undo)
        self.undo()

    def composed(self):
        """A ladder of diamonds: each skill includes the two before it."""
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

    def mcp(self):
        anyio.run(self.over_mcp)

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


def rows(source, sizes, surfaces):
    """For each command, the median milliseconds on the clock at each size, and its peak memory."""
    pool, table = real_skills(source) if source else None, defaultdict(dict)
    for size in sizes:
        print(f"Timing {size:,} skills", file=sys.stderr)
        with tempfile.TemporaryDirectory() as top:
            bench = Bench(Path(top).resolve(), size, table)
            bench.fill(pool)
            for surface in SURFACES:
                if surface == "installed":
                    bench.install()
                if surface in surfaces:
                    getattr(bench, surface)()
    for label, results in table.items():
        cells = {size: f"{1000 * seconds:,.{int(seconds < 0.01)}f}" for size, (seconds, _) in results.items()}
        peak = max((mb for _, mb in results.values() if mb), default=None)
        yield [label, *(cells.get(size, "") for size in sizes), f"{peak:.0f}" if peak else ""]
