"""What a script loads from beside it. Nothing is run, and a target is only what the language would find.

An import that leads nowhere is a reference only if it cannot be meant for an installed package. Its `path`
is its text with slashes, and starts from the folder in which the language looks.
"""

from collections.abc import Callable, Iterator
from typing import Protocol

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.grammars import Language
from skilllint.parse.ref import Ref
from skilllint.scripts.imports import javascript, python, shell


class _Reader(Protocol):
    @property
    def SUFFIXES(self) -> tuple[str, ...]: ...
    def imports(self, subject: Subject, document: Document) -> Iterator[Ref]: ...
    def respelled(self, ref: Ref, target: str, moved: Callable[[str], str]) -> str | None: ...
    def is_unconditional(self, ref: Ref) -> bool: ...


_READERS: dict[Language, _Reader] = {"python": python, "shell": shell, "javascript": javascript}
SCRIPT_SUFFIXES = (*python.SUFFIXES, *shell.SUFFIXES, *javascript.SUFFIXES)
_SHEBANG = regex(
    r"\ufeff?#!.{0,80}?\b(?:(?P<python>python|uv)|(?P<shell>(?:ba|z|da)?sh)|(?P<javascript>node|bun|deno))[\d.]*\b"
)


def language_of(document: Document) -> Language | None:
    for language, reader in _READERS.items():
        if document.path.endswith(reader.SUFFIXES):
            return language
    shebang = _SHEBANG.match(document.text)
    return next((language for language in _READERS if shebang and shebang[language]), None)


@derived
def imports_in(subject: Subject, document: Document) -> list[Ref]:
    """The imports of one of the subject's files. A page has only those of `python -m`."""
    language = language_of(document)
    return [
        *python.modules_run(subject, document),
        *(_READERS[language].imports(subject, document) if language else ()),
    ]


def respelled(ref: Ref, moved: Callable[[str], str]) -> str | None:
    """The text that an import which resolves must have once each path is `moved`. None if no text would do."""
    if not ref.target:
        return None
    return _READERS[_language(ref)].respelled(ref, ref.target, moved)


def is_unconditional(ref: Ref) -> bool:
    """Whether the script is sure to fail without it: it is no comment, sample or optional extra."""
    return not python.is_run(ref) and _READERS[_language(ref)].is_unconditional(ref)


def _language(ref: Ref) -> Language:
    """`python -m` is Python's in a file of any language."""
    language = language_of(ref.document)
    return language if language and not python.is_run(ref) else "python"
