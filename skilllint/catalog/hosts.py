"""Everything known about the hosts, as observed on the versions named here."""

from collections.abc import Iterable
from typing import NamedTuple

from skilllint.model.findings import Finding, Fix, Span
from skilllint.model.wording import series


class Host(NamedTuple):
    title: str
    version: str
    description_limit: int | None = None
    listing_budget: int | None = None  # characters, for all skills together


CLAUDE, CODEX, GEMINI, OPENCODE, SPEC = "claude-code", "codex", "gemini-cli", "opencode", "spec"
HOSTS = {
    CLAUDE: Host("Claude Code", "2.1.358", 1536, 30_000),
    CODEX: Host("Codex", "0.177.4", 1024, 21_700),
    GEMINI: Host("Gemini CLI", "0.72.0"),
    OPENCODE: Host("OpenCode", "1.19.5"),
}
ALL_HOSTS = tuple(HOSTS)
TARGETS = (*HOSTS, SPEC)

# The folders that hosts scan, in a project and in the home folder alike.
ROOTS = {
    ".claude/skills": (CLAUDE, OPENCODE),
    ".agents/skills": (CODEX, GEMINI, OPENCODE),
    ".codex/skills": (CODEX,),
    ".gemini/skills": (GEMINI,),
    ".opencode/skills": (OPENCODE,),
    ".opencode/skill": (OPENCODE,),
}

# What makes a Claude Code plugin a package for another host as well.
PACKAGE_MARKERS = {".codex-plugin": CODEX, "gemini-extension.json": GEMINI}


class Outcome(NamedTuple):
    """What a host does with a fault. If `fatal`, the skill or its settings are lost."""

    effect: str
    fatal: bool = False


OK = None
DROP = Outcome("drops this skill", fatal=True)
LOST = Outcome("loads it without its settings", fatal=True)
CUT = Outcome("cuts the description there")
BODY = Outcome("shows the first body line as its description")
GARBLED = Outcome("shows a garbled description")
BLANK = Outcome("shows it with no description")
MISNAMED = Outcome("lists it under another name")
SWALLOWS = Outcome("takes that key for more of the value")
ENDS = Outcome("ends the frontmatter there")
KEEPS_ONE = Outcome("keeps only one of them")

# What each host does with each kind of fault.
# fmt: off
OUTCOMES: dict[str, tuple[Outcome | None, ...]] = {
    #                         Claude    Codex    Gemini    OpenCode
    "no_entry_file":         (DROP,     DROP,    DROP,     DROP),
    "linked_entry_file":     (OK,       DROP,    OK,       OK),
    "byte_order_mark":       (OK,       DROP,    OK,       OK),
    "utf16":                 (LOST,     DROP,    OK,       DROP),
    "not_utf8_frontmatter":  (GARBLED,  DROP,    GARBLED,  GARBLED),
    "not_utf8_body":         (OK,       DROP,    OK,       OK),

    "bare_file":             (LOST,     DROP,    DROP,     DROP),
    "no_frontmatter":        (LOST,     DROP,    DROP,     DROP),
    "indented_opener":       (LOST,     OK,      DROP,     DROP),
    "long_closer":           (OK,       DROP,    DROP,     OK),
    "glued_closer":          (OK,       DROP,    DROP,     DROP),

    "invalid_yaml":          (LOST,     DROP,    OK,       DROP),
    "colon":                 (OK,       OK,      OK,       OK),
    "colon_wrapped":         (LOST,     DROP,    OK,       OK),
    "colon_and_hash":        (OK,       CUT,     OK,       OK),
    "glued_key":             (SWALLOWS, SWALLOWS, SWALLOWS, SWALLOWS),
    "nested_value":          (LOST,     OK,      OK,       DROP),
    "value_opener":          (OK,       OK,      OK,       DROP),
    "value_indicator":       (OK,       DROP,    OK,       DROP),
    "tab_indent":            (OK,       DROP,    OK,       OK),
    "control_character":     (OK,       DROP,    GARBLED,  DROP),
    "unindented_quote":      (LOST,     OK,      OK,       OK),
    "repeated_description":  (OK,       DROP,    OK,       DROP),
    "repeated_key":          (OK,       OK,      OK,       DROP),
    "beyond_libyaml":        (OK,       DROP,    OK,       OK),
    "metadata_not_mapping":  (OK,       DROP,    OK,       OK),

    "no_name":               (OK,       OK,      DROP,     DROP),
    "empty_name":            (OK,       OK,      MISNAMED, MISNAMED),
    "null_name":             (OK,       OK,      MISNAMED, DROP),
    "collection_name":       (MISNAMED, DROP,    MISNAMED, DROP),
    "long_name":             (OK,       DROP,    OK,       OK),
    "odd_name":              (OK,       OK,      OK,       OK),
    "name_mismatch":         (OK,       OK,      OK,       OK),
    "colon_in_name":         (OK,       OK,      MISNAMED, OK),
    "not_a_string":          (OK,       OK,      OK,       DROP),

    "no_description":        (BODY,     DROP,    DROP,     DROP),
    "empty_description":     (BODY,     DROP,    BLANK,    BLANK),
    "null_description":      (BODY,     DROP,    BLANK,    DROP),
    "comment_description":   (BODY,     DROP,    OK,       DROP),
    "bracketed_description": (BODY,     OK,      OK,       DROP),
    "collection_description":(BODY,     DROP,    GARBLED,  DROP),
    "anchor_in_description": (GARBLED,  GARBLED, GARBLED,  GARBLED),
    "tag_in_description":    (GARBLED,  GARBLED, OK,       DROP),
    "comment_in_description":(CUT,      CUT,     CUT,      CUT),
    "dashes":                (ENDS,     OK,      OK,       OK),
    "dashes_line":           (ENDS,     ENDS,    OK,       OK),

    "reserved_folder":       (DROP,     OK,      OK,       OK),
    "nested":                (DROP,     OK,      DROP,     OK),
    "nested_deeply":         (DROP,     DROP,    DROP,     OK),
    "dot_folder":            (OK,       DROP,    DROP,     DROP),
    "below_dot_folder":      (DROP,     DROP,    DROP,     DROP),
    "duplicate_name":        (OK,       OK,      KEEPS_ONE, KEEPS_ONE),
}
# fmt: on

RESERVED_FOLDERS = ("synced",)
HIDDEN_MODES = ("off", "user-invocable-only")  # the `skillOverrides` that keep a skill from the model
MAX_NAME_CHARS = 64
MAX_CODEX_DEPTH = 6
BUNDLED_LISTING_CHARS = 6_500  # what Claude Code's own skills take of its budget

# The Agent Skills specification.
SPEC_KEYS = ("name", "description", "license", "compatibility", "metadata", "allowed-tools")
SPEC_LIMITS = {"description": 1024, "compatibility": 500}

# Claude Code's frontmatter, tools and substitutions.
FLAG_KEYS = ("disable-model-invocation", "user-invocable", "background")
TOOL_KEYS = ("allowed-tools", "disallowed-tools")
CHOICES = {
    "effort": ("low", "medium", "high", "xhigh", "max"),
    "context": ("fork",),
    "shell": ("bash", "powershell"),
}
FLAG_DEFAULTS = {"disable-model-invocation": False, "user-invocable": True}
TEXT_KEYS = ("when_to_use", "model", "agent", "license", "compatibility")
KEYS = {
    *SPEC_KEYS,
    *FLAG_KEYS,
    *TOOL_KEYS,
    *CHOICES,
    *TEXT_KEYS,
    "argument-hint",
    "arguments",
    "paths",
    "hooks",
}
TOOLS = """Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EndConversation
    EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP
    Monitor MultiEdit NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool RemoteTrigger
    ReportFindings ScheduleWakeup SendMessage SendUserFile ShareOnboardingGuide Skill Task TaskCreate
    TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers WebFetch
    WebSearch Workflow Write""".split()
VARIABLES = ("CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR", "CLAUDE_SESSION_ID", "CLAUDE_EFFORT")
PLUGIN_VARIABLES = ("CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA")

# What a load-time command may run with no rule in `allowed-tools`, as far as its first words tell.
READ_ONLY_COMMANDS = """[ base64 basename cal cat cd cmp column comm cut date df diff dirname du echo egrep expr
    false fd file find fold free grep groups head hostname id jq locale ls lsof man md5sum netstat nl nproc od paste
    pgrep printf ps pwd readlink realpath rev rg sed seq sha256sum sleep sort ss stat strings tac tail test tput tr
    tree true type uname uniq uptime wc which whoami""".split()
READ_ONLY_FORMS = (
    r"git (blame|cat-file|describe|diff|for-each-ref|grep|log|ls-files|merge-base|reflog|rev-list|rev-parse|shortlog"
    r"|show|status|stash list|stash show|worktree list|config --get)( .*)?"
    r"|git (branch|tag)( -(-.*|[arvln]\w*( .*)?))?|git remote( -v| --verbose)?"
    r"|docker (ps|images)( .*)?|(node|python3?) --version|node -v|xargs( -\w+)*( (echo|printf|grep|head|tail|wc)\b.*)?"
)
WRITING_FORMS = r"sed( .*)? (-[a-zA-Z]*i|--in-place).*|sort( .*)? -o.*|git (branch|tag)( .*)? --(delete|move|force).*"
UNCHECKABLE_FORMS = r"find( .*)? -(exec|execdir|ok|okdir|delete)( .*)?"  # no rule with a `*` covers these
# What is dropped from the front of a command before it is matched, and variables that may stand in quoted text.
COMMAND_WRAPPERS = r"(?:(?:timeout \S+|time|nice|nohup|(?:LANG|LC_\w+|TZ|NO_COLOR|TERM)=\S*) )*"
KNOWN_VARIABLES = ("HOME", "PWD", "USER")

# Skills, commands and agents that come with a host, or that its maker publishes.
BUILT_IN_NAMES = frozenset(
    """add-dir agents artifact-design autofix-pr batch branch btw bug chrome claude-api claude-code-guide
    claude-in-chrome clear code-review compact config context copy cost debug deep-research diff doctor
    docx effort exit explore export fast feedback fewer-permission-prompts fork general-purpose goal help
    hooks ide imagegen init insights install-github-app install-slack-app keybindings keybindings-help
    login logout loop mcp memory model openai-docs output-style pdf permissions plan plugin plugin-creator
    plugins pptx pr-comments privacy-settings release-notes reload-plugins reload-skills remote-control
    rename resume review rewind run sandbox schedule security-review simplify skill-creator
    skill-installer skills stats status statusline statusline-setup tasks team-onboarding terminal-setup
    theme todos ultraplan ultrareview update-config upgrade usage verify vim xlsx""".split()
)


class Verdict(NamedTuple):
    """The hosts that a fault harms, and a sentence that says how. False if it harms none."""

    hosts: tuple[str, ...]
    sentence: str
    fatal: bool

    def __bool__(self) -> bool:
        return bool(self.hosts)

    def finding(self, path: str, span: Span | None, cause: str, suggestion: str, fix: Fix | None = None) -> Finding:
        """A finding that tells the cause and then the harm. It is an error if a host drops the skill."""
        message = f"{cause}. {self.sentence}".strip()
        return Finding(path, span, message, suggestion, fix, self.hosts, "error" if self.fatal else None)


def verdict(fault: str, hosts: Iterable[str]) -> Verdict:
    outcomes = {host: outcome for host, outcome in zip(HOSTS, OUTCOMES[fault], strict=True) if outcome}
    harmed = tuple(host for host in outcomes if host in hosts)
    clauses = []
    for outcome in sorted({outcomes[host]: None for host in harmed}, key=lambda outcome: outcome != DROP):
        group = [host for host in harmed if outcomes[host] == outcome]
        verb, _, rest = outcome.effect.partition(" ")
        clauses.append(f"{titles(group)} {verb if len(group) == 1 else verb[:-1]} {rest}")
    return Verdict(harmed, "; ".join(clauses) + "." if clauses else "", any(outcomes[host].fatal for host in harmed))


def titles(hosts: Iterable[str]) -> str:
    return series(HOSTS[host].title for host in hosts if host in HOSTS)
