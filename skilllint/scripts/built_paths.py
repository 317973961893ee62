"""The paths that a script builds from its own location, such as `Path(__file__).parent / "assets"`.

Python and JavaScript write these with much the same calls, so one small reader serves both.
"""

import re
from typing import NamedTuple

from skilllint.model.findings import Span
from skilllint.model.paths import basename, normal, parent
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref, RefKind
from skilllint.scripts.imports import language_of, shell

_OWN_FILE = ("__file__", "__filename", "import.meta.url", "import.meta.filename")
_OWN_FOLDER = ("__dirname", "import.meta.dirname", "import.meta.dir")
_START = regex(r"(?<![\w.])[A-Za-z_]")
_NAME = regex(r"import\.meta\.\w+|\w+")
_CALL = regex(r"(?:\w+\.)*(Path|str|abspath|realpath|normpath|fileURLToPath|join|resolve|dirname)\(\s*")
_STRING = r"""["']([\w./ -]+)["']"""
_STEP = regex(rf"\.(?:resolve|absolute)\(\)|\.parent\b|\.parents\[(\d)\]| ?/ ?{_STRING.replace('(', '(?P<piece>', 1)}")
_ASSIGNED = regex(r"(\w+)(?:: ?\w+)? ?= ?\Z")
_MAX_NESTING = 10


class BuiltPath(NamedTuple):
    """`pieces` are the literal strings in it, each with the path that has been reached after it."""

    span: Span
    target: str
    pieces: tuple[tuple[Span, str], ...] = ()

    def joined(self, literal: re.Match[str], group: int | str) -> "BuiltPath":
        target = normal(f"{self.target}/{literal[group]}")
        return BuiltPath(self.span, target, (*self.pieces, (Span(*literal.span(group)), target)))


def built_paths(document: Document) -> list[BuiltPath]:
    """In the order of the text. A variable counts where it is used or, if it never is, where it is set."""
    language = language_of(document)
    if language == "shell":
        return [BuiltPath(span, target, ((span, target),)) for span, target in shell.paths_from_itself(document)]
    if not language or not any(name in document.text for name in (*_OWN_FILE, *_OWN_FOLDER)):
        return []
    return _Reader(document).read()


def built_path_refs(document: Document, tree: Tree) -> list[Ref]:
    """The literal pieces that lead to something, so that they can follow it."""
    kind: RefKind = "import" if language_of(document) == "shell" else "label"
    return [
        Ref(document, span, kind, target, declared=True, path=document[span])
        for built in built_paths(document)
        for span, target in built.pieces
        if tree.entry(target) and basename(document[span].rstrip("/")) == basename(target)
    ]


class _Reader:
    def __init__(self, document: Document) -> None:
        self.text = document.text
        self.variables = dict.fromkeys(_OWN_FILE, document.path) | dict.fromkeys(_OWN_FOLDER, parent(document.path))
        self.used: set[str] = set()

    def read(self) -> list[BuiltPath]:
        found: list[tuple[BuiltPath, str]] = []
        position = 0
        while start := _START.search(self.text, position):
            position = start.end()
            if built := self._expression(start.start(), _MAX_NESTING):
                position = built.span.end
                assigned = _ASSIGNED.search(self.text[max(start.start() - 80, 0) : start.start()])
                found.append((built, assigned[1] if assigned else ""))
                if assigned:
                    self.variables[assigned[1]] = built.target
        return [built for built, name in found if built.pieces or name not in self.used]

    def _expression(self, start: int, depth: int) -> BuiltPath | None:
        built = self._call(start, depth) or self._variable(start)
        while built and (step := _STEP.match(self.text, built.span.end)):
            if step["piece"]:
                built = built.joined(step, "piece")
            elif step[0].startswith(".parent"):
                built = built._replace(target=normal(built.target + "/.." * (int(step[1] or 0) + 1)))
            built = built._replace(span=Span(start, step.end()))
        return built

    def _variable(self, start: int) -> BuiltPath | None:
        name = _NAME.match(self.text, start)
        if not name or name[0] not in self.variables or re.compile(r" ?=(?!=)").match(self.text, name.end()):
            return None
        self.used.add(name[0])
        return BuiltPath(Span(*name.span()), self.variables[name[0]])

    def _call(self, start: int, depth: int) -> BuiltPath | None:
        call = _CALL.match(self.text, start)
        built = self._expression(call.end(), depth - 1) if call and depth else None
        if not call or not built:
            return None
        end = built.span.end
        while argument := re.compile(rf",\s*{_STRING}").match(self.text, end):
            built, end = built.joined(argument, 1), argument.end()
        if closing := re.compile(r",?\s*\)").match(self.text, end):
            end = closing.end()
        return BuiltPath(Span(start, end), parent(built.target) if call[1] == "dirname" else built.target, built.pieces)
