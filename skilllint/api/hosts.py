"""What the hosts do with each kind of fault in a skill, for a plugin's rules."""

from skilllint.hosts.faults import FaultKind
from skilllint.hosts.outcomes import verdict

__all__ = ["FaultKind", "verdict"]
