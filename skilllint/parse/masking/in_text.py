"""Where any text may hold a secret: prose, a script, a command line, or one of these inside a JSON string.

A secret is known by its shape, or by its position in an address, a header, an assignment or an option. Each search
starts from a literal, which keeps it quick. A value ends where a command is substituted, so no command is hidden.
"""

import re
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.masking.by_name import named_secrets
from skilllint.parse.masking.by_shape import shaped_like_keys
from skilllint.parse.masking.syntax import BARE, GAP, QUOTE
from skilllint.parse.secrets import credentials_in

# A password may hold `@` or `/`, but digits before a slash are a port.
USER_INFO = r"""[^\s/:"'<>`]{0,100}+:(?!\d*+/)[^\s"'<>`]{1,200}?@(?![^\s/"'<>`@]*+@)"""

# The last start is for a query whose address has no scheme, or begins with a variable.
_ADDRESS_STARTS = ("://", r":\\/\\/", r"\?(?<=[\w/}]\?)(?=\w++=)")
_REST_OF_ADDRESS = r"""(?:\\/|[^\s"'`<>\\|])++"""
_IN_AN_ADDRESS = regex(rf"""(?x) (?:(?<=://)|(?<=:\\/\\/)) (?={USER_INFO}) [^:]*+ : (?P<password>.+?) @(?![^/@]*+@)
    | (?<=://) (?P<token_as_user> [\w-]{{16,}}+ | (?=[a-z]*+\d)[\w-]{{8,}}+ ) @
    | [?&#;] [\w.%\[\]-]++ = (?P<query> (?:(?!\$\()[^&#)])++ )
    | (?:(?<=hooks/)|(?<=webhook/)|(?<=slack\.com/services/)) (?P<hook> (?=[\w/-]{{0,99}}\d) [\w/-]{{10,}}+ (?!\.\w) )
    | (?<=/bot) (?P<bot> \d++:[\w-]++ )""")

_TO_THE_QUOTE = r"""(?:(?!\$\()[^"'`\\\r\n])++"""
_OPENING = rf"(?:{QUOTE})?"
_ARGUMENT = rf"(?:{GAP})?{_OPENING}"
_DASH = r"-(?<![\w-]-)"
_CURL_FLAGS = "[fgiklsv]{0,6}"  # those that take no value, and so may stand before one that does
_SAME_COMMAND = r"[ ][^\n|;&]{0,200}?(?<=[ ])"
_SCHEME = "(?:basic|bearer|token|digest|bot|api-?key)"
# Each pattern is for text in lower case, and its group is the secret. It is compiled only if the text has the hint.
_POSITIONS = (
    ("bearer ", r"bearer[ ]++([\w.~+/=-]{12,}+|(?=[a-z]*+\d)[\w.~+/=-]{6,}+)"),
    ("authorization", rf"authorization{_OPENING}[ ]*+[:=][ ]*+{_OPENING}{_SCHEME}[ ]++({BARE})"),
    ("cookie:", rf"cookie:[ ]*+(?=[\w.-]++=)({_TO_THE_QUOTE})"),
    ("curl", rf"{_DASH}b{GAP}{_OPENING}[\w.-]++=({_TO_THE_QUOTE})"),
    # A user with a password, and a key that stands for the user.
    ("-", rf"{_DASH}(?:{_CURL_FLAGS}u|-user|-proxy-user|-auth){_ARGUMENT}[\w.@${{}}-]{{0,100}}+:(?!//)({BARE})"),
    ("curl", rf"""{_DASH}(?:{_CURL_FLAGS}u|-user){GAP}{_OPENING}([\w.-]++):(?![^\s"'`\\;|)])"""),
    ("auth", rf"auth=?\([^\n,()]{{1,100}}+,[ ]*+{QUOTE}({_TO_THE_QUOTE})"),
    # Any header but those that only describe the request.
    (
        "-",
        rf"{_DASH}(?:{_CURL_FLAGS}h|-headers?){_ARGUMENT}(?!content-|accept|user-agent)[\w-]++:[ ]*+"
        rf"(?:{_SCHEME}[ ])?+((?<=[ ]){_TO_THE_QUOTE}|{BARE})",
    ),
    ("-e", rf"{_DASH}(?:e|-env){GAP}{_OPENING}\w++=(?!=){_OPENING}({BARE})"),
    ("export ", rf"export[ ]\w++={_OPENING}((?=[a-z_-]*+\d)[\w+=-]{{8,}}+)(?![./])"),
    # Programs that take a password after a single letter, or on their input.
    ("mysql", rf"mysql[a-z]{{0,9}}+{_SAME_COMMAND}-p{_OPENING}({BARE})"),
    ("redis-cli", rf"redis-cli{_SAME_COMMAND}-a[ ]++{_OPENING}({BARE})"),
    ("sshpass", rf"sshpass[ ]++-p[ ]*+{_OPENING}({BARE})"),
    ("login ", rf"login{_SAME_COMMAND}-p[ ]++{_OPENING}({BARE})"),
    ("--password-stdin", rf"echo[ ]++{_OPENING}({BARE})(?=[^\n]{{0,200}}--password-stdin)"),
)
# An `env` or the headers in an example or a script. It must be closed, or else it could hide the rest of a page.
_HOLDERS = ("env", "headers")
_OBJECT = r"""["']?[ ]*+[:=][ ]*+\{(?:[^{}]|\{\w++\}){0,2000}+\}"""
_HELD_STRING = regex(rf""":[ ]*+["']({_TO_THE_QUOTE})""")


def secrets_in_text(text: str) -> Iterator[Span]:
    lowered = text.encode("ascii", "replace").lower().decode()  # `str.lower` may change the length
    yield from (credential.span for credential in credentials_in(text))
    yield from shaped_like_keys(text)
    yield from named_secrets(text, lowered)
    yield from _in_addresses(text)
    yield from _in_objects(lowered)
    for hint, pattern in _POSITIONS:
        if hint in lowered:
            yield from (Span(*match.span(1)) for match in re.finditer(pattern, lowered))


def _in_addresses(text: str) -> Iterator[Span]:
    addresses = (address for start in _ADDRESS_STARTS for address in re.finditer(start + _REST_OF_ADDRESS, text))
    for address in addresses:
        for match in _IN_AN_ADDRESS.finditer(text, *address.span()):
            yield Span(*match.span(match.lastgroup or 0))


def _in_objects(lowered: str) -> Iterator[Span]:
    for found in (found for holder in _HOLDERS for found in re.finditer(holder + _OBJECT, lowered)):
        yield from (Span(*string.span(1)) for string in _HELD_STRING.finditer(lowered, *found.span()))
