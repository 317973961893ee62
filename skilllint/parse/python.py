"""Whether Python source parses, on this interpreter or on any newer one. It is never run."""

import symtable
import warnings
from functools import lru_cache

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.document import Document, encode
from skilllint.parse.grammars import parse_tree

# What came after Python 3.11: type parameters and aliases, `except A, B`, lazy imports, unpacking in comprehensions.
_NEWER = regex(r"\s*(type \w|(async def|def|class) \w+\[|except\b.*,|lazy (import|from) |\*|.*[\[({]\*.* for )")
_FORMATTED = regex(r"(?i)\b(r?[ft]|[ft]r)['\"]")


def syntax_error(document: Document) -> tuple[Span, str] | None:
    """The line at fault, and Python's words for it."""
    if not (error := _error_in(document.data)):
        return None
    lines = document.text.split("\n")
    start = sum(len(line) + 1 for line in lines[: min(error.lineno or 1, len(lines)) - 1])
    line = document.line_at(start)
    is_certain = isinstance(error, IndentationError) or not _may_be_newer(document, document[line][:400])
    return (line, error.msg) if is_certain else None


@lru_cache(256)  # several subjects may run one script, or copies of it
def _error_in(source: bytes) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            symtable.symtable(source, "script", "exec")  # type: ignore[arg-type]  # it builds no tree
    except SyntaxError as error:
        return error.with_traceback(None)
    except (ValueError, RecursionError, MemoryError):
        pass
    return None


def _may_be_newer(document: Document, line: str) -> bool:
    """A newer f-string derails an older parser anywhere after it, so a grammar that knows them is asked."""
    if _NEWER.match(line):
        return True
    return bool(_FORMATTED.search(document.text)) and not parse_tree("python", encode(document.text)).has_error
