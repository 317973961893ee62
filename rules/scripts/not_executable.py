import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Ref, Subject, derived, rule
from skilllint.fixers.modes import make_executable
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename
from skilllint.parse.interpreters import interpreter_before
from skilllint.references.scripts_run import is_command, script_refs
from skilllint.rules._host_findings import for_targets
from skilllint.rules._started import directly_started, failure_to_start

_ADVICE = "Run `chmod +x` or `git add --chmod=+x` on it, or name its interpreter."


@rule("error", fixable=True, on=WITH_SCRIPTS, took_over_from=("broken_script",))
def not_executable(subject: Subject, context: Context) -> Iterator[Finding]:
    """A command, a hook or a server runs a script directly, and the script lacks its executable bit.

    The shell answers "Permission denied". The fix is safe if the script starts with `#!`, which says that it is
    made to be run directly. Without that line, only a shell script or a compiled program gets a fix. A command that
    only asks for the script's `--help` is an info, and so is a mention in a sentence, if the page also gives the
    command with its interpreter.

    On Windows only git knows the bit, and there is no fix: run `git add --chmod=+x FILE`.

    Before:

        ==> report/SKILL.md <==
        Run `./total.sh`.
        ==> report/total.sh <==
        #!/bin/sh

    After:

        ==> report/SKILL.md <==
        Run `./total.sh`.
        ==> report/total.sh (executable) <==
        #!/bin/sh
    """
    yield from _started_by_a_host(subject, context)
    yield from _run_by_the_agent(subject, context)


@for_targets
def _started_by_a_host(subject: Subject, context: Context) -> Iterator[Finding]:
    for launch, script, path in directly_started(subject, context.catalog):
        if subject.tree.lacks_executable_bit(path) and "chmod" not in launch.definition.text("command"):
            problem = "is run directly, but it is not executable"
            yield failure_to_start(launch, script, problem, _ADVICE, make_executable(path, subject))


def _run_by_the_agent(skill: Subject, context: Context) -> Iterator[Finding]:
    for path, ref in script_refs(skill, context.catalog):
        if not skill.tree.lacks_executable_bit(path) or not is_command(ref, skill, context.catalog):
            continue
        if not _speaks_of_chmod(ref.document) and not _speaks_of_chmod(skill.document):
            message = f"`{basename(path)}` is run directly, but it is not executable."
            finding = Finding(ref.document.path, ref.span, message, _ADVICE, make_executable(path, skill))
            is_aside = ref.document.text.startswith((" --help`", '" --help`'), ref.span.end)
            yield finding._replace(severity="info") if is_aside or _is_shorthand(ref, path) else finding


def _is_shorthand(ref: Ref, script: str) -> bool:
    """A sentence names the script, and the page gives the whole command, with its interpreter, elsewhere."""
    if ref.document.syntax.block_at(ref.span.start).is_code:
        return False
    paths = re.finditer(rf"(?<!\S)\S*{re.escape(basename(script))}", ref.document.text)
    return any(interpreter_before(ref.document.text, path.start()) for path in paths)


@derived
def _speaks_of_chmod(document: Document) -> bool:
    return "chmod" in document.text
