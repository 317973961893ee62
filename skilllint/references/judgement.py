"""Weighing signals. The signals themselves are listed in `signals`."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

HARD, DOUBTFUL, CAP, VETO = 4, 2, 0, -100
M = TypeVar("M")


class Signal(NamedTuple, Generic[M]):
    weight: int
    reason: str
    holds: Callable[[M], object]


class Judgement(NamedTuple):
    """For a break, `reason` is the strongest evidence. Otherwise it is the strongest doubt."""

    hard: bool
    reason: str


def judge(mention: M, signals: Sequence[Signal[M]]) -> Judgement | None:
    """None for a look-alike. Evidence is listed before doubts, so a weak mention is dropped early."""
    score = 0
    holding: list[Signal[M]] = []
    for signal in signals:
        if holding and score < DOUBTFUL and signal.weight < 0:
            return None
        if signal.holds(mention):
            if signal.weight == VETO:
                return None
            holding.append(signal)
            score += signal.weight
    if score >= HARD and all(signal.weight != CAP for signal in holding):
        return Judgement(True, max(reversed(holding), key=lambda signal: signal.weight).reason)
    if score < DOUBTFUL:
        return None
    doubt = min(holding, key=lambda signal: signal.weight)
    return Judgement(False, doubt.reason if doubt.weight <= CAP else "nothing tells the agent to use it")
