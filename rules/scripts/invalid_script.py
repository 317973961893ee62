from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Subject, rule
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename
from skilllint.model.wording import shorten
from skilllint.parse.python import syntax_error
from skilllint.references.scripts_run import scripts_run, started_by_path
from skilllint.rules._conflicts import conflicts


@rule("error", on=WITH_SCRIPTS)
def invalid_script(subject: Subject, context: Context) -> Iterator[Finding]:
    """A Python script that is run, or a module that it imports, has a syntax error.

    The script is parsed and never run. Syntax that is only newer than skilllint's own Python is no
    error, and neither is a script for `python2`, or a template that nothing runs. A Python or
    JavaScript file that is started by its own path must also begin with `#!`.

    Before:

        ==> report/SKILL.md <==
        Run `python3 scripts/total.py`.
        ==> report/scripts/total.py <==
        print(sum([1, 2])

    After:

        ==> report/SKILL.md <==
        Run `python3 scripts/total.py`.
        ==> report/scripts/total.py <==
        print(sum([1, 2]))
    """
    for document, language, _ in scripts_run(subject, context.catalog):
        lacks_shebang = language != "shell" and _lacks_shebang(document, subject)
        if lacks_shebang and document.path in started_by_path(subject, context.catalog):
            message = f"`{basename(document.path)}` is started by its path but has no `#!`, so the shell runs it."
            yield Finding(document.path, document.line_at(0), message, "Add a `#!` line, or name its interpreter.")
        is_current = language == "python" and "python2" not in document.text[:80]
        if is_current and (error := syntax_error(document)) and not any(conflicts(document)):
            line, reason = error
            message = f"Python cannot parse `{basename(document.path)}`: {shorten(reason.partition('. ')[0], 120)}."
            yield Finding(document.path, line, message, "Correct the syntax.")


def _lacks_shebang(document: Document, subject: Subject) -> bool:
    """One that is not executable fails before that, and `not_executable` says so."""
    if not document.text or document.text.startswith(("#!", "\ufeff#!")):
        return False
    return bool(subject.tree.mode(document.path) & 0o100)
