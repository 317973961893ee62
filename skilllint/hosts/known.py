"""The hosts, the versions on which they were observed, and the folders that they scan."""

from collections.abc import Iterable
from typing import NamedTuple

from skilllint.model.wording import series


class Host(NamedTuple):
    """One with no `version` was never run, and is known by its documentation alone."""

    title: str
    version: str | None = None
    description_limit: int | None = None  # where it cuts a description
    listing_budget: int | None = None  # characters, for all skills together
    nests: bool = True  # whether it finds skills in the subfolders of a root


CLAUDE, CODEX, GEMINI, OPENCODE = "claude-code", "codex", "gemini-cli", "opencode"
COPILOT, CURSOR, SPEC = "copilot", "cursor", "spec"
HOSTS = {
    CLAUDE: Host("Claude Code", "2.1.358", 1536, 30_000, nests=False),
    CODEX: Host("Codex", "0.177.4", 1024, 21_700),
    GEMINI: Host("Gemini CLI", "0.72.0", nests=False),
    OPENCODE: Host("OpenCode", "1.19.5"),
    COPILOT: Host("Copilot CLI", "1.0.102"),
    CURSOR: Host("Cursor"),
    "windsurf": Host("Windsurf"),
    "amp": Host("Amp"),
    "goose": Host("Goose"),
    "kiro": Host("Kiro"),
    "roo": Host("Roo Code"),
}
OBSERVED = tuple(name for name, host in HOSTS.items() if host.version)
DEFAULT_HOSTS = (CLAUDE, CODEX, GEMINI, OPENCODE)  # a skill should load on these, unless its place says otherwise
TARGETS = (*DEFAULT_HOSTS, COPILOT, CURSOR, SPEC)

# The folders that hosts scan in a project, each with its owner first.
ROOTS = {
    ".claude/skills": (CLAUDE, OPENCODE, COPILOT, CURSOR),
    ".agents/skills": (CODEX, GEMINI, OPENCODE, COPILOT, CURSOR, "amp"),
    ".codex/skills": (CODEX, CURSOR),
    ".gemini/skills": (GEMINI,),
    ".opencode/skills": (OPENCODE,),
    ".opencode/skill": (OPENCODE,),
    ".github/skills": (COPILOT,),
    ".cursor/skills": (CURSOR,),
    ".windsurf/skills": ("windsurf",),
    ".goose/skills": ("goose",),
    ".kiro/skills": ("kiro",),
    ".roo/skills": ("roo",),
}
# The user's own, from the folders of `Places`. When a variable moves one, only its owner follows.
USER_ROOTS = {
    "{claude}/skills": (CLAUDE, OPENCODE, CURSOR),
    "{home}/.agents/skills": (CODEX, GEMINI, OPENCODE, COPILOT, CURSOR),
    "{codex}/skills": (CODEX, CURSOR),
    "{home}/.gemini/skills": (GEMINI,),
    "{config}/opencode/skills": (OPENCODE,),
    "{config}/opencode/skill": (OPENCODE,),
    "{home}/.opencode/skills": (OPENCODE,),
    "{copilot}/skills": (COPILOT,),
    "{home}/.cursor/skills": (CURSOR,),
    "{home}/.codeium/windsurf/skills": ("windsurf",),
    "{config}/agents/skills": ("amp",),
    "{config}/goose/skills": ("goose",),
    "{home}/.kiro/skills": ("kiro",),
    "{home}/.roo/skills": ("roo",),
}
# The user's instructions and settings for the other hosts.
USER_FILES = (
    *("{codex}/AGENTS.md", "{codex}/config.toml", "{home}/.cursor/mcp.json"),
    *("{home}/.gemini/GEMINI.md", "{home}/.gemini/settings.json"),
    *("{config}/opencode/AGENTS.md", "{config}/opencode/opencode.json", "{config}/opencode/opencode.jsonc"),
)
PROJECT_LOCK, USER_LOCK = "skills-lock.json", ".skill-lock.json"  # of the `skills` installer
# By the name of a file, its table whose keys are the names of skills.
NAME_TABLES = {
    **dict.fromkeys(("settings.json", "settings.local.json"), "skillOverrides"),
    **dict.fromkeys((PROJECT_LOCK, USER_LOCK), "skills"),
}
# A path as a skill spells it, up to the name of an installed skill. /mnt/skills is claude.ai's.
INSTALL_PREFIX = (
    r"(?:(?:^|/)(?:\.(?:claude|agents|codex|gemini|opencode|cursor|copilot|windsurf|goose|kiro|roo)[\w-]*"
    r"|\.github|\.codeium/windsurf|\.config/(?:agents|goose)|opencode|skilllint|\S*CONFIG_DIR\S*)/skills?"
    r"|^/mnt/skills(?:/public|/user|/examples|/private)?)/"
)

# What makes a Claude Code plugin a package for another host as well.
PACKAGE_MARKERS = {".codex-plugin": CODEX, "gemini-extension.json": GEMINI}

RESERVED_FOLDERS = ("synced",)
HIDDEN_MODES = ("off", "user-invocable-only")  # the `skillOverrides` that keep a skill from the model
MAX_NAME_CHARS = 64
MAX_CODEX_DEPTH = 6

# The Agent Skills specification.
SPEC_LIMITS = {"description": 1024, "compatibility": 500}


def titles(hosts: Iterable[str]) -> str:
    return series(HOSTS[host].title for host in hosts if host in HOSTS)
