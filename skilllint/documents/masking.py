"""Hiding the values in a file that may be secrets, before any of its text is shown or stored.

These are credentials in a vendor's format, all values of a `.env` file and, in JSON, YAML, TOML and frontmatter,
those of an `env`, of headers, and of keys such as `token`. The text is scanned and not parsed, since broken files
are the ones most often shown.
"""

import re
from collections.abc import Iterator

from skilllint.documents.frontmatter import body_start
from skilllint.documents.secrets import PREFIXES, SECRET_KEY, URL_PASSWORD, credentials_in
from skilllint.model.findings import Span
from skilllint.model.paths import basename

MASK = "***"

_LIKE_A_SECRET = rf"\b(?:{'|'.join(map(re.escape, PREFIXES))})[\w-]{{12,}}|{URL_PASSWORD}"
_ENV_FILE = r"\.env(?:rc|[._-].*)?|.*\.env"
_DATA_SUFFIXES = (".json", ".jsonc", ".json5", ".yaml", ".yml", ".toml")
_STRING = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_VARIABLE = r"(\$\{\w+\}|(?<![^\s\"'=])\$[A-Z_][A-Z\d_]+\b)"
_HOLDER = r"(?:envs?|environment|env_?[vV]ars|(?:\w{1,20}_)?headers?|\w{1,20}Headers)"
# Where a holder's value starts. Unquoted and inside a line, it needs a bracket to tell it from prose.
_HOLDER_KEY = rf"""(?mx)
    ["']{_HOLDER}["'] \s*+ (?: : | (?=[{{\[]) )
  | ^ \ufeff? [ \t#-]*+ {_HOLDER} [ \t]*+ [:=]
  | [{{,] [ \t]*+ {_HOLDER} [ \t]*+ [:=] (?=[ \t]*+[{{\[])
  | ^ [ \t]*+ (?P<table> \[ [^\n\]]* \.{_HOLDER} \] )"""
# One entry of a holder. What does not read as a key is taken for a value.
_ENTRY = rf"""(?x) [-\s{{}}\[\],]*+
    (?: ["']? [A-Za-z_][\w.-]*+ ["']? [ \t]*+ :(?=[\s"]) | [\w.-]++ [ ]= | [A-Z_][A-Z\d_]*+ =(?=[^\s=]) )? [ \t]*+
    (?P<value> (?:{_STRING}) (?=[ \t]*+(?:[,}}\]\r\n]|\Z)) | [^\r\n]*+ )"""
_NAMED_SECRET = rf"""(?mx)
    (?: {SECRET_KEY}["'][ \t]*+: | ^[ \t#-]*+[\w.-]*{SECRET_KEY}[ \t]*+[:=] )
    [ \t]*+ (?![{{\[]) (?P<value>{_STRING}|[^\r\n]*+)"""
# `token=…`, `?key=…` in an address, or what follows an option such as `--token`, in one string or in the next.
_INLINE_SECRET = rf"""(?x)
    (?: (?:{SECRET_KEY}|[?&]key)= | --[\w-]{{0,40}}?{SECRET_KEY} (?:[ ]|["'],\s*+["']) (?!-) ) (?P<value>[^\s"']+)"""
_ARGUMENT_SECRET = rf"""(?:{SECRET_KEY}(?:=|: )|--[\w-]{{0,30}}{SECRET_KEY} )["']?(?P<value>[\w.~+/=-]{{8,}})"""
_BEARER = r"Bearer (?P<value>[\w.~+/=-]{12,})"
# What is left of a `.env` file when its names are set aside. A quoted value may run over several lines.
_ENV_LINE = r"""(?x) \ufeff? \s*+ (?: (?:export[ \t]+)? [A-Za-z_][\w.-]*+ [ \t]*+ =(?!=) [ \t]*+ )?
    (?P<value> (?: "(?:\\.|[^"\\])*+"? | '[^']*+'? | `[^`]*+`? )? [^\r\n]*+ )"""
_WORD = r"""[^\s"'`,=()\[\]{}]+"""


class Masked:
    """`text` has an asterisk for each hidden character, so that offsets, lines and columns still hold."""

    def __init__(self, path: str, text: str) -> None:
        self._original = text
        pieces, hidden, position = [], [], 0
        for start, end in sorted(_secrets(path, text)):
            if end > (start := max(start, position)):
                pieces += [text[position:start], _starred(text[start:end])]
                hidden.append(re.sub(_VARIABLE, "", text[start:end]))
                position = end
        self.text = "".join([*pieces, text[position:]])
        self._words = set(re.findall(_WORD, " ".join(hidden)))

    def hides(self, span: Span) -> bool:
        return self.text[span.start : span.end] != self._original[span.start : span.end]

    def censor(self, message: str, span: Span) -> str:
        """A message about `span`, less the hidden words. If the span is hidden, so is all that is quoted from it."""
        if not self._words:
            return message
        for (start, end), _, _ in sorted(credentials_in(message), reverse=True):
            message = message[:start] + MASK + message[end:]
        if self.hides(span):
            parts = set(re.findall(r"\w+", self._original[span.start : span.end]))
            parts -= set(re.findall(r"\w+", self.text[span.start : span.end]))
            message = re.sub(
                r"`[^`]*`", lambda quote: f"`{MASK}`" if parts & {*re.findall(r"\w+", quote[0])} else quote[0], message
            )
        return re.sub(_WORD, lambda word: MASK if self._is_telling(word[0].rstrip(".:;")) else word[0], message)

    def _is_telling(self, word: str) -> bool:
        """A value such as `1` or `server` turns up in messages by chance."""
        return word in self._words and len(word) >= 6 and not (word.isalpha() and word.islower() and len(word) < 12)


def without_secrets(command: str) -> str:
    """A command line or an address as it may be shown."""
    spans = [credential.span for credential in credentials_in(command)]
    spans += [span for pattern in (_BEARER, _ARGUMENT_SECRET) for span in _values(pattern, command)]
    spans += [Span(match.start() + 3, match.end() - 1) for match in re.finditer(URL_PASSWORD, command)]
    letters = list(command)
    for start, end in spans:
        letters[start:end] = _starred(command[start:end])
    return "".join(letters)


def is_holder(key: str) -> bool:
    """Whether every value under this key is hidden."""
    return re.fullmatch(_HOLDER, key) is not None


def _starred(value: str) -> str:
    """Quotes stay, and so do references to variables, which are how secrets are kept out of a file."""
    quote = value[0] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else ""
    pieces = re.split(_VARIABLE, value[len(quote) : len(value) - len(quote)])
    pieces[::2] = [re.sub(r"[^\r\n]", "*", piece) for piece in pieces[::2]]
    return quote + "".join(pieces) + quote


def _secrets(path: str, text: str) -> Iterator[Span]:
    yield from (credential.span for credential in credentials_in(text))
    if re.fullmatch(_ENV_FILE, basename(path)):
        yield from _values(_ENV_LINE, text)
        return
    yield from _values(_BEARER, text)
    data = text if path.endswith(_DATA_SUFFIXES) else _frontmatter(text)
    yield from _values(_NAMED_SECRET, data)
    yield from _values(_INLINE_SECRET, data)
    yield from (Span(*match.span()) for match in re.finditer(_LIKE_A_SECRET, data))
    position = 0
    while key := re.compile(_HOLDER_KEY).search(data, position):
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
