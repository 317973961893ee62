"""The paths in a manifest that a host will follow, and what is lost if one leads nowhere."""

from skilllint.api import Catalog, Subject
from skilllint.catalog.components import readings
from skilllint.hosts.harms import Harm
from skilllint.references.manifest_paths import ManifestPath, manifest_paths

_LOADS_NOTHING = Harm("loads nothing from it")
_HARMS = {
    "source": Harm("installs nothing from it"),
    "context": Harm("silently sends no context from it, and does not fall back on GEMINI.md"),
    "icon": Harm("shows no icon", "warning"),
}


def followed_paths(subject: Subject, catalog: Catalog) -> list[ManifestPath]:
    """A path that the host refuses, as for want of its `./`, is left out: `invalid_field` reports it."""
    paths = manifest_paths(subject, catalog)
    if not paths:
        return []
    refused = {misfit.span.end for reading in readings(subject, catalog) for misfit in reading.fit.misfits}
    return [path for path in paths if path.ref.span.start not in refused]


def harm_of_losing(path: ManifestPath) -> Harm:
    return _HARMS.get(path.role, _LOADS_NOTHING)
