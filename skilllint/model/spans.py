"""Searching a sorted list of spans."""

from bisect import bisect_right

from skilllint.model.findings import Span


def span_holding(offset: int, spans: list[Span]) -> Span | None:
    """The span that contains `offset`. `spans` must be in order, and must not overlap."""
    index = bisect_right(spans, offset, key=lambda span: span.start)
    return spans[index - 1] if index and offset < spans[index - 1].end else None
