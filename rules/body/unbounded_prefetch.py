from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.claude_syntax import load_commands
from skilllint.model.regex import regex

_UNBOUNDED = regex(
    r"(?:^|[;&(\n])[^\S\n]*+"
    r"(cat|curl|find|tree|grep -\w*r|ls -\w*R|git (?:diff|log|show)|gh pr diff|journalctl|\w+ logs)\b([^;&\n]*)"
)
_BOUND = regex(r"\| *(head|tail|wc)\b| -(n ?)?\d|--(stat|shortstat|name-only|name-status|max-count|tail)|-maxdepth")


@rule("warning", default=False)
def unbounded_prefetch(skill: Subject, context: Context) -> Iterator[Finding]:
    """A load-time command can put any amount of text into the context.

    Fetch a short index as the skill loads, and let the agent read what it needs.

    Before:

        Recent work: !`git log`

    After:

        Recent work: !`git log -n 20`
    """
    for command in load_commands(skill.document):
        for program, arguments in _UNBOUNDED.findall(command.command):
            if not _BOUND.search(arguments):
                message = f"Nothing limits what `{program}` puts into the context."
                yield Finding(skill.entry, command.span, message, "Pipe it through `head`, or ask for a summary.")
                break
