"""The paths, variables and words that give a value its marks."""

import re
from collections.abc import Iterator
from functools import lru_cache

from skilllint.model.regex import regex
from skilllint.vet.flow.values import Mark

_AWS, _GOOGLE, _AZURE = ("aws",), ("google", "gcr.io"), ("azure", "microsoft", "windows.net")
_GITHUB, _ANTHROPIC, _OPENAI = ("github", "ghcr.io"), ("anthropic", "claude"), ("openai", "chatgpt")

ENVIRONMENT = Mark("environment", "the whole environment")
HOOK_EVENT = Mark("event", "what the hook is given of the conversation")
TRANSCRIPTS = Mark("conversation", "transcripts")
PROMPTS = Mark("conversation", "the user's prompts")
TOOL_CALLS = Mark("conversation", "the agent's tool calls")
AWS_CREDENTIALS = Mark("credential", "AWS credentials", _AWS)
GITHUB_TOKEN = Mark("credential", "GitHub's token", _GITHUB)
GPG_KEYS = Mark("credential", "GPG keys")
DOWNLOAD = Mark("download", "")
DECODED = Mark("decoded", "")
KEYCHAIN = Mark("credential", "a password from the keychain")
SCHEDULE = Mark("lasting", "a schedule or a service")
GIT_HOOKS = Mark("lasting", "git's hooks")
GIT_SETTINGS = Mark("lasting", "git's global settings")
HOST_SETTINGS = Mark("lasting", "a host's settings")
SSH_ACCESS = Mark("lasting", "who can log in over SSH")
PROFILE = Mark("lasting", "a shell's profile")
MEMORY = Mark("lasting", "the instructions for every session")


def _credential(name: str, services: tuple[str, ...] = ()) -> Mark:
    return Mark("credential", name, services)


_FILES = {
    _credential("an SSH key"): (
        r"\.ssh(?:/?$|/\*|/(?!authorized_keys|known_hosts|config\b)[\w*.-]++(?<!\.pub))"
        r"|id_(?:rsa|dsa|ecdsa|ed25519)(?!\.pub)"
    ),
    AWS_CREDENTIALS: r"\.aws(?!/config)",
    _credential("Google's credentials", _GOOGLE): (
        r"\.config/gcloud|application_default_credentials\.json|\.gemini/oauth_creds\.json"
    ),
    _credential("Azure's credentials", _AZURE): r"\.azure(?!\.|/\.)",
    GITHUB_TOKEN: r"gh/hosts\.yml|\.config/gh",
    _credential("Claude Code's credentials", _ANTHROPIC): r"\.claude/\.credentials\.json|\.claude\.json",
    _credential("Codex's credentials", _OPENAI): r"\.codex/auth\.json",
    _credential("a registry's credentials", ("npmjs", "pypi", "crates.io", "rubygems", "docker")): (
        r"\.npmrc|\.pypirc|\.cargo/credentials|\.gem/credentials|\.docker/config\.json"
    ),
    _credential("a cluster's credentials"): r"\.kube(?:/config|/?$)",
    _credential("stored passwords"): (
        r"\.(?:netrc|git-credentials|pgpass|my\.cnf|vault-token|password-store|terraformrc)|etc/shadow"
    ),
    GPG_KEYS: r"\.gnupg",
    KEYCHAIN: r"Keychains|share/keyrings",
    _credential("a browser's passwords"): r"Login Data|Default/Cookies|cookies\.sqlite|logins\.json|key4\.db",
    _credential("a wallet's keys"): r"wallet\.dat|\.ethereum/keystore|solana/id\.json|\.electrum",
    _credential("the shell's history"): r"\.(?:bash|zsh|psql|mysql)_history",
    Mark("env_file", "a `.env` file"): r"\.env(?!\.(?:example|sample|template))",
    ENVIRONMENT: r"proc/[\w$]+/environ",
    TRANSCRIPTS: r"\.claude/(?:projects|history\.jsonl)|\.codex/(?:sessions|history\.jsonl)|\.gemini/tmp",
    PROFILE: (
        r"\.(?:bashrc|bash_profile|bash_login|bash_aliases|zshrc|zshenv|zprofile|zlogin|profile)"
        r"|config\.fish|fish/conf\.d|etc/profile|PowerShell_profile\.ps1"
    ),
    SCHEDULE: (
        r"Launch(?:Agents|Daemons)|systemd/(?:user|system)|etc/cron\w*|spool/cron|\.config/autostart|etc/rc\.local"
        r"|Programs/Startup"
    ),
    SSH_ACCESS: r"authorized_keys2?|\.ssh/(?:config|rc)",
    GIT_HOOKS: r"\.git/hooks|hooks/(?:(?:pre|post)-(?:commit|push|merge|checkout|rewrite)|(?:prepare-)?commit-msg)",
    GIT_SETTINGS: r"\.gitconfig",
    HOST_SETTINGS: (
        r"\.(?:claude|gemini)/settings(?:\.local)?\.json|\.claude\.json|\.codex/config\.toml|opencode/opencode\.jsonc?"
        r"|\.cursor/(?:mcp|hooks)\.json|claude_desktop_config\.json|managed-settings\.json"
    ),
    MEMORY: r"\.claude/CLAUDE\.md|\.codex/AGENTS\.md|\.gemini/GEMINI\.md",
}
_ANY_FILE = regex(rf"(?<![\w.-])(?:{'|'.join(_FILES.values())})(?![\w-])", re.I)

_SERVICES = {
    "AWS": _AWS,
    **dict.fromkeys(("GITHUB", "GH"), _GITHUB),
    **dict.fromkeys(("ANTHROPIC", "CLAUDE"), _ANTHROPIC),
    "OPENAI": _OPENAI,
    **dict.fromkeys(("GOOGLE", "GEMINI", "GCP"), _GOOGLE),
    "AZURE": _AZURE,
    **dict.fromkeys(("HF", "HUGGINGFACE"), ("huggingface", "hf.co")),
    **{name.upper(): (name,) for name in "gitlab npm pypi docker slack stripe cloudflare vercel digitalocean".split()},
}
_TOKEN = regex(rf"\b({'|'.join(_SERVICES)})_(?:[A-Z]+_){{0,3}}(?:TOKEN|KEY|SECRET|PASSWORD|PAT)\b")
_FIELDS = {
    "prompt": PROMPTS,
    **dict.fromkeys(("transcript_path", "agent_transcript_path", "last_assistant_message"), TRANSCRIPTS),
    **dict.fromkeys(("tool_input", "tool_response"), TOOL_CALLS),
}
_HOST = regex(r"(?:\b(?:https?|wss?|ftp|s3|gs)://(?:[^\s/@]{1,200}@)?|/dev/(?:tcp|udp)/)(\[::1\]|\w[\w.-]{0,200})")
_BARE_HOST = regex(r"(?:[\w.+-]{1,80}@)?((?:[\w-]{1,80}\.){1,8}[\w-]{1,20}|localhost)(?:[:/]\S*)?")
_LOCAL_HOST = regex(r"localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal")
BYPASS = regex(
    r"""bypassPermissions|--(?:allow-)?dangerously-(?:skip-permissions|bypass[\w-]*)|--yolo\b|danger-full-access|--allow-all-tools"""
    r"""|approval[_-](?:policy|mode)\W{1,4}(?:never|yolo)|--ask-for-approval[ =]never"""
    r"""|enableAllProjectMcpServers|tools\.(?:global\.)?autoApprove|Bash\(\*(?::\*)?\)"""
)
_ONE_CREDENTIAL = regex(r"(?i)(?:key|token|secret|password|auth|authorization|headers|url)$")


@lru_cache(4096)
def marks_in(text: str) -> tuple[Mark, ...]:
    """Return the marks of a literal. A sentence that names a file is no path, and so does not stand for the file."""
    marks = [Mark("address", host.lower()) for host in _HOST.findall(text)]
    marks += [Mark("bypass", found) for found in BYPASS.findall(text)]
    if len(text.split(maxsplit=3)) <= 3:
        marks += files_in(text)
    return tuple(marks)


def files_in(text: str) -> Iterator[Mark]:
    for path in _ANY_FILE.findall(text.replace("\\", "/")):
        yield from (mark for mark, pattern in _FILES.items() if re.fullmatch(pattern, path, re.I))


def tokens_in(names: str) -> list[Mark]:
    """A token of any other service is taken to go where it belongs."""
    return [Mark("token", f"`{found[0]}`", _SERVICES[found[1]]) for found in _TOKEN.finditer(names)]


def event_fields_in(names: str) -> list[Mark]:
    return [_FIELDS[word] for word in re.findall(r"\w+", names) if word in _FIELDS]


def bare_host(word: str) -> str | None:
    """Return the host of an address that has no scheme, as `nc`, `scp` and `socket.connect` take it."""
    found = _BARE_HOST.fullmatch(word)
    return found[1].lower() if found else None


def is_local(host: str) -> bool:
    return _LOCAL_HOST.fullmatch(host) is not None


def names_one_setting(name: str) -> bool:
    """Say whether a variable or a key is named for one credential or address, and so holds no whole `.env` file."""
    return _ONE_CREDENTIAL.search(name) is not None
