from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Subject, rule
from skilllint.hosts.known import CLAUDE
from skilllint.rules._audience import only_for_claude, runs_in_claude
from skilllint.rules.body._placeholders import Meaning, count_hinted, placeholders, takes_arguments

# Spellings that Claude Code leaves alone, and that mean the same where nothing is replaced.
_SPELLINGS = {Meaning.PRICE: "\\${}", Meaning.AWK_FIELD: "$({})", Meaning.SHELL_PARAMETER: "${{{}}}"}


@rule("warning", fixable=True, on=("skill", "command"))
def argument_clash(skill: Subject, context: Context) -> Iterator[Finding]:
    """A price or a script's `$1` is replaced by one of the skill's arguments.

    Claude Code replaces `$0`, `$1` and so on everywhere in the body, code fences included. It is a warning in a
    skill that takes arguments, and otherwise an info. `$2` and higher numbers are always an info, since they are
    replaced only when three or more words are passed. What the author meant is a guess, so the fix is unsafe.

    Before:

        Quote this parcel: $ARGUMENTS. Add a fee of $1.

    After:

        Quote this parcel: $ARGUMENTS. Add a fee of \\$1.
    """
    for span, meaning in placeholders(skill.document):
        if meaning is Meaning.ARGUMENT or not runs_in_claude(skill, context):
            continue
        written = skill.document[span]
        meant = _SPELLINGS.get(meaning, "\\${}").format(written[1:])
        message = f"`{written}` is {meaning.value}, but Claude Code puts an argument in its place."
        finding = Finding(skill.entry, span, message, f"Write `{meant}`.", hosts=(CLAUDE,))
        is_beyond_the_hint = meaning is Meaning.SHELL_PARAMETER and 0 < count_hinted(skill) <= int(written[1:])
        if not takes_arguments(skill) or int(written[1:]) > 1 or is_beyond_the_hint:
            yield finding._replace(severity="info")
        elif meaning in _SPELLINGS or only_for_claude(skill):
            yield finding._replace(fix=Fix(f"Write `{meant}`", (Edit(skill.entry, span, meant),)))
        else:
            yield finding
