"""The answers to a "did you mean", from which a person chooses in an editor. `--fix` takes none of them."""

import re
from collections.abc import Iterable

from skilllint.fixers.paths import relabel
from skilllint.model.findings import Edit, Fix, Span
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref

_PLAIN_NAME = regex(r"\w[\w.:/+-]*|\.[\w.+-]+")  # it needs no quoting in Markdown, JSON, YAML or a command


def guesses_in(document: Document, span: Span, written: str, names: Iterable[str]) -> tuple[Fix, ...]:
    """For each name, the fix that puts it in place of the last whole `written` within the span."""
    found = [*re.finditer(rf"(?<![\w.-]){re.escape(written)}(?![\w-]|\.\w)", document[span])]
    if not found:
        return ()
    place = Span(span.start + found[-1].start(), span.start + found[-1].end())
    plain_names = (name for name in names if name != written and _PLAIN_NAME.fullmatch(name))
    return tuple(Fix(f"Change it to `{name}`", (Edit(document.path, place, name),)) for name in plain_names)


def guesses_for(ref: Ref, written: str, names: Iterable[str]) -> tuple[Fix, ...]:
    """The same within a reference, where a link's label follows."""
    guesses = guesses_in(ref.document, ref.span, written, names)
    return tuple(guess._replace(edits=(*relabel(ref, guess.edits[0]), *guess.edits)) for guess in guesses)
