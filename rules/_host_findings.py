"""Findings that say what one host does about a fault."""

from collections.abc import Iterable
from functools import wraps
from typing import Any

from skilllint.api import Context, Finding, Fix, Span
from skilllint.api.rule import RuleFunction
from skilllint.hosts.harms import Harm, Verdict
from skilllint.hosts.known import CLAUDE


def for_targets(check: RuleFunction) -> RuleFunction:
    """With `--target`, keep only the findings that concern one of those hosts.

    A manifest or a hook belongs to its host wherever it lies, so its location cannot rule a finding out.
    """

    @wraps(check)
    def filtered(subject: Any, context: Context) -> Iterable[Finding]:
        findings, targets = check(subject, context), context.project.settings.target
        return (each for each in findings if any(host in targets for host in each.hosts)) if targets else findings

    return filtered


def not_for_other_hosts(check: RuleFunction) -> RuleFunction:
    """Pass over the agents and commands that Claude Code does not load."""

    @wraps(check)
    def filtered(subject: Any, context: Context) -> Iterable[Finding]:
        return () if subject.place.other_host else check(subject, context)

    return filtered


def host_finding(
    path: str, span: Span | None, cause: str, harm: Harm, advice: str = "", fix: Fix | None = None, host: str = CLAUDE
) -> Finding:
    return Verdict.of({host: harm}).finding(path, span, cause, advice, fix)
