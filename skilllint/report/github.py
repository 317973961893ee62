"""Diagnostics as workflow commands, which GitHub Actions shows as annotations."""

from collections import Counter
from collections.abc import Iterator

from skilllint.api import Diagnostic, Result, Style
from skilllint.model.wording import printable
from skilllint.report.findings import render
from skilllint.report.sarif import RepositoryPaths

ANNOTATIONS_SHOWN = 10  # of each level, for each step
_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}


def as_github(result: Result, style: Style) -> str:
    paths = RepositoryPaths(style.machine)
    written: Counter[str] = Counter()

    def annotation(diagnostic: Diagnostic, style: Style) -> Iterator[str]:
        path, shown = paths.place(diagnostic)
        properties = {"title": f"skilllint ({shown.rule})", "file": path, "line": shown.line, "endLine": shown.end_line}
        if shown.line == shown.end_line:
            properties |= {"col": shown.column, "endColumn": shown.end_column}
        listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
        message = "\n".join(filter(None, (shown.message, shown.suggestion)))
        written[shown.severity] += 1
        if written[shown.severity] > ANNOTATIONS_SHOWN:  # it reaches only the log, which prints no properties
            message = f"{path}:{shown.line}:{shown.column}: [{shown.rule}] {message}"
        yield f"::{_LEVELS[shown.severity]} {listed}::{_data(message)}"

    text = render(result, style._replace(colour=False), annotation)
    if unshown := sum(max(total - ANNOTATIONS_SHOWN, 0) for total in written.values()):
        limit = f"GitHub annotates {ANNOTATIONS_SHOWN} findings of each level"
        text += f"::notice title=skilllint::{limit}. The log of this step has {unshown:,} more.\n"
    return text


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
