from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Subject, rule
from skilllint.api.hosts import CLAUDE
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._placeholders import Meaning, placeholders, takes_arguments


@rule("warning", fixable=True, on=("skill", "command"))
def skipped_argument(skill: Subject, context: Context) -> Iterator[Finding]:
    """The arguments are counted from `$1`, but the first one is `$0`.

    Claude Code puts the second argument in place of `$1`, and leaves it as text if there is only one.
    The fix lowers every number by one. It is unsafe, since the first argument may be skipped on purpose.

    Before:

        ---
        argument-hint: "[month] [region]"
        ---
        Total the sales of $1 in $2.

    After:

        ---
        argument-hint: "[month] [region]"
        ---
        Total the sales of $0 in $1.
    """
    document = skill.document
    spans = [span for span, meaning in placeholders(document) if meaning is Meaning.ARGUMENT]
    numbers = [int(document[span][1:]) for span in spans]
    if min(numbers, default=0) != 1 or "$ARGUMENTS[0]" in document.text or skill.frontmatter.get("arguments"):
        return
    if takes_arguments(skill) and runs_in_claude(skill, context):
        edits = tuple(Edit(skill.entry, span, f"${number - 1}") for span, number in zip(spans, numbers, strict=True))
        message = "`$1` is the second argument in Claude Code, and nothing uses the first."
        fix = Fix("Count the arguments from `$0`", edits)
        yield Finding(skill.entry, spans[numbers.index(1)], message, f"{fix.title}.", fix, (CLAUDE,))
