"""The scripts that hooks and servers start."""

from collections.abc import Iterator

from skilllint.api import Catalog, Finding, Fix, Subject
from skilllint.catalog.components import classify
from skilllint.hosts.harms import Harm
from skilllint.model.paths import inside
from skilllint.model.regex import regex
from skilllint.rules._host_findings import host_finding
from skilllint.scripts.launches import Launch, LaunchedScript, launches

_INSTALLED_LATER = regex(r"(^|/)(node_modules|\.?venv)/")
_STARTED_BY_WINDOWS = (".cmd", ".bat", ".exe", ".ps1")


def started_scripts(subject: Subject, catalog: Catalog) -> Iterator[tuple[Launch, LaunchedScript]]:
    """Each script, whether or not it exists, with the hook or the server that starts it."""
    return ((launch, script) for launch in launches(subject, catalog) for script in launch.scripts if script.runs)


def shipped_scripts(subject: Subject, catalog: Catalog) -> Iterator[tuple[Launch, LaunchedScript]]:
    """The scripts that the author has to supply, and whose paths lead the host to the right place."""
    for launch, script in started_scripts(subject, catalog):
        is_out_of_reach = is_unanchored(launch, script) or leaves_the_plugin(script, subject, catalog)
        if not is_out_of_reach and not _INSTALLED_LATER.search(script.ref.path):
            yield launch, script


def directly_started(subject: Subject, catalog: Catalog) -> Iterator[tuple[Launch, LaunchedScript, str]]:
    """The shipped scripts that exist and are started without an interpreter, each with its path."""
    for launch, script in shipped_scripts(subject, catalog):
        path = script.ref.target
        if not path or script.interpreter or path.endswith(_STARTED_BY_WINDOWS):
            continue
        if subject.tree.kind(path) == "file":
            yield launch, script, path


def is_unanchored(launch: Launch, script: LaunchedScript) -> bool:
    """Whether its path is relative, and was meant to start from another folder than the project's."""
    return script.ref.base == "relative" and script.ref.origin != launch.project


def leaves_the_plugin(script: LaunchedScript, subject: Subject, catalog: Catalog) -> bool:
    return not inside(script.ref.aimed, script.ref.origin) and is_in_a_plugin(subject, catalog)


def is_in_a_plugin(subject: Subject, catalog: Catalog) -> bool:
    return subject.kind == "manifest" or classify(subject, catalog).home == "plugin"


def failure_to_start(
    launch: Launch, script: LaunchedScript, problem: str, advice: str, fix: Fix | None = None, harm: Harm | None = None
) -> Finding:
    """`problem` goes on from the script's name. A `harm` is given if the result is not just that nothing starts."""
    usual_harm = Harm("fails to start the server" if launch.is_server else "fails to run the hook")
    ref = script.ref
    name = script.argument.text if ref.base == "absolute" else ref.text
    return host_finding(ref.document.path, ref.span, f"`{name}` {problem}", harm or usual_harm, advice, fix)
