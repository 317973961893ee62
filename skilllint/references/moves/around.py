"""The files around skills: those that are part of no skill, and may still refer to one."""

from collections.abc import Iterable, Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import DEPENDENCY_FOLDERS, Subject
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.kinds import PATTERN_FILES, SCRIPT_FOLDERS, locations_in
from skilllint.hosts.known import PROJECT_LOCK, USER_FILES, USER_LOCK
from skilllint.hosts.roots import project_roots
from skilllint.model.caching import derived
from skilllint.model.machine import repository_of
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.references.at_imports import imports_in
from skilllint.references.scripts_run import scripts_run
from skilllint.scripts.imports import SCRIPT_SUFFIXES


@derived
def referrers(catalog: Catalog) -> list[Subject]:
    """Everything that may refer to one of the catalog's subjects."""
    elsewhere = files_elsewhere(catalog) if catalog.installed else []
    return _once((*catalog.survey.subjects, *files_around(catalog), *elsewhere))


@derived
def files_around(catalog: Catalog) -> list[Subject]:
    """In a repository, every other file. Around installed skills, those that the user keeps for Claude Code."""
    tree, machine = catalog.tree, catalog.machine
    if catalog.installed:
        found = (each for each in catalog.survey.subjects if each.form == "file" and each.kind != "composed")
        return _once((*_files_under(catalog, [machine.commands, *_claudes_own(catalog, machine.claude)]), *found))
    paths = (
        join(folder, name)
        for folder in catalog.survey.folders
        for name, node in sorted(tree.listing(folder).items())
        if node.kind == "file"
    )
    return _of_no_skill(catalog, paths)


@derived
def files_elsewhere(catalog: Catalog) -> list[Subject]:
    """What else may refer to an installed skill: the current project, and the other hosts' files."""
    tree, machine = catalog.tree, catalog.machine
    paths = [template.format_map(vars(machine)) for template in USER_FILES]
    if machine.project != machine.home:
        paths += [join(machine.project, location) for location in locations_in("any")]
        paths += _claudes_own(catalog, f"{machine.project}/.claude")
    skills = Catalog(tree, machine, project_roots(tree, machine)).skills
    return [*(skill for skill in skills if not catalog.owner(skill.real)), *_files_under(catalog, paths)]


def files_loaded(catalog: Catalog) -> list[Subject]:
    """Those of the files around that a host runs or reads for a subject: scripts, and imported pages."""
    subjects = [each for each in catalog.survey.subjects if each.form == "file"]
    plugins = {each.place.plugin.path for each in catalog.survey.subjects if each.place.plugin}
    homes = [folder for folder in catalog.survey.folders if folder in plugins or folder.endswith("/.claude")]
    paths = [each.entry for each in _files_under(catalog, [join(a, b) for a in homes for b in SCRIPT_FOLDERS])]
    paths += [script.document.path for each in subjects for script in scripts_run(each, catalog)]
    pages = [each for each in subjects if each.kind == "instructions"]
    for page in pages:  # grows with what each one imports
        targets = {ref.target for ref in imports_in(page, page.document) if ref.target and ref.path.endswith(".md")}
        pages += map(catalog.file, sorted(targets - {each.entry for each in pages}) if targets else ())
    return _of_no_skill(catalog, [*paths, *(page.entry for page in pages)])


def readmes_above(catalog: Catalog) -> list[Subject]:
    """The pages that present the subjects."""
    above = {folder for each in catalog.survey.subjects for folder in lineage(parent(each.folder))}
    paths = (join(folder, "README.md") for folder in catalog.survey.folders if folder in above)
    return _of_no_skill(catalog, [path for path in paths if catalog.tree.kind(path) == "file"])


def records_around(catalog: Catalog, path: str) -> list[Subject]:
    """Where git, Claude Code and installers keep something under the path or the name of what is at `path`."""
    tree, machine = catalog.tree, catalog.machine
    repository = repository_of(real := tree.physical(path))
    above = [folder for folder in lineage(parent(real)) if repository and inside(folder, repository)]
    paths = [join(folder, location) for folder in above for location in PATTERN_FILES]
    if catalog.installed:
        paths += [f"{machine.home}/.agents/{USER_LOCK}", f"{parent(machine.state)}/skills/{USER_LOCK}"]
    else:
        paths += [join(folder, PROJECT_LOCK) for folder in above]
    if catalog.installed or inside(real, machine.project):
        paths += HostSettings.here(tree, machine).files
    return [catalog.file(each) for each in paths if tree.kind(each) == "file"]


def _claudes_own(catalog: Catalog, folder: str) -> list[str]:
    """What a user writes in a `.claude` folder. The rest is the host's state."""
    loose = [name for name in sorted(catalog.tree.listing(folder)) if name.endswith((".md", *SCRIPT_SUFFIXES))]
    return [join(folder, name) for name in (*loose, *locations_in("claude"), *SCRIPT_FOLDERS, "output-styles")]


def _of_no_skill(catalog: Catalog, paths: Iterable[str]) -> list[Subject]:
    """A host reads its local settings whether or not git ignores them."""
    files = (catalog.file(path) for path in paths if not catalog.owner(path))
    return [each for each in files if each.kind != "file" or not catalog.is_ignored(each.entry, each.place.repository)]


def _files_under(catalog: Catalog, paths: Iterable[str]) -> Iterator[Subject]:
    tree = catalog.tree
    for path in paths:
        if tree.kind(path) == "file":
            yield catalog.file(path)
        inner = (join(path, name) for name in sorted(tree.listing(path).keys() - DEPENDENCY_FOLDERS))
        yield from _files_under(
            catalog, [each for each in inner if not (tree.link_target(each) and tree.listing(each))]
        )


def _once(subjects: Iterable[Subject]) -> list[Subject]:
    return list({each.entry: each for each in subjects}.values())
