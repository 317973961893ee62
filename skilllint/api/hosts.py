"""What the hosts are known to do, and their verdict on each kind of fault."""

from skilllint.catalog.claude_code import (
    CHOICES,
    COMMAND_WRAPPERS,
    FLAG_DEFAULTS,
    FLAG_KEYS,
    KEYS,
    KNOWN_VARIABLES,
    MEANT_VARIABLES,
    PATHLESS_TOOLS,
    PLUGIN_VARIABLES,
    READ_ONLY_COMMANDS,
    READ_ONLY_FORMS,
    SESSION_COMMANDS,
    TOOL_KEYS,
    TOOLS,
    UNCHECKABLE_FORMS,
    VARIABLES,
    WRITING_FORMS,
)
from skilllint.catalog.host_settings import HostSettings
from skilllint.catalog.hosts import (
    CLAUDE,
    CODEX,
    COPILOT,
    DEFAULT_HOSTS,
    GEMINI,
    HOSTS,
    MAX_CODEX_DEPTH,
    MAX_NAME_CHARS,
    RESERVED_FOLDERS,
    ROOTS,
    SPEC,
    SPEC_KEYS,
    SPEC_LIMITS,
    titles,
)
from skilllint.catalog.listing import Listing, by_root, is_direct, is_listed, listed_text, listing, offered_by
from skilllint.catalog.listing_settings import lists_names_only
from skilllint.catalog.naming import name_problem
from skilllint.catalog.outcomes import verdict
from skilllint.catalog.refusals import (
    COPILOT_DESCRIPTION_CHARS,
    COPILOT_KINDS,
    COPILOT_NAME,
    UPLOAD_FILES,
    UPLOAD_RESERVED_WORDS,
    UPLOAD_TAG,
)
from skilllint.catalog.subject import ENTRY_FILE
