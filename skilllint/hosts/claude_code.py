"""Claude Code's tools, variables and commands, at the version that the table of hosts names."""

TOOLS = """Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EndConversation
    EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP
    Monitor MultiEdit NotebookEdit PowerShell PushNotification Read ReadMcpResourceTool RemoteTrigger
    ReportFindings ScheduleWakeup SendMessage SendUserFile ShareOnboardingGuide Skill Task TaskCreate
    TaskGet TaskList TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers WebFetch
    WebSearch Workflow Write""".split()
# The tools whose path rules it never consults, and those whose rules cover them.
PATHLESS_TOOLS = {"Write": "Edit", "MultiEdit": "Edit", "NotebookEdit": "Edit", "Glob": "Read"}
VARIABLES = ("CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR", "CLAUDE_SESSION_ID", "CLAUDE_EFFORT")
PLUGIN_VARIABLES = ("CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA")
# Spellings that it leaves as text, and the ones that it fills in.
MEANT_VARIABLES = {
    "CLAUDE_PROJECT_ROOT": "${CLAUDE_PROJECT_DIR}",
    "CLAUDE_SKILL_ROOT": "${CLAUDE_SKILL_DIR}",
    "CLAUDE_SKILL_PATH": "${CLAUDE_SKILL_DIR}",
    "CLAUDE_PLUGIN_DIR": "${CLAUDE_PLUGIN_ROOT}",
    "ARGUMENTS": "$ARGUMENTS",
    "baseDir": "${CLAUDE_SKILL_DIR}",
}

# The listing. Its budget is a fraction of the context window, unless a variable gives it in characters.
BUDGET_FRACTION, BUDGET_VARIABLE = "skillListingBudgetFraction", "SLASH_COMMAND_TOOL_CHAR_BUDGET"
DEFAULT_FRACTION = 0.01
NAMES_ONLY_FRACTION = 0.0001  # leaves room for no description. 0 would be ignored
OLDER_MODELS = r"claude-(3-|[a-z]+-4-([0-6]|\d{8})\b)"  # 200k tokens unless marked `[1m]`; later ones have 1M
CHARS_PER_TOKEN, OLDER_CHARS_PER_TOKEN = 3, 4
FIRST_LINE_CHARS = 100  # of the body, listed where there is no description
MAX_HOOK_OUTPUT_CHARS = 10_000  # more is saved to a file, and the model gets a preview
# fmt: off
BUNDLED_DESCRIPTION_CHARS = {
    "claude-api": 1172, "code-review": 1060, "dataviz": 1436, "fewer-permission-prompts": 163, "init": 59,
    "keybindings-help": 228, "loop": 336, "plugin-authoring": 255, "run": 361, "security-review": 71,
    "simplify": 176, "update-config": 690, "workflow-authoring": 230,
}
# fmt: on
UNPROTECTED = ("init", "security-review")  # the others keep their descriptions whatever the budget
ALWAYS_BUNDLED = ("plugin-authoring",)  # even with `disableBundledSkills`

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
    """add-dir advisor agents allowed-tools android app artifact-capabilities artifact-design artifact-diagramming
    artifacts auto-mode-setup autocompact autofix-pr background bashes batch bg branch btw bug cd checkpoint checkup
    chrome claude-api claude-code-guide claude-in-chrome clear code-review color compact config context continue
    copy cost dataviz debug deep-research design design-login design-sync desktop diff doctor docx effort exit
    explore export extra-usage fast feedback fewer-permission-prompts focus fork general-purpose goal heapdump help
    hooks ide imagegen import init insights install-github-app install-slack-app ios keybindings keybindings-help
    list-agents login logout loop mcp memory mobile model new openai-docs output-style passes pdf peers permissions
    plan plugin plugin-authoring plugin-creator plugins powerup pptx pr-comments privacy-settings proactive quit
    radio rate-limit-options rc recap release-notes reload-plugins reload-skills remote-control remote-env rename
    reset restart resume review rewind routines run run-skill-generator sandbox schedule scroll-speed
    security-review settings setup-bedrock setup-vertex share simplify skill-creator skill-doctor skill-installer
    skills slides stats status statusline statusline-setup stickers stop subtask tasks team-onboarding teleport
    terminal-setup theme todos tp tui ultraplan ultrareview undo update-config upgrade usage usage-credits verify
    vim voice web-setup workflow-authoring workflows xlsx""".split()
)
# Those of them that control a session, and that nothing else stands in for.
SESSION_COMMANDS = """add-dir agents clear compact config context exit export help hooks login logout mcp memory model
    permissions plugin resume rewind sandbox skills status usage""".split()
