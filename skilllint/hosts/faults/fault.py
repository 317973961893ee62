"""One reason why frontmatter does not parse."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from skilllint.hosts.keys import AGENT_KEYS, FLAG_DEFAULTS, FREE_TEXT_KEYS, LIST_KEYS, SKILL_KEYS
from skilllint.model.findings import Edit, Fix, Span

# The keys that skills often have. One of them in the middle of a line is the sign of a lost line break.
_COMMON_KEYS = (*FREE_TEXT_KEYS, *LIST_KEYS, *FLAG_DEFAULTS, "metadata", "model", "version", "author", "tags")
COMMON_KEY = rf"(?:{'|'.join(_COMMON_KEYS)}):(?!\S)"
# A key that a host may read. No repair may turn one into text: the error would go, and the setting stay lost.
SETTING_KEY = rf"(?:{'|'.join(dict.fromkeys((*_COMMON_KEYS, *SKILL_KEYS, *AGENT_KEYS)))}):(?!\S)"


def has_setting_below(text: str, offset: int) -> bool:
    """Whether a line from `offset` on, and above any code sample, starts with a key that a host may read."""
    found = re.compile(rf"(?m)^(?:({SETTING_KEY})|[ \t]*(?:```|~~~))").search(text, offset)
    return bool(found and found[1])


def holds_a_setting(value: str) -> bool:
    """Whether a further line or sentence of the value starts with a key that a host may read."""
    return re.search(rf"(?:\n[ \t]*|[.!?][ \t]+){SETTING_KEY}", value) is not None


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
    """A fault in frontmatter. `repair` holds replacements for spans. A `sure` repair is the only sensible one."""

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
