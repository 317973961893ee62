from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.fixers.frontmatter import remove_byte_order_mark
from skilllint.hosts.outcomes import verdict
from skilllint.parse.document import BOM


@rule("error", fixable=True)
def byte_order_mark(skill: Subject, context: Context) -> Iterator[Finding]:
    """SKILL.md starts with a byte order mark.

    Some Windows editors add one, and it cannot be seen. Codex then finds no frontmatter. The mark is
    no part of the text, so removing it is safe.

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
        cause, fix = "The file starts with a byte order mark", remove_byte_order_mark(skill.entry)
        yield harm.finding(skill.entry, Span(0, 1), cause, "Save it as plain UTF-8.", fix)
