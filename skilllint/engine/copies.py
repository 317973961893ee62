"""When a build has copied a file, a fault in it is reported in full only for the original."""

from collections import defaultdict

from skilllint.api import Diagnostic, Project
from skilllint.model.paths import parent
from skilllint.model.regex import regex

# A build's output, or a host's own folder, which installers and scripts fill.
_GENERATED = regex(r"/(dist|build|generated|\.[\w-]+)/")


def with_copies_as_infos(diagnostics: list[Diagnostic], project: Project) -> list[Diagnostic]:
    """The original keeps its severity, since that is where the fault has to be fixed."""
    alike = defaultdict(list)
    for each in diagnostics:
        if each.severity != "info":
            alike[each.rule, each.line, each.column, each.message, *each.path.split("/")[-2:]].append(each)
    copies = {copy.order() for group in alike.values() if len(group) > 1 for copy in _copies(group, project)}
    return [each._replace(severity="info") if each.order() in copies else each for each in diagnostics]


def _copies(group: list[Diagnostic], project: Project) -> list[Diagnostic]:
    originals, copies = set[tuple[str | None, bytes]](), []
    for each in sorted(group, key=lambda each: (_is_generated(each.path, project), each.path)):
        file = project.catalog.file(each.path)
        content = file.place.repository, file.document.data
        if content in originals and file.document.data and _is_generated(each.path, project):
            copies.append(each)
        originals.add(content)
    return copies


def _is_generated(path: str, project: Project) -> bool:
    repository = project.catalog.layout.around(parent(path)).repository
    return repository is not None and _GENERATED.search(path, len(repository)) is not None
