from dataclasses import MISSING, dataclass
from typing import Any

from skilllint.api import Context, Diagnostic, Finding, Result, Subject, Workspace, option, rule
from skilllint.engine.report_data import report_data
from skilllint.hosts.known import TARGETS
from skilllint.model.findings import Severity
from skilllint.model.machine import Machine
from skilllint.model.paths import relative
from skilllint.vet.capabilities import Fact
from skilllint.vet.review import review
from skilllint.vet.risks.risk import Line, Risk
from skilllint.vet.view import view_of


@dataclass
class Params:
    """Examples:
    skilllint vet downloads/pdf                   a skill's or a plugin's folder
    skilllint vet pdf.skill --against skills/pdf  only what an update adds
    """

    path: str = option(MISSING, "A skill or a plugin: a folder, or a .zip or .skill archive.", positional=True)
    against: str | None = option(None, "Show only what is not in this older version too.", metavar="OLD")
    target: tuple[str, ...] = option((), "Judge for these hosts, not by location.", choices=TARGETS, commas=True)
    show_info: bool = option(False, "List every risk, capability and finding in text output.")


def run(params: Params, workspace: Workspace) -> Result:
    machine, with_inventory = workspace.machine, workspace.shows_data or params.show_info
    found = review(params.path, machine, params.target, with_inventory)
    if params.against:
        found = found.beyond(review(params.against, machine, params.target, with_inventory))
    data = {
        "risks": [_risk_data(each, machine) for each in found.risks],
        **report_data(found.report, machine),
        "capabilities": [_placed(fact, machine) for fact in found.capabilities],
        "disregarded": [_placed(fact, machine) for fact in found.silencers],
    }
    report = found.report._replace(
        show_info=params.show_info,
        risks=[_as_finding(each) for each in found.risks],
        rules={**found.report.rules, risk.name: risk},
    )
    view = list(view_of(found, is_an_update=bool(params.against), in_full=params.show_info))
    return Result(data, view, ok=not found.fails, report=report)


@rule("error", on=(), family="security")
def risk(subject: Subject, context: Context) -> list[Finding]:
    """`vet` found something that can be reached, and would do harm.

    SARIF and GitHub know only findings, so there a high risk is an error of this rule, and a medium one is a warning.
    """
    return []


def _as_finding(found: Risk) -> Diagnostic:
    severity: Severity = "error" if found.level == "high" else "warning"
    return Diagnostic(found.path, found.line, 1, found.line, 1, risk.name, severity, found.message)


def _risk_data(found: Risk, machine: Machine) -> dict[str, Any]:
    place = {"path": relative(found.path, machine.cwd), "line": found.line}
    evidence = [_placed(line, machine) for line in found.evidence]
    return {"level": found.level, "kind": found.kind, "message": found.message, **place, "evidence": evidence}


def _placed(item: Fact | Line, machine: Machine) -> dict[str, Any]:
    return item._asdict() | {"path": relative(item.path, machine.cwd)}
