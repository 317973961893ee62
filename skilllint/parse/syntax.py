"""What surrounds an offset in the Markdown tree, from markdown-it-py, parsed a window at a time.

HTML is left as text, since an agent reads the source and not a rendered page.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, backtick, image, link
from markdown_it.token import Token

from skilllint.model.findings import Span
from skilllint.parse.outline import Outline

MAX_WINDOWS = 5_000
MAX_INLINE_CHARS = 40_000
MAX_STEPS_PER_LINE = 20  # real files need under 4; some shapes of quotes take quadratic time

BlockKind = Literal["paragraph", "heading", "row", "fence", "indented", "other"]
_LEAVES: dict[str, BlockKind] = {
    "paragraph_open": "paragraph",
    "heading_open": "heading",
    "tr_open": "row",
    "fence": "fence",
    "code_block": "indented",
}


class Block(NamedTuple):
    """A leaf of the tree. Its span covers whole lines, with any list or quote markers."""

    span: Span
    kind: BlockKind
    language: str = ""
    in_item: bool = False
    in_quote: bool = False
    closed: bool = True

    @property
    def is_code(self) -> bool:
        return self.kind in ("fence", "indented")


class Inline(NamedTuple):
    kind: Literal["code", "link"]
    span: Span


class _TooMuchWork(Exception):
    pass


class Syntax:
    """Past a limit, `problem` says which, and every offset is then in a block of kind "other"."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._text = outline.text
        self.problem: str | None = None
        self._windows: dict[Span, list[Block]] = {}
        self._recent = Span(0, 0)
        self._inlines: dict[Span, list[Inline]] = {}

    def block_at(self, offset: int) -> Block:
        if offset >= self._outline.start and not self.problem:
            if not self._recent.start <= offset < self._recent.end:
                self._recent = self._outline.window(offset)
            blocks = self.blocks(self._recent)
            index = bisect_right(blocks, offset, key=lambda block: block.span.start)
            if index and offset < blocks[index - 1].span.end:
                return blocks[index - 1]
        return Block(Span(offset, offset), "other")

    def inlines_at(self, offset: int) -> list[Inline]:
        """The code spans and links that enclose `offset`."""
        block = self.block_at(offset)
        if block.is_code or block.kind == "other":
            return []
        if block.span not in self._inlines:
            self._inlines[block.span] = self._parse_inline(block.span)
        return [inline for inline in self._inlines[block.span] if inline.span.start <= offset < inline.span.end]

    def is_code_at(self, offset: int) -> bool:
        """Whether `offset` is in a code block or a code span."""
        return self.block_at(offset).is_code or any(inline.kind == "code" for inline in self.inlines_at(offset))

    def headings_above(self, offset: int) -> Iterator[str]:
        """The `#` headings of the sections that hold `offset`, innermost first."""
        level = 7
        for start in self._outline.heading_lines(offset):
            hashes, _, title = self._text[start : start + 200].partition("\n")[0].partition(" ")
            if hashes.strip("#") or len(hashes) >= level:
                continue
            is_plain = start < self._outline.unsure_from and "|" not in title  # `# | Name` may head a table
            if is_plain or self.block_at(start).kind == "heading":
                level = len(hashes)
                yield title.strip()
                if level <= 2:
                    return

    def blocks(self, window: Span | None = None) -> list[Block]:
        """The leaves in a window, or in the whole body."""
        window = window or Span(self._outline.start, len(self._text))
        if window not in self._windows:
            if len(self._windows) >= MAX_WINDOWS:
                return self._stop(f"It has over {MAX_WINDOWS:,} blocks with doubtful references")
            try:
                self._windows[window] = list(self._parse(window))
            except _TooMuchWork:
                self._windows[window] = self._stop("Its Markdown is too tangled to parse")
        return self._windows[window]

    def _stop(self, reason: str) -> list[Block]:
        self.problem = reason
        return []

    def _parse(self, window: Span) -> Iterator[Block]:
        source = self._text[window.start : window.end].replace("\r", " ")  # keeps every offset
        if self._outline.fence_at(window.start) == window:
            source = _folded(source)
        lines = source.split("\n")
        starts = list(accumulate([len(line) + 1 for line in lines], initial=window.start))
        tokens: list[Token] = []
        parser = _parser()
        parser.block.parse(source, parser, {"steps": MAX_STEPS_PER_LINE * len(lines) + 200}, tokens)
        items = quotes = 0
        for token in tokens:
            if token.tag == "li":
                items += token.nesting
            elif token.tag == "blockquote":
                quotes += token.nesting
            elif token.type in _LEAVES and token.map:
                first, last = token.map
                span = Span(starts[first], min(starts[last], window.end))
                closed = token.type != "fence" or len(token.content.split("\n")) == last - first - 1
                language = token.info.strip().partition(" ")[0].lower()
                yield Block(span, _LEAVES[token.type], language, items > 0, quotes > 0, closed)

    def _parse_inline(self, span: Span) -> list[Inline]:
        if span.end - span.start > MAX_INLINE_CHARS:
            self._stop(f"It has a paragraph of over {MAX_INLINE_CHARS:,} characters")
            return []
        found: list[tuple[Literal["code", "link"], int, int]] = []
        source = self._text[span.start : span.end]
        _parser().inline.tokenize(StateInline(source, _parser(), {"found": found, "source": source}, []))
        return [Inline(kind, Span(span.start + start, span.start + end)) for kind, start, end in found]


def _folded(fence: str) -> str:
    """What lies between a fence's first and last lines, as one line of the same length."""
    first, last = fence.find("\n") + 1, fence.rfind("\n", 0, -1)
    return fence[:first] + "x" * (last - first) + fence[last:] if last > first else fence


def _count_step(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    state.env["steps"] -= 1
    if state.env["steps"] < 0:
        raise _TooMuchWork
    return False


def _recording(kind: str, rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
    """Tokens carry no offsets, so note where the rule started and stopped."""

    def record(state: StateInline, silent: bool) -> bool:
        start, tokens = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > tokens and state.src is state.env["source"]:
            state.env["found"].append((kind, start, state.pos))
        return matched

    return record


@cache
def _parser() -> MarkdownIt:
    # The preset's nesting limit of 20 drops the rest of a file after a list ten levels deep.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table")
    parser.disable(["reference", "html_block", "html_inline", "emphasis", "entity", "autolink", "newline"])
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.block.ruler.before("table", "steps", _count_step, {"alt": ["paragraph", "blockquote", "list"]})
    for name, kind, rule in ("backticks", "code", backtick), ("link", "link", link), ("image", "link", image):
        parser.inline.ruler.at(name, _recording(kind, rule))
    return parser
