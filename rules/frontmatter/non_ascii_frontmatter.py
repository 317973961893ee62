import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Span, Subject, Value, rule
from skilllint.fixers.frontmatter import set_value
from skilllint.hosts.keys import DESCRIPTION_KEYS
from skilllint.model.spans import span_holding

_PLAIN = {"—": "-", "–": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "\xa0": " ", "→": "->"}


@rule("warning", default=False, fixable=True)
def non_ascii_frontmatter(skill: Subject, context: Context) -> Iterator[Finding]:
    """The frontmatter contains characters outside ASCII.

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
    values = (value for field in frontmatter.fields for value in field.value.scalars() if not value.text.isascii())
    fixes = {value.span: _fix(skill, value) for value in set(values)}
    spans = sorted(fixes)
    for match in re.finditer(r"[^\x00-\x7f]+", frontmatter.source):
        span = Span(frontmatter.span.start + match.start(), frontmatter.span.start + match.end())
        holder = span_holding(span.start, spans)
        fix = fixes[holder] if holder and any(character in _PLAIN for character in match[0]) else None
        yield Finding(skill.entry, span, f"`{match[0][:20]}` is not ASCII.", fix=fix)


def _fix(skill: Subject, value: Value) -> Fix:
    plain = value.text.replace(" — ", " - ").replace("—", " - ").translate(str.maketrans(_PLAIN))
    is_prose = value in map(skill.frontmatter.get, DESCRIPTION_KEYS)
    return Fix("Use plain punctuation", (set_value(skill, value, plain),), safe=is_prose)
