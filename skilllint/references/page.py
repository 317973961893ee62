"""What a whole document tells about each reference in it."""

from bisect import bisect_left
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref
from skilllint.references.cues import words
from skilllint.references.names import names_in
from skilllint.references.paths import BUNDLE_FOLDERS, paths_in

_CRAFT, _PRODUCT = r"(creat|writ|author|build|develop|structur|mak|design)\w*", r"(skill|plugin|command|hook|agent)s?"
_SAMPLE_FRONTMATTER = regex(r"\n---\r?\nname: ")
_AUTHORING = regex(rf" {_PRODUCT} {_CRAFT} | {_CRAFT}( \w+)? (skill|plugin)s? ")
_ANY_SKILLS_FILE = regex(r"SKILL\.md(?<![/\[(]SKILL\.md)|plugin\.json")


class PageReferences:
    """All the references of one page. A reference is live if it resolves, and dead if not."""

    def __init__(self, subject: Subject, document: Document, catalog: Catalog) -> None:
        self.subject = subject
        self.document = document
        self.catalog = catalog

    @cached_property
    def paths(self) -> list[Ref]:
        return [ref for ref in paths_in(self.subject, self.document, self.catalog) if ref.path and not ref.pattern]

    @cached_property
    def by_path(self) -> dict[str, list[Ref]]:
        index: dict[str, list[Ref]] = {}
        for ref in self.paths:
            index.setdefault(ref.path, []).append(ref)
        return index

    @cached_property
    def live_folders(self) -> set[str]:
        """The folders, as they are written, in which some path finds a file."""
        return {ref.prefix + ref.path.rpartition("/")[0] for ref in self.paths if ref.target and ref.path[-1] != "/"}

    @cached_property
    def has_live_links(self) -> bool:
        return any(ref.kind == "link" and ref.target for ref in self.paths)

    @cached_property
    def dead_bundled_paths(self) -> set[str]:
        return {ref.path for ref in self.paths if not ref.target and ref.path.partition("/")[0] in BUNDLE_FOLDERS}

    @cached_property
    def dead_file_names(self) -> set[str]:
        dead = {ref.path for ref in self.paths if not ref.target and ref.kind == "file_name"}
        return dead - {basename(path) for path in self.subject.contents}

    @cached_property
    def names(self) -> list[Ref]:
        """The names of other skills, in order. Only hyphenated or listed ones count: a plain word fits by chance."""
        found = names_in(self.subject, self.document, self.catalog)
        names = (ref for ref in found if ("-" in ref.text or ref.kind == "listed") and ref.text != self.subject.id)
        return sorted((ref for ref in names if ":" not in ref.text or self.is_live(ref)), key=lambda ref: ref.span)

    def names_within(self, span: Span) -> list[Ref]:
        first, last = (bisect_left(self.names, offset, key=lambda ref: ref.span.start) for offset in span)
        return self.names[first:last]

    def is_live(self, name: Ref) -> bool:
        return bool(name.target or self.catalog.named(name.text.replace(":", "-")))

    @cached_property
    def calls_skills_by_slash(self) -> bool:
        return any(self.document.text[ref.span.start - 1] == "/" and self.is_live(ref) for ref in self.names)

    @cached_property
    def is_about_skills(self) -> bool:
        """It teaches, reviews or checks skills or plugins, whatever it is called."""
        texts = {self.document.text, self.subject.document.text}
        return self.is_authoring_guide or any(len(_ANY_SKILLS_FILE.findall(text)) > 3 for text in texts)

    @cached_property
    def is_authoring_guide(self) -> bool:
        """A guide to writing skills is full of files and skills that are only imagined."""
        shows_a_skill = _SAMPLE_FRONTMATTER.search(self.document.text, self.document.body_start) is not None
        return shows_a_skill or _AUTHORING.search(words(self.subject.id)) is not None


@derived
def page_of(subject: Subject, document: Document, catalog: Catalog) -> PageReferences:
    return PageReferences(subject, document, catalog)
