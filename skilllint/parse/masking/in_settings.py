"""Where a file of settings may hold a secret.

These are all values of a `.env` file and, in JSON, YAML, TOML and frontmatter, those of an `env`, of headers, and of
keys such as `token`. The text is scanned and not parsed, since broken files are the ones most often shown.
"""

import re
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.paths import basename
from skilllint.model.regex import regex
from skilllint.parse.frontmatter import body_start
from skilllint.parse.masking.by_name import HINTS
from skilllint.parse.masking.by_shape import is_opaque
from skilllint.parse.secrets import PREFIXES, SECRET_KEY

_LIKE_A_SECRET = regex(rf"\b(?:{'|'.join(map(re.escape, PREFIXES))})[\w-]{{12,}}")
_ENV_FILE = regex(r"\.env(?:rc|[._-].*)?|.*\.env|\.dev\.vars|\.netrc|\.pgpass")
_DATA_SUFFIXES = (".json", ".jsonc", ".json5", ".yaml", ".yml", ".toml")
_STRING = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_HOLDER = r"(?:envs?|ENV|environment|env_?[vV]ars|secrets|credentials|(?:\w{1,20}_)?headers?|\w{1,20}Headers)"
# Where a holder's value starts. Unquoted and inside a line, it needs a bracket to tell it from prose.
# A key such as `token` counts as a holder if its value is on the lines below.
_HOLDER_KEY = regex(rf"""(?mx)
    ["']{_HOLDER}["'] \s*+ (?: : | (?=[{{\[]) )
  | ^ \ufeff? [ \t#-]*+ {_HOLDER} (?: [ \t]*+ [:=] | \.(?=\w++[ ]*+=) )
  | ^ [ \t-]*+ [\w.-]*{SECRET_KEY} : (?= [ ]*+ (?:[|>][+-]?)? \r?\n )
  | [{{,] [ \t]*+ {_HOLDER} [ \t]*+ [:=] (?=[ \t]*+[{{\[])
  | ^ [ \t]*+ (?P<table> \[ (?:[^\n\]]*\.)? {_HOLDER} \] )""")
# One entry of a holder. What does not read as a key is taken for a value.
_ENTRY = rf"""(?x) [-\s{{}}\[\],]*+
    (?: ["']? [A-Za-z_][\w.-]*+ ["']? [ \t]*+ :(?=[\s"]) | [\w.-]++ [ ]= | [A-Z_][A-Z\d_]*+ =(?=[^\s=]) )? [ \t]*+
    (?P<value> (?:{_STRING}) (?=[ \t]*+(?:[,}}\]\r\n]|\Z)) | [^\r\n]*+ )"""
_NAMED_SECRET = rf"""(?mx)
    (?: {SECRET_KEY}["'][ \t]*+: | ^[ \t#-]*+[\w.-]*{SECRET_KEY}[ \t]*+[:=] )
    [ \t]*+ (?! [{{\[] | (?:true|false),?\r?$ )
    (?P<value>"{{3}}[^"]*+|(?:\r?\n[ \t]*+)?(?:{_STRING})(?![ ]*:)|[^\r\n]*+)"""
# `token=…`, `?key=…` in an address, or what follows an option such as `--token`, in one string or in the next.
_INLINE_SECRET = rf"""(?x)
    (?: (?:{SECRET_KEY}|[?&]key)= | --[\w-]{{0,40}}?{SECRET_KEY} (?:[ ]|["'],\s*+["']) (?!-) ) (?P<value>[^\s"']+)"""
# Some servers take their key as a segment of the path.
_SERVER_PATH = r"""[uU]rl["']?[ ]*+[:=][ ]*+["']?\w++://[^\s/"']*+(?P<value>[^\s"']*+)"""
# What is left of a `.env` file when its names are set aside. A quoted value may run over several lines.
_ENV_LINE = r"""(?x) \ufeff? \s*+ (?: (?:export[ \t]+)? [A-Za-z_][\w.-]*+ [ \t]*+ =(?!=) [ \t]*+ )?
    (?P<value> (?: "(?:\\.|[^"\\])*+"? | '[^']*+'? | `[^`]*+`? )? [^\r\n]*+ )"""


def is_holder(key: str) -> bool:
    """Whether every value under this key is hidden."""
    return re.fullmatch(_HOLDER, key) is not None


def secrets_in_settings(text: str, path: str) -> Iterator[Span]:
    if _ENV_FILE.fullmatch(basename(path)):
        yield from _values(_ENV_LINE, text)
        return
    data = text if path.endswith(_DATA_SUFFIXES) else _frontmatter(text)
    lowered = data.lower()  # most frontmatter has none of these words, and so is spared the slow searches
    if is_named := any(hint in lowered for hint in (*HINTS, "-pat")):
        yield from _values(_NAMED_SECRET, data)
        yield from _values(_INLINE_SECRET, data)
    if any(prefix in data for prefix in PREFIXES):
        yield from (Span(*match.span()) for match in _LIKE_A_SECRET.finditer(data))
    if "url" in lowered:
        yield from _keys_in_paths(data)
    if is_named or "env" in lowered or "header" in lowered:
        yield from _held_values(data)


def _keys_in_paths(data: str) -> Iterator[Span]:
    for address in _values(_SERVER_PATH, data):
        segments = re.compile(r"[\w=-]{16,}").finditer(data, *address)
        yield from (Span(*segment.span()) for segment in segments if is_opaque(segment[0]))


def _held_values(data: str) -> Iterator[Span]:
    position = 0
    while key := _HOLDER_KEY.search(data, position):
        position = _end_of_holder(data, key)
        yield from _values(_ENTRY, data[key.end() : position], key.end())


def _values(pattern: str, text: str, offset: int = 0) -> Iterator[Span]:
    for match in re.finditer(pattern, text) if text else ():
        yield Span(offset + match.start("value"), offset + match.end("value"))


def _frontmatter(text: str) -> str:
    """A block that is misplaced or never closed has no known end."""
    if not text.lstrip("\ufeff \t\r\n").startswith("---"):
        return ""
    return text[:end] if (end := body_start(text)) > 1 else text


def _end_of_holder(text: str, key: re.Match[str]) -> int:
    if key["table"]:
        end = r"\n[ \t]*\["
    elif re.compile(r"\s*+[{\[]").match(text, key.end()):
        return _closing_bracket(text, key.end())
    elif scalar := re.compile(rf"\s*+(?:{_STRING}|null)(?=[,}}])").match(text, key.end()):
        return scalar.end()
    else:
        # A YAML block: the lines that are indented further, and a list that is level with the key.
        line = text[text.rfind("\n", 0, key.start()) + 1 : key.end()]
        depth = len(line) - len(line.lstrip(" \t-"))
        end = rf"\n(?![ \t]{{{depth}}}(?:[ \t]|- )|[ \t]*+[#\r\n]|\t)"
    found = re.compile(end).search(text, key.end())
    return found.start() if found else len(text)


def _closing_bracket(text: str, start: int) -> int:
    depth = 0
    for token in re.compile(rf"{_STRING}|[][{{}}]").finditer(text, start):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if not depth:
            return token.start()
    return len(text)
