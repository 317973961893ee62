"""Comparing skilllint's findings with the hosts' kept verdicts. No host is needed."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import skilllint
from conformance import verdicts
from conformance.cases import Case, cases_of, unchanged, write_case
from conformance.formats import Format, Host
from skilllint.api import Diagnostic, UsageError


class Comparison(NamedTuple):
    case: Case
    verdict: str
    findings: list[Diagnostic]  # the warnings and errors

    @property
    def agrees(self) -> bool:
        return bool(self.findings) == (self.verdict != verdicts.ACCEPTS)

    @property
    def is_a_false_error(self) -> bool:
        return not self.agrees and any(finding.severity == "error" for finding in self.findings)

    def __str__(self) -> str:
        ours = f"{self.findings[0].severity}: {self.findings[0].message}" if self.findings else "nothing"
        return f"{self.case.field}, {self.case.change}: the host {self.verdict}, and we report {ours}"


def compare(host: Host, format: Format) -> Iterator[Comparison]:
    kept = verdicts.load(host, format)
    yield Comparison(unchanged(format), verdicts.ACCEPTS, _findings(host, format, unchanged(format)))
    for case in cases_of(format):
        if not (verdict := kept.of(case)):
            raise LookupError(f"{host.name} has not been asked about `{case.field}` in `{format.name}`.")
        yield Comparison(case, verdict, _findings(host, format, case))


def _findings(host: Host, format: Format, case: Case) -> list[Diagnostic]:
    with tempfile.TemporaryDirectory() as top:
        try:
            found = skilllint.lint(write_case(format, case, Path(top, "c0000")), target=[host.name])
        except UsageError:  # nothing in the folder was recognised
            return []
    return [each for each in found if each.severity != "info"]
