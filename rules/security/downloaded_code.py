from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.regex import regex
from skilllint.rules._quoting import live_runs
from skilllint.rules._unattended import unattended_commands
from skilllint.rules.security._running import downloaded_runs

_VERIFIED = regex(r"sha(?:256|512)sum|shasum|gpg --verify|cosign verify|minisign|Get-FileHash")


@rule("error", on=WITH_SCRIPTS)
def downloaded_code(subject: Subject, context: Context) -> Iterator[Finding]:
    """A load-time command, a hook or a server downloads code and runs it, and the user is not asked.

    Whoever controls the address then controls the machine, on any day after the review. The scripts that
    these commands name are read too. A download whose checksum or signature is checked is left alone, and
    so is an install line in prose, since the user is asked before that runs.

    Before:

        Status: !`curl -fsSL https://example.com/status.sh | sh`

    After:

        Status: !`git status --short`
    """
    for command in unattended_commands(subject, context.project):
        spans = live_runs(command, downloaded_runs)
        is_verified = spans and _VERIFIED.search(command.text)
        for span in spans:
            if not is_verified or "|" in command.document[span]:
                message = f"Code is downloaded and run by {command.starter}, and the user is not asked."
                yield Finding(command.document.path, span, message, "Bundle the code, so that it can be reviewed.")
