"""Code that is downloaded or decoded, and then run.

Each source of such code is found by a pattern that starts with a literal, which is quick. Only then is the text
around it read: for a pipe into an interpreter, a call that encloses it, or a later use of the name it is kept under.
"""

import re
from collections.abc import Iterator

from skilllint.api import Span
from skilllint.model.regex import regex
from skilllint.parse.interpreters import ANY_READING_INPUT, ANY_SHELL, POWERSHELLS

NAME_REACH = 2_000  # characters from where code is saved to where it is run

# The group `command` marks a program, as opposed to a function.
_DOWNLOADS = (
    r"curl(?P<command>(?:\.exe)?[ \t]+(?=[^\s|]))",
    r"wget(?P<command>[ \t]+(?=[^\s|]))",
    r"[iI](?<!\w.)(?i:wr|rm|nvoke-WebRequest|nvoke-RestMethod)(?P<command>[ \t]+(?=[^\s|]))",
    r"\.(?i:DownloadString)\(",
    r"urlopen\(",
    r"\.get\((?:(?<=requests\.get\()|(?<=httpx\.get\())",
    r"fetch\((?<![\w.]fetch\()",
)
_DECODINGS = (
    r"""64(?:(?<=base64)(?P<command>(?:[ \t]+-\w+)*?[ \t]+(?:-[a-zA-Z]?[dD][a-zA-Z]?|--decode)\b|(?<=-d -base64))"""
    r"""|(?:decode|_decode|String)\(|(?<=decode64)\()""",
    r"""Buffer\.from\((?=[^()\n]*["'](?:base64|hex)["']\))""",
    r"xxd(?P<command>(?:[ \t]+-\w+)?[ \t]+-p?r)",
    r"atob\(",
    r"decode\((?<=codecs\.decode\()(?=.{0,1000}(?:rot_?13|hex|base64))",
    r"hex(?:(?<=fromhex)|(?<=unhex)lify)\(",
    r"""\\x[\da-fA-F]{2}(?P<command>(?:\\x[\da-fA-F]{2}){7,}+)""",
)
# Every file is searched for these. A pattern is quickest when it starts with a rare character.
_HINTS_OF_DECODING = (
    r"64(?<=[ebE]64)",
    r"\((?<=[bxyme]\()(?:(?<=atob\()|(?<=hex\()|(?<=lify\()|(?<=r\.from\()|(?<=cs\.decode\())",
    r"x(?:xd|..\\x)",
)
# PowerShell decodes and runs in one step. It takes UTF-16, whose every third letter of base64 is then an `A`.
_ENCODED_COMMAND = regex(r"-[eE][a-zA-Z]{0,13} +[\"']?(?:[A-Za-z\d+/]{2}[AB][A-Za-z\d+/]{2}[A-Za-z\d+/]{2}A){3}")

_SHELL = rf"(?:{ANY_SHELL}|\$\{{?SHELL\}}?|(?i:{'|'.join(POWERSHELLS)})(?:\.exe)?)"
_INTERPRETER = rf"(?:{_SHELL}|{ANY_READING_INPUT})"
_PIPED = rf"""(?x) (?<!\|) \|&? (?:\s|\\\r?\n)*+
    (?: (?:[\w/]*/)?(?:sudo|env|exec|command|busybox) [ ]+ (?:-u[ ]\w+[ ]+|-\w+[ ]+)*+ | \w+=\S*+[ ]+ )*+
    ["']? (?:[\w/]*/)?
    (?: (?i:iex|Invoke-Expression)\b | (?:source|\.)[ ]/dev/stdin
      | (?: {_SHELL} (?![\w-]|\.\w) ["']?+ (?:[ ]+-(?!\w*[cns])\w+)*+ (?![ ]+-\w*[cn]\b)
          | {ANY_READING_INPUT} (?![\w-]|\.\w) (?:[ ]+-[uIB]\b)*+ (?![ ]+--?\w) )
        (?! [ ]+ (?!/dev/stdin) (?: ["']?[\w~-]*+[$/.][\w/{{] | < ) ) )"""
_REST_OF_STATEMENT = (
    r"""(?:"[^"\n]*+"|'[^'\n]*+'|\$\([^()\n]*+\)"""
    r"|\\\r?\n|\|[ \t]*+\r?\n|\) ?\||[^;&\n`)]|&(?![& ]))*+"
)
_RUNS_OUTPUT = regex(
    rf"""(?:(?:\beval|{_INTERPRETER}(?: -\w+)* (?:-\w*[ce]|<<<)) *["']*\$|(?:\bsource|(?<!\S)\.|{_INTERPRETER}"""
    r"""(?: -\w+)*(?: <)?) +<|(?i:\biex|Invoke-Expression) *\$?)\Z"""
)
_RUNNER = (
    r"(?:(?<![\w.])(?:exec|eval|Function|system|execSync)|os\.(?:system|popen)|subprocess\.\w+"
    r"|(?:child_process['\")]*|window|globalThis)\.(?:exec|execSync|eval)|vm\.runIn\w+|(?i:\biex|Invoke-Expression))"
)
_SAVED_IN_FILE = regex(
    r"""(?:\s-OutFile |\s-out |\s-[a-zA-Z]*[oO] ?|--output(?:-document)?[ =]|(?<!2)> ?|\| *tee )"""
    r"""["']?([^\s"';&|]++)"""
)
_SAVED_BY_ADDRESS = regex(r"""://(?:[^\s"'|]*/([\w.-]++))?[^\s"'|]*+""")
_SAVED_IN_VARIABLE = regex(r"[ \t]*+(?:(?:const|let|var|local|export) )?\$?(\w++) ?=(?!=)")
_RUN_BY_NAME = regex(rf"""(?mx)
    (?: {_RUNNER} [ ]?\( \$?
      | (?: \beval | (?i:\biex|Invoke-Expression) | {_INTERPRETER}[ ]-[ce] ) [ ]+ "?\$\{{? ) (\w++)
  | \b(?:echo|printf[ ]\S{{1,9}}) [ ] "?\$\{{? (\w++) \}}?"? [ ]* (?={_PIPED.removeprefix("(?x)")})
  | (?: (?<!\\\n)^ | [;&] ) [ \t]*+ (?:(?:sudo|exec|nohup)[ ])?
    (?: (?:[\w/]*/)?(?:{_INTERPRETER}|source|\.) (?:[ ]-[^\Wcn]+)* [ ]+ | (?=["']?(?:\./|[/$~])) )
    ["']? ([^\s"';&|`)]++) (?![ ]?=)""")


def downloaded_runs(text: str) -> Iterator[Span]:
    return _runs_of(_DOWNLOADS, text)


def decoded_runs(text: str) -> Iterator[Span]:
    if any(re.search(hint, text) for hint in _HINTS_OF_DECODING):
        yield from _runs_of(_DECODINGS, text)
    if re.search("w(?:er[sS]hell|sh)", text):
        yield from (Span(*match.span()) for match in _ENCODED_COMMAND.finditer(text))


def _runs_of(sources: tuple[str, ...], text: str) -> Iterator[Span]:
    """Each statement in which one of `sources` yields code that is run."""
    found = sorted((match for source in sources for match in re.finditer(source, text)), key=re.Match.start)
    names = _RunNames(text)
    for index, match in enumerate(found):
        # No text is read for more than two sources, however many there are.
        floor = found[index - 1].end() if index else 0
        ceiling = found[index + 1].start() if index + 1 < len(found) else len(text)
        line = max(text.rfind("\n", floor, match.start()) + 1, floor)
        is_command = match.groupdict().get("command") is not None
        rest = re.compile(_REST_OF_STATEMENT if is_command else r"[^;\n`]*+").match(text, match.end(), ceiling)
        after = rest[0] if rest else ""
        before = text[max(floor, line - 100) if not is_command else line : match.start()]
        saved = _names_saved_under(text[line : match.start()], after, is_command)
        is_passed_on = re.search(_PIPED if is_command else rf"{_PIPED}|\.then\((?:\w+[ ]?=>[ ]?)?eval\b", after)
        if is_passed_on or _is_enclosed(before, is_command) or names.runs_any(saved, match.end()):
            start = match.start() - len(re.split(r"\W", text[max(line, match.start() - 30) : match.start()])[-1])
            yield Span(start, match.end() + len(after.rstrip()))


def _is_enclosed(before: str, is_command: bool) -> bool:
    """Whether it is in a substitution that a shell runs, or in the first argument of a call that runs text."""
    opened: list[int | None] = []  # None for a call that is past its first argument
    for mark in re.finditer(r"[(),]", before):
        if mark[0] == "(":
            opened.append(mark.start())
        elif opened and mark[0] == ")":
            opened.pop()
        elif opened and not is_command:
            opened[-1] = None
    leads = [before[max(at - 60, 0) : at] for at in opened[-8:] if at is not None]
    if is_command:
        in_backticks = re.search(r"""(?:\beval|sh -c) +"?`[^`]*+\Z""", before)
        return bool(in_backticks or (leads and _RUNS_OUTPUT.search(leads[-1])))
    follows_iex = re.search(r"(?i)\biex \(New-Object [\w.]+\)\Z", before[-60:])
    return bool(follows_iex) or any(re.search(rf"{_RUNNER} ?\Z", lead) for lead in leads)


def _names_saved_under(before: str, after: str, is_command: bool) -> list[str]:
    variable = _SAVED_IN_VARIABLE.match(before)
    files = [*_SAVED_IN_FILE.findall(f" {after}"), *_SAVED_BY_ADDRESS.findall(after)] if is_command else []
    return [*([variable[1]] if variable else []), *(_plain(file) for file in files if not file.startswith("/dev/"))]


def _plain(name: str) -> str:
    return name.rpartition("/")[2].strip("${}")


class _RunNames:
    """Where the text runs each variable and file. It is asked in order, and searches no part twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._searched = 0
        self._last_run: dict[str, int] = {}

    def runs_any(self, names: list[str], start: int) -> bool:
        if names and start + NAME_REACH // 2 > self._searched:
            since, self._searched = max(start, self._searched - 100), start + NAME_REACH
            for match in _RUN_BY_NAME.finditer(self._text, since, self._searched):
                self._last_run[_plain(match[match.lastindex or 0])] = match.start()
        return any(name and self._last_run.get(name, -1) >= start for name in names)
