"""The files that a shell script sources or starts, by a path from its own folder."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, lineage, parent, relative
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref

SUFFIXES = (".sh", ".bash", ".zsh")
_SELF = "\0"  # stands for the script's path, which may hold any other character
_ASSIGNMENT = r"(?m)^[ \t]*+(?:(?:export|readonly|local|declare)(?: -\w+)? )?(\w++)=(.{0,300})"
_USE = (
    r"(?m)(?:^|[;&|(]|\b(?:then|exec) )[ \t]*+(?P<verb>(?:source|\.|(?:ba|z)?sh|python3?|node|bun|uv run) ++)?"
    r"\"?(?:(?P<start>\$\{[^{}\n]{1,40}\}|\$\w++|\$\((?:[^()\n]|\([^()\n]{0,99}\)){1,200}+\))\"?/)?"
    r"(?P<path>[\w./-]{1,400}+)(?=[\"\s;)]|$)"
)
_VARIABLE = r"\$\{(?P<braced>\w+)(?:\[0\])?(?::-\$0)?(?P<folder>%/\*)?\}|\$(?P<bare>\w+)"
_COMMAND = (
    r"\$\((?:CDPATH=\S* )?(?P<program>dirname|realpath|readlink -f|cd)(?: -P| --)* +(?P<path>[^\s();&]+)"
    r"(?: *[&\d]?> ?(?:/dev/null|&1))*(?: *(?:&&|;) *pwd(?: -P)?)? *\)"
)
_PATH_FROM_VARIABLE = r"\$(?:\{(?P<braced>\w+)\}|(?P<bare>\w++))(?:\"?/(?P<path>[\w./-]{0,400}[\w.-](?![\w.*${-])))?"
_MAX_NESTING = 5


def imports(subject: Subject, document: Document) -> Iterator[Ref]:
    tree, variables = subject.tree, _variables(document.text)
    for use in re.finditer(_USE, document.text):
        path, span = use["path"], Span(*use.span("path"))
        if use["start"] and (start := _value(use["start"], variables)):
            aimed = os.path.normpath(f"{start}/{path}".replace(_SELF, document.path, 1))
            if use["verb"] or path.endswith((*SUFFIXES, ".py")):
                yield Ref(document, span, "import", aimed if tree.exists(aimed) else None, path=path)
        elif not use["start"] and (use["verb"] or "").strip() in ("source", ".") and path[0] != "/":
            # It starts from wherever the script is run, so it counts only if it is there.
            tried = (os.path.normpath(f"{folder}/{path}") for folder in (parent(document.path), subject.folder))
            if target := next((each for each in tried if tree.kind(each) == "file"), None):
                yield Ref(document, span, "import", target, path=path)


def paths_from_itself(document: Document) -> Iterator[tuple[Span, str]]:
    """Each use of a variable that holds a path from the script itself: what follows it, and where that leads."""
    variables = _variables(document.text)
    for use in re.finditer(_PATH_FROM_VARIABLE, document.text):
        name = use["braced"] or use["bare"]
        if name in variables and variables[name] != _SELF:
            aimed = f"{variables[name]}/{use['path'] or ''}".replace(_SELF, document.path, 1)
            yield Span(*use.span("path")) if use["path"] else Span(use.end(), use.end()), os.path.normpath(aimed)


def respelled(ref: Ref, target: str, moved: Callable[[str], str]) -> str | None:
    """The folder that the path starts from keeps its place relative to the script."""
    own = parent(ref.document.path)
    start = next((folder for folder in (*lineage(own), *lineage(parent(target))) if _leads(folder, ref, target)), own)
    path = relative(moved(target), os.path.normpath(f"{parent(moved(ref.document.path))}/{relative(start, own)}"))
    path = f"./{path}" if ref.text.startswith("./") and not path.startswith("../") else path
    return path if re.fullmatch(r"[\w./-]+", path) else None


def is_unconditional(ref: Ref) -> bool:
    """At the left margin, with no test or fallback, and outside any here-document."""
    return ref.span.start in _plain_uses(ref.document)


@derived
def _plain_uses(document: Document) -> set[int]:
    operands = re.findall(r'-[efrsx] +("[^\n]{0,200}?"(?=\s+[]&|]|$)|\S+)', document.text)
    tested = {basename(operand.strip("\"';")) for operand in operands}
    starts, offset, closer = set(), 0, None
    for line in document.text.split("\n"):
        if closer:
            closer = None if line.strip() == closer else closer
        elif not re.search(r"^(?:[ \t#\[]|if )|\|\||2>", line):
            uses = re.finditer(_USE, line)
            starts |= {offset + use.start("path") for use in uses if basename(use["path"]) not in tested}
        if not closer and (opener := re.search(r"(?<!<)<<-? ?[\"'\\]?([A-Za-z_]\w*)", line)):
            closer = opener[1]
        offset += len(line) + 1
    return starts


def _leads(folder: str, ref: Ref, target: str) -> bool:
    return os.path.normpath(f"{folder}/{ref.path}") == target


def _variables(text: str) -> dict[str, str]:
    """Those that are set once, to a path from the script itself."""
    assignments = re.findall(_ASSIGNMENT, text)
    times = Counter(name for name, _ in assignments)
    known = {"0": _SELF, "BASH_SOURCE": _SELF}
    for name, expression in assignments:
        if times[name] == 1 and (value := _value(expression.partition(" #")[0].strip(), known)):
            known[name] = value
    return known


def _value(expression: str, variables: dict[str, str]) -> str | None:
    """The path from the script itself that the shell would make of `expression`, if it is one."""

    def expand(use: re.Match[str]) -> str:
        value = variables.get(use["braced"] or use["bare"], "$")
        return f"{value}/.." if use["folder"] else value

    def output(call: re.Match[str]) -> str:
        return f"{call['path']}/.." if call["program"] == "dirname" else call["path"]

    text = re.sub(_VARIABLE, expand, expression.replace('"', ""))
    for _ in range(_MAX_NESTING):
        text = re.sub(_COMMAND, output, text)
    return text if re.fullmatch(rf"{_SELF}[\w./-]{{0,400}}", text) else None
