"""The files that a shell script sources or starts, by a path from its own folder."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, lineage, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.interpreters import SOURCING, is_interpreter
from skilllint.parse.ref import Ref
from skilllint.parse.shell import TESTS, Shell, SimpleCommand, Word

SUFFIXES = (".sh", ".bash", ".zsh")
_SELF = "\0"  # stands for the script's path, which may hold any other character
_OWN_PATH = ("0", "BASH_SOURCE")
_SOURCES_BY_NAME = r"(?:source|\.(?<![^\s;&|(]\.)) +\"?[\w.][\w./-]*+(?=[\"\s;)]|\Z)"
_SCRIPT_WORD = regex(r"\"?(?:(?P<start>\$.{1,200}?)\"?/)?(?P<path>[\w./-]{1,400}+)\"?")
_VARIABLE = regex(r"\$\{(?P<braced>\w+)(?:\[0\])?(?::-\$0)?(?P<folder>%/\*)?\}|\$(?P<bare>\w+)")
_COMMAND = regex(
    r"\$\((?:CDPATH=\S* )?(?P<program>dirname|realpath|readlink -f|cd)(?: -P| --)* +(?P<path>[^\s();&]+)"
    r"(?: *[&\d]?> ?(?:/dev/null|&1))*(?: *(?:&&|;) *pwd(?: -P)?)? *\)"
)
_PATH_FROM_VARIABLE = regex(
    r"\$(?:\{(?P<braced>\w+)\}|(?P<bare>\w++))(?:\"?/(?P<path>[\w./-]{0,400}[\w.-](?![\w.*${-])))?"
)
_FILE_TEST = r"-[efrsx] "
_MAX_NESTING = 5
MAX_VALUE_CHARS = 300


def imports(subject: Subject, document: Document) -> Iterator[Ref]:
    tree, variables = subject.tree, _variables(document)
    for command, word in _scripts_started(document):
        if not (written := _SCRIPT_WORD.fullmatch(word.source)):
            continue
        path, offset = written["path"], word.span.start + written.start("path")
        ref = Ref(document, Span(offset, offset + len(path)), "import", None, path=path)
        program = command.words[0]
        if written["start"] and (start := _value(written["start"], variables)):
            aimed = normal(f"{start}/{path}".replace(_SELF, document.path, 1))
            if word != program or path.endswith((*SUFFIXES, ".py")):
                yield ref._replace(target=aimed if tree.exists(aimed) else None)
        elif not written["start"] and program.text in SOURCING and not path.startswith("/"):
            # It starts from wherever the script is run, so it counts only if it is there.
            tried = (normal(f"{folder}/{path}") for folder in (parent(document.path), subject.folder))
            if target := next((each for each in tried if tree.kind(each) == "file"), None):
                yield ref._replace(target=target)


def paths_from_itself(document: Document) -> Iterator[tuple[Span, str]]:
    """Each use of a variable that holds a path from the script itself: what follows it, and where that leads."""
    variables = _variables(document)
    for use in _PATH_FROM_VARIABLE.finditer(document.text):
        name = use["braced"] or use["bare"]
        if name in variables and variables[name] != _SELF:
            aimed = f"{variables[name]}/{use['path'] or ''}".replace(_SELF, document.path, 1)
            yield Span(*use.span("path")) if use["path"] else Span(use.end(), use.end()), normal(aimed)


def respelled(ref: Ref, target: str, moved: Callable[[str], str]) -> str | None:
    """The folder that the path starts from keeps its place relative to the script."""
    own = parent(ref.document.path)
    start = next((folder for folder in (*lineage(own), *lineage(parent(target))) if _leads(folder, ref, target)), own)
    path = relative(moved(target), normal(f"{parent(moved(ref.document.path))}/{relative(start, own)}"))
    path = f"./{path}" if ref.text.startswith("./") and not path.startswith("../") else path
    return path if re.fullmatch(r"[\w./-]+", path) else None


def is_unconditional(ref: Ref) -> bool:
    """Whether its command always runs, has no fallback, and the script tests for no file of that name."""
    return ref.span.end in _unguarded_ends(ref.document)


@derived
def _unguarded_ends(document: Document) -> set[int]:
    """Where the path ends, for each script that is started unconditionally."""
    tested = set()
    for command in _parsed(document).commands(_FILE_TEST):
        for option, operand in pairwise(word.text for word in command.written):
            if re.match(_FILE_TEST, f"{option} ") and command.written[0].text in TESTS:
                tested.add(basename(operand))
    unguarded = (word for command, word in _scripts_started(document) if not command.is_guarded)
    return {word.span.start + len(word.source.rstrip('"')) for word in unguarded if basename(word.text) not in tested}


@derived
def _scripts_started(document: Document) -> list[tuple[SimpleCommand, Word]]:
    """The commands that may start a file near the script, each with its word for that file."""
    if not _finds_its_folder(document) and not re.search(_SOURCES_BY_NAME, document.text):
        return []
    wanted = f"{_use_of(_variables(document))}|{_SOURCES_BY_NAME}"
    started = []
    for command in _parsed(document).commands(wanted):
        words = [word for word in command.words if word.source != "run"]
        if len(words) > 1 and is_interpreter(words[0].text):
            started.append((command, words[1]))
        elif words:
            started.append((command, words[0]))
    return started


def _leads(folder: str, ref: Ref, target: str) -> bool:
    return normal(f"{folder}/{ref.path}") == target


@derived
def _variables(document: Document) -> dict[str, str]:
    """The variables that are set once, to a path from the script itself."""
    known = dict.fromkeys(_OWN_PATH, _SELF)
    assignments = _parsed(document).assignments("=") if _finds_its_folder(document) else []
    times = Counter(name for name, _ in assignments)
    for name, expression in assignments:
        if times[name] == 1 and "$" in expression and (value := _value(expression[:MAX_VALUE_CHARS], known)):
            known[name] = value
    return known


def _finds_its_folder(document: Document) -> bool:
    """Whether the script may work out its own folder. Most do not, and are never parsed."""
    text = document.text
    return ("dirname" in text or "%/*" in text) and re.search(_use_of(_OWN_PATH), text) is not None


def _use_of(variables: Iterable[str]) -> str:
    return rf"\$\{{?(?:{'|'.join(map(re.escape, variables))})\b"


@derived
def _parsed(document: Document) -> Shell:
    return Shell(document.text)


def _value(expression: str, variables: dict[str, str]) -> str | None:
    """The path from the script itself that the shell would make of `expression`, if it is one."""

    def expand(use: re.Match[str]) -> str:
        value = variables.get(use["braced"] or use["bare"], "$")
        return f"{value}/.." if use["folder"] else value

    def output(call: re.Match[str]) -> str:
        return f"{call['path']}/.." if call["program"] == "dirname" else call["path"]

    text = _VARIABLE.sub(expand, expression.replace('"', ""))
    for _ in range(_MAX_NESTING):
        text = _COMMAND.sub(output, text)
    return text if re.fullmatch(rf"{_SELF}[\w./-]{{0,400}}", text) else None
