"""Weighing signals. They are listed in `signals`, and what each weighs is in `weights`."""

from collections.abc import Callable, Sequence
from math import exp
from typing import Generic, NamedTuple, TypeVar

from skilllint.references.weights import WEIGHTS

DOUBTFUL = 0.4  # of the likelihood that makes a break
M = TypeVar("M")


class Signal(NamedTuple, Generic[M]):
    name: str
    reason: str
    holds: Callable[[M], object]


class Signals(NamedTuple, Generic[M]):
    """What decides one form of reference, in the order in which it is asked. `reason` is what the form itself says.

    `evidence` and `doubts` add up to the log-odds that the text means a file or a skill of the collection.
    Each of the `excuses` then scales that likelihood down, so no amount of evidence outweighs one.
    Any of the `look_alikes` or `last_checks` ends the matter; the latter cost more to ask.
    """

    form: str
    reason: str
    look_alikes: Sequence[Signal[M]]
    evidence: Sequence[Signal[M]]
    doubts: Sequence[Signal[M]]
    excuses: Sequence[Signal[M]]
    last_checks: Sequence[Signal[M]]


class Judgement(NamedTuple):
    """For a break, `reason` is the first of its evidence. Otherwise it is the last of what told against it."""

    hard: bool
    reason: str


def judge(mention: M, signals: Signals[M]) -> Judgement | None:
    """None for a look-alike. Nothing more is asked once the likelihood is too low, as it can then only fall."""
    if any(signal.holds(mention) for signal in signals.look_alikes):
        return None
    weights = WEIGHTS[signals.form]
    least = DOUBTFUL * weights["threshold"]
    evidence = [signal for signal in signals.evidence if signal.holds(mention)]
    odds, share = weights["prior"] + sum(weights[signal.name] for signal in evidence), 1.0
    against = "little shows that it is needed"
    for signal in (*signals.doubts, *signals.excuses):
        if _likelihood(odds, share) < least:
            return None
        if signal.holds(mention):
            against = signal.reason
            if signal in signals.doubts:
                odds += weights[signal.name]
            else:
                share *= weights[signal.name]
    likelihood = _likelihood(odds, share)
    if likelihood < least or any(signal.holds(mention) for signal in signals.last_checks):
        return None
    if likelihood < weights["threshold"]:
        return Judgement(False, against)
    return Judgement(True, next((signal.reason for signal in evidence if signal.reason), signals.reason))


def _likelihood(odds: float, share: float) -> float:
    return share / (1 + exp(-odds))
