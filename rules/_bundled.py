"""The text files that are shipped with a subject."""

from skilllint.api import Catalog, Document, Subject, derived
from skilllint.rules._started import started_scripts
from skilllint.scripts.launches import RUNNABLE_SUFFIXES

_SCRIPT_SUFFIXES = (*RUNNABLE_SUFFIXES, ".ps1", ".bat", ".cmd")
_NEVER_TEXT = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".ttf", ".otf", ".woff", ".woff2", ".mp3", ".mp4")


@derived
def bundled_texts(subject: Subject, catalog: Catalog) -> list[Document]:
    """The subject's own text files and the scripts that it starts, except those that git ignores."""
    repository = subject.place.repository
    paths = [path for path in subject.files() if not path.endswith(_NEVER_TEXT)]
    if subject.kind != "skill":
        started = (script.ref.target for _, script in started_scripts(subject, catalog))
        paths += [path for path in started if path and not catalog.owner(path)]
    if paths and catalog.ignored(repository):
        paths = [path for path in paths if not catalog.is_ignored(path, repository)]
    return [document for path in dict.fromkeys((subject.entry, *paths)) if (document := subject.read(path)).text]


def is_script(document: Document) -> bool:
    return document.text.startswith("#!") or document.path.endswith(_SCRIPT_SUFFIXES)
