"""A reference in its surroundings: what the signals look at."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.documents.document import Document
from skilllint.documents.samples import spilled_samples
from skilllint.model.caching import derived
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.ref import Ref

if TYPE_CHECKING:
    from skilllint.documents.syntax import Block

REACH = 300  # characters of context on either side
SHELLS = ("bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "!")
_SENTENCE_END = re.compile(r"[.!?。！？；](?:(?<![.!?])|(?<!e\.g\.)(?<!i\.e\.)[*)]*\s)")
_PATH = re.compile(r"(?<![\w.~${}<>*-])(?:[\w.~${}<>*-]*+/[\w./${}<>*-]*|[\w-]++\.[a-z]{2,4}\b)", re.A)
_ITEM_START = re.compile(r"\s*(?:[-*+>|]|\d+[.)]|#+)?\s*(?:\[[ x]\] )?[*_`\[\"]*(?:[^\]]*\]\()?")
_CRAFT, _PRODUCT = (
    r"(creat|writ|author|build|develop|structur|mak|design)\w*",
    r"(skill|plugin|command|hook|agent)s?",
)
_AUTHORING = rf" {_PRODUCT} {_CRAFT} | {_CRAFT}( \w+)? (skill|plugin)s? "
_SAMPLE_FILE = r"template|fixture|assets/|samples?/|example[-_.]|[-_]example"


def prose(text: str) -> str:
    """The words of `text`, less those inside paths: `build/` is no verb."""
    return words(_PATH.sub(" ", text) if "/" in text or "." in text else text)


@derived
def _shows_a_skill(document: Document) -> bool:
    return document.text.find("\n---\nname: ", document.body_start) >= 0


class Mention:
    """Most mentions are dismissed at a glance, so everything is worked out when first asked."""

    def __init__(self, ref: Ref, skill: Subject, catalog: Catalog) -> None:
        self.ref = ref
        self.document = ref.document
        self.skill = skill
        self.catalog = catalog
        self.start, self.end = ref.span

    @cached_property
    def line_before(self) -> str:
        return self.document.text[max(self.start - REACH, 0) : self.start].rpartition("\n")[2]

    @cached_property
    def line_after(self) -> str:
        return self.document.text[self.end : self.end + REACH].partition("\n")[0]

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
        return self.block.is_code and self.block.language in SHELLS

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
    def heading(self) -> str:
        return words(self.headings[0]) if self.headings else " "

    @cached_property
    def nearby(self) -> str:
        """The block, what introduces it and its heading, in which another base may be named."""
        span = self.block.span
        start = (
            max(span.start, self.start - 2 * REACH)
            if not self.block.is_code
            else max(span.start, self.start - 5 * REACH)
        )
        own = (
            self.document.text[start : self.start]
            + " "
            + self.document.text[self.end : min(span.end, self.end + REACH)]
        )
        return "\n".join((*self.headings[:1], self.text_lead_in, own))

    def is_quoted(self) -> bool:
        before = "".join(self.text_before.removesuffix('("').split("`")[::2])
        is_open = before.count('"') % 2 == 1 or before.count("“") > before.count("”")
        return is_open and not self.block.is_code and not self.is_attribute

    def is_commented_out(self) -> bool:
        text = self.document.text
        opener = text.rfind("<!--", max(self.start - 20 * REACH, 0), self.start)
        if opener < 0 or text.find("-->", opener, self.start) >= 0:
            return False
        syntax = self.document.syntax
        return not syntax.block_at(opener).is_code and all(each.kind != "code" for each in syntax.inlines_at(opener))

    def is_negated(self) -> bool:
        return (
            "❌" in self.line_before
            or cues.NEGATION.closing(prose(re.split(r"[:,;—，：]\W*(?=\w)", self.text_before)[-1]), 4)
            or cues.NEGATION_AFTER.opening(self.after)
        )

    def is_not_current(self) -> bool:
        near = cues.ABSENT.closing(self.before, 12) or cues.ABSENT.opening(self.after, 6)
        return near or cues.ABSENT.within(self.lead_in)

    def is_example(self) -> bool:
        return (
            cues.EXAMPLE.closing(self.before, 6) or cues.EXAMPLE.opening(self.before, 1) or " would " in self.after[:30]
        )

    def is_in_authoring_guide(self) -> bool:
        """A guide to writing skills is full of files and skills that are only imagined."""
        return _shows_a_skill(self.document) or re.search(_AUTHORING, words(self.skill.id)) is not None

    def is_in_spilled_sample(self) -> bool:
        return any(start < self.start < end for start, end in spilled_samples(self.document))

    def is_in_sample_file(self) -> bool:
        return re.search(_SAMPLE_FILE, self.document.path[len(self.skill.folder) :].lower()) is not None
