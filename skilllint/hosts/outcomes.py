"""What each host does with each kind of fault."""

from collections.abc import Iterable

from skilllint.hosts.harms import DROP, Harm, Verdict
from skilllint.hosts.known import COPILOT, CURSOR, OBSERVED

OK = None
LOST = Harm("loads it without its settings")
CUT = Harm("cuts the description there", severity=None)
BODY = Harm("shows the first body line as its description", severity=None)
GARBLED = Harm("shows a garbled description", severity=None)
BLANK = Harm("shows it with no description", severity=None)
MISNAMED = Harm("lists it under another name", severity=None)
SWALLOWS = Harm("takes that key for more of the value", severity=None)
ENDS = Harm("ends the frontmatter there", severity=None)
KEEPS_ONE = Harm("keeps only one of them", severity=None)
FORBIDDEN = Harm("forbids it (documented, not observed)", severity=None)
FORBIDDEN_IN_EDITOR = Harm("loads it, but Copilot in VS Code does not (documented, not observed)", severity=None)

# What each of the OBSERVED hosts was seen to do with each kind of fault.
# fmt: off
OUTCOMES: dict[str, tuple[Harm | None, ...]] = {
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


def verdict(fault: str, hosts: Iterable[str]) -> Verdict:
    """Say which of `hosts` a kind of fault in a skill harms, and how."""
    harms = {host: harm for host, harm in zip(OBSERVED, OUTCOMES[fault], strict=True) if harm}
    harms |= {host: faults[fault] for host, faults in DOCUMENTED.items() if fault in faults}
    judged = set(hosts)
    return Verdict.of({host: harm for host, harm in harms.items() if host in judged})
