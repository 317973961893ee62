"""Recognising a secret that is written out where a `${VARIABLE}` belongs."""

import re

from skilllint.documents.masking import SECRET_KEY, SECRET_VALUE

VARIABLE = r"\$\{(\w+)(?::-([^}]*))?\}"
_PLACEHOLDER = r"(?i)<.*>|.*(your|example|placeholder|change.?me|xxxx|todo|\.\.\.).*|[~./].*|true|false|\$\w+"


def is_secret(key: str, value: str) -> bool:
    literal = re.sub(VARIABLE, lambda match: match[2] or "", value).removeprefix("Bearer").strip()
    if not literal or re.fullmatch(_PLACEHOLDER, literal):
        return False
    return bool(re.search(SECRET_VALUE, literal) or re.search(f"{SECRET_KEY}$", key))
