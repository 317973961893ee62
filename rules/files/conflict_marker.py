from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.parse.python import syntax_error
from skilllint.references.scripts_run import scripts_run
from skilllint.rules._conflicts import conflicts


@rule("error", on=WITH_SCRIPTS)
def conflict_marker(subject: Subject, context: Context) -> Iterator[Finding]:
    """A merge conflict was left unresolved, in a page or in a script that is run.

    The agent is given both versions, and a script does not start. Markers in a code block are treated as a sample.

    Before:

        Round the totals
        <<<<<<< HEAD
        up.
        =======
        down.
        >>>>>>> rounding

    After:

        Round the totals
        up.
    """
    for page in subject.markdown():
        for markers in conflicts(page) if page.is_markdown else ():
            if markers[0].start >= page.body_start and not page.syntax.block_at(markers[0].start).is_code:
                message = "This merge conflict is unresolved, so the agent reads both versions."
                yield Finding(page.path, markers[0], message, "Keep one, and remove the markers.")
    for document, language, _ in scripts_run(subject, context.catalog):
        found = list(conflicts(document))
        if found and (language != "python" or syntax_error(document)):  # or else they are in a string
            is_sample = language != "python" and "conflict" in document.text.lower()
            message = "This merge conflict is unresolved, so the script fails."
            advice = "Keep one version, and remove the markers."
            for markers in found:
                yield Finding(document.path, markers[0], message, advice, severity="info" if is_sample else None)
