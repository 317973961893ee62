"""One snapshot of a collection, as rules, commands and the editor see it."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from skilllint.catalog.catalog import Catalog, Survey
from skilllint.catalog.subject import Subject
from skilllint.changes.plan import INSTALLED
from skilllint.documents.document import Document
from skilllint.model.paths import basename, inside
from skilllint.model.tree import Tree
from skilllint.references.declared import declared_refs
from skilllint.references.names import names_in
from skilllint.references.paths import paths_in
from skilllint.references.ref import Ref


class Project:
    """The subjects at `paths` are linted, against the whole `catalog`.

    `scope` is the project's folder, or INSTALLED. `config` is its settings file.
    """

    def __init__(
        self, catalog: Catalog, paths: Iterable[str] | None = None, scope: str = INSTALLED, config: str | None = None
    ) -> None:
        self.catalog = catalog
        self.tree, self.places, self.settings = catalog.tree, catalog.places, catalog.settings
        self.paths = catalog.tops if paths is None else tuple(paths)
        self.scope = scope
        self.config = config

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
        refs = []
        for document in subject.markdown() if documents is None else documents:
            declared = self.declared_refs(subject) if document.path == subject.entry else []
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

    def refs_to(self, target: Subject) -> Iterator[tuple[Subject, Ref]]:
        """Each reference that leads to the subject or into it, with the subject that makes it."""
        names = {target.id, target.name, *map(basename, target.aliases)}
        for subject in self.catalog.survey.subjects:
            documents = [document for document in subject.texts() if any(name in document.text for name in names)]
            for ref in self.refs(subject, documents):
                if ref.target and inside(self.tree.real(ref.target) or ref.target, target.real):
                    yield subject, ref

    def ref_at(self, path: str, offset: int) -> Ref | None:
        subject = self.catalog.owner(path) or self.catalog.file(path)
        return next(
            (ref for ref in self.refs(subject, [subject.read(path)]) if ref.span.start <= offset <= ref.span.end), None
        )
