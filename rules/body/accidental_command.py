from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.claude_syntax import is_accidental, load_commands
from skilllint.hosts.known import CLAUDE
from skilllint.model.wording import shorten
from skilllint.rules._audience import runs_in_claude


@rule("error", on=("skill", "command"))
def accidental_command(skill: Subject, context: Context) -> Iterator[Finding]:
    """Text that was meant as prose or as a sample runs as a shell command when the skill loads.

    Claude Code runs any `!` that follows a space and is followed by a code span, even inside a fence,
    a comment or another code span. If that command fails or is refused, the whole skill is aborted.
    It is an info if it has a line of its own and silences its errors, as a command that fills in a template does.

    Before:

        A bang as in `status !` negates the field, so prefer `not`.

    After:

        A bang as in `status!` negates the field, so prefer `not`.
    """
    for command in load_commands(skill.document):
        if runs_in_claude(skill, context) and (place := is_accidental(skill.document, command)):
            message = f"This is in {place}, but Claude Code runs `{shorten(command.command, 50)}` as the skill loads."
            advice = "Put a character other than a space before the `!`, or move the text to a reference file."
            finding = Finding(skill.entry, command.span, message, advice, hosts=(CLAUDE,))
            line = skill.document[skill.document.line_at(command.span.start)]
            is_meant = line.strip() == f"!`{command.command}`" and "2>/dev/null" in line
            yield finding._replace(severity="info") if is_meant else finding
