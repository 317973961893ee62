import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, rule
from skilllint.hosts.claude_syntax import load_commands
from skilllint.hosts.known import CLAUDE
from skilllint.references.mention import SHELL_LANGUAGES
from skilllint.rules._audience import runs_in_claude
from skilllint.rules.body._placeholders import Meaning, count_hinted, placeholders, takes_arguments

_ADVICE = "Count the arguments from `$0`"


@rule("warning", fixable=True, on=("skill", "command"))
def skipped_argument(skill: Subject, context: Context) -> Iterator[Finding]:
    """The arguments are counted from `$1`, but the first one is `$0`.

    Claude Code puts the second argument in place of `$1`, and leaves it as text if there is only one. The fix
    lowers every number by one, or writes `$ARGUMENTS` for a sole argument, which may be several words. It is
    unsafe, and is offered only where `argument-hint` lists as many arguments as the text counts. There is no fix if
    the text also has `$ARGUMENTS`, since its numbers may then belong to a script. Nor is there one if a shell reads
    the numbers, since a `$0` that is left as text is then the shell's name.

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
    if takes_arguments(skill) and runs_in_claude(skill, context) and not _only_lists_them(document, spans):
        message = "`$1` is the second argument in Claude Code, and nothing uses the first."
        fix = _fix(skill, spans, numbers)
        yield Finding(skill.entry, spans[numbers.index(1)], message, f"{_ADVICE}.", fix, (CLAUDE,))


def _only_lists_them(document: Document, spans: list[Span]) -> bool:
    """A page that teaches the syntax names `$1, $2` beside `$ARGUMENTS`."""
    first = document[document.line_at(spans[0].start)]
    return "$ARGUMENTS" in document.text and re.search(r"\$1`?, `?\$2", first) is not None


def _fix(skill: Subject, spans: list[Span], numbers: list[int]) -> Fix | None:
    document = skill.document
    if "$ARGUMENTS" in document.text or _reach_a_shell(document, spans) or count_hinted(skill) != max(numbers):
        return None
    if max(numbers) == 1:
        return Fix("Write `$ARGUMENTS`", tuple(Edit(skill.entry, span, "$ARGUMENTS") for span in spans))
    edits = (Edit(skill.entry, span, f"${number - 1}") for span, number in zip(spans, numbers, strict=True))
    return Fix(_ADVICE, tuple(edits))


def _reach_a_shell(document: Document, spans: list[Span]) -> bool:
    in_command = any(re.search(r"\$\d", each.command) for each in load_commands(document))
    in_block = any(document.syntax.block_at(span.start).language in SHELL_LANGUAGES for span in spans)
    return in_command or in_block or re.search(r"\$\{\d", document.text) is not None
