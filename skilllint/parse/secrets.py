"""What a secret is: text in a vendor's format, or a value under a key such as `token`, and no placeholder.

The formats are listed here because the scanning libraries take longer to start than a small lint takes in all.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex

VARIABLE = r"\$\{(\w+)(?::-([^}]*))?\}"
SECRET_KEY = (
    r"(?i:token|secret|passw(?:or)?d|api.?key|access.?key|private.?key|credentials?|authorization|[_-]key|[_-]pat)"
)
URL_PASSWORD = r"://[^/\s:@]+:[^/\s@]+@"


class KeyFormat(NamedTuple):
    """`rest` is a pattern for what follows a prefix. Its group is the random part."""

    name: str
    prefixes: tuple[str, ...]
    rest: str


class Credential(NamedTuple):
    span: Span
    name: str
    random_part: str

    @property
    def is_placeholder(self) -> bool:
        text = self.random_part
        in_sequence = sum(0 <= ord(second) - ord(first) <= 1 for first, second in pairwise(text.lower()))
        is_patterned = in_sequence > 0.45 * len(text) or len(set(text)) < 8 or text[:6] * 2 == text[:12]
        return is_patterned or text.startswith(_DOCUMENTED) or re.search(_STAND_IN, text) is not None


_FORMATS = (
    KeyFormat("an Anthropic API key", ("sk-ant-",), r"[a-z]{3,5}\d\d-([\w-]{60,300})"),
    KeyFormat("an OpenAI API key", ("sk-proj-", "sk-svcacct-", "sk-admin-"), r"([\w-]{48,300})"),
    KeyFormat("an OpenRouter API key", ("sk-or-v1-",), r"([\da-f]{64})"),
    KeyFormat("a model provider's API key", ("sk-",), r"([^\W_]{48}|[\da-f]{32})"),
    KeyFormat("a Groq API key", ("gsk_",), r"([^\W_]{52})"),
    KeyFormat("an xAI API key", ("xai-",), r"([^\W_]{80})"),
    KeyFormat("a Perplexity API key", ("pplx-",), r"([^\W_]{48})"),
    KeyFormat("a Hugging Face token", ("hf_",), r"([^\W_]{34})"),
    KeyFormat("a GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), r"([^\W_]{36,251})"),
    KeyFormat("a GitHub token", ("github_pat_",), r"(\w{82})"),
    KeyFormat("a GitLab token", ("glpat-",), r"([\w-]{20,300})(?:\.\w+)*"),
    KeyFormat("an npm token", ("npm_",), r"([^\W_]{36})"),
    KeyFormat("a PyPI token", ("pypi-AgEIcHlwaS5vcmc",), r"([\w-]{50,1000})"),
    # An AWS key is a pair, whose second half has no prefix and often follows on the line.
    KeyFormat("an AWS access key", ("AKIA",), r"([A-Z\d]{16})(?:\b.{1,60}?(?<![\w/+])[\w/+]{40}(?![/+]))?"),
    KeyFormat(
        "an AWS secret key", ("aws_secret_access_key", "AWS_SECRET_ACCESS_KEY"), r"""[ "':=]{1,8}([A-Za-z\d/+]{40})"""
    ),
    KeyFormat("a Google API key", ("AIza",), r"([\w-]{35})"),
    KeyFormat("a Google client secret", ("GOCSPX-",), r"([\w-]{28})"),
    KeyFormat("a DigitalOcean token", ("dop_v1_", "doo_v1_"), r"([\da-f]{64})"),
    KeyFormat("a Slack token", ("xoxb-", "xoxp-", "xoxa-", "xoxr-"), r"(?:\d{1,14}-){2,3}([^\W_]{24,64})"),
    KeyFormat("a Stripe key", ("sk_live_", "rk_live_"), r"([^\W_]{24,247})"),
    KeyFormat("a Shopify token", ("shpat_", "shpss_"), r"([\da-f]{32})"),
    KeyFormat("a Linear API key", ("lin_api_",), r"([^\W_]{40})"),
    KeyFormat("a Notion token", ("ntn_",), r"(\d{11}[^\W_]{35})"),
)
# These do not start a long word, so each costs a search of its own.
_MARKED_FORMATS = (
    KeyFormat(
        "a private key",
        ("PRIVATE KEY-----",),
        r"(?=[^-]{64})(?:\s|\\[rn])++((?:[A-Za-z\d+/=]{4,}+(?:\s|\\[rn])*+)++)(?=-----END)",
    ),
    KeyFormat("a SendGrid key", ("SG.",), r"([\w-]{22}\.[\w-]{43})"),
    KeyFormat("a Slack webhook", (".slack.com/services/",), r"T\w{8,12}/B\w{8,12}/([^\W_]{24})"),
)
PREFIXES = tuple(prefix for each in _FORMATS for prefix in each.prefixes)

# How the examples in GitHub's, Stripe's and Google's manuals begin.
_DOCUMENTED = ("16C7e42F292c", "1B4a2e77838347", "4eC39HqLyjWD", "SyDaGmWKa4Js")
_STAND_IN = (
    r"(?i:example|sample|placeholder|dummy|redacted|replace|change.?me|xxxxx)|your|Your|YOUR|fake|Fake|FAKE|test|TEST"
    r"|(?:[-_](?:[a-z]{2,}+|[A-Z]{2,}+)){3}"
)
_NO_VALUE = regex(rf"^[<~./$%\[]|[<{{]|\.\.\.|\*\*\*|(?i:xxx|todo|here$)|^[A-Z]+(_[A-Z]+)+$|^.{{0,7}}$|{_STAND_IN}")
_LONG_WORD = b"w" * 20
_WORD_BYTES = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
# A table that turns text into `w` for each character of a word, and a space for any other.
_WORD_SHAPE = bytes(ord("w" if code in _WORD_BYTES else " ") for code in range(256))


def credentials_in(text: str) -> Iterator[Credential]:
    """Find all that is in a vendor's format, placeholders included."""
    for start in long_words(text):
        if text.startswith(PREFIXES, start):
            yield from _credential_at(text, start, _FORMATS)
    for each in _MARKED_FORMATS:
        for mark in re.finditer(re.escape(each.prefixes[0]), text) if each.prefixes[0] in text else ():
            yield from _credential_at(text, mark.start(), (each,))


def is_secret(key: str, value: str) -> bool:
    """Whether a setting's name or shape shows its value to be a secret, in whatever format."""
    literal = re.sub(VARIABLE, lambda match: match[2] or "", value).removeprefix("Bearer").strip()
    if password := re.search(f"{URL_PASSWORD}(?!localhost|127\\.)", literal):
        literal = password[0][:-1].rpartition(":")[2]
    elif not re.search(f"{SECRET_KEY}$", key) or re.search("(?i)public|publishable|project|anon", key):
        return False
    return not _NO_VALUE.search(literal) and not re.fullmatch("[a-z]{,11}", literal)


@lru_cache(1)  # masking asks twice in a row
def long_words(text: str) -> list[int]:
    """Find where each long word starts. This one pass is several times quicker than a search for each prefix."""
    shape, end = text.encode("ascii", "replace").translate(_WORD_SHAPE) + b" ", 0
    starts = []
    while (start := shape.find(_LONG_WORD, end)) >= 0:
        end = shape.find(b" ", start)
        starts.append(start + 1 if text[start] in "-_" else start)  # as in `${TOKEN:-…}`
    return starts


def _credential_at(text: str, start: int, formats: tuple[KeyFormat, ...]) -> Iterator[Credential]:
    for name, prefixes, rest in formats:
        prefix = next((each for each in prefixes if text.startswith(each, start)), None)
        if prefix and (match := re.compile(rf"{rest}(?![^\W_])", re.A).match(text, start + len(prefix))):
            yield Credential(Span(start, match.end()), name, match[1])
            return
