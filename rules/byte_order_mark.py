from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Skill, Span, rule
from skilllint.catalog.hosts import verdict
from skilllint.documents.document import BOM


@rule("error", fixable=True)
def byte_order_mark(skill: Skill, context: Context) -> Iterator[Finding]:
    """SKILL.md starts with a byte order mark.

    Some Windows editors add one, and it cannot be seen. Codex then finds no frontmatter.

    Before:

        ==> /skills/report/SKILL.md <==
        <U+FEFF>---
        name: report
        ---

    After:

        ==> /skills/report/SKILL.md <==
        ---
        name: report
        ---
    """
    if skill.document.text.startswith(BOM) and (harm := verdict("byte_order_mark", skill.hosts)):
        fix = Fix("Remove the mark", (Edit(skill.entry, Span(0, 1), ""),), safe=True)
        yield harm.finding(
            skill.entry, Span(0, 1), "The file starts with a byte order mark", "Save it as plain UTF-8.", fix
        )
