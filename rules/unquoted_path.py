import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.components import ROOT_VARIABLE, Harm, launches, span_in
from skilllint.rules._components import WITH_HOOKS, for_targets, harmed, rewrite


@rule("warning", fixable=True, on=WITH_HOOKS)
@for_targets
def unquoted_path(subject: Subject, context: Context) -> Iterator[Finding]:
    """A hook gives the shell a path from the plugin's or the project's folder without double quotes.

    The hook fails for every user whose folder has a space in its path, and a guard that fails lets the
    tool call go ahead. In single quotes the variable is not expanded at all.

    Before:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/log.sh"}]}]}}

    After:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh \\"$CLAUDE_PROJECT_DIR/log.sh\\""}]}]}}
    """
    for launch in launches(subject, context.catalog):
        commands = [each for each in launch.commands if launch.in_shell and each[0].text not in ("echo", "[[")]
        for value, word, text in (argument for arguments in commands for argument in arguments):
            root = re.match(rf"'?({ROOT_VARIABLE})", word.source)
            if not root or ("PLUGIN" in root[1] and not launch.plugin):
                continue
            is_literal = word.source[0] == "'"
            is_for_inner_shell = " " in text or value.text.endswith(("sh -c ", "sh -lc "), 0, word.span.start)
            if is_literal and is_for_inner_shell:
                continue
            if is_literal:
                cause, harm = f"`{root[1]}` is in single quotes", Harm("fails to run the hook")
            else:
                cause = f"`{root[1]}` is not in quotes"
                harm = Harm("fails to run the hook where that path has a space", "warning")
            span, fix = span_in(launch.document, value, *word.span), None
            if span and re.fullmatch(rf"(?:{ROOT_VARIABLE})[\w./-]*", text) and word.source.strip("'") == text:
                fix = rewrite(launch.document, value, span, f'"{text}"', safe=True)
            yield harmed(subject.entry, span or value.span, cause, harm, "Put the path in double quotes.", fix)
