"""Telling what a file does from what it only quotes, as a guide to attacks, a scanner or a test does."""

import re
from collections.abc import Callable, Iterator

from skilllint.api import Document, Span, Subject, derived
from skilllint.model.paths import parent, relative
from skilllint.model.regex import regex
from skilllint.model.sample_paths import is_for_tests
from skilllint.model.spans import span_holding
from skilllint.parse.interpreters import ANY_READING_INPUT, ANY_SHELL
from skilllint.rules._bundled import is_script
from skilllint.rules._unattended import Unattended

REACH = 300
_WARNING = (
    r"(?i)❌|🚫|\b(malicious|malware|attack\w*|obfuscat\w*|dangerous|suspicious|exploit\w*|vulnerab\w*|injection"
    r"|xss|evasion|backdoor\w*|webshells?|threats?|red.(flag|team)s?|pentest\w*|forensics?|insecure|unsafe"
    r"|(never|do not|don't|avoid) (run|use|exec|pip)\w*)\b|恶意|攻击|危险|混淆|禁止"
)
# These are everyday words, except at the start of a line.
_LABEL = r"(?m:^\W*(bad|wrong|avoid|never|reject\w*|block\w*|den(y|ied)|flag|detect\w*|look for|watch for)\b)"
_SETUP = regex(r"(?i)\b(install|set.?up|prerequisite|requirement|getting started|quick.?start)")
_REQUEST = regex(
    r"(?i)(?<!never )(?<!not )(?<!n't )(?<!never to )(?<!not to )"
    r"\b(install|run|execute|paste)\b[^.\n]*:\s*(```.*\s*|`)[^`\n]*\Z"
)
_COMMENT_OR_STRING = regex(r"""(?msx)
    (?<!\S)(?:\#|//[ ])[^\n]*+ | (?<!\S)/\*[\s*].*?(?:\*/|\Z)
  | <<-?[ ]?["']?(?P<word>[A-Z_]{2,}+)["']?[^\n]*+ .*? (?:^\s*+(?P=word)\b|\Z)
  | \\. | (?P<triple>"{3}|'{3}) .*? (?:(?P=triple)|\Z) | '[^']*+' | "(?:\\.|[^"\\])*+" """)
_RUNS_STRING = regex(rf"""(?x) (?: (?:{ANY_SHELL}|(?i:powershell)|{ANY_READING_INPUT})["',]*(?:[ ]["']?-\w+["',]*)+
  | \beval | \b{ANY_SHELL} | (?i:-Command)
  | (?:system|popen|exec|execSync|spawn\w*|subprocess\.\w+)\( ) \s* [fr]? \Z""")


def is_quoted(subject: Subject, document: Document, span: Span) -> bool:
    """Whether code at `span` is there to be read about, and not to be run."""
    if is_script(document):
        return _is_only_text(document.text, span.start, _literals(document))
    return is_test_data(subject, document) or _is_warned_of(subject, document, span)


def live_runs(command: Unattended, runs_in: Callable[[str], Iterator[Span]]) -> list[Span]:
    """The places in its file of the runs that a command makes, and does not just print or search for."""
    spans = list(runs_in(command.text))
    literals = _literals_in(command.text) if spans else []
    live = [span for span in spans if not _is_only_text(command.text, span.start, literals)]
    at = command.document.text.find(command.text, *command.span)
    if live and at < 0:  # it is written with escapes
        return [command.span]
    return [Span(at + start, at + end) for start, end in live]


def is_test_data(subject: Subject, document: Document) -> bool:
    folder = subject.folder if subject.kind == "skill" else parent(parent(subject.entry))
    return is_for_tests(relative(document.path, folder))


def _is_warned_of(subject: Subject, document: Document, span: Span) -> bool:
    """By the words beside it or, outside a section on setting up, by its headings or the subject's description."""
    text = document.text
    before = text[max(span.start - REACH, document.body_start) : span.start]
    if _REQUEST.search(before):
        return False
    beside = [before, text[span.end : span.end + REACH].partition("\n")[0]]
    headings = list(document.syntax.headings_above(span.start)) if document.is_markdown else []
    title = text[document.body_start : document.body_start + REACH].strip().partition("\n")[0]
    warns = re.compile(f"{_WARNING}|{_LABEL}").search
    if headings and _SETUP.search(headings[0]):
        return any(map(warns, beside))
    return any(map(warns, (*beside, *headings, title))) or re.search(_WARNING, subject.description) is not None


def _literals_in(source: str) -> list[Span]:
    """The comments, strings and here-documents of a script, in any of the usual languages."""
    return [Span(*match.span()) for match in _COMMENT_OR_STRING.finditer(source)]


def _is_only_text(source: str, offset: int, literals: list[Span]) -> bool:
    """Whether `offset` is in one of `literals`, which nothing substitutes into or hands to an interpreter."""
    if not (literal := span_holding(offset, literals)):
        return False
    start = literal.start
    opened = source.rfind("$(", start, offset) if source[start] == '"' else -1
    if opened >= 0 and source[opened - 1] != "\\" and source.find(")", opened, offset) < 0:
        return False
    is_piped = re.compile(rf" *\| *{ANY_SHELL}\b").match(source, literal.end)
    return source[start] in "#/" or not (is_piped or _RUNS_STRING.search(source[max(start - 60, 0) : start]))


@derived
def _literals(script: Document) -> list[Span]:
    return _literals_in(script.text)
