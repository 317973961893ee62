"""A command line as words with their places. Every hook has one, so it does without the parser of `shell`."""

import re
from typing import NamedTuple

from skilllint.model.findings import Span

_QUOTED = r""""(?:[^"\\]|\\.)*+"|'[^']*+'|\\."""
_WORD = rf"""(?:{_QUOTED}|\$\{{[^{{}}]*+\}}|\$\([^()]*+\)|[^\s"'\\;&|()<>`])++"""
_TOKEN = rf"""(?sx)
    (?<!\S)\#[^\n]* | \\\r?\n | \d?[<>]++&?[ ]*+(?:{_WORD})?
  | (?P<joint> (?:case\s++{_WORD}\s++in\s|;;)[^;)]*+\) | && | \|\| | [;&|()`\n] )  # a `case` pattern is no command
  | (?P<word>{_WORD})"""
_HERE_DOCUMENT = r"""(?<!<)<<-? *+["']?+(\w++)[^\n]*+(?P<body>(?:\n(?!\t*\1\r?(?:\n|\Z))[^\n]*+)*+)"""
_KEYWORDS = ("!", "{", "if", "then", "else", "elif", "do", "while", "exec", "env", "nohup", "time")


class Word(NamedTuple):
    """`source` is the word as written, at `span` of the command line."""

    source: str
    span: Span

    @property
    def text(self) -> str:
        """The word without its quotes."""
        return re.sub(_QUOTED, lambda part: part[0][1:] if part[0][0] == "\\" else part[0][1:-1], self.source)


def commands_in(line: str) -> list[list[Word]]:
    """The words of each simple command, from its program on. Assignments, comments and redirections are left out."""
    if "<<" in line:
        line = re.sub(_HERE_DOCUMENT, _without_body, line)
    commands: list[list[Word]] = [[]]
    for token in re.finditer(_TOKEN, line):
        if token["joint"]:
            commands.append([])
        elif (word := token["word"]) and (commands[-1] or not (word in _KEYWORDS or re.match(r"\w+=", word))):
            commands[-1].append(Word(word, Span(*token.span())))
    return [words for words in commands if words]


def _without_body(found: re.Match[str]) -> str:
    """Spaces take its place, so that offsets hold."""
    return found[0].removesuffix(found["body"]).ljust(len(found[0]))
