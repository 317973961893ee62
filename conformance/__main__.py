"""`ask` puts each case to the real host, and shows the verdicts that differ from the kept ones.
`compare` shows where skilllint disagrees with the kept verdicts."""

import argparse
import os
import re
import sys
from collections import Counter
from pathlib import Path

from conformance import verdicts
from conformance.asking import ask, installed_version
from conformance.cases import cases_of
from conformance.comparing import compare
from conformance.formats import Format, Host
from conformance.hosts import HOSTS
from conformance.sandbox import go_offline
from conformance.verdicts import Verdicts


def main() -> int:
    parser = argparse.ArgumentParser("python -m conformance", description=__doc__)
    parser.add_argument("action", choices=("ask", "compare"))
    parser.add_argument("only", nargs="?", default="", help="a pattern for HOST-FORMAT, such as codex or -hooks$")
    parser.add_argument("--hosts", type=Path, default=Path(), help="the npm prefix in which the hosts are installed")
    parser.add_argument("--fields", default="", help="ask only about the fields that match this pattern")
    parser.add_argument("--new", action="store_true", help="ask only about the cases that have no verdict yet")
    parser.add_argument("--write", action="store_true", help="keep the verdicts")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    every = ((host, format) for host in HOSTS for format in host.formats)
    chosen = [(host, format) for host, format in every if re.search(options.only, f"{host.name}-{format.name}")]
    if options.action == "compare":
        return _compare(chosen)
    go_offline()
    changed = sum(_ask(host, format, options) for host, format in chosen)
    print(f"{changed} verdicts changed.")
    return int(changed > 0 and not options.write)


def _ask(host: Host, format: Format, options: argparse.Namespace) -> int:
    """Return how many verdicts have changed."""
    kept, cases, prefix = verdicts.load(host, format), list(cases_of(format)), options.hosts.resolve()
    wanted = [case for case in cases if re.search(options.fields, case.field) and not (options.new and kept.of(case))]
    changed = {}
    for case, seen in ask(format, wanted, prefix, options.jobs):
        if (now := verdicts.verdict(format, case, seen)) != kept.of(case):
            changed[case] = now
            was = kept.of(case) or "new"
            print(f"{host.name}-{format.name}: {case.field}, {case.change}: {was} -> {now}. {seen.complaint[:200]}")
    if options.write:
        fields: dict[str, dict[str, str]] = {}
        for case in cases:
            if verdict := changed.get(case) or kept.of(case):
                fields.setdefault(case.field, {})[case.change] = verdict
        verdicts.save(host, format, Verdicts(installed_version(host, prefix), fields))
    return len(changed)


def _compare(chosen: list[tuple[Host, Format]]) -> int:
    cases, agreed, false_errors = Counter[str](), Counter[str](), Counter[str]()
    for host, format in chosen:
        for comparison in compare(host, format):
            cases[host.name] += 1
            agreed[host.name] += comparison.agrees
            false_errors[host.name] += comparison.is_a_false_error
            if not comparison.agrees:
                print(f"{host.name}-{format.name}: {comparison}")
    for name, count in cases.items():
        share = agreed[name] / count
        print(f"{name}: we agree on {agreed[name]} of {count} cases ({share:.1%}); {false_errors[name]} false errors")
    return int(agreed != cases)


sys.exit(main())
