"""What rules say (Finding) and what users read (Diagnostic, Report)."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from skilllint.model.operations import Operation
from skilllint.model.view import Block

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")


class Span(NamedTuple):
    """Offsets into a document's text, in code points. The end is exclusive."""

    start: int
    end: int


class Region(NamedTuple):
    """Lines and columns, counted from 1 in code points. The end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


class Edit(NamedTuple):
    """Put `text` in place of a span of the file at `path`."""

    path: str
    span: Span
    text: str


class Fix(NamedTuple):
    """A repair. A safe one has a single right answer and keeps the author's meaning."""

    title: str
    edits: tuple[Edit, ...] = ()
    safe: bool = False
    operations: tuple[Operation, ...] = ()


class Finding(NamedTuple):
    """What a rule yields. With no span it is about the whole file or folder."""

    path: str
    span: Span | None
    message: str
    suggestion: str | None = None
    fix: Fix | None = None
    hosts: tuple[str, ...] = ()
    severity: Severity | None = None  # when it differs from the rule's
    doubt: str = ""  # the name or path that may be missing, if the files cannot settle whether this is a fault
    doubt_title: str = ""  # what the summary lists it under, if it is not something missing
    guesses: tuple[Fix, ...] = ()  # an editor offers them to a person, and `--fix` never makes them


class Diagnostic(NamedTuple):
    """A finding with its rule and position. `path` is absolute, and `source` is its first line."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    rule: str
    severity: Severity
    message: str
    skill: str | None = None
    suggestion: str | None = None
    hosts: tuple[str, ...] = ()
    fix: Fix | None = None
    source: str | None = None
    excerpt: str | None = ""  # the flagged text, or None where that may be a secret
    doubt: str = ""
    doubt_title: str = ""
    guesses: tuple[Fix, ...] = ()

    @property
    def is_an_open_doubt(self) -> bool:
        """Under `strict`, a doubt is a warning like any other."""
        return bool(self.doubt) and self.severity == "info"

    @property
    def has_safe_fix(self) -> bool:
        return bool(self.fix and self.fix.safe)

    def order(self) -> tuple[str, int, int, str, str]:
        return self.path, self.line, self.column, self.rule, self.message


class Skipped(NamedTuple):
    path: str
    reason: str


class Report(NamedTuple):
    """The outcome of a lint run."""

    skills: int
    diagnostics: list[Diagnostic]
    skipped: list[Skipped]
    fixed: int = 0
    baselined: int = 0
    suppressed: int = 0  # by comments
    others: int = 0  # the subjects that are not skills
    show_info: bool = False  # whether text output lists infos, or only counts them
    rules: Mapping[str, Any] = {}  # the Rule behind each name
    withheld: Mapping[tuple[Any, ...], Fix] = {}  # the fixes that would write out of reach, by `Diagnostic.order`
    from_home: bool = False  # whether text output spells the paths outside this folder from `~`
    preface: Sequence[Block] = ()  # what text output shows before the findings
    closing: Sequence[str] = ()  # and after the summary
    risks: Sequence[Diagnostic] | None = None  # only `vet` has them, for the formats that show nothing but findings

    def total(self, severity: Severity) -> int:
        return sum(diagnostic.severity == severity for diagnostic in self.diagnostics)

    def reaches(self, severity: Severity) -> bool:
        """Whether any finding is that severe, or more."""
        return any(map(self.total, SEVERITIES[: SEVERITIES.index(severity) + 1]))

    @property
    def shown(self) -> list[Diagnostic]:
        return [*(self.risks or ()), *(each for each in self.diagnostics if each.severity != "info" or self.show_info)]
