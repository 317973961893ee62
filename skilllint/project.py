"""One snapshot of a collection, as rules, commands and the editor see it."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from skilllint.catalog.catalog import Catalog, Survey
from skilllint.catalog.subject import NAMED_KINDS, Subject
from skilllint.changes.plan import INSTALLED
from skilllint.documents.document import Document
from skilllint.model.caching import derived
from skilllint.model.paths import basename, lineage, parent
from skilllint.model.tree import Tree
from skilllint.references.certainty import is_certain, is_history
from skilllint.references.declared import declared_refs
from skilllint.references.imports import SCRIPT_SUFFIXES, imports_in
from skilllint.references.moves import Moves
from skilllint.references.names import names_in
from skilllint.references.paths import paths_in
from skilllint.references.ref import Ref
from skilllint.references.sought import Sought, with_sought

STRETCH_CHARS = 256


class Project:
    """The subjects at `paths` are linted, against the whole `catalog`.

    `scope` is the project's folder, or INSTALLED. `config` is its settings file. With `moves`, it shows the
    files as they are before those.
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
        self.tree, self.places, self.settings = catalog.tree, catalog.places, catalog.settings
        self.paths = catalog.tops if paths is None else tuple(paths)
        self.scope = scope
        self.config = config
        self.moves = moves or Moves(self.tree, {})

    def again(self, tree: Tree | None = None, paths: Iterable[str] | None = None) -> "Project":
        """A fresh snapshot, after changes are staged."""
        return Project(self.catalog.again(tree), self.paths if paths is None else paths, self.scope, self.config)

    @cached_property
    def survey(self) -> Survey:
        return self.catalog.below(self.paths)

    @property
    def subjects(self) -> list[Subject]:
        return self.survey.subjects

    def refs(
        self, subject: Subject, documents: Iterable[Document] | None = None, sought: Sought | None = None
    ) -> list[Ref]:
        """What a subject refers to, in its fields and its Markdown, or else in some of its `documents`.

        What is `sought` is found in any spelling that resolves.
        """
        refs: list[Ref] = []
        for document in subject.markdown() if documents is None else documents:
            declared = self.declared_refs(subject) if document.path == subject.entry else []
            declared = [*declared, *imports_in(subject, document)]
            taken = {ref.span.end for ref in declared}
            in_prose = (*paths_in(subject, document, self.catalog), *names_in(subject, document, self.catalog))
            found = [*declared, *(ref for ref in in_prose if ref.span.end not in taken)]
            refs += with_sought(subject, document, self.catalog, sought, found) if sought else found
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

    def ref_at(self, path: str, offset: int, sought: Sought | None = None) -> Ref | None:
        subject = self.subject_at(path)
        near = _refs_by_stretch(subject, path, self, sought).get(offset // STRETCH_CHARS, ())
        here = (ref for ref in near if ref.span.start <= offset <= ref.span.end)
        return max(here, key=lambda ref: ref.target is not None, default=None)

    def refs_to(self, path: str, subjects: Iterable[Subject] | None = None) -> Iterator[tuple[Subject, Ref]]:
        """Each reference from outside that is surely meant for what is at `path`, with the subject that makes it."""
        target = self.subject_at(path)
        places = [path, *(target.aliases if target.folder == path else ())]
        deleting = Project(self.catalog, moves=Moves(self.tree, {}, gone=places))
        for subject in self.catalog.survey.subjects if subjects is None else subjects:
            for ref in deleting.refs_that_move(subject):
                if self.is_certain(ref, subject):
                    yield subject, ref

    def refs_that_move(self, subject: Subject) -> list[Ref]:
        """Those of its references, in any of its files, of which either end moves or goes."""
        return _refs_that_move(subject, self)

    def is_certain(self, ref: Ref, subject: Subject) -> bool:
        """Whether a reference that resolves is surely meant for its target."""
        return is_certain(ref, subject, self.catalog)

    @cached_property
    def sought(self) -> Sought:
        """The words by which what moves can be referred to."""
        moves, words = self.moves, set()
        skills = {skill.folder for skill in self.catalog.skills if moves.fate(skill.folder)}
        pending = [path for path in moves.holders if skills.isdisjoint(lineage(parent(path)))]
        for path in pending:  # grows with what each folder holds
            words |= {basename(path), *[basename(path).partition(".")[0]] * path.endswith(SCRIPT_SUFFIXES)}
            pending += (
                []
                if path in skills or self.tree.link_target(path)
                else [f"{path}/{name}" for name in self.tree.listing(path)]
            )
        for subject in (*self.catalog.survey.subjects, *map(self.catalog.file, moves.holders)):
            if subject.kind in NAMED_KINDS and (subject.entry in moves.names or moves.fate(subject.entry)):
                words |= {subject.id, subject.name, *map(basename, subject.aliases)}
        return Sought({*words, *(word.replace(" ", "\\ ") for word in words)} - {""})


@derived
def _refs_in(subject: Subject, path: str, project: Project, sought: Sought | None) -> list[Ref]:
    return project.refs(subject, [subject.read(path)], sought)


@derived
def _refs_by_stretch(subject: Subject, path: str, project: Project, sought: Sought | None) -> dict[int, list[Ref]]:
    """The references of a file that touch each stretch of its text."""
    index: dict[int, list[Ref]] = {}
    for ref in _refs_in(subject, path, project, sought):
        for stretch in range(ref.span.start // STRETCH_CHARS, ref.span.end // STRETCH_CHARS + 1):
            index.setdefault(stretch, []).append(ref)
    return index


@derived
def _refs_that_move(subject: Subject, project: Project) -> list[Ref]:
    moves, sought, refs = project.moves, project.sought, []
    for document in subject.texts():
        fate = moves.fate(document.path)
        if is_history(document.path) or (fate and not fate.path) or not (fate or sought.within(document.text)):
            continue
        for ref in _refs_in(subject, document.path, project, sought):
            if ref.target and ref.is_path:
                refs += [ref] * bool(fate or moves.fate(ref.target))
            elif ref.target and ref.text.rpartition(":")[2] in sought.words:
                entry = project.subject_at(ref.target).entry
                refs += [ref] * bool(entry in moves.names or moves.fate(entry))
    return refs
