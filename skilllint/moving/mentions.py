"""Every place where a skill's name occurs, and whether it means that skill."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.documents.document import Document
from skilllint.model.findings import Span
from skilllint.model.paths import lineage
from skilllint.moving.dependents import preloads
from skilllint.project import Project
from skilllint.references import cues
from skilllint.references.paths import paths_in
from skilllint.references.ref import Ref

_ROUTE = cues.Cues("route*, endpoint*, get, post, put, url, api, page, path, folder, directory, visit, mount*")


class Occurrence(NamedTuple):
    """Unless `certain`, it might be an ordinary word, or another thing of the same name."""

    document: Document
    span: Span
    certain: bool


def occurrences(name: str, subject: Subject, skill: Subject, catalog: Catalog) -> Iterator[Occurrence]:
    """Where `skill` has the word `name`, which is the folder name or the declared name of `subject`."""
    documents = [document for document in skill.texts() if name in document.text]
    if not documents:
        return
    word = re.compile(rf"{re.escape(name)}(?<![A-Za-z0-9_-]{'.' * len(name)})(?![A-Za-z0-9_-]|\.\w)")
    named = {
        (ref.document.path, ref.span.end): ref
        for ref in Project(catalog).refs(skill)
        if not ref.is_path and ref.kind != "marked"
    }
    nearest = catalog.folder_named(name, skill)
    is_nearest = subject.kind == "composed" or not nearest or catalog.tree.real(nearest) == subject.real
    own_name = subject.frontmatter.get("name")
    preloaded = {span for _, span in preloads(skill)}
    is_a_program = _is_also_a_program(name, subject)
    for document in documents:
        refs = sorted(paths_in(skill, document, catalog), key=lambda ref: ref.span.start)
        for match in word.finditer(document.text):
            span = Span(*match.span())
            if (
                skill is subject
                and document.path == skill.entry
                and own_name
                and own_name.span.start <= span.start < own_name.span.end
            ):
                continue
            index = bisect_right(refs, span.start, key=lambda ref: ref.span.start)
            ref = refs[index - 1] if index and span.start < refs[index - 1].span.end else None
            if ref and ref.target:
                if name == subject.id and _leads_through(ref, span, subject, catalog):
                    yield Occurrence(document, span, True)
            else:
                certain = _is_certain(document, span, named.get((document.path, span.end)), subject, is_a_program)
                yield Occurrence(document, span, (certain or span in preloaded) and is_nearest)


def _leads_through(ref: Ref, span: Span, subject: Subject, catalog: Catalog) -> bool:
    """Whether this very segment of a path that resolves is the subject's folder."""
    tail = ref.document.text[span.end : ref.span.end]
    cut = len(ref.text[len(ref.prefix) :].split("/")) - len(ref.path.rstrip("/").split("/")) if ref.pattern else 0
    depth = len([part for part in tail.split("/") if part not in ("", ".")]) - max(cut, 0)
    above = list(lineage(ref.target or "/"))
    return 0 <= depth < len(above) and catalog.tree.real(above[depth]) == subject.real


def _is_also_a_program(name: str, subject: Subject) -> bool:
    """Many skills are named after the tool or the package that they teach."""
    name = re.escape(name)
    pattern = rf"(?m)\b(install|add|npx|uvx|import) (-\S+ )?{name}(?![\w-])|(`|^|\$ ){name} [-a-z<]"
    return re.search(pattern, subject.document.text) is not None


def _is_certain(document: Document, span: Span, reference: Ref | None, subject: Subject, is_a_program: bool) -> bool:
    name, text = document[span], document.text
    before, after = (
        text[max(span.start - 200, 0) : span.start].rpartition("\n")[2],
        text[span.end : span.end + 16],
    )
    if subject.kind == "composed":
        return not before.endswith("/") and not after.startswith("/") and (reference is not None or "`" in before[-1:])
    if re.search(r"://\S*$", before):
        return False  # an address, which may name the old folder for good
    if re.search(r"(\.\./|\bskills?/)$", before):
        return name == subject.id
    if prefix := re.search(r"([\w-]+):$", before):
        return subject.place.plugin is not None and prefix[1] == subject.place.plugin.name
    if re.search(r"\w/$", before) or after.startswith("/"):
        return False
    if reference:
        return reference.kind != "slash" or not _ROUTE.within(cues.words(before[-60:] + " " + after))
    if re.search(r"\b[Tt]he $", before) and re.match(r" skill\b", after):
        return True
    if not document.is_markdown or not re.search("[-_:]", name):
        return False
    if re.match(r" skill\b", after) or (before.endswith("[") and after.startswith("](")):
        return True
    if re.search(r"(?<![^\s`(])/$", before):
        return not _ROUTE.within(cues.words(before[-60:]))
    stands_alone = re.search(r"(`\$?|\*\*)$", before) and re.match(r"`|:?\*\*", after)
    is_marked = stands_alone or re.search(r"(?<!\S)\$$", before)
    return bool(is_marked) and not is_a_program and not document.syntax.block_at(span.start).is_code
