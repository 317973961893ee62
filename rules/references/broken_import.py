import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Context, Document, Finding, Fix, Ref, Span, Subject, rule
from skilllint.fixers.guesses import guesses_for
from skilllint.fixers.text import replace_text
from skilllint.hosts.harms import Harm
from skilllint.model.paths import basename, inside, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.model.spelling import asking_about, nearest
from skilllint.references.at_imports import imports_in, is_prose
from skilllint.rules._host_findings import for_targets, host_finding

MAX_HOPS = 4
_UNSENT = Harm("silently imports nothing", "warning")
_PAGE = regex(r"(?i).*\.(mdc?|mdx|markdown|txt|rst)")
_TEXT = regex(r".*\.(json|ya?ml|toml)|\.\.?/.*")
_PERSONAL = regex(r"\.local\.|[<{$]")  # or a placeholder
_AFTER_A_SPACE = regex(r"(?: [\w()-]+){1,6}?(?:/[\w /-]+?)?\.\w+")
_NEAR_MISS = regex(r"""@(?:(?<=[(:,]@)|import +["']?|["'])([\w./-]+\.\w+)["']?""")


class _Fault(NamedTuple):
    problem: str
    advice: str
    fix: Fix | None = None
    guesses: tuple[Fix, ...] = ()


@rule("warning", fixable=True, on=("instructions",))
@for_targets
def broken_import(subject: Subject, context: Context) -> Iterator[Finding]:
    """An `@path` in CLAUDE.md, AGENTS.md or a rule imports nothing.

    The path starts from the importing file's folder, and must name one file. It ends at a space that has no
    backslash before it, and the `@` must follow a space. Imports are followed four levels deep. User names,
    decorators and the names of packages are left alone.

    Before:

        ==> /.claude/CLAUDE.md <==
        Follow @docs/style.md.
        ==> /docs/style.md <==

    After:

        ==> /.claude/CLAUDE.md <==
        Follow @../docs/style.md.
        ==> /docs/style.md <==
    """
    top = subject.place.repository or context.project.scope
    if subject.id == "GEMINI.md":
        return
    seen, pages = {subject.entry}, [subject.document]
    for hop in range(1, MAX_HOPS + 1):
        for page in pages:
            if hop == 1 or context.catalog.file(page.path).kind != "instructions":  # which has its own turn
                yield from _faults(page, subject, top)
        further = _unseen_imports(pages, seen, subject, top)
        seen.update(further)
        pages = [subject.read(path) for path in further]
    for ref in _unseen_imports(pages, seen, subject, top).values():
        if is_prose(ref.document, ref.span.start):
            cause = f"`@{ref.text}` is more than {MAX_HOPS} imports away from {subject.id}"
            yield host_finding(ref.document.path, ref.span, cause, _UNSENT, "Import it from a file nearer the top.")


def _unseen_imports(pages: list[Document], seen: set[str], subject: Subject, top: str) -> dict[str, Ref]:
    refs = (ref for page in pages for ref in imports_in(subject, page) if ref.path.endswith(".md"))
    return {ref.target: ref for ref in refs if ref.target and ref.target not in seen and inside(ref.target, top)}


def _faults(page: Document, subject: Subject, top: str) -> Iterator[Finding]:
    for ref in imports_in(subject, page):
        fault = _unreadable(ref, subject) if ref.target else _missing(ref, subject, top)
        if fault and is_prose(page, ref.span.start):
            cause = f"`@{ref.text}` {fault.problem}"
            finding = host_finding(page.path, ref.span, cause, _UNSENT, fault.advice, fault.fix)
            yield finding._replace(guesses=fault.guesses)
    for found in _NEAR_MISS.finditer(page.text) if "@" in page.text else ():
        if subject.tree.kind(f"{parent(page.path)}/{found[1]}") == "file" and is_prose(page, found.start()):
            cause, advice = f"`{found[0]}` is not read as an import", f"Write `@{found[1]}`, with a space before it."
            yield host_finding(page.path, Span(*found.span()), cause, _UNSENT, advice)


def _unreadable(ref: Ref, subject: Subject) -> _Fault | None:
    """A folder that a sentence names may be only a pointer, which the model can still follow."""
    page = ref.document
    if subject.tree.kind(ref.aimed) != "folder":
        return _Fault("ends in `.mdc`", "Rename it to end in `.md`.") if ref.path.endswith(".mdc") else None
    if re.match(r"\*(?!\*(?!/))", page.text[ref.span.end : ref.span.end + 3]):
        return _Fault("starts a pattern", "Import each file.")
    stands_alone = page[page.line_at(ref.span.start)].strip("-*. ") == f"@{ref.text}"
    return _Fault("is a folder", "Import each file in it.") if stands_alone else None


def _missing(ref: Ref, subject: Subject, top: str) -> _Fault | None:
    tree, page = subject.tree, ref.document
    rest = _AFTER_A_SPACE.match(page.text[ref.span.end : ref.span.end + 200])
    if rest and tree.exists(ref.aimed + rest[0]):
        meant = (ref.path + rest[0]).replace(" ", "\\ ")
        fix = replace_text(page, Span(ref.span.start, ref.span.end + rest.end()), meant, safe=True)
        return _Fault("ends at the space", f"Write `@{meant}`.", fix)
    if (subject.place.repository and not inside(ref.aimed, top)) or _PERSONAL.search(ref.path):
        return None
    for folder in (top, f"{ref.origin}/".partition("/.claude/")[0]):
        if tree.kind(path := normal(f"{folder}/{ref.path}")) == "file":
            meant = relative(path, ref.origin).replace(" ", "\\ ")
            return _Fault("is not in this file's folder", f"Write `@{meant}`.", replace_text(page, ref.span, meant))
    if _PAGE.fullmatch(ref.path) or (_TEXT.fullmatch(ref.path) and tree.exists(parent(ref.aimed))):
        alike = nearest(basename(ref.aimed), tree.listing(parent(ref.aimed)), cutoff=75)
        advice = f"Correct the path, or remove it.{asking_about(alike)}"
        return _Fault("does not exist", advice, guesses=guesses_for(ref, basename(ref.aimed), alike))
    return None
