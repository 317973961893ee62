import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Subject, rule
from skilllint.api.components import ROOT_VARIABLE, Harm, Launch, launches, span_in
from skilllint.rules._components import WITH_HOOKS, for_targets, harmed, rewrite


@rule("warning", fixable=True, on=WITH_HOOKS)
@for_targets
def unquoted_path(subject: Subject, context: Context) -> Iterator[Finding]:
    """A hook gives the shell a path from the plugin's or the project's folder without double quotes.

    The hook fails for every user whose folder has a space in its path, and a guard that fails lets the
    tool call go ahead. In single quotes the variable is not expanded at all.

    Only the first such path of a file is a warning, and its fix quotes the others too. A plugin is seldom
    installed below a space, so its own folder is an info unless the hook can veto a tool call or a prompt.

    Before:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/log.sh"}]}]}}

    After:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh \\"$CLAUDE_PROJECT_DIR/log.sh\\""}]}]}}
    """
    findings = [each for launch in launches(subject, context.catalog) for each in _unquoted(launch)]
    first = next((each for each in findings if each.severity == "warning"), None)
    for finding in findings:
        if finding is first and finding.fix:
            edits = tuple(edit for each in findings if each.fix for edit in each.fix.edits)
            fix = Fix("Quote every such path", edits, safe=True) if len(edits) > 1 else finding.fix
            yield finding._replace(fix=fix)
        elif finding is not first and finding.severity == "warning":
            yield finding._replace(severity="info")
        else:
            yield finding


def _unquoted(launch: Launch) -> Iterator[Finding]:
    commands = [each for each in launch.commands if launch.in_shell and each[0].text not in ("echo", "[[")]
    for value, word, text in (argument for arguments in commands for argument in arguments):
        root = re.match(rf"'?({ROOT_VARIABLE})", word.source)
        if not root or ("PLUGIN" in root[1] and not launch.plugin):
            continue
        if word.source[0] != "'":
            cause, harm = f"`{root[1]}` is not in quotes", _harm_of_a_space(root[1], launch)
        elif " " in text or value.text.endswith(("sh -c ", "sh -lc "), 0, word.span.start):
            continue  # an inner shell expands it
        else:
            cause, harm = f"`{root[1]}` is in single quotes", Harm("fails to run the hook")
        span, fix = span_in(launch.document, value, *word.span), None
        if span and re.fullmatch(rf"(?:{ROOT_VARIABLE})[\w./-]*", text) and word.source.strip("'") == text:
            fix = rewrite(launch.document, value, span, f'"{text}"', safe=True)
        yield harmed(launch.document.path, span or value.span, cause, harm, "Put the path in double quotes.", fix)


def _harm_of_a_space(variable: str, launch: Launch) -> Harm:
    from skilllint.api.formats import VETO_EVENTS

    is_installed = "PLUGIN" in variable and not launch.project
    matters = launch.event in VETO_EVENTS or not is_installed
    return Harm("fails to run the hook where that path has a space", "warning" if matters else "info")
