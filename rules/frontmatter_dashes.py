import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.documents import quoted
from skilllint.api.hosts import verdict


@rule("warning", fixable=True, on=("skill", "command", "agent"))
def frontmatter_dashes(skill: Subject, context: Context) -> Iterator[Finding]:
    """Three dashes stand inside the frontmatter.

    That is valid YAML, but Claude Code ends the frontmatter at the first `---` wherever it is, and
    loses the rest. The fix escapes the dashes, so that the text stays the same. It is unsafe,
    since other wording is easier to read.

    Before:

        ---
        description: Splits a talk at each --- line.
        ---

    After:

        ---
        description: "Splits a talk at each -\\x2d\\x2d line."
        ---
    """
    frontmatter = skill.frontmatter
    for match in re.finditer("-{3,}", frontmatter.source) if frontmatter.parsed and "---" in frontmatter.source else ():
        span = Span(frontmatter.span.start + match.start(), frontmatter.span.start + match.end())
        line = skill.document[skill.document.line_at(span.start)].strip()
        if not (harm := verdict("dashes_line" if line == "---" else "dashes", skill.hosts)):
            continue
        values = (field.value for field in frontmatter.fields if field.value.kind == "text")
        fix = None
        if value := next((value for value in values if value.span.start <= span.start < value.span.end), None):
            fix = Fix("Quote the value and escape the dashes", (Edit(skill.entry, value.span, quoted(value.text)),))
        elif line.startswith("#"):
            fix = Fix("Use `=` in the comment", (Edit(skill.entry, span, "=" * len(match[0])),))
        yield harm.finding(
            skill.entry, span, "`---` stands inside the frontmatter", "Use fewer dashes, or a word.", fix
        )
