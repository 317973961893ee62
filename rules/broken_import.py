import os
import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Fix, Ref, Span, Subject, rule
from skilllint.api.components import Harm, imports_in, is_prose
from skilllint.api.paths import basename, inside, parent, relative
from skilllint.api.text import did_you_mean
from skilllint.rules._components import change, for_targets, harmed

MAX_HOPS = 4
_UNSENT = Harm("silently imports nothing", "warning")
_PAGE = r"(?i).*\.(mdc?|mdx|markdown|txt|rst)"
_TEXT = r".*\.(json|ya?ml|toml)|\.\.?/.*"
_NEAR_MISS = r"""@(?:(?<=[(:,]@)|import +["']?|["'])([\w./-]+\.\w+)["']?"""


@rule("warning", fixable=True, on=("instructions",))
@for_targets
def broken_import(subject: Subject, context: Context) -> Iterator[Finding]:
    """An `@path` in CLAUDE.md, AGENTS.md or a rule imports nothing.

    The path starts from the importing file's folder, and must name one file. It ends at a space that
    has no backslash before it, and the `@` must follow a space. Imports are followed four deep.
    Handles, decorators and the names of packages are left alone.

    Before:

        ==> /.claude/CLAUDE.md <==
        Follow @docs/style.md.
        ==> /docs/style.md <==

    After:

        ==> /.claude/CLAUDE.md <==
        Follow @../docs/style.md.
        ==> /docs/style.md <==
    """
    seen, pages = {subject.entry}, [subject.document] if subject.id != "GEMINI.md" else []
    for hop in range(1, MAX_HOPS + 2):
        following = []
        for page in pages:
            is_own = page is subject.document or context.catalog.file(page.path).kind != "instructions"
            yield from _faults(page, subject, context) if is_own and hop <= MAX_HOPS else ()
            for ref in imports_in(subject, page):
                if (
                    ref.target
                    and ref.target not in seen
                    and inside(ref.target, context.project.scope)
                    and ref.path.endswith(".md")
                ):
                    seen.add(ref.target)
                    following.append(subject.read(ref.target))
                    if hop > MAX_HOPS and is_prose(page, ref.span.start):
                        cause = f"`@{ref.text}` is more than {MAX_HOPS} imports away from {subject.id}"
                        yield harmed(page.path, ref.span, cause, _UNSENT, "Import it from a file nearer the top.")
        pages = following


def _faults(page: Document, subject: Subject, context: Context) -> Iterator[Finding]:
    for ref in imports_in(subject, page):
        if (fault := _fault(ref, subject, context)) and is_prose(page, ref.span.start):
            problem, advice, fix = fault
            yield harmed(page.path, ref.span, f"`@{ref.text}` {problem}", _UNSENT, advice, fix)
    for found in re.finditer(_NEAR_MISS, page.text) if "@" in page.text else ():
        if subject.tree.kind(f"{parent(page.path)}/{found[1]}") == "file" and is_prose(page, found.start()):
            cause, advice = f"`{found[0]}` is not read as an import", f"Write `@{found[1]}`, with a space before it."
            yield harmed(page.path, Span(*found.span()), cause, _UNSENT, advice)


def _fault(ref: Ref, subject: Subject, context: Context) -> tuple[str, str, Fix | None] | None:
    tree, page = subject.tree, ref.document
    rest = page.text[ref.span.end : min(page.line_at(ref.span.start).end, ref.span.end + 200)]
    if ref.target:
        if tree.kind(ref.target) == "folder" and re.match(r"\*(?!\*(?!/))", rest):
            return "starts a pattern", "Import each file.", None
        stands_alone = not page[page.line_at(ref.span.start)].replace(f"@{ref.text}", "").strip("-*. ")
        if tree.kind(ref.target) == "folder" and stands_alone:
            return "is a folder", "Import each file in it.", None
        return ("ends in `.mdc`", "Rename it to end in `.md`.", None) if ref.path.endswith(".mdc") else None
    spaced = re.match(r"(?: [\w()-]+){1,6}?(?:/[\w /-]+?)?\.\w+", rest)
    if spaced and tree.exists(f"{ref.origin}/{ref.path}{spaced[0]}"):
        meant = (ref.path + spaced[0]).replace(" ", "\\ ")
        fix = change(page, Span(ref.span.start, ref.span.end + spaced.end()), meant, safe=True)
        return "ends at the space", f"Write `@{meant}`.", fix
    aimed, top = ref.aimed, subject.place.repository or context.project.scope
    if (not inside(aimed, top) and subject.place.repository) or re.search(r"\.local\.|[<{$]", ref.path):
        return None
    tops = (
        (top, parent(ref.origin)) if basename(ref.origin) == ".claude" else (top, ref.origin.partition("/.claude/")[0])
    )
    if elsewhere := next(
        (path for each in tops if tree.kind(path := os.path.normpath(f"{each}/{ref.path}")) == "file"), None
    ):
        meant = relative(elsewhere, ref.origin).replace(" ", "\\ ")
        return "is sought from this file's folder, where it is not", f"Write `@{meant}`.", change(page, ref.span, meant)
    if re.fullmatch(_PAGE, ref.path) or (re.fullmatch(_TEXT, ref.path) and tree.exists(parent(aimed))):
        hint = did_you_mean(basename(aimed), tree.listing(parent(aimed)), cutoff=75)
        return "does not exist", f"Correct the path, or remove it.{hint}", None
    return None
