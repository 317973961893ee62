"""Finding the references to things that are known beforehand.

The scan finds what is shaped like a reference. Given the names of what moves, any spelling can be found:
each occurrence is read backwards to the start of its path, and counts if that path leads somewhere.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from skilllint.catalog.around import PATTERN_FILES, PROJECT_LOCK, USER_LOCK, files_around
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.documents.document import Document
from skilllint.documents.frontmatter import parse_json_object
from skilllint.documents.scan import Candidate
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, inside, lineage, parent
from skilllint.references.names import answer_to
from skilllint.references.paths import Resolver
from skilllint.references.ref import Ref

FEW_WORDS = 40
_PLAIN_WORD = re.compile(r"[\w.-]*[\w-]", re.A)
_PATH_BACKWARDS = re.compile(r"""(?:/(?:"?\}[^{}\n]*\{\$?|>[\w -]*<|"(?=\w+\$))?[\w.@$~+%-]*)*""")
_PATH_FORWARDS = re.compile(r"(?:/[\w.@+-]*[\w-])+", re.A)
_NAME_TABLES = ("skillOverrides",)


class Sought:
    """The last segments of some paths, and the names of some subjects."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self._odd = [word for word in self.words if not _PLAIN_WORD.fullmatch(word)]

    def within(self, text: str) -> list[str]:
        if len(self.words) <= FEW_WORDS:
            return [word for word in self.words if word in text]
        return [*self.words.intersection(_PLAIN_WORD.findall(text)), *(word for word in self._odd if word in text)]

    def spans(self, text: str) -> Iterator[Span]:
        """Where each stands as a whole word."""
        for word in self.within(text):
            for match in re.finditer(rf"{re.escape(word)}(?<![\w.-].{{{len(word)}}})(?![\w-]|\.\w)", text, re.A):
                yield Span(*match.span())


def with_sought(
    subject: Subject, document: Document, catalog: Catalog, sought: Sought, found: Sequence[Ref]
) -> Iterator[Ref]:
    """The references that the scan `found`, and those that end in a sought word."""
    if basename(document.path) in PATTERN_FILES:  # each of its paths starts from its own folder
        found = ()
    yield from found
    settled = {offset for ref in found if ref.target for offset in range(*ref.span)}
    links = {ref.span.start: ref for ref in found if ref.kind == "link" and ref.target}
    keys = _keys_that_are_names(subject, document)
    for word in sorted(sought.spans(document.text)):
        if word.start in settled:
            continue
        if word in keys or (subject.kind == "hooks" and document.text.endswith('"Skill(', 0, word.start)):
            ref: Ref | None = Ref(document, word, "setting", answer_to(document[word], subject, catalog), declared=True)
        else:
            ref = _label(document, word, links) or _path_through(subject, document, catalog, word)
            ref = ref or _marked_name(subject, document, catalog, word)
        if ref and ref.target:
            settled.update(range(*ref.span))
            yield ref


def _keys_that_are_names(subject: Subject, document: Document) -> set[Span]:
    tables = (
        _NAME_TABLES
        if subject.kind == "hooks"
        else ("skills",)
        if basename(document.path) in (PROJECT_LOCK, USER_LOCK)
        else ()
    )
    fields = parse_json_object(document.text) if tables else None
    values = [value for table in tables if fields and (value := fields.get(table))]
    return {Span(field.key_span.start + 1, field.key_span.end - 1) for value in values for field in value.fields}


def _marked_name(subject: Subject, document: Document, catalog: Catalog, word: Span) -> Ref | None:
    """A plain word in code or bold, or after a slash, that is the name of a skill, an agent or a command."""
    before, after = document.text[max(word.start - 4, 0) : word.start], document.text[word.end : word.end + 2]
    is_marked = re.search(r"(`|\*\*)$", before) and after.startswith(("`", "**", ":*"))
    is_slash = re.search(r"(?<![^\s`(*])/$", before) and not after.startswith("/")
    if not document.is_markdown or not (is_marked or is_slash):
        return None
    name = document[word]
    others = [
        each for each in _agents_and_commands(catalog) if each.id == name and not (is_slash and each.kind == "agent")
    ]
    ours = [each for each in others if each.place.plugin == subject.place.plugin] or others
    return Ref(
        document, word, "marked", answer_to(name, subject, catalog) or (ours[0].entry if len(ours) == 1 else None)
    )


@derived
def _agents_and_commands(catalog: Catalog) -> list[Subject]:
    is_installed = any(root.installed for root in catalog.roots)
    subjects = files_around(catalog) if is_installed else catalog.survey.subjects
    return [subject for subject in subjects if subject.kind in ("agent", "command")]


def _token(document: Document, word: Span) -> Span:
    """The path that ends in `word`."""
    before = _PATH_BACKWARDS.match(document.text[max(word.start - 400, 0) : word.start][::-1])
    return Span(word.start - (before.end() if before else 0), word.end)


def _label(document: Document, word: Span, links: dict[int, Ref]) -> Ref | None:
    """A link's label that repeats a part of its destination."""
    span, rest = _token(document, word), re.compile(r"[\w./-]*[`*]*\]\(<?").match(document.text, word.end)
    link = links.get(rest.end()) if rest else None
    if link and re.search(r"\[[`*]*$", document.text[max(span.start - 4, 0) : span.start]):
        ends = (folder for folder in lineage(link.target or "/") if folder.endswith(f"/{document[span]}"))
        return Ref(document, span, "label", next(ends, None), path=document[span])
    return None


def _path_through(subject: Subject, document: Document, catalog: Catalog, word: Span) -> Ref | None:
    """A path that goes on past the word counts whole. If that leads nowhere, a skill's folder still counts."""
    rest = _PATH_FORWARDS.match(document.text, word.end)
    if rest and (whole := _path(subject, document, catalog, Span(word.start, rest.end()))) and whole.target:
        return whole
    ref = _path(subject, document, catalog, word)
    is_pattern = basename(document.path) in PATTERN_FILES or subject.kind == "hooks"
    return ref if ref and (not rest or is_pattern or ENTRY_FILE in catalog.tree.listing(ref.target or "/")) else None


def _path(subject: Subject, document: Document, catalog: Catalog, word: Span) -> Ref | None:
    span, tree, place = _token(document, word), catalog.tree, subject.place
    text, own = document[span], parent(document.path)
    head, slash, rest = text.partition("/")
    outer = [*([place.plugin.path] if place.plugin else []), *filter(None, [place.repository])]

    def first_of(starts: Sequence[str], prefix: str = "") -> Ref | None:
        path = text[len(prefix) :]
        targets = (os.path.normpath(f"{start}/{path}") for start in starts)
        target = next((each for each in targets if tree.entry(each)), None)
        return Ref(document, span, "path", target, prefix=prefix, path=path) if target else None

    if basename(document.path) in PATTERN_FILES:
        top = own.removesuffix("/.github").removesuffix("/docs") if document.path.endswith("CODEOWNERS") else own
        return first_of([top], "/" * (not head))
    if text.startswith("//") and subject.kind == "hooks":  # how a permission rule spells an absolute path
        return resolve_path(subject, document, catalog, Span(span.start + 1, span.end))
    if not slash:
        return _bare_name(subject, document, word) or (
            first_of([own]) if _is_spelled_as_a_path(document, word) else None
        )
    if (ref := resolve_path(subject, document, catalog, span)) and ref.target:
        return ref
    if not head:  # after `$(dirname "$0")`, or from the top of the project in a permission rule
        before = document.text[max(span.start - 2, 0) : span.start]
        from_project = subject.kind == "hooks" and before.endswith("(")
        return first_of([parent(own)] if from_project else [own] if before.rstrip('"').endswith(")") else [], "/")
    if head[0] in "$<{%" and rest and (ref is None or ref.base == "relative"):  # a variable of the author's own
        starts = [own, *([subject.folder] if subject.form == "folder" else []), *outer]
        return first_of(starts, f"{head}/") or _in_own_folder(subject, document, span)
    return _tail_of_own_file(subject, document, span) or _in_own_folder(subject, document, span)


def _in_own_folder(subject: Subject, document: Document, span: Span) -> Ref | None:
    """Wherever the skill is said to be kept, what follows its name is its own file."""
    _, found, rest = document[span].rpartition(f"/{subject.id}/")
    return (
        _tail_of_own_file(subject, document, Span(span.end - len(rest), span.end))
        if found and "//" not in document[span]
        else None
    )


def resolve_path(subject: Subject, document: Document, catalog: Catalog, span: Span) -> Ref | None:
    return Resolver(document, subject, catalog).resolve(Candidate("path", span.start, document[span]))


def _is_spelled_as_a_path(document: Document, word: Span) -> bool:
    return "." in document[word] or document.text.startswith("/", word.end)


def _bare_name(subject: Subject, document: Document, word: Span) -> Ref | None:
    is_marked = document.text.endswith(("`", "**"), 0, word.start) and document[word] in subject.contents
    is_file = is_marked and subject.contents[document[word]].kind == "file"
    return _tail_of_own_file(subject, document, word) if is_file or _is_spelled_as_a_path(document, word) else None


def _tail_of_own_file(subject: Subject, document: Document, span: Span) -> Ref | None:
    """Within a skill, the last segments of a path are enough, if only one file has them."""
    text = document[span]
    fitting = [text] if text in subject.contents else [name for name in subject.contents if name.endswith(f"/{text}")]
    if len(fitting) != 1 or not inside(document.path, subject.folder):
        return None
    return Ref(document, span, "path" if fitting == [text] else "label", f"{subject.folder}/{fitting[0]}", path=text)
