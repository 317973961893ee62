"""Rule cases are data. `cases/RULE.yaml` has named cases under `breaks`, `doubts`, `quiet` and `passes`
(which is either of the last two).

A name that ends in ` @HOST` is run for that target. The snapshot beside the file is what a user sees.
"""

import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from conftest import ON_WINDOWS

from skilllint.engine.registry import Registry
from skilllint.hosts.faults import FaultKind
from skilllint.hosts.outcomes import OUTCOMES
from skilllint.testing import check, check_example

RULES = Registry().rules
CASES = {
    path.stem: yaml.safe_load(path.read_bytes()) for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
}
# These need a registry, a commit or a faulty plugin, and have tests of their own.
WITHOUT_EXAMPLE = {
    "unknown_filter_tool",
    "stale_version",
    *(name for name, rule in RULES.items() if not rule.on or "move" in rule.scopes),
}


def run(rule, name, files):
    return check(RULES[rule], files, target=name.split(" @")[1:])


@pytest.mark.parametrize("rule", sorted(RULES.keys() - WITHOUT_EXAMPLE))
def test_the_example_in_the_docstring(rule):
    check_example(RULES[rule])


@pytest.mark.parametrize(
    ("rule", "kind", "name"),
    [(rule, kind, name) for rule in CASES for kind in CASES[rule] for name in CASES[rule][kind]],
)
def test_case(rule, kind, name):
    outcome = run(rule, name, CASES[rule][kind][name])
    severities = {diagnostic.severity for diagnostic in outcome.diagnostics}
    verdict = "breaks" if severities - {"info"} else "doubts" if severities else "quiet"
    assert verdict in (("doubts", "quiet") if kind == "passes" else (kind,)), outcome.output


@pytest.mark.parametrize("rule", CASES)
def test_what_the_user_sees(rule, file_regression):
    cases = {**CASES[rule].get("breaks", {}), **CASES[rule].get("doubts", {})}
    assert cases, f"{rule}.yaml needs a case under `breaks` or `doubts`, or its snapshot would be empty."
    snapshot = Path(__file__).with_name("cases") / f"{rule}.txt"
    if ON_WINDOWS:
        compare_what_windows_can_show(rule, cases, snapshot)
        return
    text = "\n".join(f"#### {name}\n{run(rule, name, files).output}" for name, files in cases.items())
    file_regression.check(text, fullpath=snapshot, encoding="utf-8")


def compare_what_windows_can_show(rule, cases, snapshot):
    """A case that cannot be laid out there is left out, and a fix that needs a link or a mode is not offered."""
    sections = re.split(r"(?m)^#### (.*)\n", snapshot.read_text() + "\n")
    expected = dict(zip(sections[1::2], sections[2::2], strict=True))
    for name, files in cases.items():
        with suppress(pytest.skip.Exception):
            seen = run(rule, name, files).output + "\n"
            if re.search(r"(?m)^(chmod|link|unlink) ", expected[name]):
                assert headlines(seen) == headlines(expected[name]), name
            else:
                assert seen == expected[name], name


def headlines(output):
    return re.findall(r"(?m)^(\w+\[\w+\]) (?:\[\*\] )?(.*\n.*)", output)


def test_every_kind_of_fault_has_a_verdict():
    assert set(FaultKind) <= OUTCOMES.keys()


def test_every_snapshot_has_its_cases():
    assert {path.stem for path in Path(__file__).with_name("cases").glob("*.txt")} == CASES.keys()
