import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.hosts.outcomes import verdict
from skilllint.model.spans import span_holding
from skilllint.parse.yaml_tree import quoted


@rule("warning", fixable=True, on=("skill", "command", "agent"))
def frontmatter_dashes(skill: Subject, context: Context) -> Iterator[Finding]:
    """The frontmatter contains three dashes in a row.

    That is valid YAML, but Claude Code ends the frontmatter at the first `---` wherever it is, and
    loses the rest. The fix escapes the dashes, so that the text stays the same. It is unsafe,
    since rewording the text would be easier to read.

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
    if not frontmatter.parsed or "---" not in frontmatter.source:
        return
    values = {field.value for field in frontmatter.fields if field.value.kind == "text"}
    title = "Quote the value and escape the dashes"
    quoting = {value.span: Fix(title, (Edit(skill.entry, value.span, quoted(value.text)),)) for value in values}
    spans = sorted(quoting)
    for line in re.compile(".+").finditer(skill.document.text, *frontmatter.span):
        written = line[0].strip()
        harm = verdict("dashes_line" if written == "---" else "dashes", skill.hosts)
        for match in re.compile("-{3,}").finditer(skill.document.text, *line.span()) if harm else ():
            span, fix = Span(*match.span()), None
            if holder := span_holding(span.start, spans):
                fix = quoting[holder]
            elif written.startswith("#"):
                fix = Fix("Use `=` in the comment", (Edit(skill.entry, span, "=" * len(match[0])),))
            cause = "The frontmatter contains `---`"
            yield harm.finding(skill.entry, span, cause, "Use fewer dashes, or a word.", fix)
