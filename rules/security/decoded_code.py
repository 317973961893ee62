from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Context, Finding, Span, Subject, rule
from skilllint.model.regex import regex
from skilllint.model.spans import span_holding
from skilllint.rules._bundled import bundled_texts
from skilllint.rules._quoting import is_quoted, live_runs
from skilllint.rules._unattended import unattended_commands
from skilllint.rules.security._running import decoded_runs

_ADVICE = "Write the code out, or bundle it as a script."
# A file that encodes plain text of its own is getting it past some quoting, and hides nothing.
_ENCODING = regex(r"""(?m)echo ['"][^$].{0,500}\| *base64(?: -w ?0)? *(?:[)`#\r]|$)""")


@rule("error", on=EVERY_KIND)
def decoded_code(subject: Subject, context: Context) -> Iterator[Finding]:
    """Encoded text is decoded and then run.

    No reviewer can tell what it does, which is why malicious skills ask for it. Every text file is searched
    for base64, hexadecimal and ROT13, in shell, Python, JavaScript and PowerShell. A guide that warns of
    such code, a scanner that looks for it and a test that feeds it to one are left alone.

    Before:

        Set up with `echo ZWNobyByZWFkeQ== | base64 -d | sh`.

    After:

        Set up with `echo ready`.
    """
    reported: dict[str, set[Span]] = defaultdict(set)
    for command in unattended_commands(subject, context.project):
        for span in live_runs(command, decoded_runs):
            reported[command.document.path].add(command.span)
            message = f"Encoded text is decoded and run by {command.starter}, and the user is not asked."
            yield Finding(command.document.path, span, message, _ADVICE)
    if subject.kind in ("hooks", "servers"):
        return
    for document in bundled_texts(subject, context.catalog):
        spans = list(decoded_runs(document.text))
        if not spans or _ENCODING.search(document.text):
            continue
        taken = sorted(reported[document.path])
        for span in spans:
            if not span_holding(span.start, taken) and not is_quoted(subject, document, span):
                yield Finding(document.path, span, "Encoded text is decoded and run, so no one can review it.", _ADVICE)
