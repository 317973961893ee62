"""One snapshot of a collection, as rules, commands and the editor see it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog, Survey
from skilllint.catalog.subject import Subject
from skilllint.changes.plan import INSTALLED
from skilllint.model.caching import derived
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref
from skilllint.references.declared import declared_refs
from skilllint.references.moves.around import referrers
from skilllint.references.moves.certainty import is_certain, is_chance, is_history
from skilllint.references.moves.move_map import Destination, Moves
from skilllint.references.moves.namesakes import is_namesake
from skilllint.references.moves.search import KnownNames, Search, names_that_move, words_in
from skilllint.references.names import names_in
from skilllint.references.paths import paths_in
from skilllint.scripts.built_paths import built_path_refs
from skilllint.scripts.imports import imports_in

STRETCH_CHARS = 256


class MovingRef(NamedTuple):
    """A reference, the path or the entry file that it leads to, and what becomes of that, if it does not stay."""

    ref: Ref
    target: str
    destination: Destination | None


class Change(NamedTuple):
    """What `--since` compares with: the files as they were `before`, and the `paths` that may differ from those.

    A folder that git does not track stands for all that it holds.
    """

    before: Tree
    paths: frozenset[str]


class Project:
    """The subjects at `paths` are linted, against the whole `catalog`.

    `scope` is the project's folder, or INSTALLED. `config` is its settings file. With `moves`, it shows the
    files as they are before those. Only the newer side of `--since` has a `change`.
    """

    def __init__(
        self,
        catalog: Catalog,
        paths: Iterable[str] | None = None,
        scope: str = INSTALLED,
        config: str | None = None,
        moves: Moves | None = None,
    ) -> None:
        self.catalog = catalog
        self.tree, self.machine, self.settings = catalog.tree, catalog.machine, catalog.settings
        self.paths = catalog.tops if paths is None else tuple(paths)
        self.scope = scope
        self.config = config
        self.moves = moves or Moves(self.tree, {})
        self.change: Change | None = None

    def again(self, tree: Tree | None = None, paths: Iterable[str] | None = None) -> "Project":
        """A fresh snapshot, after changes are staged."""
        return Project(self.catalog.again(tree), self.paths if paths is None else paths, self.scope, self.config)

    @cached_property
    def survey(self) -> Survey:
        return self.catalog.below(self.paths)

    @property
    def subjects(self) -> list[Subject]:
        return self.survey.subjects

    def refs(self, subject: Subject, documents: Iterable[Document] | None = None) -> list[Ref]:
        """What a subject refers to, in its fields and its Markdown, or else in some of its `documents`."""
        refs: list[Ref] = []
        for document in subject.markdown() if documents is None else documents:
            declared = self.declared_refs(subject) if document.path == subject.entry else []
            declared = [*declared, *imports_in(subject, document)]
            taken = {ref.span.end for ref in declared}
            in_prose = (*paths_in(subject, document, self.catalog), *names_in(subject, document, self.catalog))
            refs += [*declared, *(ref for ref in in_prose if ref.span.end not in taken)]
        return refs

    def declared_refs(self, subject: Subject) -> list[Ref]:
        """Those of `refs` that are the values of its fields."""
        return declared_refs(subject, self.catalog)

    def path_refs(self, subject: Subject, documents: Iterable[Document] | None = None) -> list[Ref]:
        """Those of `refs` that are paths in its text."""
        pages = subject.markdown() if documents is None else documents
        return [ref for document in pages for ref in paths_in(subject, document, self.catalog)]

    def subject_at(self, path: str) -> Subject:
        """The skill that holds `path`, or else that file."""
        owner, file = self.catalog.owner(path), self.catalog.file(path)
        return owner if owner and (file.kind in ("file", "instructions") or owner.folder == path) else file

    def ref_at(self, path: str, offset: int, known: KnownNames | None = None) -> Ref | None:
        """The reference at an offset of a file. A name that is `known` is found in any spelling that resolves."""
        subject = self.subject_at(path)
        near = _refs_by_stretch(subject, path, self, known).get(offset // STRETCH_CHARS, ())
        here = (ref for ref in near if ref.span.start <= offset <= ref.span.end)
        return max(here, key=lambda ref: ref.target is not None, default=None)

    def refs_to(self, path: str) -> Iterator[tuple[Subject, Ref]]:
        """Each reference from outside that is surely meant for what is at `path`, with the subject that makes it."""
        target = self.subject_at(path)
        places = [target.folder, *target.aliases] if path in (target.folder, *target.aliases) else [path]
        deleting = Project(self.catalog, moves=Moves(self.tree, {}, gone=places))
        for subject in referrers(self.catalog):
            for ref, _, _ in deleting.refs_that_move(subject):
                if self.is_certain(ref, subject):
                    yield subject, ref

    def refs_that_move(self, subject: Subject) -> list[MovingRef]:
        """Those of its references, in any of its files, of which either end moves or goes."""
        return _refs_that_move(subject, self)

    def is_certain(self, ref: Ref, subject: Subject) -> bool:
        """Whether a reference resolves, and is surely meant for its target."""
        return is_certain(ref, subject, self.catalog)

    def is_namesake(self, ref: Ref, subject: Subject) -> bool:
        """Whether a reference resolves only because something else of that name happens to be there."""
        return ref.target is not None and is_namesake(ref, ref.target, subject, self.catalog)

    @cached_property
    def moved_names(self) -> KnownNames:
        return names_that_move(self.catalog, self.moves)


@derived
def _refs_in(subject: Subject, path: str, project: Project, known: KnownNames | None) -> list[Ref]:
    document = subject.read(path)
    refs = project.refs(subject, [document])
    if not known:
        return refs
    imported = {ref.span.end for ref in refs if ref.kind == "import"}
    built = [ref for ref in built_path_refs(document, project.tree) if ref.span.end not in imported]
    taken = {ref.span.end for ref in built}
    refs = [*built, *(ref for ref in refs if ref.span.end not in taken)]
    return [*Search(subject, document, project.catalog).extend(refs, known)]


@derived
def _refs_by_stretch(subject: Subject, path: str, project: Project, known: KnownNames | None) -> dict[int, list[Ref]]:
    """The references of a file that touch each stretch of its text."""
    index: dict[int, list[Ref]] = {}
    for ref in _refs_in(subject, path, project, known):
        for stretch in range(ref.span.start // STRETCH_CHARS, ref.span.end // STRETCH_CHARS + 1):
            index.setdefault(stretch, []).append(ref)
    return index


@derived
def _refs_that_move(subject: Subject, project: Project) -> list[MovingRef]:
    moves, known = project.moves, project.moved_names
    found: list[MovingRef] = []
    for document in subject.texts():
        if is_history(document.path) or moves.is_gone(document.path):
            continue
        page_moves = moves.destination_of(document.path) is not None
        if page_moves or words_in(document, known):
            refs = _refs_in(subject, document.path, project, known)
            found += filter(None, (_as_moving(ref, page_moves, subject, project) for ref in refs))
    return found


def _as_moving(ref: Ref, page_moves: bool, subject: Subject, project: Project) -> MovingRef | None:
    """A path is affected if either of its ends moves, and a name if what it names moves or is renamed."""
    if not ref.target:
        return None
    if ref.is_path:
        target, is_affected = ref.target, page_moves
    elif ref.text.rpartition(":")[2] in project.moved_names.words:
        target = project.subject_at(ref.target).entry
        is_affected = target in project.moves.names
    else:
        return None
    destination = project.moves.destination_of(target)
    if (destination or is_affected) and not is_chance(ref, target, subject):
        return MovingRef(ref, target, destination)
    return None
