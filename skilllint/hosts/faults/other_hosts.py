"""How Gemini CLI and OpenCode read the frontmatter of agents and commands."""

import re
from contextlib import suppress

from skilllint.hosts.faults import Fault, FaultKind, frontmatter_faults, tolerated_faults
from skilllint.hosts.known import OPENCODE
from skilllint.hosts.outcomes import verdict
from skilllint.parse.frontmatter import Frontmatter, bounds, parse_block, parse_frontmatter
from skilllint.parse.yaml_tree import YamlError

_REPEATS = (FaultKind.REPEATED_KEY, FaultKind.REPEATED_DESCRIPTION)
_COLONS = (FaultKind.COLON, FaultKind.COLON_WRAPPED, FaultKind.COLON_AND_HASH)
# When the YAML is invalid, OpenCode tries again with these values taken as text. The key has no hyphen.
_RETRIED_VALUE = r"""(?m)^([A-Za-z_]\w*+[ \t]*+:)(?![ \t]*["'])(?=.*:)(.*(?:\n(?:\r?\n)*+  .*)*)"""


def as_host_parses(text: str, host: str) -> Frontmatter:
    """Parse the frontmatter as the host does. Each value that OpenCode takes as text then reads as `xxx`."""
    fields = parse_frontmatter(text)
    if not fields.parsed and host == OPENCODE:
        fields = parse_frontmatter(re.sub(_RETRIED_VALUE, lambda line: line[1] + " ".ljust(len(line[2]), "x"), text))
    return Frontmatter(False, fields.span, fields.source) if _repeated_key(text, fields) else fields


def harmful_fault(text: str, host: str) -> Fault | None:
    """Say why the host could not parse the frontmatter, unless that does no harm."""
    fields = parse_frontmatter(text)
    if fields.parsed:
        return _repeated_key(text, fields)
    faults = frontmatter_faults(text)
    if host != OPENCODE:
        return None if _is_a_list(text) else faults[0]  # Gemini CLI takes a list for several remote agents
    if faults[0].kind is FaultKind.BARE_FILE or re.match(r"---\s++(#.*+\s++)*+---", text):
        return None  # it has no settings to lose
    harmful = [fault for fault in faults if verdict(fault.kind, (host,))]
    return next(iter(harmful or [fault for fault in reversed(faults) if fault.kind in _COLONS]), None)


def _repeated_key(text: str, fields: Frontmatter) -> Fault | None:
    return next((fault for fault in tolerated_faults(text, fields) if fault.kind in _REPEATS), None)


def _is_a_list(text: str) -> bool:
    with suppress(YamlError):
        return (found := bounds(text)) is not None and parse_block(text, found[0]).kind == "list"
    return False
