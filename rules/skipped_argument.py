import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.claude import load_commands
from skilllint.api.hosts import CLAUDE
from skilllint.api.prose import SHELLS
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._placeholders import Meaning, placeholders, takes_arguments

_ADVICE = "Count the arguments from `$0`"


@rule("warning", fixable=True, on=("skill", "command"))
def skipped_argument(skill: Subject, context: Context) -> Iterator[Finding]:
    """The arguments are counted from `$1`, but the first one is `$0`.

    Claude Code puts the second argument in place of `$1`, and leaves it as text if there is only one.
    The fix lowers every number by one. It is unsafe, since the first argument may be skipped on purpose.
    There is none if a shell reads the numbers, since a `$0` that is left as text is then the shell's name.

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
        fix = None if _reach_a_shell(document, spans) else Fix(_ADVICE, edits)
        yield Finding(skill.entry, spans[numbers.index(1)], message, f"{_ADVICE}.", fix, (CLAUDE,))


def _reach_a_shell(document: Document, spans: list[Span]) -> bool:
    in_command = any(re.search(r"\$\d", each.command) for each in load_commands(document))
    in_block = any(document.syntax.block_at(span.start).language in SHELLS for span in spans)
    return in_command or in_block or re.search(r"\$\{\d", document.text) is not None
