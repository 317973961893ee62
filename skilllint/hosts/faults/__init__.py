"""Why frontmatter does not parse: the kind of fault, its cause in plain words, and its repair.

What each host does with each kind is recorded in `hosts.outcomes`.
"""

import re

from skilllint.hosts.faults.delimiters import closer_fault, flattened_fault, opener_fault
from skilllint.hosts.faults.entries import missing_spaces, wide_colons, yaml_faults
from skilllint.hosts.faults.fault import Fault, FaultKind, has_setting_below
from skilllint.hosts.faults.tolerated import tolerated_faults
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.outcomes import verdict
from skilllint.parse.document import line_at
from skilllint.parse.frontmatter import OPENER, Frontmatter, bounds, parse_block, parse_frontmatter
from skilllint.parse.yaml_tree import YamlError

__all__ = ["Fault", "FaultKind", "as_claude_parses", "frontmatter_faults", "has_setting_below", "tolerated_faults"]


def frontmatter_faults(text: str) -> list[Fault]:
    """The faults of a text whose frontmatter did not parse into a mapping."""
    found = bounds(text)
    head = text[: found[0].end] if found else re.split(r"\n\r?\n", text, maxsplit=1)[0]
    if marker := re.search(r"(?m)^\ufeff?(?:<{7}|>{7})(?: |\r?$)", head):
        kind = FaultKind.INVALID_YAML if found else FaultKind.NO_FRONTMATTER
        cause = "The frontmatter holds merge conflict markers"
        return [Fault(kind, line_at(text, marker.start()), cause, "Keep one side, and remove the markers.")]
    is_heading = found and text[found[0].start : found[0].end].lstrip().startswith("#")
    if (not found or is_heading) and (flattened := flattened_fault(text)):
        return [flattened]
    if not found:
        return [closer_fault(text) if OPENER.match(text) else opener_fault(text)]
    span = found[0]
    try:
        root = parse_block(text, span)
    except YamlError as error:
        return wide_colons(text, span, FaultKind.INVALID_YAML) or yaml_faults(text, span, error)
    if root.kind == "null":
        advice = "Add `name` and `description`."
        return [Fault(FaultKind.NO_FRONTMATTER, line_at(text, 0), "The frontmatter is empty", advice)]
    cause = "The frontmatter is not a set of `key: value` lines"
    fault = Fault(FaultKind.NO_FRONTMATTER, line_at(text, span.start), cause, "Start each line with a key and `: `.")
    return wide_colons(text, span, fault.kind) or missing_spaces(text, span, fault.kind) or [fault]


def as_claude_parses(text: str) -> Frontmatter | None:
    """Parse invalid frontmatter if Claude Code puts up with all its faults. Each faulty value then reads as `xxx`."""
    for fault in frontmatter_faults(text):
        if verdict(fault.kind, (CLAUDE,)):
            return None
        text = text[: fault.span.start] + "x" * (fault.span.end - fault.span.start) + text[fault.span.end :]
    return parse_frontmatter(text)
