"""Every signal of the reference rules has a weight, and is pinned by a case in `cases/`."""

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
