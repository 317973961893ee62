"""The values of variables, keys and options. A name such as `API_TOKEN` gives one away, and so does an opaque value."""

import re
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.masking.by_shape import is_opaque
from skilllint.parse.masking.syntax import BARE, GAP, QUOTE

# Only so much of a value is read to judge it, since a line may hold any number of names.
_JUDGED_CHARS = 200

# These find where a name may be, in lower case. A search for each is twice as quick as one for all.
HINTS = ("token", "secret", "pass", "pw", "key", "auth", "credential", "cookie", "signature", "_pat", "_dsn")
_NAME = r"""(?x)
    (?: (?i: token | secret | pass(?:word|wd|phrase) | credentials? | authorization | cookie | signature )
      | (?i: (?:(?<=[_-])|(?<=api)|(?<=access)|(?<=secret))key | _pat | _dsn | (?<=_)pw | (?<=[_;])pwd )
      | (?i: (?<![a-z])(?:pass|auth) ) | (?<=[a-z])Key | PASS | KEY )
    (?: (?<=[A-Z]) (?:_(?!FILE|PATH|DIR|UR[IL]|NAME)[A-Z\d]{1,20}+){1,3} )?"""
_ASSIGNMENT = rf"""{_NAME} (?:{QUOTE}\]?|\*\*)?
    (?: (?P<tight> :?=(?![=>\s]) | :-(?=\S) )
      | [ \t]*+ (?: (?::[ ]*+(?i:str|string)[ ]*+)?=(?![=>]) | := | => | :(?!:) ) (?:\*\*)? [ \t]*+ )"""
_OPTION = rf"{_NAME} (?: (?P<tight>=) | {GAP} ) (?!-)"
_VALUE = regex(rf"""(?x) (?: [$bfr]? (?P<quote>(?:{QUOTE}){{3}}|{QUOTE})
        (?P<quoted> (?:(?!(?P=quote)|\$\(|`)\\*+[^\r\n])*+ )
    | (?P<bare>{BARE}) )""")
# What is plainly no secret: a placeholder, a constant, a path or a variable.
_NO_SECRET = regex(r"""(?x) [<\[{(] (?:.*[>\]})]|\W*[A-Za-z_.]*\W*$) | (?:~|\.\.?)/ | \.\.\. | (?i:your)[_ -]
    | \$(?:\d|[A-Za-z_]+\d?|[A-Z\d_]+)\W*$ | \W*$ | (?i:true|false|none|null|undefined)\W*$""")
# Code that fetches the value.
_CODE = regex(r"[A-Za-z_][\w.]*[(\[]|[a-z_]+(?:\.[A-Za-z_]++\d?[a-z_]*+)+\W*$|[a-z_]*(?:token|key|secret|password)\W*$")

_WORD = r"[\w+!@#%^*~-]{8,}+(?![./(]\w)"
# As in "the password is …", a row of a table, `setx TOKEN …` or `getenv("TOKEN", "…")`.
_WORD_AFTER_A_NAME = regex(rf"{_NAME} [^\w\n./]{{1,8}}+ (?:(?:is|or)[^\w\n./]{{1,4}}+)? ({_WORD})")
_WORD_AFTER_A_SIGN = regex(rf"=(?<=\w=)(?:{QUOTE})?({_WORD})")


def named_secrets(text: str, lowered: str) -> Iterator[Span]:
    position = 0
    for start in sorted(match.start() for hint in HINTS if hint in lowered for match in re.finditer(hint, lowered)):
        if start >= position and (span := _value_of_name(text, start)):
            yield span
            position = span.end
    yield from (Span(*match.span(1)) for match in _WORD_AFTER_A_SIGN.finditer(text) if is_opaque(match[1]))


def _value_of_name(text: str, start: int) -> Span | None:
    before = text[max(start - 40, 0) : start]
    is_option = "--" in before and re.search(r"--[\w-]*\Z", before)
    if name := re.compile(_OPTION if is_option else _ASSIGNMENT).match(text, start):
        value_at = _VALUE.match
        beginning = value_at(text, name.end(), name.end() + _JUDGED_CHARS)
        if beginning and _is_secret(beginning, bool(name["tight"])) and (value := value_at(text, name.end())):
            return Span(*value.span("quoted" if value["quote"] else "bare"))
    word = _WORD_AFTER_A_NAME.match(text, start, start + _JUDGED_CHARS)
    return Span(*word.span(1)) if word and is_opaque(word[1]) else None


def _is_secret(match: re.Match[str], is_tight: bool) -> bool:
    """A tight sign has no space after it, so that the value cannot be a sentence."""
    value = match["quoted"] if match["quote"] else match["bare"]
    if _NO_SECRET.match(value):
        return False
    if match["quote"]:
        return True
    if _CODE.match(value):
        return False
    if is_tight:
        return True
    # After a space this may be a sentence that goes on, as in "the token: keep it safe".
    is_word = re.fullmatch(r"\W*+(?:[^\W\d][^\W\dA-Z]*+\W*+)++|[\d\W]{,5}", value)
    is_last = match.string[match.end() : match.end() + 1] in "\r\n\"'`"
    return not is_word or (is_last and len(value) >= 8 and value[-1].isalpha())
