import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Fix, Span, Subject, Write, rule
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.git.checkouts import with_lf_elsewhere
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.caching import derived
from skilllint.model.paths import basename, parent
from skilllint.parse.document import BOM, newline_of
from skilllint.references.scripts_run import scripts_run, started_by_path
from skilllint.rules._host_findings import for_targets
from skilllint.rules._started import directly_started, failure_to_start

_ADVICE = "Save it as plain UTF-8 with LF line ends, and set `eol=lf` in .gitattributes."


@rule("error", fixable=True, on=WITH_SCRIPTS, took_over_from=("broken_script",))
def script_line_ends(subject: Subject, context: Context) -> Iterator[Finding]:
    """A script that is run was saved for Windows, with CRLF line ends or a byte order mark.

    A shell reads the carriage return as part of each command. Any other script fails only when it is started by its
    own path, since the system then cannot read its `#!` line. The fix is safe if all lines end in the same way,
    since then no carriage return is there on purpose.

    Before:

        ==> report/SKILL.md <==
        Run `sh scripts/total.sh`.
        ==> report/scripts/total.sh <==
        set -e<U+000D>

    After:

        ==> report/SKILL.md <==
        Run `sh scripts/total.sh`.
        ==> report/scripts/total.sh <==
        set -e
    """
    yield from _started_by_a_host(subject, context)
    yield from _other_scripts(subject, context)


@for_targets
def _started_by_a_host(subject: Subject, context: Context) -> Iterator[Finding]:
    for launch, script, path in directly_started(subject, context.catalog):
        document = subject.read(path)
        if re.match(r"#![^\n]*\r\n", _text_as_committed(document, subject, context)):
            yield failure_to_start(
                launch, script, "has a CRLF line end after its `#!`", _ADVICE, _fix(document, subject)
            )


def _other_scripts(subject: Subject, context: Context) -> Iterator[Finding]:
    for document, language, by_host in scripts_run(subject, context.catalog):
        text, name = _text_as_committed(document, subject, context), basename(document.path)
        has_bad_shebang = re.match(r"\ufeff#!|#![^\n]*\r\n", text)
        if has_bad_shebang and document.path in started_by_path(subject, context.catalog):
            fault = "a byte order mark before" if text.startswith(BOM) else "a CRLF line end after"
            message = f"`{name}` has {fault} its `#!`, so the system cannot find its interpreter."
        elif language == "shell" and not by_host and newline_of(text) == "\r\n":
            message = f"`{name}` has CRLF line ends, and the shell reads each as part of a command."
        else:
            continue
        yield Finding(document.path, Span(0, document.line_at(0).end), message, _ADVICE, _fix(document, subject))


def _text_as_committed(script: Document, subject: Subject, context: Context) -> str:
    """The line ends that git gave a checkout on Windows are no fault of the repository."""
    repository = subject.place.repository
    if script.newline == "\n" or not repository or not subject.tree.is_in_a_checkout(script.path):
        return script.text
    path = subject.tree.destination(script.path)
    is_converted = path in _with_lf_elsewhere(context.catalog, repository, parent(path))
    return script.text.replace("\r\n", "\n") if is_converted else script.text


@derived
def _with_lf_elsewhere(catalog: Catalog, repository: str, folder: str) -> frozenset[str]:
    return with_lf_elsewhere(catalog.git(repository), folder)


def _fix(script: Document, subject: Subject) -> Fix:
    converted = script.data.removeprefix(BOM.encode()).replace(b"\r\n", b"\n")
    write = Write(subject.tree.destination(script.path), script.data, converted)
    lines_end_alike = script.text.count("\r\n") in (0, script.text.count("\n"))
    return Fix("Save it with LF line ends", safe=lines_end_alike, operations=(write,))
