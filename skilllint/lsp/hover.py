"""A key's meaning on each host, and the description of what a reference names."""

from lsprotocol import types

from skilllint.api import Subject
from skilllint.lsp.fields import explanation, keys_in, known_keys
from skilllint.lsp.navigation import subject_at, target_at
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.wording import printable, shorten
from skilllint.parse.masking import mask

MAX_DESCRIPTION_CHARS = 2_000


def hover(snapshot: Snapshot, params: types.HoverParams) -> types.Hover | None:
    offset, known = snapshot.here.offset(params.position), known_keys(snapshot)
    for name, span in keys_in(snapshot.document):
        if name in known and span.start <= offset <= span.end:
            meaning = explanation(snapshot, known[name], "text_document.hover.content_format")
            return types.Hover(meaning, snapshot.here.range(span))
    if (target := target_at(snapshot, params.position)) and (subject := subject_at(snapshot, target.path)):
        return types.Hover(summary(subject), snapshot.here.range(target.span))
    return None


def summary(subject: Subject) -> types.MarkupContent:
    """Plain text, so that a stranger's description cannot have the editor fetch an image."""
    description = shorten(mask(subject.description), MAX_DESCRIPTION_CHARS)
    text = f"{printable(mask(subject.name))} ({subject.kind})\n\n{printable(description)}"
    return types.MarkupContent(types.MarkupKind.PlainText, text.strip())
