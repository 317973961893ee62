"""The hosts, the versions on which they were observed, and the folders that they scan."""

from collections.abc import Iterable
from typing import NamedTuple

from skilllint.model.wording import series


class Host(NamedTuple):
    """A program that loads skills. One with no `version` was never run, and is known by its documentation alone."""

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

# Each folder that holds skills, with the hosts that scan it. The first of them is its owner.
# A path starts from one of the folders of `Machine`, and ends in `skills` or `skill`. Earlier lines win a name.
SKILL_FOLDERS = {
    "{project}/.claude/skills": (CLAUDE, OPENCODE, COPILOT, CURSOR),
    "{project}/.agents/skills": (CODEX, GEMINI, OPENCODE, COPILOT, CURSOR, "amp"),
    "{project}/.codex/skills": (CODEX, CURSOR),
    "{project}/.gemini/skills": (GEMINI,),
    "{project}/.opencode/skills": (OPENCODE,),
    "{project}/.opencode/skill": (OPENCODE,),
    "{project}/.github/skills": (COPILOT,),
    "{project}/.cursor/skills": (CURSOR,),
    "{project}/.windsurf/skills": ("windsurf",),
    "{project}/.goose/skills": ("goose",),
    "{project}/.kiro/skills": ("kiro",),
    "{project}/.roo/skills": ("roo",),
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
# The same table in two parts: the folders of a project by their relative paths, and the user's own.
ROOTS = {path.removeprefix("{project}/"): hosts for path, hosts in SKILL_FOLDERS.items() if "{project}" in path}
USER_ROOTS = {path: hosts for path, hosts in SKILL_FOLDERS.items() if "{project}" not in path}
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

RESERVED_FOLDERS = ("synced",)
HIDDEN_MODES = ("off", "user-invocable-only")  # the `skillOverrides` that keep a skill from the model
MAX_NAME_CHARS = 64
MAX_CODEX_DEPTH = 6

# The Agent Skills specification.
SPEC_LIMITS = {"description": 1024, "compatibility": 500}


def titles(hosts: Iterable[str]) -> str:
    return series(HOSTS[host].title for host in hosts if host in HOSTS)
