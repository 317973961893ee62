"""Colour and width on a terminal."""

import unicodedata

from skilllint.api import Style
from skilllint.model.wording import printable

_CODES = {
    "error": "1;31",
    "warning": "1;33",
    "info": "1;36",
    "good": "32",
    "bad": "31",
    "bold": "1",
    "dim": "2",
    "frame": "34",
}
_DIFF_TONES = {"+": "good", "-": "bad", "@": "frame"}


def paint(text: str, tone: str, style: Style) -> str:
    return f"\x1b[{_CODES[tone]}m{text}\x1b[0m" if style.colour and tone and text else text


def cells(text: str) -> int:
    """How many columns `text` fills."""
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def safe_line(text: str) -> str:
    """One line of users' text. A CI runner would take a leading `::` or any `##[` for a command."""
    line = printable(text.replace("\t", "    ")).replace("##[", "##\\[")
    return line.replace("::", "\\::", 1) if line.lstrip().startswith("::") else line


def diff_lines(diff: str, style: Style) -> list[str]:
    """Tabs and line ends are kept, so that `patch` can read the diff."""
    lines = []
    for line in diff.split("\n")[:-1]:
        text = line.removesuffix("\r")
        shown = "\t".join(map(safe_line, text.split("\t")))
        lines.append(paint(shown, _DIFF_TONES.get(line[:1], ""), style) + line[len(text) :])
    return lines
