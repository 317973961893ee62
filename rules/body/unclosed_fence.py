import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule


@rule("warning", on=("skill", "command", "agent"))
def unclosed_fence(skill: Subject, context: Context) -> Iterator[Finding]:
    """A code fence in SKILL.md is never closed.

    The instructions after it read as a code sample. The usual cause is further up: a fence inside a fence of the
    same length, which closes the outer one early. It is an info if the fences still pair up in the source, which is
    what the model reads: only the rendered page is then wrong. A stray closing fence with no section after it is an
    info too.

    Before:

        ```sh
        make report

        Then send the report.

    After:

        ```sh
        make report
        ```

        Then send the report.
    """
    document = skill.document
    if document.outline.may_be_unclosed:
        block = document.syntax.block_at(len(document.text.rstrip()) - 1)
        if block.kind == "fence" and not block.closed:
            swallowed = "\n" in document[block.span].strip() and (block.language or "\n#" in document[block.span])
            message = "This code fence is never closed, so the rest of the file reads as code."
            advice = "Close it. If a code block above contains another, make the outer one longer."
            finding = Finding(skill.entry, document.line_at(block.span.start), message, advice)
            pair_up = len(re.findall(r"(?m)^[ \t>]*(?:`{3,}[^`\n]*|~~~.*)$", document.body)) % 2 == 0
            yield finding if swallowed and not pair_up else finding._replace(severity="info")
