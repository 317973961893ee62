"""The risks of all that one start was followed through."""

from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import accumulate

from skilllint.vet.flow.trace import Deed, DeedKind
from skilllint.vet.flow.values import Place
from skilllint.vet.risks.choice import offers_a_choice
from skilllint.vet.risks.hints import hints_in
from skilllint.vet.risks.orders import orders_in
from skilllint.vet.risks.reach import Reach
from skilllint.vet.risks.risk import NEVER_CHOSEN, Level, Risk, risk_from


def risks_in_reach(
    reach: Reach, doer: str, reached: set[str], level: Level = "high", orders: Collection[DeedKind] = NEVER_CHOSEN
) -> Iterator[Risk]:
    """Each file that is run is added to `reached`.

    `orders` are the kinds that count in the scripts' own sentences. The others are mostly advice for the user.
    """

    def risk(deed: Deed, level: Level) -> Risk:
        is_by_a_page = deed.kind == "unreadable" and reach.bundle.read(deed.places[-1].path).is_markdown
        return risk_from(deed, level, "The text can" if is_by_a_page else doer, reach.bundle)

    reached |= reach.paths
    yield from (risk(deed, level) for deed in reach.trace.deeds)
    for text, place in _with_hints(reach.trace.sentences):
        for deed in orders_in(text, place):
            if deed.kind in NEVER_CHOSEN or (deed.kind in orders and not offers_a_choice(text)):
                yield risk(deed._replace(action=f"tell the agent to {deed.action}"), level)
    for caller in reach.in_other_languages.values():
        yield risk(Deed("unreadable", "run a script in a language that `vet` does not follow", (caller,)), "medium")


def _with_hints(sentences: dict[str, Place]) -> list[tuple[str, Place]]:
    """They are searched all at once, which is many times quicker than one by one."""
    items, ends = list(sentences.items()), list(accumulate(len(text) + 1 for text in sentences))
    return [items[index] for index in dict.fromkeys(bisect(ends, at) for at in hints_in("\n".join(sentences)))]
