"""What the hosts do with each kind of fault in a skill, for a plugin's rules."""

from skilllint.hosts.outcomes import verdict
from skilllint.parse.faults import FaultKind

__all__ = ["FaultKind", "verdict"]
