import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Span, Subject, Write, rule
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename
from skilllint.parse.document import BOM
from skilllint.references.scripts_run import scripts_run, started_by_path


@rule("error", fixable=True, on=WITH_SCRIPTS)
def script_line_ends(subject: Subject, context: Context) -> Iterator[Finding]:
    """A script that is run was saved for Windows, with CRLF line ends or a byte order mark.

    A shell takes the carriage return for part of each command. Any other script fails only when it is
    started by its own path, since the system then cannot read its `#!` line. The fix is safe if every
    line ends alike, as then no carriage return is there on purpose. For a script that a host starts
    by its path, see `broken_script`.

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
    for document, language, by_host in scripts_run(subject, context.catalog):
        text, name = document.text, basename(document.path)
        has_bad_shebang = re.match(r"\ufeff#!|#![^\n]*\r\n", text)
        if has_bad_shebang and document.path in started_by_path(subject, context.catalog):
            fault = "a byte order mark before" if text.startswith(BOM) else "a CRLF line end after"
            message = f"`{name}` has {fault} its `#!`, so the system cannot find its interpreter."
        elif language == "shell" and not by_host and document.newline == "\r\n":
            message = f"`{name}` has CRLF line ends, and the shell takes each for part of a command."
        else:
            continue
        mended = document.data.removeprefix(BOM.encode()).replace(b"\r\n", b"\n")
        write = Write(subject.tree.destination(document.path), document.data, mended)
        fix = Fix("Save it with LF line ends", safe=text.count("\r\n") in (0, text.count("\n")), operations=(write,))
        advice = "Save it as plain UTF-8 with LF line ends, and set `eol=lf` in .gitattributes."
        yield Finding(document.path, Span(0, document.line_at(0).end), message, advice, fix)
