import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Span, Subject, rule
from skilllint.api.documents import DESCRIPTION_KEYS
from skilllint.fixers.frontmatter import set_value

_PLAIN = {"—": "-", "–": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "\xa0": " ", "→": "->"}


@rule("warning", default=False, fixable=True)
def non_ascii_frontmatter(skill: Subject, context: Context) -> Iterator[Finding]:
    """The frontmatter holds characters outside ASCII.

    All four hosts read them, so this is only for teams whose own tools do not. The fix replaces
    typographic dashes, quotes and spaces, and leaves letters alone. It is safe in a description, and
    not in a value that may be matched exactly.

    Before:

        ---
        description: Totals sales — by region.
        ---

    After:

        ---
        description: Totals sales - by region.
        ---
    """
    frontmatter = skill.frontmatter
    for match in re.finditer(r"[^\x00-\x7f]+", frontmatter.source):
        span = Span(frontmatter.span.start + match.start(), frontmatter.span.start + match.end())
        values = (value for field in frontmatter.fields for value in field.value.scalars())
        value = next((value for value in values if value.span.start <= span.start < value.span.end), None)
        fix = None
        if value and any(character in _PLAIN for character in match[0]):
            plain = value.text.replace(" — ", " - ").replace("—", " - ").translate(str.maketrans(_PLAIN))
            fix = Fix(
                "Use plain punctuation",
                (set_value(skill, value, plain),),
                safe=value in map(frontmatter.get, DESCRIPTION_KEYS),
            )
        yield Finding(skill.entry, span, f"`{match[0][:20]}` is not ASCII.", fix=fix)
