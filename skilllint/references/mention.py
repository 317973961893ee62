"""A reference in its surroundings: its sentence, its block and its headings."""

import re
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.regex import regex
from skilllint.model.sample_paths import is_sample
from skilllint.parse.comments import is_in_comment
from skilllint.parse.ref import Ref
from skilllint.parse.samples import escaped_samples, spilled_samples
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.page import PageReferences, page_of

if TYPE_CHECKING:
    from skilllint.parse.syntax import Block

REACH = 300  # characters of context on either side
SHELL_LANGUAGES = ("bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "!")
_SENTENCE_END = regex(r"[.!?。！？；](?:(?<![.!?])|(?<!e\.g\.)(?<!i\.e\.)[*)]*\s)")
_PATH = regex(r"(?<![\w.~${}<>*-])(?:[\w.~${}<>*-]*+/[\w./${}<>*-]*|[\w-]++\.[a-z]{2,4}\b)", re.A)
_ITEM_START = regex(r"\s*(?:[-*+>|]|\d+[.)]|#+)?\s*(?:\[[ x]\] )?[*_`\[\"]*(?:[^\]]*\]\()?")
_RECORD = regex(
    r"(?<![a-z])(log|history|decisions|proposals?|improvements|roadmap|learnings|lessons)(?![a-z])|20\d\d-?[01]\d-?[0-3]\d"
)
_SAMPLE_LABEL = regex(r"(?i)\W*(examples?|good|bad|allowed)\W*:")
_SAMPLE_COLUMNS = (" example ", " examples ", " good ", " bad ")


def occurrences(text: str, word: str, most: int = 30) -> list[int]:
    found: list[int] = []
    while len(found) < most and (at := text.find(word, found[-1] + 1 if found else 0)) >= 0:
        found.append(at)
    return found


def prose(text: str) -> str:
    """The words of `text`, without those inside paths: `build/` is no verb."""
    return words(_PATH.sub(" ", text) if "/" in text or "." in text else text)


class Mention:
    """Most mentions are dismissed at a glance, so everything is worked out when first asked."""

    def __init__(self, ref: Ref, skill: Subject, catalog: Catalog) -> None:
        self.ref = ref
        self.document = ref.document
        self.skill = skill
        self.catalog = catalog
        self.start, self.end = ref.span

    @cached_property
    def page(self) -> PageReferences:
        return page_of(self.skill, self.document, self.catalog)

    @cached_property
    def line_before(self) -> str:
        return self.document.text[max(self.start - REACH, 0) : self.start].rpartition("\n")[2]

    @cached_property
    def line_after(self) -> str:
        return self.document.text[self.end : self.end + REACH].partition("\n")[0].removesuffix("\r")

    @cached_property
    def block(self) -> "Block":
        return self.document.syntax.block_at(self.start)

    @cached_property
    def inlines(self) -> set[str]:
        return {inline.kind for inline in self.document.syntax.inlines_at(self.start)}

    @property
    def is_link(self) -> bool:
        """Whether the tree bears out that this is a link's destination, its definition, or a tag's."""
        if self.ref.kind != "link" or self.block.is_code or "code" in self.inlines:
            return False
        is_definition = re.fullmatch(r" {0,3}\[[^\]^]+\]: <?", self.line_before) is not None
        return "link" in self.inlines or is_definition or self.is_attribute

    @property
    def is_attribute(self) -> bool:
        """Whether it is the `src` or `href` of an HTML tag."""
        if not self.line_before.endswith(('="', "='")):
            return False
        return re.search(r"<\w+\s[^<>]*\Z", self.document.text[max(self.start - REACH, 0) : self.start]) is not None

    @property
    def in_shell(self) -> bool:
        return self.block.is_code and self.block.language in SHELL_LANGUAGES

    @property
    def leads_line(self) -> bool:
        """Whether it opens a list item, a table row, a heading or a line."""
        return _ITEM_START.fullmatch(self.line_before) is not None

    @cached_property
    def text_before(self) -> str:
        """The sentence up to the mention. Prose is often wrapped, so it may start on an earlier line."""
        if self.block.kind != "paragraph":
            return _SENTENCE_END.split(self.line_before)[-1]
        return _SENTENCE_END.split(self.document.text[max(self.block.span.start, self.start - REACH) : self.start])[-1]

    @cached_property
    def text_after(self) -> str:
        if self.block.kind != "paragraph":
            return _SENTENCE_END.split(self.line_after, 1)[0]
        return _SENTENCE_END.split(self.document.text[self.end : min(self.block.span.end, self.end + REACH)], 1)[0]

    @cached_property
    def before(self) -> str:
        return prose(self.text_before)

    @cached_property
    def after(self) -> str:
        return prose(self.text_after)

    @property
    def sentence(self) -> str:
        return self.before + self.after

    @cached_property
    def text_lead_in(self) -> str:
        """The line that introduces the list, table or code block that the mention is in."""
        block = self.block
        if block.kind == "paragraph" and not block.in_item and not block.in_quote:
            return ""
        indent = len(self.line_before) - len(self.line_before.lstrip())
        for line in reversed(self.document.text[max(block.span.start - 1500, 0) : block.span.start].split("\n")):
            nested = len(line) - len(line.lstrip()) < indent
            if line.strip() and (block.is_code or nested or not re.match(r"\s|[-*+|>] |\||\d+\. ", line)):
                return "" if line.lstrip().startswith(("#", "```")) else line
        return ""

    @cached_property
    def lead_in(self) -> str:
        return prose(_SENTENCE_END.split(self.text_lead_in.strip())[-1])

    @cached_property
    def headings(self) -> list[str]:
        return list(self.document.syntax.headings_above(self.start))

    @cached_property
    def column_title(self) -> str:
        """The words at the head of its column, if it is in a table."""
        if "|" not in self.line_before:
            return " "
        above = reversed(self.document.text[max(self.start - 20 * REACH, 0) : self.start].split("\n"))
        rows = list(takewhile(lambda line: line.lstrip().startswith("|"), above))
        return words("".join(rows[-1].split("|")[rows[0].count("|") :][:1])) if rows else " "

    @cached_property
    def nearby(self) -> str:
        """The block, what introduces it and its heading, in which another base may be named."""
        span = self.block.span
        start = max(span.start, self.start - (5 if self.block.is_code else 2) * REACH)
        end = min(span.end, self.end + REACH)
        own = f"{self.document.text[start : self.start]} {self.document.text[self.end : end]}"
        return "\n".join((*self.headings[:1], self.text_lead_in, own))

    def is_commented_out(self) -> bool:
        return is_in_comment(self.document, self.start)

    def is_disowned(self) -> bool:
        """The text advises against it, or speaks of the past or the future."""
        clause = prose(re.split(r"[:,;—，：→|(]\W*(?=\w)|\| *\W*$", self.text_before)[-1])
        if "❌" in self.line_before or cues.NEGATION.closing(clause, 4) or cues.NEGATION_AFTER.opening(self.after):
            return True
        is_near = cues.ABSENT.closing(self.before, 12) or cues.ABSENT.opening(self.after, 6)
        return is_near or cues.ABSENT.within(self.lead_in) or cues.FORMER.opening(self.column_title, 1)

    def is_example(self) -> bool:
        if cues.EXAMPLE.closing(self.before, 6) or " would " in self.after[:60]:
            return True
        is_labelled = _SAMPLE_LABEL.match(self.line_before) or self.column_title in _SAMPLE_COLUMNS
        return bool(is_labelled and "examples/" not in self.ref.text) or self.line_before.endswith((" a `", " an `"))

    def is_in_sample_file(self) -> bool:
        return is_sample(self.document.path[len(self.skill.folder) :])

    def is_in_a_record(self) -> bool:
        """A log or a proposal tells of files as they were, or as they might be."""
        if _RECORD.search(self.document.path[len(self.skill.folder) :].lower()):
            return True
        return any(cues.RECORD.closing(words(title), 2) for title in self.headings[:2])

    def is_in_a_sample(self) -> bool:
        """Its file is a template, or it is in a sample page or sample output."""
        samples = (*spilled_samples(self.document), *escaped_samples(self.document))
        if self.is_in_sample_file() or any(start < self.start < end for start, end in samples):
            return True
        return self.block.is_code and cues.SAMPLE_OUTPUT.within(words(" ".join(self.headings[:1])) + self.lead_in)
