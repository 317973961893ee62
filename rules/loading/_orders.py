"""The sentences that tell the model to invoke something, as opposed to those that name it or pass it to the user."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skilllint.api import Catalog, Document, Ref, Span, Subject
from skilllint.model.regex import regex
from skilllint.references.cues import Cues, words
from skilllint.references.mention import Mention

REACH = 70  # characters between a name and the word that says what it is

_NAME = regex(r"[\w-]+")
_TITLES = [regex(word) for word in (r"kill\b", r"KILL\b(?!\.)", r"ommand\b")]  # of `skill` and `command`, in any case
_CALLING = r"invoke|call|launch|activate|trigger|dispatch|delegate(?: \w+)? to|chain (?:in)?to"
_RUNNING = "run|execute|load"
_HANDING_ON = r"hand(?: \w+)? (?:off|over) to|switch to|continue with|proceed (?:to|with)"
_ORDER = regex(
    rf"(?i)\b(?:(?P<calls>{_CALLING})|(?P<runs>{_RUNNING})|(?P<hands_on>{_HANDING_ON})|use|apply)\**:?\s+(?:the\s+|[\w-]+'s\s+)?"
    r"(?P<tool>[`*]*Skill[`*]* tool\W+(?:(?:with|to|for|on|and|invoke|run|call|load|the|skill|name)[^\w-]+){0,5})?"
    r"(?P<noun>skill:?\s+)?(?P<marks>[`*\"\[]*/?)(?P<name>(?:[\w-]+:)?(?!(?:the|skill|with|to)\b(?!-))[\w-]++)"
    r"(?![/:]\w|\.\w|/)(?P<titled>[`*\"]*\s+(?:skill|(?:slash )?command)\b)?"
)
# What stands before the verb of an order. Anything else, such as "you can" or "users", makes it a statement.
_OPENS_AN_ORDER = regex(
    r"(?i)(?:^[\s>#]*(?:[-*+]|\d+[.)])?(?: \[ \])?|[,:;)—–→]|-[->]| -"
    r"|\b(?:then|and|must|always|first|now|next|immediately|automatically|you should))[\s*_]*\Z"
)
_FOR_THE_USER = Cues("""tell*, suggest*, recommend*, offer*, advis*, remind*, instruct, inform, say, print, display,
    warn, mention, user to, them to, user can, user must, user should, user may, they, manual*, by hand, yourself,
    next step*, follow up, usage, example*, e g, consider, optionally, user only, user invo*,
    disable model invocation""")
_ONLY_POINTS_AWAY = Cues("instead, when to use, not for, not to use, related, see also, troubleshoot*")
_TAKES_ANOTHER_WAY = Cues("read, inline, agent tool, task tool, bash, subagent type")
_DENIES = Cues("not, never, don t, cannot, can t, no longer")


class Order(NamedTuple):
    """It `is_certain` if its wording leaves the model no other way than a call."""

    ref: Ref
    is_certain: bool


def orders_in(subject: Subject, page: Document, names: frozenset[str], catalog: Catalog) -> Iterator[Order]:
    """The orders to invoke any of `names` but the subject's own, with or without a plugin's prefix."""
    for found in (each for span in _near_names(page, names) for each in _ORDER.finditer(page.text, *span)):
        is_a_plain_word = found["name"].isalnum() and not found["marks"]
        is_titled = bool(found["tool"] or found["titled"] or (found["noun"] and not is_a_plain_word))
        name = found["name"].rpartition(":")[2]
        if name not in names or name == subject.id or not (is_titled or found["marks"] or ":" in found["name"]):
            continue
        verb = Mention(Ref(page, Span(found.start(), found.end("name")), "named", None), subject, catalog)
        names_the_tool = " skill tool " in words(f"{found[0]} {verb.text_before} {verb.text_after}")
        is_vague = not (found["calls"] or found["runs"] or found["hands_on"] or names_the_tool)
        if (is_vague and not is_titled) or not _is_for_the_model(verb, names_the_tool):
            continue
        is_linked = "[" in found["marks"]  # the model can follow the link, and read the file
        is_certain = names_the_tool or (bool(found["calls"] or (found["runs"] and is_titled)) and not is_linked)
        yield Order(Ref(page, Span(*found.span("name")), "named", None), is_certain and not verb.block.is_code)


def _near_names(page: Document, names: frozenset[str]) -> list[Span]:
    """The lines around each name that is marked as one. To search whole pages would cost a fifth of a large run."""
    text = page.text
    offsets = [found.start() for found in _after_a_mark(names).finditer(text, page.body_start)]
    for title in _TITLES:
        for found in title.finditer(text, page.body_start):
            if not names.isdisjoint(_NAME.findall(text, max(found.start() - REACH, 0), found.end() + REACH)):
                offsets.append(found.start())
    spans: list[Span] = []
    for offset in sorted(offsets):
        if not spans or offset + REACH > spans[-1].end:
            start = max(page.line_at(max(offset - 2 * REACH, 0)).start, page.body_start)
            start = spans.pop().start if spans and start <= spans[-1].end else start
            spans.append(Span(start, page.line_at(min(offset + 2 * REACH, len(text))).end))
    return spans


@lru_cache(8)
def _after_a_mark(names: frozenset[str]) -> re.Pattern[str]:
    return re.compile(rf"""[`*"\[/:](?:{"|".join(map(re.escape, sorted(names)))})(?![\w-])""")


def _is_for_the_model(verb: Mention, names_the_tool: bool) -> bool:
    """A code block, a quotation or a table is most often text for the user, unless it names the model's own tool."""
    clause = words(verb.text_before.rpartition(",")[2])
    if _DENIES.within(clause) or verb.is_commented_out() or verb.is_in_a_sample():
        return False
    if not _OPENS_AN_ORDER.search(verb.text_before):
        return False
    if names_the_tool:
        return True
    is_quoted = verb.block.in_quote or verb.line_before.count('"') % 2 or "code" in verb.inlines
    if is_quoted or verb.block.is_code or verb.block.kind == "row" or _TAKES_ANOTHER_WAY.within(verb.sentence):
        return False
    around = verb.sentence + verb.lead_in + words(" ".join(verb.headings[:1]))
    return not (_FOR_THE_USER.within(around) or _ONLY_POINTS_AWAY.within(around))
