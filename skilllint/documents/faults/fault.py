"""One reason why frontmatter does not parse."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from skilllint.model.findings import Edit, Fix, Span

TEXT_KEYS = ("name", "description", "when_to_use", "argument-hint", "compatibility", "license")
LIST_KEYS = ("allowed-tools", "disallowed-tools", "paths", "arguments")
# A key that skills often have, with its colon. Within a line it is the sign of a lost line break.
_OTHER_KEYS = ("metadata", "version", "author", "tags", "model", "user-invocable", "disable-model-invocation")
COMMON_KEY = rf"(?:{'|'.join(map(re.escape, TEXT_KEYS + LIST_KEYS + _OTHER_KEYS))}):(?!\S)"


class FaultKind(StrEnum):
    """Each has a row in the table of what hosts do."""

    BARE_FILE = auto()
    NO_FRONTMATTER = auto()
    INDENTED_OPENER = auto()
    LONG_CLOSER = auto()
    GLUED_CLOSER = auto()
    INVALID_YAML = auto()
    COLON = auto()
    COLON_WRAPPED = auto()
    COLON_AND_HASH = auto()
    GLUED_KEY = auto()
    NESTED_VALUE = auto()
    VALUE_OPENER = auto()
    VALUE_INDICATOR = auto()
    TAB_INDENT = auto()
    CONTROL_CHARACTER = auto()
    UNINDENTED_QUOTE = auto()
    REPEATED_DESCRIPTION = auto()
    REPEATED_KEY = auto()
    BEYOND_LIBYAML = auto()


class Fault(NamedTuple):
    """`repair` holds replacements for spans. A `sure` repair is the only sensible one."""

    kind: FaultKind
    span: Span
    cause: str
    advice: str
    repair: tuple[tuple[Span, str], ...] = ()
    sure: bool = False
    title: str = ""  # of the repair, where the advice does not describe it

    def fix(self, path: str) -> Fix | None:
        edits = tuple(Edit(path, span, text) for span, text in self.repair)
        return Fix(self.title or self.advice.rstrip("."), edits, self.sure) if edits else None
