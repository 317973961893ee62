"""What the hosts are known to do, and their verdict on each kind of fault."""

from skilllint.catalog.hosts import (
    CHOICES,
    CLAUDE,
    CODEX,
    COMMAND_WRAPPERS,
    FLAG_DEFAULTS,
    FLAG_KEYS,
    GEMINI,
    HOSTS,
    KEYS,
    KNOWN_VARIABLES,
    MAX_CODEX_DEPTH,
    MAX_NAME_CHARS,
    OPENCODE,
    PLUGIN_VARIABLES,
    READ_ONLY_COMMANDS,
    READ_ONLY_FORMS,
    RESERVED_FOLDERS,
    SPEC,
    SPEC_KEYS,
    SPEC_LIMITS,
    TOOL_KEYS,
    TOOLS,
    UNCHECKABLE_FORMS,
    VARIABLES,
    WRITING_FORMS,
    titles,
    verdict,
)
from skilllint.catalog.listing import Listing, by_root, is_direct, is_listed, listed_text, listing, offered_by
from skilllint.catalog.naming import name_problem
from skilllint.catalog.subject import ENTRY_FILE
