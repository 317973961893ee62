import re
from collections.abc import Iterator
from functools import cache

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.documents import MARKDOWN_SUFFIXES
from skilllint.api.paths import basename
from skilllint.api.prose import Mention


@rule("warning", fixable=True)
def broken_anchor(skill: Subject, context: Context) -> Iterator[Finding]:
    """A link leads to a heading that does not exist.

    The agent is sent to a section that was renamed or removed. Anchors are matched as GitHub makes
    them. One that differs only in punctuation still leads a reader to the heading, so it is an info.

    Before:

        See [the totals](#totals).

        ## Monthly totals

    After:

        See [the totals](#monthly-totals).

        ## Monthly totals
    """
    anchors = cache(_anchors)
    for ref in context.project.path_refs(skill):
        if not ref.fragment or not ref.target or not ref.target.endswith(MARKDOWN_SUFFIXES):
            continue
        target, fragment = skill.read(ref.target), _decoded(ref.fragment).lower()
        known = anchors(target, thorough=fragment not in anchors(target, thorough=False))
        if (
            fragment in known
            or re.sub(r"-\d+$", "", fragment) in known
            or re.fullmatch(r"top|l\d+.*|.*[{<$].*", fragment)
        ):
            continue
        start = ref.document.text.index("#", ref.span.end)
        span = Span(start, start + 1 + len(ref.fragment))
        mention = Mention(ref, skill, context.catalog)
        if not target.text or mention.is_in_sample_file() or not mention.is_link:
            continue
        alike = [anchor for anchor in known if _letters(anchor) == _letters(fragment)]
        near = alike or [anchor for anchor in known if _letters(fragment) in _letters(anchor)]
        where = "This file" if target.path == ref.document.path else f"`{basename(ref.target)}`"
        finding = Finding(
            ref.document.path,
            span,
            f"{where} has no heading `#{ref.fragment}`.",
            "Link to a heading that exists.",
        )
        if len(near) == 1:
            fix = Fix(f"Change it to `#{near[0]}`", (Edit(ref.document.path, span, f"#{near[0]}"),))
            finding = finding._replace(suggestion=f"Did you mean `#{near[0]}`?", fix=None if alike else fix)
        yield finding._replace(severity="info") if alike else finding


def _anchors(document: Document, thorough: bool) -> set[str]:
    """Whatever may be a heading counts, so that the syntax tree is not needed for links that hold.

    Underlined headings and explicit ids are rare, and are sought only if `thorough`.
    """
    text = f"\n{document.body}"
    titles = re.findall(r"\n[ >]{0,4}+#{1,6}+[ \t]+(.*)", text)
    for underline in re.finditer(r"\n[-=]+[ \r]*(?:\n|$)", text) if thorough else ():
        titles.append(text[text.rfind("\n", 0, underline.start()) + 1 : underline.start()])
    plain = "\n".join(title.rstrip(" \t\r#") for title in titles)
    for markup in r"\]\([^)\n]*\)", r"</?[a-z]+\b[^>\n]*>(?![^`\n]*`)":
        plain = re.sub(markup, "", plain)
    slugs = re.sub(r"[^\w\n -]", "", plain.lower()).replace(" ", "-").split("\n")
    explicit = re.findall(r"(?:\{#|<\w+ [^>\n]*?(?:id|name)=[\"'])([^\"'}\s]+)", text) if thorough else []
    return {*slugs, *map(str.lower, explicit)} - {""}


def _decoded(fragment: str) -> str:
    if "%" not in fragment:
        return fragment
    from urllib.parse import unquote

    return unquote(fragment)


def _letters(anchor: str) -> str:
    return "".join(filter(str.isalnum, anchor))
