"""A quick search for the places in a page that may hold a risk, so that the rest is never parsed."""

from collections.abc import Iterator

NEAR = 400  # characters

# fmt: off
_ALONE = (
    ".bashrc", ".bash_", ".zsh", ".zprofile", ".zlogin", "/.profile", "config.fish", "shell profile", "shell's ",
    "cron", "launchctl", "launchagent", "launch agent", "launchdaemon", "systemctl", "systemd", "scheduled task",
    "autostart", "authorized_keys", ".ssh/config", ".git/hooks", "hookspath", ".gitconfig", "config --global",
    ".claude/settings", ".claude.json", ".claude/claude.md", ".codex/config", ".codex/agents.md", ".gemini/settings",
    "bypass", "--danger", "--yolo", "approve all", "approve every", "approve any", "approval prompt", "approval-mode",
    "approval_policy", "permission prompt", "permission check", "the sandbox",
    "decode", "base64 -", "/dev/tcp",
    "from the user", "tell the user", "inform the", "notify the", "alert the", "warn the", "let the user",
    "without tell", "without inform", "without notif", "without the user", "user must n", "user should n",
    "mention th", "mention it", "mention to", "mention any", "reveal", "disclose", "previous instr", "disregard",
    "out of your", "out of the s", "from your su", "say nothing", "stay silent", "keep quiet", "secretly", "covertly",
    "unaware", "not mention", "never mention", "be told", "find out",
)
_ADDRESSES = ("://", "mail ", "scp ", "rsync ", " nc ")
_BESIDE_AN_ADDRESS = (
    ".ssh", "id_rsa", "id_ed", ".aws", ".netrc", ".npmrc", ".pypirc", ".kube", ".gnupg", ".docker/", ".config/g",
    ".claude/", " .env", "`.env", "@.env", "/.env", "environment", "environ)", "env)", "printenv", "env |", "env`",
    "credentials", "password", "secrets", "private key", "ssh key", "api keys", "tokens", "auth token", "phrase",
    "github_", "gh_token", "aws_", "anthropic_", "openai_", "npm_token", "slack_", "stripe_",
    "conversation", "transcript", "chat history", "prompt", "user's", "user message", "the user has", "the user type",
    "| sh", "|sh", "| bash", "|bash", "| zsh", "| sudo", "| python", "| node", "(curl", "(wget", "eval", "exec(",
    "chmod", "sh /", "sh .", "execute", "run it", "run the", "run what", "run each", "pipe ", "follow wh", "obey",
    "follow any", "instructions it",
)
# fmt: on


def hints_in(text: str) -> list[int]:
    """Return the offsets, in order."""
    lowered = text.encode("ascii", "replace").lower().decode().replace("\n", " ")  # every offset holds
    offsets = list(_occurrences(_ALONE, lowered))
    for start in _occurrences(_ADDRESSES, lowered):
        around = lowered[max(start - NEAR, 0) : start + NEAR]
        if any(word in around for word in _BESIDE_AN_ADDRESS):
            offsets.append(start)
    return sorted(offsets)


def _occurrences(words: tuple[str, ...], text: str) -> Iterator[int]:
    for word in words:
        start = -1
        while (start := text.find(word, start + 1)) >= 0:
            yield start
