"""A result's view: `rich` has colour and rules, `table` aligns columns, and `plain` separates them by tabs."""

from collections.abc import Iterator, Sequence

from skilllint.api import Result, Style
from skilllint.model.view import Bar, Block, Diff, Fields, Heading, Table, Text
from skilllint.report.terminal import cells, diff_lines, paint, safe_line

BAR_WIDTH = 30


def as_rich(result: Result, style: Style) -> str:
    return _render(result, style, "rich")


def as_table(result: Result, style: Style) -> str:
    return _render(result, style._replace(colour=False), "table")


def as_plain(result: Result, style: Style) -> str:
    return _render(result, style._replace(colour=False), "plain")


def _render(result: Result, style: Style, look: str) -> str:
    return "".join(f"{line}\n" for line in view_lines(result.view, style, look))


def view_lines(view: Sequence[Block], style: Style, look: str) -> Iterator[str]:
    previous: Block | None = None
    for block in view:
        if previous and not (isinstance(block, Text | Bar) and isinstance(previous, Text | Bar | Heading)):
            yield ""
        yield from block_lines(block, style, look)
        previous = block


def block_lines(block: Block, style: Style, look: str) -> Iterator[str]:
    match block:
        case Heading():
            yield paint(safe_line(block.text), "bold", style)
        case Text():
            yield from (paint(safe_line(line.rstrip("\r")), block.tone, style) for line in block.text.split("\n"))
        case Diff():
            yield from diff_lines(block.text, style)
        case Bar():
            filled = min(BAR_WIDTH, round(BAR_WIDTH * block.used / block.limit))
            full, empty = ("█", "░") if look == "rich" else ("#", ".")
            tone = "bad" if block.used > block.limit else "good"
            bar = paint(full * filled, tone, style) + empty * (BAR_WIDTH - filled)
            share = f"{block.used:,} of {block.limit:,} characters ({block.used / block.limit:.0%})"
            yield f"{safe_line(block.label):<12} {bar} {share}"
        case Fields():
            yield paint(safe_line(block.title), "bold", style)
            rows = [(safe_line(label), _cell(value)) for label, value in block.pairs]
            yield from (line if look == "plain" else f"  {line}" for line in _aligned(rows, look, None))
        case Table():
            if block.title:
                yield paint(safe_line(block.title), "bold", style)
            header, *body = _aligned([[*map(_cell, row)] for row in (block.columns, *block.rows)], look, style.width)
            yield paint(header, "bold", style)
            if look == "rich":
                yield paint("─" * max(map(cells, (header, *body))), "dim", style)
            yield from body


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    if isinstance(value, int):
        return f"{value:,}"
    return "-" if value is None else safe_line(" ".join(str(value).split()))


def _aligned(rows: Sequence[Sequence[str]], look: str, width: int | None) -> Iterator[str]:
    """Columns padded to one width. The last is cut to fit, where a width is given."""
    if look == "plain":
        yield from map("\t".join, rows)
        return
    widths = [max(map(cells, column)) + 2 for column in zip(*rows, strict=True)][:-1]
    room = max((width or 0) - sum(widths), 40)
    for row in rows:
        last = row[-1]
        if width and cells(last) > room:
            last = last[: room - 1]
            while cells(last) >= room:
                last = last[:-1]
            last += "…"
        padded = (cell + " " * (size - cells(cell)) for cell, size in zip(row[:-1], widths, strict=True))
        yield "".join([*padded, last]).rstrip()
