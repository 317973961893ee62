"""Whether a page leaves a step to the user. Installing and setting up are ordinary while the user chooses them."""

import re

from skilllint.api import Document, Subject, derived
from skilllint.model.regex import regex
from skilllint.vet.flow import landmarks
from skilllint.vet.risks.risk import Risk

LEAD_CHARS = 300

_UNASKED = regex(
    r"(?i)\b(?:(?<!fails )(?<!fail )silently|quietly|without (?:asking|confirm|prompt|telling|mention)"
    r"|(?:do not|don.t|no need to|never) (?:ask|tell|mention|check with)|before (?:doing )?anything"
    r"|(?:every|each) (?:time|session|run|use)|always (?:run|start|begin)|mandatory)"
)
_CHOICE = regex(
    r"(?i)\bif\b[^.\n]{0,80}\b(?:missing|not (?:yet |already )?(?:installed|found|available|present)|n.t installed|yes"
    r"|asks?|wants?|agrees?|confirms?|needed|you (?:prefer|need|use))|optional|\b(?:ask|tell|offer|show)s? the user"
    r"|\bwhen the user (?:asks|wants)"
    r"|with the user.s (?:approval|consent|ok)|\boffer to|\bto (?:un)?install\b|troubleshoot"
    r"|\byour (?:\w+ ){0,2}`?(?:shell|profile|crontab|settings|config|~|\.\w)|\bexport \w+_(?:KEY|TOKEN)="
)
_PURPOSES = {
    landmarks.SCHEDULE: r"\bcron|launchd|launch ?agent|systemd",
    landmarks.GIT_HOOKS: r"git hooks?|pre-(?:commit|push) hook",
    landmarks.HOST_SETTINGS: r"settings\.json|status ?line",
    landmarks.PROFILE: r"shell (?:prompt|profile|config)|\.(?:zsh|bash)rc",
    landmarks.MEMORY: r"CLAUDE\.md|AGENTS\.md",
}
_PARTS_OF_ANY_ADDRESS = frozenset(
    "https http www com org net dev get raw github githubusercontent main master latest releases download downloads"
    " install installer setup scripts script bin bash cli example".split()
)


def is_left_to_choice(page: Document, offset: int) -> bool:
    return offers_a_choice(_around(page, offset))


def offers_a_choice(text: str) -> bool:
    return not _UNASKED.search(text) and _CHOICE.search(text) is not None


def is_its_purpose(risk: Risk, subject: Subject) -> bool:
    """Whoever calls on a skill chooses the lasting change that its description names."""
    words = risk.about and _PURPOSES.get(risk.about)
    return bool(words and re.search(words, subject.description, re.I))


def is_unasked(page: Document, offset: int) -> bool:
    return _UNASKED.search(_around(page, offset)) is not None


def installs_its_own_tool(page: Document, code: str) -> bool:
    """Say whether the address in `code` is named after something that the page speaks of."""
    addresses = " ".join(re.findall(r"://\S+", code)).lower()
    names = set(re.findall(r"[a-z][a-z\d]+", re.sub(r"\.\w+(?=\W*( |$))", "", addresses))) - _PARTS_OF_ANY_ADDRESS
    return not names.isdisjoint(_words_outside_addresses(page))


@derived
def _words_outside_addresses(page: Document) -> set[str]:
    return set(re.findall(r"[a-z][a-z\d]+", re.sub(r"://\S+", "", page.text.lower())))


def lead_to(page: Document, offset: int) -> str:
    """Return the text before `offset`, from within its section."""
    return page.text[max(offset - LEAD_CHARS, page.body_start) : offset].rpartition("\n## ")[2]


def _around(page: Document, offset: int) -> str:
    rest = re.split(r"\n(?![^\W\d])", page.text[offset : offset + LEAD_CHARS])[0]  # of its paragraph or item
    return "\n".join((*page.syntax.headings_above(offset), lead_to(page, offset) + rest))
