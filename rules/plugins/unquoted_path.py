import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Subject, rule
from skilllint.fixers.text import replace_in_string
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import WITH_HOOKS
from skilllint.model.regex import regex
from skilllint.parse.ref import span_in
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.scripts.launches import ROOT_VARIABLE, Launch, launches

_GUARD = regex(r"(?i)guard|block|deny|protect|secret|secur")
_VETO = regex(r"""exit[ (]2\b|["']deny\\?["']""")


@rule("warning", fixable=True, on=WITH_HOOKS)
@for_targets
def unquoted_path(subject: Subject, context: Context) -> Iterator[Finding]:
    """A hook gives the shell a path from the plugin's or the project's folder without double quotes.

    The hook fails for every user whose folder has a space in its path, and a guard that fails lets the
    tool call go ahead. In single quotes the variable is not expanded at all.

    Only the first such path in a file is a warning, and its fix quotes the others too. In a project's own settings
    it is a warning only for a guard, which is a hook that runs before a tool call, and whose name or script shows
    that it may refuse the call. It is an info in a plugin that is installed where its path has no space. Single quotes
    always fail, and are an error.

    Before:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh $CLAUDE_PROJECT_DIR/log.sh"}]}]}}

    After:

        ==> /.claude/settings.json <==
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh \\"$CLAUDE_PROJECT_DIR/log.sh\\""}]}]}}
    """
    findings = _findings(subject, context.catalog)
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


def _findings(subject: Subject, catalog: Catalog) -> list[Finding]:
    return [each for launch in launches(subject, catalog) for each in _unquoted(launch, subject)]


def _unquoted(launch: Launch, subject: Subject) -> Iterator[Finding]:
    commands = [each for each in launch.commands if launch.in_shell and each[0].text not in ("echo", "[[")]
    for value, word, text in (argument for arguments in commands for argument in arguments):
        root = re.match(rf"'?({ROOT_VARIABLE})", word.source)
        if not root or ("PLUGIN" in root[1] and not launch.plugin):
            continue
        if word.source[0] != "'":
            cause, harm = f"`{root[1]}` is not in quotes", _harm_of_a_space(launch, subject)
            if "PLUGIN" in root[1] and subject.place.installed and " " not in str(launch.plugin):
                harm = harm._replace(severity="info")
        elif " " in text or value.text.endswith(("sh -c ", "sh -lc "), 0, word.span.start):
            continue  # an inner shell expands it
        else:
            cause, harm = f"`{root[1]}` is in single quotes", Harm("fails to run the hook")
        span, fix = span_in(launch.document, value, *word.span), None
        if span and re.fullmatch(rf"(?:{ROOT_VARIABLE})[\w./-]*", text) and word.source.strip("'") == text:
            fix = replace_in_string(launch.document, value, span, f'"{text}"', safe=True)
        yield host_finding(launch.document.path, span or value.span, cause, harm, "Put the path in double quotes.", fix)


def _harm_of_a_space(launch: Launch, subject: Subject) -> Harm:
    scripts = (subject.read(script.ref.target).text for script in launch.scripts if script.ref.target)
    if launch.event == "PreToolUse" and (
        _GUARD.search(launch.definition.text("command")) or any(map(_VETO.search, scripts))
    ):
        return Harm("fails to run this guard where that path has a space", "warning")
    return Harm("fails to run the hook where that path has a space", "warning" if launch.plugin else "info")
