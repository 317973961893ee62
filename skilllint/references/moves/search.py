"""Finding the references to things whose names are known: what moves, or the word under the editor's cursor.

The linter's scan finds only what is shaped like a reference. A known name can be found in any spelling. Each
occurrence goes to the linter's own resolver first, and then to looser readings, which count only if they resolve.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, NAMED_KINDS, Subject
from skilllint.hosts.kinds import patterns_start
from skilllint.hosts.known import NAME_TABLES
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, inside, join, lineage, normal, parent
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import parse_json_object
from skilllint.parse.ref import Ref, RefKind
from skilllint.parse.scan import Candidate, name_at, path_ending_in
from skilllint.references.moves.around import files_around
from skilllint.references.moves.move_map import Moves
from skilllint.references.names import answer_to
from skilllint.references.paths import Resolver
from skilllint.scripts.imports import SCRIPT_SUFFIXES

FEW_WORDS = 40  # up to here, a search for each beats splitting the text into words
_PLAIN_WORD = regex(r"(?<![\w.-])[\w.-]*[\w-]", re.A)
_BETWEEN_WORDS = bytes(
    code if code < 128 and (chr(code).isalnum() or chr(code) in "_.-") else 32 for code in range(256)
)
_WORD_START, _WORD_END = regex(r"(?<![\w.-])", re.A), regex(r"(?![\w-]|\.\w)", re.A)
_PATH_FORWARDS = regex(r"(?:/[\w.@+-]*[\w-])+", re.A)
_LABEL_END = regex(r"[\w./-]*[`*]*\]\(<?")
# What else than a skill may answer to a name in each form.
_ANSWERED_BY: dict[RefKind, tuple[str, ...]] = {
    "agent": ("agent",),
    **dict.fromkeys(("slash", "call", "named", "setting"), ("command",)),
    **dict.fromkeys(("marked", "listed", "qualified"), ("agent", "command")),
}


class KnownNames:
    """`words` has each name in every spelling.

    Those that are `odd` hold a character that would split a word. They are listed by the word that they start with.
    """

    def __init__(self, names: Iterable[str]) -> None:
        from urllib.parse import quote

        words = set(names) - {""}
        escaped = (spelling for word in words for spelling in (word.replace(" ", "\\ "), word.replace(" ", "%20")))
        self.words = frozenset((*words, *escaped, *(quote(os.fsencode(word)) for word in words)))
        self.odd: dict[str, list[str]] = defaultdict(list)
        for word in self.words:
            if not _PLAIN_WORD.fullmatch(word):
                self.odd[start[0] if (start := _PLAIN_WORD.match(word)) else ""].append(word)


def names_that_move(catalog: Catalog, moves: Moves) -> KnownNames:
    """The last segments of the paths that move, and the names of the subjects."""
    return KnownNames((*_segments(catalog, moves), *_names(catalog, moves)))


def word_at(document: Document, offset: int) -> str:
    line = document.line_at(offset)
    words = _PLAIN_WORD.finditer(document.text, *line)
    return next((word[0] for word in words if word.start() <= offset <= word.end()), "")


def _segments(catalog: Catalog, moves: Moves) -> Iterator[str]:
    """A skill's files are reached by its name. Those of any other folder may be named alone."""
    tree, skills = catalog.tree, {skill.folder for skill in catalog.skills if moves.destination_of(skill.folder)}
    pending = [path for path in moves.holders if skills.isdisjoint(lineage(parent(path)))]
    for path in pending:  # grows with what each folder holds
        yield basename(path)
        if path.endswith(SCRIPT_SUFFIXES):
            yield basename(path).partition(".")[0]
        if path not in skills and not tree.link_target(path):
            pending += [join(path, name) for name in tree.listing(path)]


def _names(catalog: Catalog, moves: Moves) -> Iterator[str]:
    for subject in (*catalog.survey.subjects, *map(catalog.file, moves.holders)):
        if subject.kind in NAMED_KINDS and (subject.entry in moves.names or moves.destination_of(subject.entry)):
            yield from (subject.id, subject.name, *map(basename, subject.aliases))


@derived
def words_in(document: Document, known: KnownNames) -> list[str]:
    """The known words that the text holds, some of them perhaps only as a part of a longer word."""
    text = document.text
    if len(known.words) <= FEW_WORDS:
        return [word for word in known.words if word in text]
    plain = set(text.encode("ascii", "replace").translate(_BETWEEN_WORDS).decode().split())
    for dotted in [word for word in plain if "." in word]:
        plain.update((dotted.rstrip("."), *dotted.split(".")))  # it may end a sentence, or name a module
    odd = (word for start in known.odd.keys() & plain | {""} for word in known.odd.get(start, ()) if word in text)
    return list(known.words.intersection(plain).union(odd))


def _whole_words(document: Document, known: KnownNames) -> Iterator[Span]:
    text = document.text
    for word in words_in(document, known):
        at = -1
        while (at := text.find(word, at + 1)) >= 0:
            if _WORD_START.match(text, at) and _WORD_END.match(text, at + len(word)):
                yield Span(at, at + len(word))


class Search(NamedTuple):
    """A search for known names in one of a subject's files."""

    subject: Subject
    document: Document
    catalog: Catalog

    def extend(self, scanned: Sequence[Ref], known: KnownNames) -> Iterator[Ref]:
        """The references that the scan found, and those that end in a known name."""
        if patterns_start(self.document.path):  # the scan would try each of its paths from other folders too
            scanned = ()
        found = [ref if ref.target or ref.is_path else self._with_target(ref, known) for ref in scanned]
        yield from found
        settled = {offset for ref in found if ref.target for offset in range(*ref.span)}
        links = {ref.span.start: ref.target for ref in found if ref.kind == "link" and ref.target}
        for word in sorted(_whole_words(self.document, known)):
            if word.start not in settled:
                ref = self._label(word, links) or self._path_through(word) or self._name(word, known)
                if ref and ref.target:
                    settled.update(range(*ref.span))
                    yield ref

    def _name(self, word: Span, known: KnownNames) -> Ref | None:
        subject, document, catalog = self
        if word in _keys_that_are_names(document):
            return self._with_target(Ref(document, word, "setting", None, declared=True), known)
        if not (document.is_markdown or subject.kind == "hooks") or not (name := name_at(document.text, word)):
            return None
        ref = self._with_target(Ref(document, name.span, name.form, None), known)
        if document.is_markdown:
            return ref
        if name.form in ("call", "agent") and not document.text.endswith('"', 0, name.start):  # a permission rule
            return ref._replace(kind="setting", declared=True)
        is_wider = inside(subject.entry, catalog.machine.claude) and not catalog.installed
        return ref._replace(declared=True) if name.form in ("agent", "qualified") and not is_wider else None

    def _with_target(self, ref: Ref, known: KnownNames) -> Ref:
        """The reference, aimed at the skill of that name, or else at the one agent or command that it can mean."""
        subject, _, catalog = self
        prefix, _, bare = ref.text.rpartition(":")
        if bare not in known.words:
            return ref
        if ref.kind != "agent" and (skill := answer_to(ref.text, subject, catalog)):
            return ref._replace(target=skill)
        fitting = [
            each
            for each in _agents_and_commands(catalog).get(bare, ())
            if each.kind in _ANSWERED_BY.get(ref.kind, ()) and prefix in _prefixes(each, ref.kind)
        ]
        ours = [each for each in fitting if each.place.plugin == subject.place.plugin] or fitting
        return ref._replace(target=ours[0].entry) if len(ours) == 1 else ref

    def _label(self, word: Span, links: dict[int, str]) -> Ref | None:
        """A link's label that repeats a part of its destination."""
        document = self.document
        rest = _LABEL_END.match(document.text, word.end)
        if not rest or not (destination := links.get(rest.end())):
            return None
        span = path_ending_in(self.document.text, word)
        if not self._before(span).rstrip("`*").endswith("["):
            return None
        ends = (folder for folder in lineage(destination) if folder.endswith(f"/{document[span]}"))
        return Ref(document, span, "label", next(ends, None), path=document[span])

    def _path_through(self, word: Span) -> Ref | None:
        """A path that goes on past the word counts whole. If that leads nowhere, a skill's folder still counts."""
        if not (rest := _PATH_FORWARDS.match(self.document.text, word.end)):
            return self._path(word)
        if (whole := self._path(Span(word.start, rest.end()))) and whole.target:
            return whole
        if not (ref := self._path(word)) or not ref.target:
            return None
        is_pattern = patterns_start(self.document.path) or self.subject.kind == "hooks"
        return ref if is_pattern or ENTRY_FILE in self.catalog.tree.listing(ref.target) else None

    def _path(self, word: Span) -> Ref | None:
        subject, document, _ = self
        span, own, place = path_ending_in(self.document.text, word), parent(document.path), subject.place
        head, slash, rest = document[span].partition("/")
        if top := patterns_start(document.path):
            return self._from([top], span, "" if head else "/")
        if not slash:
            return self._bare_name(word)
        if document[span].startswith("//") and subject.kind == "hooks":  # a permission rule's absolute path
            return self._resolved(Span(span.start + 1, span.end))
        if (ref := self._resolved(span)) and ref.target:
            return ref
        if not head:
            return self._after_a_slash(span)
        if head[0] in "$<{%" and rest and (ref is None or ref.base == "relative"):  # a variable of the author's own
            starts = [own, subject.folder, place.plugin and place.plugin.path, place.repository]
            return self._from(filter(None, starts), span, f"{head}/") or self._in_own_folder(span)
        return self._tail_of_own_file(span) or self._in_own_folder(span)

    def _after_a_slash(self, span: Span) -> Ref | None:
        before, own, repository = self._before(span), parent(self.document.path), self.subject.place.repository
        if before.endswith("](") and repository:  # a forge reads such a link from the top of the repository
            ref = self._from([repository], span, "/")
            return ref and ref._replace(kind="link", origin=repository)
        if before.endswith("(") and self.subject.kind == "hooks":  # a permission rule, from the top of the project
            return self._from([parent(own)], span, "/")
        return self._from([own], span, "/") if before.rstrip('"').endswith(")") else None  # `$(dirname "$0")`

    def _bare_name(self, word: Span) -> Ref | None:
        name, node = self.document[word], self.subject.contents.get(self.document[word])
        if "." in name or self.document.text.startswith("/", word.end):
            return self._tail_of_own_file(word) or self._from([parent(self.document.path)], word)
        is_marked_file = node and node.kind == "file" and self._before(word).endswith(("`", "**"))
        return self._tail_of_own_file(word) if is_marked_file else None

    def _in_own_folder(self, span: Span) -> Ref | None:
        """Wherever the skill is said to be kept, what follows its name is its own file."""
        _, found, rest = self.document[span].rpartition(f"/{self.subject.id}/")
        if not found or "//" in self.document[span]:
            return None
        return self._tail_of_own_file(Span(span.end - len(rest), span.end))

    def _tail_of_own_file(self, span: Span) -> Ref | None:
        """Within a skill, the last segments of a path are enough, if only one file has them."""
        subject, document, _ = self
        text = document[span]
        if text in subject.contents:
            return Ref(document, span, "path", join(subject.folder, text), path=text)
        fitting = [name for name in subject.namesakes(text) if name.endswith(f"/{text}")]
        return Ref(document, span, "label", join(subject.folder, fitting[0]), path=text) if len(fitting) == 1 else None

    def _from(self, starts: Iterable[str], span: Span, prefix: str = "") -> Ref | None:
        path = self.document[span].removeprefix(prefix)
        target = next(filter(self.catalog.tree.entry, (normal(f"{each}/{path}") for each in starts)), None)
        return Ref(self.document, span, "path", target, prefix=prefix, path=path) if target else None

    def _resolved(self, span: Span) -> Ref | None:
        candidate = Candidate("path", span.start, self.document[span])
        return Resolver(self.document, self.subject, self.catalog).resolve(candidate)

    def _before(self, span: Span) -> str:
        return self.document.text[max(span.start - 4, 0) : span.start]


def _prefixes(subject: Subject, kind: RefKind) -> list[str]:
    """What may stand before the name of an agent or a command: its plugin's, and after a slash its folder's."""
    plugin, folder = subject.place.plugin, basename(parent(subject.entry))
    return ["", *([folder] if kind == "slash" else ()), *((plugin.name, f"{plugin.name}:{folder}") if plugin else ())]


@derived
def _keys_that_are_names(document: Document) -> set[Span]:
    key = NAME_TABLES.get(basename(document.path))
    table = key and parse_json_object(document.text).get(key)
    return {Span(field.key_span.start + 1, field.key_span.end - 1) for field in table.fields} if table else set()


@derived
def _agents_and_commands(catalog: Catalog) -> dict[str, list[Subject]]:
    index = defaultdict(list)
    for subject in files_around(catalog) if catalog.installed else catalog.survey.subjects:
        for name in {subject.id, subject.name} if subject.kind in ("agent", "command") else ():
            index[name].append(subject)
    return index
