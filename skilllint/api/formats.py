"""What Claude Code knows by name in hooks and agents. Import this where it is needed: it builds the formats."""

from skilllint.catalog.formats.hooks import (
    EVENTS_WITHOUT_MODEL,
    MATCHED_WORDS,
    TOOL_EVENTS,
    UNSET_VARIABLES,
)
from skilllint.catalog.formats.pages import BUILT_IN_AGENTS, RETIRED_TOOLS
