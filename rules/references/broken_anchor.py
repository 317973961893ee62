import re
from collections import Counter
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Ref, Span, Subject, derived, rule
from skilllint.model.paths import basename, normal, parent
from skilllint.model.regex import regex
from skilllint.parse.anchors import PageAnchors
from skilllint.parse.document import MARKDOWN_SUFFIXES
from skilllint.references.mention import Mention

MAX_COMPARED = 50  # broken anchors of a page, for which a similar heading is looked for
_NO_HEADING = regex(r"top|l\d+(c\d+)?(-l?\d+(c\d+)?)?|.*[{<$].*")  # the top, lines, or a placeholder
# A page saved from a site: a heading that links to itself, or a link from the site's root.
_SCRAPED = regex(r"(?m)^#++ [^\n\]]*+\]\(#|\]\(/\w")


@rule("warning", fixable=True, on=("skill", "command", "agent"))
def broken_anchor(skill: Subject, context: Context) -> Iterator[Finding]:
    """A link leads to a heading that does not exist.

    The agent is sent to a section that was renamed or removed. Anchors are matched as GitHub makes them. It is a
    warning where SKILL.md, a command or an agent links to one of its own sections, and has no similar heading. Any
    other broken anchor is an info, since the agent reads the whole file and finds its way. The fix picks a heading
    with most of the anchor's words, which is a guess, so it is unsafe. A page copied from a site gets one info.

    Before:

        See [the totals](#totals).

        ## Monthly totals

    After:

        See [the totals](#monthly-totals).

        ## Monthly totals
    """
    broken: Counter[str] = Counter()
    copies: set[str] = set()
    for ref in context.project.path_refs(skill):
        if not ref.fragment or not ref.target or not ref.target.endswith(MARKDOWN_SUFFIXES):
            continue
        page = ref.document.path
        if page in copies:
            continue
        target, fragment = skill.read(ref.target), _decoded(ref.fragment).lower()
        if not target.text or fragment in _anchors(target) or _NO_HEADING.fullmatch(fragment):
            continue
        mention = Mention(ref, skill, context.catalog)
        is_quoted = mention.line_before.count('"') % 2 and not mention.is_attribute
        if mention.is_in_a_sample() or not mention.is_link or is_quoted:
            continue
        broken[page] += 1
        if page != skill.entry and (_is_scraped(ref.document) or not _is_beside(ref)):
            copies.add(page)
            advice = "The page seems to be a copy, so its other anchors are not checked."
            yield _finding(ref, target, [])._replace(suggestion=advice, severity="info")
        else:
            finding = _finding(ref, target, _near(fragment, target) if broken[page] <= MAX_COMPARED else [])
            is_own_section = page == target.path == skill.entry and re.fullmatch(r"[\w-]+", fragment)
            yield finding if is_own_section else finding._replace(severity="info")


def _finding(ref: Ref, target: Document, near: list[str]) -> Finding:
    page, start = ref.document.path, ref.document.text.index("#", ref.span.end)
    span = Span(start, start + 1 + len(ref.fragment))
    message = (
        f"{'This file' if target.path == page else f'`{basename(target.path)}`'} has no heading `#{ref.fragment}`."
    )
    finding = Finding(page, span, message, "Link to a heading that exists.", severity="info" if near else None)
    if len(near) != 1:
        return finding
    letters = _letters(ref.fragment.lower())
    stem = letters[: max(len(letters) - 3, 4)]
    akin = [anchor for anchor in _heading_words(target) if stem in _letters(anchor)]
    is_likely = _words(ref.fragment.lower()) == _words(near[0]) or (akin == near and letters in _letters(near[0]))
    fix = Fix(f"Change it to `#{near[0]}`", (Edit(page, span, f"#{near[0]}"),))
    finding = finding._replace(suggestion=f"Did you mean `#{near[0]}`?")
    return finding._replace(fix=fix) if is_likely else finding._replace(guesses=(fix,))


def _near(fragment: str, target: Document) -> list[str]:
    """The headings that differ from the anchor only in punctuation, or else those that share most of its words."""
    headings, words = _heading_words(target), _words(fragment)
    alike = [anchor for anchor in headings if _letters(anchor) == _letters(fragment)]
    shared = {anchor: len(words & own) for anchor, own in headings.items()}
    most = max(shared.values(), default=0)
    return alike or [anchor for anchor in headings if shared[anchor] == most > len(words) / 2]


def _is_beside(ref: Ref) -> bool:
    """Whether the link reaches its file from the page. If not, the file that was found may be a namesake."""
    return not ref.path or ref.target == normal(f"{parent(ref.document.path)}/{ref.path}")


@derived
def _anchors(document: Document) -> PageAnchors:
    return PageAnchors(document)


@derived
def _heading_words(document: Document) -> dict[str, set[str]]:
    """A comment in a code sample looks like a heading, but no link leads there."""
    headings = _anchors(document).headings.items()
    return {anchor: _words(anchor) for anchor, start in headings if not document.syntax.block_at(start).is_code}


@derived
def _is_scraped(document: Document) -> bool:
    return _SCRAPED.search(document.text) is not None


def _words(anchor: str) -> set[str]:
    """Less plurals, and less numbers, which change whenever a section is added above."""
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", anchor)}


def _decoded(fragment: str) -> str:
    if "%" not in fragment:
        return fragment
    from urllib.parse import unquote

    return unquote(fragment)


def _letters(anchor: str) -> str:
    return re.sub(r"[\W_]", "", anchor)
