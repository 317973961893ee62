"""A description that runs on, unindented, through `<example>` blocks, as those of agents often do."""

import re

from skilllint.hosts.faults.fault import SETTING_KEY, Fault, FaultKind
from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.document import line_at, newline_of

_EXAMPLE_TAG = regex(r"(?m)^</?(?:examples?|commentary)>")


def spilled_description(text: str, block: Span) -> Span | None:
    """From the key to the next setting. Lines such as `user: …` on the way belong to the examples."""
    if not (key := re.compile(r"(?m)^description:").search(text, *block)):
        return None
    # Within an example, `context:` and the like are no settings.
    landmarks = re.compile(rf"(?ms)<example>(?:(?!<example>).)*?</example>|^({SETTING_KEY})")
    end = next((found.start() for found in landmarks.finditer(text, key.end(), block.end) if found[1]), block.end)
    tag = _EXAMPLE_TAG.search(text, key.end(), end)
    if not tag or re.search(r"(?m)^#+ ", text[key.end() : tag.start()]):  # under a heading, it is the body's example
        return None
    return Span(key.start(), end)


def spill_fault(text: str, spill: Span) -> Fault:
    """The repair makes a block of the text, which needs no escapes, and leaves every other key a key."""
    tag = _EXAMPLE_TAG.search(text, *spill)
    opener = re.compile(r"description:[ \t]*(?:[|>][-+]?[ \t]*(?=\r?\n))?").match(text, *spill)
    assert tag and opener
    cause = "The examples in the description are not indented, so the frontmatter is not valid YAML"
    advice = "Indent the whole description under `description: |`."
    fault = Fault(FaultKind.INVALID_YAML, line_at(text, tag.start()), cause, advice)
    value = text[opener.end() : spill.end]
    after_examples = re.split(r"</examples?>", value)[-1]
    if value.lstrip().startswith(("'", '"')) or re.search(r"(?m)^[a-z][\w-]*:(?!\S)", after_examples):
        return fault  # its escapes would become text, or a key of the author's own would
    first, *further = value.lstrip().split("\n")
    lines = [f"  {line}" if line.strip() else line for line in (first, *further)]
    written = f"description: |{newline_of(text)}" + "\n".join(lines)
    return fault._replace(repair=((spill, written),))
