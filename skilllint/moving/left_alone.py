"""The mentions that a rename does not edit, for the user to look over."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from skilllint.api import Document, Span, Subject
from skilllint.engine.registry import Registry
from skilllint.moving.following import unread_paths
from skilllint.moving.renaming import Renaming
from skilllint.references.moves.around import referrers
from skilllint.references.moves.certainty import is_history


class LeftAlone(NamedTuple):
    path: str
    line: int
    text: str


class _Likelihood(IntEnum):
    """How likely it is that a mention means what moves. The likeliest sorts first."""

    UNREADABLE = auto()  # it spells out the path, in a file that cannot be edited
    RESOLVES = auto()
    NAMESAKE = auto()
    SET_OFF = auto()  # in code, in quotes or in a path
    PLAIN_WORD = auto()
    HISTORY = auto()


def left_alone(renaming: Renaming, names: set[str], registry: Registry) -> list[LeftAlone]:
    """List the references that are not edited, and each old name that remains as a word, the likeliest first."""
    project, subjects = renaming.project, referrers(renaming.project.catalog)
    found = [*_references(renaming), *_words(renaming, subjects, names, registry)]
    for path, old in unread_paths(project, subjects):
        found.append((_Likelihood.UNREADABLE, LeftAlone(path, 1, project.machine.tilde(old))))
    return [mention for _, mention in sorted(found, key=lambda ranked: ranked[0])]


def _references(renaming: Renaming) -> Iterator[tuple[_Likelihood, LeftAlone]]:
    for subject, _, finding in renaming.left:
        if finding.span:
            likelihood = _Likelihood.NAMESAKE if finding.severity == "info" else _Likelihood.RESOLVES
            yield likelihood, _mention(subject.read(finding.path), finding.span)


def _words(
    renaming: Renaming, subjects: list[Subject], names: set[str], registry: Registry
) -> Iterator[tuple[_Likelihood, LeftAlone]]:
    project = renaming.project
    spans = [(edit.path, edit.span) for edit in renaming.edits]
    spans += [(each.finding.path, each.finding.span) for each in renaming.left if each.finding.span]
    seen = {(project.tree.destination(path), at) for path, span in spans for at in range(*span)}
    word = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, sorted(names)))})(?![\w-]|\.\w)", re.A)
    for subject in subjects:
        for document in (each for each in subject.texts() if any(name in each.text for name in names)):
            paths, real = project.path_refs(subject, [document]), project.tree.destination(document.path)
            staying = (ref for ref in paths if ref.target and not project.moves.destination_of(ref.target))
            others = {at for ref in staying for at in range(*ref.span)}
            for span in (Span(*match.span()) for match in word.finditer(document.text)):
                if (
                    (real, span.start) not in seen
                    and span.start not in others
                    and not registry.is_generated(document, span)
                ):
                    yield _likelihood_of_word(document, span), _mention(document, span)


def _likelihood_of_word(document: Document, span: Span) -> _Likelihood:
    if is_history(document.path):
        return _Likelihood.HISTORY
    is_set_off = document.text.endswith(tuple("`\"'/*"), 0, span.start)
    return _Likelihood.SET_OFF if is_set_off else _Likelihood.PLAIN_WORD


def _mention(document: Document, span: Span) -> LeftAlone:
    line = document.line_at(span.start)
    around = document.masked.text[max(line.start, span.start - 40) : min(line.end, span.end + 40)]
    return LeftAlone(document.path, document.region(span).line, " ".join(around.split()))
