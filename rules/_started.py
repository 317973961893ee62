"""The scripts that hooks and servers start."""

from collections.abc import Iterator

from skilllint.api import Catalog, Subject
from skilllint.scripts.launches import Launch, LaunchedScript, launches


def started_scripts(subject: Subject, catalog: Catalog) -> Iterator[tuple[Launch, LaunchedScript]]:
    """Each script, whether or not it exists, with the hook or the server that starts it."""
    return ((launch, script) for launch in launches(subject, catalog) for script in launch.scripts if script.runs)
