"""Every signal of the reference rules has a weight, and is pinned by a case in `cases/`."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import yaml

from skilllint.engine.registry import Registry
from skilllint.references import breaks
from skilllint.references.judgement import judge
from skilllint.references.signals import FILE_SIGNALS, NAMES
from skilllint.references.weights import WEIGHTS
from skilllint.testing import check

FORMS = [*FILE_SIGNALS.values(), NAMES]
WEIGHED = ("evidence", "doubts", "excuses")


def without_each(signals):
    for stage in ("look_alikes", *WEIGHED, "last_checks"):
        for signal in getattr(signals, stage):
            rest = [each for each in getattr(signals, stage) if each is not signal]
            yield (signals.form, signal.name), signals._replace(**{stage: rest})


def verdict(judgement, kind):
    """As far as a case of this kind can tell: one that `passes` may be an info or nothing."""
    hard = judgement and judgement.hard
    return bool(hard) if kind == "passes" else hard


def test_every_signal_decides_a_case(monkeypatch):
    undecided = {name for signals in FORMS for name, _ in without_each(signals)}

    def judge_both_ways(mention, signals):
        judgement = judge(mention, signals)
        for name, rest in without_each(signals):
            if verdict(judge(mention, rest), kind) != verdict(judgement, kind):
                undecided.discard(name)
        return judgement

    monkeypatch.setattr(breaks, "judge", judge_both_ways)
    for rule in "missing_local_file", "missing_skill_ref":
        cases = yaml.safe_load(Path(__file__).with_name("cases").joinpath(f"{rule}.yaml").read_bytes())
        for kind in cases:
            for files in cases[kind].values():
                check(Registry().rules[rule], files)
    assert not undecided, f"undecided: {sorted(undecided)}"


def test_the_weights_are_those_of_todays_signals():
    for signals in FORMS:
        names = {signal.name for stage in WEIGHED for signal in getattr(signals, stage)}
        assert WEIGHTS[signals.form].keys() == names | {"prior", "threshold"}


def test_the_fit_learns_from_labels_and_deletions(tmp_path):
    lines = {
        "See `references/lost.md`.": "broken",
        "Write `references/notes.md`.": "fine",
        "Read [the terms](terms.md).": "broken",
        "See `steps.md`.": "broken",
        "Use the `sales-maps` skill.": "broken",
        "It sets `line-width`.": "fine",
    }
    labels = []
    for repository in "one", "two", "three":
        for name, body in ("report", "\n\n".join(lines)), ("sales-charts", "Draw."), ("plan", "Use `sales-charts`."):
            entry = tmp_path / "corpus" / repository / name / "SKILL.md"
            entry.parent.mkdir(parents=True)
            entry.write_text(f"---\nname: {name}\n---\n{body}\n")
        for index, (line, label) in enumerate(lines.items()):
            ref = re.search(r"[`(](.*)[`)]", line)[1]
            labels.append(
                {"repo": repository, "path": "report/SKILL.md", "line": 4 + 2 * index, "ref": ref, "label": label}
            )
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))
    options = "--corpus corpus --labels labels.jsonl --output weights.py --examples examples.jsonl".split()
    script = Path(__file__).parent.parent / "tools/fit_signals.py"
    subprocess.run([sys.executable, script, *options], cwd=tmp_path, check=True)
    fitted = runpy.run_path(str(tmp_path / "weights.py"))["WEIGHTS"]
    assert fitted["path"]["created"] < fitted["path"]["optional"]  # only the first has examples
    examples = [json.loads(line) for line in (tmp_path / "examples.jsonl").read_text().splitlines()]
    likelihoods = {each["text"]: each["likelihood"] for each in examples}
    assert likelihoods["sales-maps"] > 0.5 > likelihoods["line-width"]
    assert {each["text"] for each in examples if each["source"] == "deleted"} == {"sales-charts"}
    assert (tmp_path / "corpus/one/sales-charts/SKILL.md").exists()
