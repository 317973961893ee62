"""The relative `import` and `require` of JavaScript and TypeScript."""

import os
import re
from collections.abc import Callable, Iterator

from skilllint.catalog.subject import Subject
from skilllint.documents.document import Document
from skilllint.model.findings import Span
from skilllint.model.paths import basename, parent, relative
from skilllint.model.tree import Tree
from skilllint.references.imports.form import IMPORT
from skilllint.references.ref import Ref

SUFFIXES = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx")
_IMPLIED = (*SUFFIXES, ".json", ".node", ".d.ts")
_COMMENT = r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
_STRING = r"'(?:\\.|[^'\\\n])*+'?|\"(?:\\.|[^\"\\\n])*+\"?|`(?s:\\.|[^`\\])*+`?"
# Comments and strings are matched only so as to be passed over.
_IMPORT = re.compile(
    r"(?<![\w.])(?:from\s*+|import\s*+(?:\(\s*+)?|require\(\s*+)(['\"])(\.\.?/[^'\"\n?#!]{0,400}+)\1"
    rf"|{_COMMENT}|{_STRING}"
)
_AT_TOP = re.compile(
    r"\ufeff?(?:(?:import|export)\b(?! type )[^(]*|\} from |(?:(?:const|let|var|\}).*= ?)?require\()['\"]"
)


def imports(subject: Subject, document: Document) -> Iterator[Ref]:
    for match in _IMPORT.finditer(document.text) if "./" in document.text else ():
        if match[2]:
            target = _file(subject.tree, os.path.normpath(f"{parent(document.path)}/{match[2]}"))
            yield Ref(document, Span(*match.span(2)), IMPORT, target, path=match[2])


def respelled(ref: Ref, target: str, moved: Callable[[str], str]) -> str | None:
    """What the text leaves unsaid, be it a suffix or `/index.js`, stays unsaid."""
    named, new = os.path.normpath(f"{parent(ref.document.path)}/{ref.path}"), moved(target)
    if named == parent(target) and basename(new) == basename(target):
        new = parent(new)
    elif named != target:
        stem, suffix = os.path.splitext(target)
        new = new.removesuffix(suffix) + (named[len(stem) :] if named.startswith(stem) else "")
    path = relative(new, parent(moved(ref.document.path)))
    if path == os.path.normpath(ref.path):
        return ref.text
    return None if re.search(r"['\"\\]", path) else path if f"{path}/".startswith(("../", "./")) else f"./{path}"


def is_unconditional(ref: Ref) -> bool:
    """At the left margin, and above any template, in which a nested one could pass for code."""
    document, start = ref.document, ref.span.start
    before = document.text[max(document.line_at(start).start, start - 400) : start]
    return bool(_AT_TOP.fullmatch(before)) and "`" not in re.sub(_COMMENT, "", document.text[:start])


def _file(tree: Tree, path: str) -> str | None:
    """TypeScript names a module by the file that it compiles to."""
    compiled = [re.sub(r"\.([mc]?)js(x?)$", source, path) for source in (r".\1ts\2", ".tsx", ".d.ts")]
    tried = (path, *compiled, *(path + suffix for suffix in _IMPLIED))
    file = next((each for each in tried if tree.kind(each) == "file"), None)
    entries = tree.listing(path)
    index = next((f"{path}/index{suffix}" for suffix in _IMPLIED if f"index{suffix}" in entries), None)
    return file or index or (path if "package.json" in entries else None)
