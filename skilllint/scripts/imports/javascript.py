"""The relative `import` and `require` of JavaScript and TypeScript."""

import os
import re
from collections.abc import Callable, Iterator

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref

SUFFIXES = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx")
_IMPLIED = (*SUFFIXES, ".json", ".node", ".d.ts")
_COMMENT = r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
_STRING = r"'(?:\\.|[^'\\\n])*+'?|\"(?:\\.|[^\"\\\n])*+\"?|`(?s:\\.|[^`\\])*+`?"
# Comments and strings are matched only so as to be passed over.
_IMPORT = regex(
    r"(?<![\w.])(?:from\s*+|import\s*+(?:\(\s*+)?|require\(\s*+)(['\"])(\.\.?/[^'\"\n?#!]{0,400}+)\1"
    rf"|{_COMMENT}|{_STRING}"
)
_AT_TOP = regex(r"\ufeff?(?:(?:import|export)\b(?! type )[^(]*|\} from |(?:(?:const|let|var|\}).*= ?)?require\()['\"]")


def imports(subject: Subject, document: Document) -> Iterator[Ref]:
    for match in _IMPORT.finditer(document.text) if "./" in document.text else ():
        if match[2]:
            target = _file(subject.tree, normal(f"{parent(document.path)}/{match[2]}"))
            yield Ref(document, Span(*match.span(2)), "import", target, path=match[2])


def respelled(ref: Ref, target: str, moved: Callable[[str], str]) -> str | None:
    """What the text leaves unsaid, be it a suffix or `/index.js`, stays unsaid."""
    named, new = normal(f"{parent(ref.document.path)}/{ref.path}"), moved(target)
    if named == parent(target) and basename(new) == basename(target):
        new = parent(new)
    elif named != target:
        stem, suffix = os.path.splitext(target)
        new = new.removesuffix(suffix) + (named[len(stem) :] if named.startswith(stem) else "")
    path = relative(new, parent(moved(ref.document.path)))
    if path == normal(ref.path):
        return ref.text
    if re.search(r"['\"\\]", path):
        return None
    return path if f"{path}/".startswith(("../", "./")) else f"./{path}"


def is_unconditional(ref: Ref) -> bool:
    """Whether it is at the left margin, and above any template string, whose text could pass for code."""
    document, start = ref.document, ref.span.start
    before = document.text[max(start - 400, 0) : start].rpartition("\n")[2]
    return start < _first_template(document) and bool(_AT_TOP.fullmatch(before))


@derived
def _first_template(document: Document) -> int:
    tokens = re.finditer(f"{_COMMENT}|{_STRING}", document.text)
    return next((token.start() for token in tokens if token[0][0] == "`"), len(document.text))


def _file(tree: Tree, path: str) -> str | None:
    """TypeScript names a module by the file that it compiles to."""
    compiled = [re.sub(r"\.([mc]?)js(x?)$", source, path) for source in (r".\1ts\2", ".tsx", ".d.ts")]
    tried = (path, *compiled, *(path + suffix for suffix in _IMPLIED))
    file = next((each for each in tried if tree.kind(each) == "file"), None)
    entries = tree.listing(path)
    index = next((f"{path}/index{suffix}" for suffix in _IMPLIED if f"index{suffix}" in entries), None)
    return file or index or (path if "package.json" in entries else None)
