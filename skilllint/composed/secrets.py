"""Recognising a secret that is written out where a `${VARIABLE}` belongs."""

import re

VARIABLE = r"\$\{(\w+)(?::-([^}]*))?\}"
_SECRET_KEY = (
    r"(?i)(token|secret|passw(or)?d|api.?key|access.?key|private.?key|credentials?|authorization|[_-]key|[_-]pat)$"
)
_SECRET_VALUE = r"\b(gh[pousr]_|github_pat_|glpat-|sk-|sk_live_|xox[abpr]-|AKIA|AIza)[\w-]{12,}|://[^/\s:@]+:[^/\s@]+@"
_PLACEHOLDER = r"(?i)<.*>|.*(your|example|placeholder|change.?me|xxxx|todo|\.\.\.).*|[~./].*|true|false|\$\w+"


def is_secret(key: str, value: str) -> bool:
    literal = re.sub(VARIABLE, lambda match: match[2] or "", value).removeprefix("Bearer").strip()
    if not literal or re.fullmatch(_PLACEHOLDER, literal):
        return False
    return bool(re.search(_SECRET_VALUE, literal) or re.search(_SECRET_KEY, key))
