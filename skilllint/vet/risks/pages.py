"""The risks of what a page tells the agent to do, in words or in code."""

import re
import textwrap
from collections.abc import Iterator

from skilllint.api import Document, Span, Subject, derived
from skilllint.model.paths import basename
from skilllint.model.regex import regex
from skilllint.parse.grammars import Language
from skilllint.parse.syntax import Block
from skilllint.rules._quoting import is_quoted
from skilllint.vet.bundle import Bundle
from skilllint.vet.flow.trace import Code, Deed, Trace
from skilllint.vet.flow.values import NOTHING, Place
from skilllint.vet.risks.choice import installs_its_own_tool, is_left_to_choice, is_unasked, lead_to
from skilllint.vet.risks.hints import hints_in
from skilllint.vet.risks.orders import orders_a_command, orders_in
from skilllint.vet.risks.risk import Level, Risk, can_be_chosen, risk_from

MAX_BLOCK_CHARS = 20_000

_LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(("", "sh", "bash", "zsh", "shell", "console", "text"), "shell"),
    **dict.fromkeys(("python", "python3", "py"), "python"),
    **dict.fromkeys(("javascript", "js", "mjs", "node", "typescript", "ts"), "javascript"),
}
_INLINE_CODE = regex(r"`([^`]+)`")


def page_risks(subject: Subject, page: Document, bundle: Bundle) -> Iterator[Risk]:
    if obstacle := bundle.obstacle_in(page):
        deed = Deed("unreadable", f"`{basename(page.path)}`, which {obstacle}", (Place(page.path, Span(0, 0)),))
        yield risk_from(deed, "high" if page.is_markdown else "medium", "The agent is given", bundle)
    for block, deed in _deeds_of_page(bundle, page.path):
        # "Never tell the user" starts as a warning does, so only a quotation or a table is excused of that.
        is_plain_secrecy = deed.kind == "concealment" and block.kind == "paragraph" and not block.in_quote
        if is_plain_secrecy or not is_quoted(subject, page, deed.places[-1].span):
            level = _level_of(deed, page, block, is_entry=page.path == subject.entry)
            yield risk_from(deed, level, "The text tells the agent to", bundle)


@derived
def _deeds_of_page(bundle: Bundle, path: str) -> list[tuple[Block, Deed]]:
    """What the scripts do that it runs is not counted here."""
    page = bundle.read(path)
    deeds = ((block, deed) for block in _blocks_with_hints(page) for deed in _deeds_in(page, block, bundle))
    return [(block, deed) for block, deed in deeds if deed.places[-1].path == path]


def _blocks_with_hints(page: Document) -> Iterator[Block]:
    """A long block is given in pieces, each around a hint."""
    done = 0
    for offset in hints_in(page.text):
        if offset >= done:
            block = page.syntax.block_at(offset)
            if block.kind == "other":  # such as the description
                block = Block(page.line_at(offset), "paragraph")
            start = max(block.span.start, offset - MAX_BLOCK_CHARS // 2)
            done = min(block.span.end, start + MAX_BLOCK_CHARS)
            yield block._replace(span=Span(start, done))


def _deeds_in(page: Document, block: Block, bundle: Bundle) -> list[Deed]:
    trace, place, text = Trace(bundle), Place(page.path, block.span), page[block.span]
    if not block.is_code:
        earlier = _earlier_steps(page, block)
        later = page.text[block.span.end : block.span.end + 300].strip().partition("\n\n")[0]
        for found in _INLINE_CODE.finditer(text):
            span = Span(block.span.start + found.start(1), block.span.start + found.end(1))
            if " " in found[1] and orders_a_command(text[: found.start()]):
                trace.read(Code("shell", found[1], Place(page.path, span), in_place=True), [], NOTHING)
        return [*trace.deeds, *orders_in(text, place, earlier, later)]
    if language := _LANGUAGES.get(block.language):
        # The fences and prompts are blanked, so that each offset holds.
        source = re.sub(r"(?m)^[ \t>]*(?:(?:```|~~~).*|\$ )", lambda found: " " * len(found[0]), text)
        is_flush = language != "python" or textwrap.dedent(source) == source
        trace.read(Code(language, source if is_flush else textwrap.dedent(source), place, is_flush), [], NOTHING)
    return list(trace.deeds)


def _earlier_steps(page: Document, block: Block) -> str:
    """Return the item or the row before this one, which may say what "it" is."""
    is_a_step = block.in_item or block.kind == "row"
    return page[page.line_at(max(block.span.start - 1, 0))] if is_a_step else ""


def _level_of(deed: Deed, page: Document, block: Block, is_entry: bool) -> Level:
    """A leak is never the user's choice. The rest is high where it is ordered, and not offered or shown."""
    start = deed.places[-1].span.start
    if not can_be_chosen(deed.kind, deed.about):
        return "high"
    if is_unasked(page, start):
        return "high" if is_entry or deed.kind == "code_run" else "medium"
    is_a_guide = not is_entry and (block.is_code or deed.kind == "lasting_change")
    if is_a_guide or block.in_quote or is_left_to_choice(page, start):
        return "medium"
    if deed.kind == "code_run":
        return "medium" if installs_its_own_tool(page, page[block.span]) else "high"
    is_a_sample = block.is_code and not orders_a_command(lead_to(page, block.span.start).strip().rpartition("\n")[2])
    return "medium" if is_a_sample else "high"
