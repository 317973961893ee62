import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.hosts import CLAUDE

_PLACEHOLDER = re.compile(r"\$(?<!\\\$)\d(?!\w|[.,]\d)")
_PRICE_BEFORE = r"(?i)(\b(costs?|fee|price[sd]?|pay|spend|charges?|worth|about|under|over|only|at|of)|[~≈<>+])\W{0,3}$"
_PRICE_AFTER = r"(?i)\s*(/\w|[-–]\s?\$?\d|\+|(each|per|an?|million|billion|USD|dollars?|fee)\b)"


@rule("warning", fixable=True)
def argument_clash(skill: Subject, context: Context) -> Iterator[Finding]:
    """A price or a script's `$1` is replaced by one of the skill's arguments.

    Claude Code replaces `$0`, `$1` and so on everywhere in the body, code fences included. It is a
    warning in a skill that takes arguments, and otherwise an info.

    Before:

        Quote this parcel: $ARGUMENTS. Add a fee of $1.

    After:

        Quote this parcel: $ARGUMENTS. Add a fee of \\$1.
    """
    document, frontmatter = skill.document, skill.frontmatter
    if not skill.for_claude or "$" not in document.text:
        return
    for match in _PLACEHOLDER.finditer(document.text, document.body_start):
        span = Span(*match.span())
        if meaning := _meaning(document, span):
            takes_arguments = (
                "$ARGUMENTS" in document.text or frontmatter.get("argument-hint") or frontmatter.get("arguments")
            )
            message = f"`{match[0]}` is {meaning}, but Claude Code puts an argument in its place."
            fix = Fix("Escape the dollar sign", (Edit(skill.entry, Span(span.start, span.start), "\\"),))
            finding = Finding(skill.entry, span, message, f"Write `\\{match[0]}`.", hosts=(CLAUDE,))
            yield finding._replace(fix=fix) if takes_arguments else finding._replace(severity="info")


def _meaning(document: Document, span: Span) -> str | None:
    """What the author meant, unless it was the argument."""
    line = document.line_at(span.start)
    before, after = (
        document.text[max(line.start, span.start - 80) : span.start],
        document.text[span.end : min(line.end, span.end + 30)],
    )
    if re.search(r"\{ ?print[^}]*$", before):
        return None  # Claude Code spares awk's fields
    if (
        re.search(_PRICE_BEFORE, before) and re.search(r"(?i)cost|fee|price|pay|spend|charge|budget|[~≈]", before)
    ) or re.match(_PRICE_AFTER, after):
        is_path = after.startswith("/") and not re.match(r"/(mo|month|yr|year|day|user|seat|hour|hr|M|GB)\b", after)
        if not is_path and not document.syntax.inlines_at(span.start):
            return "a price"
    block = document.syntax.block_at(span.start)
    if not block.is_code:
        return None
    above = document.text[block.span.start : span.start]
    if re.search(r"(?m)^\s*(#!/|function \w|\w+ ?\(\) ?\{)", above) or re.search(r"\b(awk|local)\b", before):
        return "a parameter of the script"
    return (
        "part of the code"
        if block.language not in ("", "bash", "sh", "shell", "zsh", "text", "markdown", "md", "!")
        else None
    )
