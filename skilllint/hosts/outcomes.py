"""What each host does with each kind of fault."""

from collections.abc import Iterable
from typing import NamedTuple

from skilllint.hosts.known import COPILOT, CURSOR, OBSERVED, titles
from skilllint.model.findings import Finding, Fix, Span


class Outcome(NamedTuple):
    """What a host does with a fault. If `fatal`, the skill or its settings are lost."""

    effect: str
    fatal: bool = False


OK = None
DROP = Outcome("drops this skill", fatal=True)
LOST = Outcome("loads it without its settings", fatal=True)
CUT = Outcome("cuts the description there")
BODY = Outcome("shows the first body line as its description")
GARBLED = Outcome("shows a garbled description")
BLANK = Outcome("shows it with no description")
MISNAMED = Outcome("lists it under another name")
SWALLOWS = Outcome("takes that key for more of the value")
ENDS = Outcome("ends the frontmatter there")
KEEPS_ONE = Outcome("keeps only one of them")
FORBIDDEN = Outcome("forbids it (documented, not observed)")
FORBIDDEN_IN_EDITOR = Outcome("loads it, but Copilot in VS Code does not (documented, not observed)")

# What each of the OBSERVED hosts was seen to do with each kind of fault.
# fmt: off
OUTCOMES: dict[str, tuple[Outcome | None, ...]] = {
    #                          Claude     Codex      Gemini     OpenCode   Copilot
    "no_entry_file":          (DROP,      DROP,      DROP,      DROP,      DROP),
    "linked_entry_file":      (OK,        DROP,      OK,        OK,        OK),
    "byte_order_mark":        (OK,        DROP,      OK,        OK,        OK),
    "utf16":                  (LOST,      DROP,      OK,        DROP,      DROP),
    "not_utf8_frontmatter":   (GARBLED,   DROP,      GARBLED,   GARBLED,   GARBLED),
    "not_utf8_body":          (OK,        DROP,      OK,        OK,        OK),

    "bare_file":              (LOST,      DROP,      DROP,      DROP,      DROP),
    "no_frontmatter":         (LOST,      DROP,      DROP,      DROP,      DROP),
    "indented_opener":        (LOST,      OK,        DROP,      DROP,      DROP),
    "long_closer":            (OK,        DROP,      DROP,      OK,        DROP),
    "glued_closer":           (OK,        DROP,      DROP,      DROP,      DROP),

    "invalid_yaml":           (LOST,      DROP,      OK,        DROP,      DROP),
    "colon":                  (OK,        OK,        OK,        OK,        DROP),
    "colon_wrapped":          (LOST,      DROP,      OK,        OK,        DROP),
    "colon_and_hash":         (OK,        CUT,       OK,        OK,        DROP),
    "glued_key":              (SWALLOWS,  SWALLOWS,  SWALLOWS,  SWALLOWS,  SWALLOWS),
    "nested_value":           (LOST,      OK,        OK,        DROP,      DROP),
    "value_opener":           (OK,        OK,        OK,        DROP,      DROP),
    "value_indicator":        (OK,        DROP,      OK,        DROP,      DROP),
    "tab_indent":             (OK,        DROP,      OK,        OK,        DROP),
    "control_character":      (OK,        DROP,      GARBLED,   DROP,      DROP),
    "unindented_quote":       (LOST,      OK,        OK,        OK,        OK),
    "repeated_description":   (OK,        DROP,      OK,        DROP,      DROP),
    "repeated_key":           (OK,        OK,        OK,        DROP,      DROP),
    "beyond_libyaml":         (OK,        DROP,      OK,        OK,        DROP),
    "strict_value":           (OK,        OK,        OK,        OK,        DROP),
    "metadata_not_mapping":   (OK,        DROP,      OK,        OK,        OK),

    "no_name":                (OK,        OK,        DROP,      DROP,      OK),
    "empty_name":             (OK,        OK,        MISNAMED,  MISNAMED,  DROP),
    "null_name":              (OK,        OK,        MISNAMED,  DROP,      DROP),
    "collection_name":        (MISNAMED,  DROP,      MISNAMED,  DROP,      DROP),
    "long_name":              (OK,        DROP,      OK,        OK,        DROP),
    "odd_name":               (OK,        OK,        OK,        OK,        OK),
    "name_mismatch":          (OK,        OK,        OK,        OK,        OK),
    "colon_in_name":          (OK,        OK,        MISNAMED,  OK,        OK),
    "not_a_string":           (OK,        OK,        OK,        DROP,      DROP),

    "no_description":         (BODY,      DROP,      DROP,      DROP,      BODY),
    "empty_description":      (BODY,      DROP,      BLANK,     BLANK,     BLANK),
    "null_description":       (BODY,      DROP,      BLANK,     DROP,      DROP),
    "comment_description":    (BODY,      DROP,      OK,        DROP,      DROP),
    "bracketed_description":  (BODY,      OK,        OK,        DROP,      DROP),
    "collection_description": (BODY,      DROP,      GARBLED,   DROP,      DROP),
    "anchor_in_description":  (GARBLED,   GARBLED,   GARBLED,   GARBLED,   GARBLED),
    "tag_in_description":     (GARBLED,   GARBLED,   OK,        DROP,      GARBLED),
    "comment_in_description": (CUT,       CUT,       CUT,       CUT,       CUT),
    "dashes":                 (ENDS,      OK,        OK,        OK,        OK),
    "dashes_line":            (ENDS,      ENDS,      OK,        OK,        OK),

    "reserved_folder":        (DROP,      OK,        OK,        OK,        OK),
    "nested":                 (DROP,      OK,        DROP,      OK,        OK),
    "nested_deeply":          (DROP,      DROP,      DROP,      OK,        OK),
    "dot_folder":             (OK,        DROP,      DROP,      DROP,      DROP),
    "below_dot_folder":       (DROP,      DROP,      DROP,      DROP,      DROP),
    "duplicate_name":         (OK,        OK,        KEEPS_ONE, KEEPS_ONE, KEEPS_ONE),
}
# fmt: on

# What cannot be run offline is judged by its documentation, which never makes an error.
_CURSOR_FORBIDS = """no_entry_file bare_file no_frontmatter no_name empty_name null_name collection_name odd_name
    name_mismatch colon_in_name no_description empty_description null_description comment_description"""
DOCUMENTED = {
    COPILOT: dict.fromkeys(("odd_name", "name_mismatch", "colon_in_name"), FORBIDDEN_IN_EDITOR),
    CURSOR: dict.fromkeys(_CURSOR_FORBIDS.split(), FORBIDDEN),
}


class Verdict(NamedTuple):
    """The hosts that a fault harms, and a sentence that says how. False if it harms none."""

    hosts: tuple[str, ...]
    sentence: str
    fatal: bool

    def __bool__(self) -> bool:
        return bool(self.hosts)

    def finding(self, path: str, span: Span | None, cause: str, suggestion: str, fix: Fix | None = None) -> Finding:
        """A finding that tells the cause and then the harm. It is an error if a host drops the skill."""
        message = f"{cause}. {self.sentence}".strip()
        return Finding(path, span, message, suggestion, fix, self.hosts, "error" if self.fatal else None)


def verdict(fault: str, hosts: Iterable[str]) -> Verdict:
    outcomes = {host: outcome for host, outcome in zip(OBSERVED, OUTCOMES[fault], strict=True) if outcome}
    outcomes |= {host: faults[fault] for host, faults in DOCUMENTED.items() if fault in faults}
    harmed = tuple(host for host in outcomes if host in hosts)
    clauses = []
    for outcome in sorted({outcomes[host]: None for host in harmed}, key=lambda outcome: outcome != DROP):
        group = [host for host in harmed if outcomes[host] == outcome]
        verb, _, rest = outcome.effect.partition(" ")
        clauses.append(f"{titles(group)} {verb if len(group) == 1 else verb[:-1]} {rest}")
    return Verdict(harmed, "; ".join(clauses) + "." if clauses else "", any(outcomes[host].fatal for host in harmed))
