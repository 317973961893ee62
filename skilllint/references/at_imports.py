"""The files that CLAUDE.md and its kin import with `@path`."""

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import normal, parent
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.comments import is_in_comment
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref, declared_path

_IMPORT = regex(r"@(?<![^\s*_\[\ufeff]@)(?<!\w_@)([\w.](?:\\ |[^\s#\]*`|])*)")


@derived
def imports_in(subject: Subject, document: Document) -> list[Ref]:
    """Every word that may be an import from the file's folder. Many are handles, packages or code."""
    refs = []
    for match in _IMPORT.finditer(document.text) if "@" in document.text else ():
        path = match[1].rstrip(".,:;!?)_")
        if path:
            span = Span(match.start(1), match.start(1) + len(path))
            refs.append(declared_path(document, span, "relative", _origin(document, path, subject.tree), subject.tree))
    return refs


def _origin(page: Document, path: str, tree: Tree) -> str:
    """An import starts where the page really is. The folder keeps its spelling wherever that leads to the same file."""
    folder, real = parent(page.path), parent(tree.real(page.path) or page.path)
    is_the_same = folder == real or tree.real(normal(f"{folder}/{path}")) == tree.real(normal(f"{real}/{path}"))
    return folder if is_the_same else real


def is_prose(document: Document, offset: int) -> bool:
    """Whether the offset is in the body, and in neither code nor a comment."""
    is_in_body = offset >= document.body_start
    return is_in_body and not document.syntax.is_code_at(offset) and not is_in_comment(document, offset)
