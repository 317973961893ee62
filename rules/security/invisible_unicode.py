import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.model.regex import regex
from skilllint.model.wording import shorten

# Joiners and single selectors are left alone: emoji and many scripts need them.
_INVISIBLE = regex(
    "(?P<flag>\U0001f3f4[\U000e0030-\U000e007a]{2,7}\U000e007f)|(?P<tags>[\U000e0000-\U000e007f]+)"
    "|(?P<override>[\u202d\u202e])|[\u200b-\u200d\u2060-\u2064\ufeff]{4,}|[\ufe00-\ufe0f\U000e0100-\U000e01ef]{4,}"
)
_FIRST_TAG = 0xE0000  # the tag characters are an invisible copy of ASCII
_STARTS = {
    0xE2: regex(rb"\xe2(?:\x80[\x8b\x8c\xad\xae]|\x81[\xa0-\xa4])"),
    0xEF: regex(rb"\xef(?:\xb8.\xef\xb8|\xbb\xbf\xef)"),
    0xF3: regex(rb"\xf3\xa0"),
}


@rule("warning", fixable=True, on=("skill", "command", "agent", "instructions", "file"))
def invisible_unicode(skill: Subject, context: Context) -> Iterator[Finding]:
    """The Markdown contains characters that hide or reorder text.

    The model reads what a reviewer cannot see: tag characters, long runs of zero-width characters,
    and overrides of the writing direction. The fix is unsafe, since someone should first see what was hidden.

    Before:

        Total the sales.<U+E0048><U+E0069>

    After:

        Total the sales.
    """
    for document in skill.markdown():
        text, data = document.text, document.data
        # Searching the bytes for how these characters begin is many times quicker.
        if text.isascii() or not any(first in data and start.search(data) for first, start in _STARTS.items()):
            continue
        for match in _INVISIBLE.finditer(text):
            if not match["flag"]:
                span, message = Span(*match.span()), f"{_described(match)}. The model reads what a reviewer cannot see."
                fix = Fix("Remove them", (Edit(document.path, span, ""),))
                yield Finding(document.path, span, message, "Remove them.", fix)


def _described(match: re.Match[str]) -> str:
    if match["tags"]:
        hidden_text = "".join(chr(ord(character) - _FIRST_TAG) for character in match[0])
        return f"Invisible characters spell “{shorten(hidden_text)}”"
    if match["override"]:
        return "An invisible character reverses the text"
    return f"There are {len(match[0])} invisible characters here"
