"""Whether a lint grows faster than its input: processor time at one size, and at ten times that.

growth.yaml has the inputs of each rule, written as for `skilllint.testing`. What stands between « and » is
repeated. In it, № is another word each time, and №+ the word of the next time. ¤ is the scratch folder.
An input is its `files`, with perhaps `options` for `check`, and a `change`: a shell command that runs after a
commit, and is judged by `--since`.
"""

import gc
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import yaml

from skilllint import cli
from skilllint.engine.registry import Registry
from skilllint.testing import write_files

FACTOR = 10
MOST_GROWTH = 20  # linear work grows by 10, and by more once it outgrows the processor's caches
NOISE_SECONDS = 0.05
PATIENCE_SECONDS = 10

SIGNS = """a A1 a- a/ ../ . / - _ * # ` !` ]( [a]( ( { ${ $1 < <!-- <<A " ' \\ @a/ : | &"""
PHRASES = (" ", "\n", "> ", "- ", "a: ", "```\n", "`a` ", "a.md ", "curl ", "import ", "key=", "[#](")
LINES = (*(f"«{each}»" for each in (*SIGNS.split(), *PHRASES)), "\n```!« »", "curl «://»", "a« »a #", "\n- «a |»")
PLACES = """\
==> /.claude-plugin/plugin.json <==
{"name": "a", "hooks": {"Stop": [{"matcher": "QUOTED", "hooks": [{"type": "command", "command": "sh QUOTED"}]}]}}
==> /skills/a/SKILL.md <==
---
description: "QUOTED"
allowed-tools: "QUOTED"
---
Run `sh a.sh`, `python a.py` and `node a.js`. Read [it](gone.md) or [this](a.md#gone). TEXT
==> /skills/a/a.md <==
# A
TEXT
==> /skills/a/a.sh <==
TEXT
==> /skills/a/a.py <==
TEXT
==> /skills/a/a.js <==
TEXT
==> /skills/b/SKILL.md <==
---
description: a: TEXT
---
!`TEXT`
==> /skills/c/SKILL.md <==
---
description: a TEXT
---
==> /old.md <==
==> /CLAUDE.md <==
@gone.md TEXT
"""


class Input(NamedTuple):
    files: str
    options: str = ""
    change: str = ""


class TooSlow(BaseException):
    """Not an `Exception`, which the linter would take for a rule's own failure."""


def of_rules(size, wanted):
    """A row for each input. Every rule needs one, and must find something in it."""
    table = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    for rule in wanted or sorted({*Registry().rules, *table}):
        if not table.get(rule):
            yield [rule, "", "", "", "", "It has no input in growth.yaml"]
        for name, entry in table.get(rule, {}).items():
            given = Input(entry) if isinstance(entry, str) else Input(**entry)
            yield [rule, name, *compare(given, f"check --jobs 1 --select {rule} {given.options}", size, rule)]


def of_lines(length):
    """A row for each long line, which is put wherever text is read."""
    for line in LINES:
        quoted, size = json.dumps(line, ensure_ascii=False)[1:-1], length // (line.index("»") - line.index("«") - 1)
        files = PLACES.replace("QUOTED", quoted).replace("TEXT", line)
        yield [quoted, "vet", *compare(Input(files), "vet .", size)]
        yield [quoted, "--since", *compare(Input(files, change="git rm old.md"), "check -j 1 --select ALL", size)]


def compare(given, command, size, rule=None):
    """Milliseconds at both sizes, their ratio, and what is wrong."""
    try:
        small, _ = measure(given, command, size, runs=3)  # the first run imports, and compiles patterns
        large, found = measure(given, command, FACTOR * size, runs=2, enough=MOST_GROWTH * small)
    except TooSlow:
        return ["", "", "", f"It takes over {PATIENCE_SECONDS} s"]
    problem = ""
    if rule and rule not in found:
        problem = "The rule finds nothing"
    elif rule != "plugin_error" and "plugin_error" in found:
        problem = "A rule failed"
    elif large > max(MOST_GROWTH * small, NOISE_SECONDS):
        problem = "It grows too fast"
    return [f"{1000 * small:,.0f}", f"{1000 * large:,.0f}", f"{large / small:.1f}", problem]


def measure(given, command, size, runs, enough=0):
    """The least seconds of some runs, which end at one that is quick `enough`, and the rules that reported."""
    with tempfile.TemporaryDirectory() as folder:
        top = Path(folder).resolve()
        write_files(top, expand(given.files, size).replace("¤", str(top)))
        environment = {"HOME": str(top / "home"), "PATH": os.environ["PATH"], "PYTHON": sys.executable}
        place = top / ("home" if (top / "home").exists() else "project")
        arguments = [*command.split(), "--format", "json"]
        with chdir(place), patch.dict(os.environ, environment, clear=True):
            if given.change:
                commit = "git -c user.name=benchmark -c user.email= -c gc.auto=0 commit -m before"
                script = f"git init && git add -A && {commit} && ({given.change}) && git add -A"
                subprocess.run(script, shell=True, capture_output=True, check=True)
                arguments += ["--since", "HEAD"]
            times = []
            while len(times) < runs and not (times and min(times) <= enough):
                seconds, output = lint(arguments)
                times.append(seconds)
    return min(times), {diagnostic["rule"] for diagnostic in json.loads(output)["diagnostics"]}


def lint(arguments):
    """In this process, so that start-up hides nothing, and with the collector off, as in the command."""
    gc.collect()
    gc.freeze()  # or each collection goes through every module again
    gc.disable()
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS)
    try:
        with redirect_stdout(StringIO()) as output:
            start = time.thread_time()
            cli.run(arguments)
            return time.thread_time() - start, output.getvalue()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        gc.enable()


def give_up(*_):
    raise TooSlow


def expand(files, size):
    def repeat(part):
        return "".join(part[1].replace("№+", word(index + 1)).replace("№", word(index)) for index in range(size))

    return re.sub("«([^»]*)»", repeat, files)


@cache
def word(number):
    return "".join(Random(number).choices("abcdefghijklmnopqrstuvwyz", k=8))
