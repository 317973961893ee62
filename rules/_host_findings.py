"""Findings that say what one host does about a fault."""

from collections.abc import Iterable, Iterator
from functools import wraps
from typing import Any, NamedTuple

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


class HostFault(NamedTuple):
    """What one host does about a fault in a file that other hosts may read too."""

    path: str
    span: Span | None
    cause: str
    harm: Harm
    advice: str = ""
    fix: Fix | None = None
    host: str = CLAUDE


def joined(faults: Iterable[HostFault], context: Context) -> Iterator[Finding]:
    """Make one finding of a fault that harms several hosts. Only those of `--target` count for its severity."""
    targets = context.project.settings.target
    alike: dict[tuple[str, Span | None, str], list[HostFault]] = {}
    for fault in faults:
        if not targets or fault.host in targets:
            alike.setdefault((fault.path, fault.span, fault.cause), []).append(fault)
    for (path, span, cause), same in alike.items():
        verdict = Verdict.of({fault.host: fault.harm for fault in same})
        yield verdict.finding(path, span, cause, same[0].advice, same[0].fix)


def host_finding(
    path: str, span: Span | None, cause: str, harm: Harm, advice: str = "", fix: Fix | None = None, host: str = CLAUDE
) -> Finding:
    return Verdict.of({host: harm}).finding(path, span, cause, advice, fix)
