"""A review as text: the risks on one screen, or with everything else."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from skilllint.api import Fields, Text
from skilllint.model.paths import relative
from skilllint.model.view import Block
from skilllint.model.wording import count, series
from skilllint.vet.capabilities import TITLES, Fact
from skilllint.vet.review import Review
from skilllint.vet.risks import risk_from_finding
from skilllint.vet.risks.risk import Risk

RISKS_SHOWN = 6
FINDINGS_SHOWN = 3
_LIMITS = "This does not show that the files are harmless: read them before you install them."
_STARTED = {"hook": "hook", "server": "server", "load_command": "load-time command"}


def view_of(review: Review, is_an_update: bool, in_full: bool) -> Iterator[Block]:
    risks = review.risks if in_full else _one_of_each(review.risks)[:RISKS_SHOWN]
    for risk in risks:
        lines = [(f"{relative(each.path, review.top)}:{each.line}", each.text) for each in risk.evidence]
        yield Fields(f"{risk.level}[{risk.kind}] {risk.message}", lines)
    if in_full:
        yield from _inventory(review)
    elif others := [each for each in review.security_findings if not risk_from_finding(each)]:
        rows = [(f"{relative(each.path, review.top)}:{each.line}", each.message) for each in others[:FINDINGS_SHOWN]]
        yield Fields(f"{count(len(others), 'finding')} of the security rules", rows)
    yield Text(_verdict(review, is_an_update, len(review.risks) - len(risks)), "error" if review.fails else "")
    if not in_full:
        yield from map(Text, _rest(review, is_an_update))
    yield Text(_LIMITS, "dim")


def _one_of_each(risks: list[Risk]) -> list[Risk]:
    """Each sentence is shown once, and each kind has a turn before any has a second, so that none is crowded out."""
    first: dict[tuple[str, str], Risk] = {}
    for risk in risks:
        first.setdefault((risk.level, risk.message), risk)
    seen, turns = Counter[tuple[str, str]](), {}
    for risk in first.values():
        turns[risk] = risk.level != "high", seen[risk.level, risk.kind]
        seen[risk.level, risk.kind] += 1
    return sorted(turns, key=turns.__getitem__)


def _verdict(review: Review, is_an_update: bool, unshown: int) -> str:
    levels = Counter(risk.level for risk in review.risks)
    totals = series(count(number, f"{level} risk") for level, number in levels.items())
    if not totals:
        return "The update adds no risk that `vet` knows." if is_an_update else "`vet` found no risk that it knows."
    more = f" {unshown:,} of them {'is' if unshown == 1 else 'are'} not shown." if unshown else ""
    return f"The update adds {totals}.{more}" if is_an_update else f"`vet` found {totals}.{more}"


def _rest(review: Review, is_an_update: bool) -> Iterator[str]:
    kinds = Counter(fact.kind for fact in review.capabilities)
    if started := [count(kinds[kind], noun) for kind, noun in _STARTED.items() if kinds[kind]]:
        yield f"It {'adds' if is_an_update else 'has'} {series(started)}."
    faults = sum(each.severity != "info" for each in review.report.diagnostics) - len(review.security_findings)
    unread = f" Not read: {count(len(review.report.skipped), 'file')}." if review.report.skipped else ""
    yield f"Other lint: {count(faults, 'finding')}.{unread} --show-info lists everything."


def _inventory(review: Review) -> Iterator[Block]:
    for kind, title in TITLES.items():
        if found := [fact for fact in review.capabilities if fact.kind == kind]:
            listed = _by_name if kind in ("credential_file", "variable", "link") else _by_place
            yield Fields(title, listed(found, review.top))
    if review.silencers:
        yield Fields("These would silence `check`, and are ignored here", _by_place(review.silencers, review.top))


def _by_place(facts: list[Fact], top: str) -> list[tuple[str, str]]:
    return [(f"{relative(fact.path, top)}:{fact.line}", fact.detail) for fact in facts]


def _by_name(facts: list[Fact], top: str) -> list[tuple[str, str]]:
    """Make one row for each name, or for each site, at its first place."""
    groups = defaultdict(list)
    for place, detail in _by_place(facts, top):
        groups[detail.split("/")[2] if "://" in detail else detail].append(place)
    return [
        (first, f"{name} (and {count(len(others), 'more place')})" if others else name)
        for name, (first, *others) in groups.items()
    ]
