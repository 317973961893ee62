"""What a fault costs on one host, and the verdict that sums this up for several."""

from collections.abc import Mapping
from typing import NamedTuple

from skilllint.hosts.known import titles
from skilllint.model.findings import SEVERITIES, Finding, Fix, Severity, Span


class Harm(NamedTuple):
    """What a host does about a fault. `effect` is a sentence without its subject, such as "drops this skill".

    With no `severity`, the rule that reports the fault decides how severe it is.
    """

    effect: str
    severity: Severity | None = "error"


DROP = Harm("drops this skill")  # nothing is worse, so a verdict tells of it first


class Verdict(NamedTuple):
    """The hosts that a fault harms, a sentence that says how, and the worst severity. It is false if it harms none."""

    hosts: tuple[str, ...]
    sentence: str
    severity: Severity | None

    @classmethod
    def of(cls, harms: Mapping[str, Harm]) -> "Verdict":
        """Sum up the harm on each host. Hosts that do the same thing share a clause."""
        hosts_by_harm: dict[Harm, list[str]] = {}
        for host, harm in harms.items():
            hosts_by_harm.setdefault(harm, []).append(host)
        drop_first = sorted(hosts_by_harm, key=lambda harm: harm != DROP)
        clauses = [_clause(hosts_by_harm[harm], harm) for harm in drop_first]
        severities = {harm.severity for harm in harms.values()}
        worst = next((severity for severity in SEVERITIES if severity in severities), None)
        return cls(tuple(harms), "; ".join(clauses) + "." if clauses else "", worst)

    def __bool__(self) -> bool:
        return bool(self.hosts)

    @property
    def fatal(self) -> bool:
        """Whether some host loses the skill or its settings."""
        return self.severity == "error"

    def finding(self, path: str, span: Span | None, cause: str, suggestion: str, fix: Fix | None = None) -> Finding:
        """Make a finding whose message tells the cause and then the harm."""
        message = f"{cause}. {self.sentence}".strip()
        return Finding(path, span, message, suggestion or None, fix, self.hosts, self.severity)


def _clause(hosts: list[str], harm: Harm) -> str:
    verb, _, rest = harm.effect.partition(" ")
    if len(hosts) > 1:
        verb = verb.removesuffix("s")
    return f"{titles(hosts)} {verb} {rest}"
