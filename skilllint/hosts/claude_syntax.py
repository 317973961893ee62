"""The syntax that Claude Code reads in a skill: tool rules, and commands that run as it loads."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.comments import is_in_comment
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import Frontmatter

_BANG = regex(r"!(?:(?<!\S!)`|(?<=```!))")


class ToolRule(NamedTuple):
    """`Tool` or `Tool(pattern)`. A stray `(pattern)` has no tool."""

    span: Span
    text: str
    tool: str
    pattern: str | None

    def allows(self, command: str) -> bool:
        if self.tool != "Bash" or self.text.count("(") != self.text.count(")"):
            return False
        pattern = re.sub(r"(?<!^\*):\*$", " *", self.pattern or "*")
        return f"{command} *" == pattern or fnmatchcase(command, re.sub(r"[\[?]", r"[\g<0>]", pattern))


class LoadCommand(NamedTuple):
    span: Span
    command: str


def parse_tool_rules(source: str, offset: int = 0) -> Iterator[ToolRule]:
    """Rules are separated by commas or spaces, except within parentheses."""
    for match in re.finditer(r"([^\s,()]+|(?=\())(?:\(((?:[^()]|\([^()]*\))*)\)?)?", source):
        if match[0]:
            yield ToolRule(Span(offset + match.start(), offset + match.end()), match[0], match[1], match[2])


def tool_rules(frontmatter: Frontmatter, key: str) -> list[ToolRule]:
    value = frontmatter.get(key)
    rules = []
    for item in value.scalars() if value else ():
        offset = frontmatter.raw(item.span).find(item.text)
        parsed = parse_tool_rules(item.text, item.span.start + offset)
        rules += [rule if offset >= 0 else rule._replace(span=item.span) for rule in parsed]
    return rules


@derived
def load_commands(document: Document) -> list[LoadCommand]:
    """Claude Code finds these by pattern, whatever Markdown makes of the text around them."""
    text, start = document.text, document.body_start
    if "!" not in text or document.path.endswith(".toml") or not _BANG.search(text, start):
        return []
    pattern = re.compile(r"```!\s*+(?P<block>[^`]*(?:`(?!``)[^`]*)*)```|(?<!\S)!`(?P<inline>[^`]+)`")
    return [LoadCommand(Span(*m.span()), m["inline"] or m["block"]) for m in pattern.finditer(text, start)]


def is_accidental(document: Document, command: LoadCommand) -> str | None:
    """If the author evidently did not mean the command to run, say what it is part of, such as "a comment"."""
    start = command.span.start
    block = document.syntax.block_at(start)
    if any(inline.kind == "code" and inline.span.start < start for inline in document.syntax.inlines_at(start)):
        return "a code span"
    if is_in_comment(document, start) and not block.is_code:
        return "a comment"
    if document.text[start] == "`":
        return None if block.language == "!" else "the text"
    is_sample = block.language in ("markdown", "md", "yaml") or command.command[0].isspace()
    return "a code sample" if block.is_code and is_sample else None
