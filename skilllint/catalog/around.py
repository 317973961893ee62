"""The files around skills: those that are part of no skill, and may still refer to one."""

from collections.abc import Iterable, Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.host_settings import HostSettings
from skilllint.catalog.roots import project_roots
from skilllint.catalog.subject import DEPENDENCY_FOLDERS, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.model.places import repository_of

# Below `.claude`, be it the user's or a project's.
_CLAUDES = ("CLAUDE.md", "settings.json", "settings.local.json", "agents", "commands", "hooks", "rules")
PATTERN_FILES = (".gitignore", ".gitattributes", "CODEOWNERS")
PROJECT_LOCK, USER_LOCK = "skills-lock.json", ".skill-lock.json"  # of the `skills` installer
_IN_A_PROJECT = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md", ".mcp.json")


@derived
def files_around(catalog: Catalog) -> list[Subject]:
    """In a repository, every other file. Around installed skills, Claude Code's own files."""
    tree, places = catalog.tree, catalog.places
    if any(root.installed for root in catalog.roots):
        beside = [places.commands, *(join(places.claude, name) for name in _CLAUDES)]
        inside = [subject for subject in catalog.survey.subjects if subject.form == "file"]
        return [*_files_under(catalog, beside), *(subject for subject in inside if subject.kind != "composed")]
    files = []
    for folder in catalog.survey.folders:
        for name, node in sorted(tree.listing(folder).items()):
            if node.kind == "file" and not catalog.owner(path := join(folder, name)):
                file = catalog.file(path)
                # A host reads its local settings whether or not git ignores them.
                if file.kind != "file" or not catalog.is_ignored(path, file.place.repository):
                    files.append(file)
    return files


@derived
def files_elsewhere(catalog: Catalog) -> list[Subject]:
    """What else may refer to an installed skill: the current project, and the other hosts' files."""
    tree, places = catalog.tree, catalog.places
    own = [*_IN_A_PROJECT, *(f".claude/{name}" for name in _CLAUDES)] if places.project != places.home else []
    paths = [join(places.project, name) for name in own]
    paths += [f"{places.codex}/{name}" for name in ("AGENTS.md", "config.toml")]
    paths += [f"{places.home}/{name}" for name in (".gemini/GEMINI.md", ".gemini/settings.json", ".cursor/mcp.json")]
    paths += [f"{places.config}/opencode/{name}" for name in ("AGENTS.md", "opencode.json", "opencode.jsonc")]
    skills = Catalog(tree, places, project_roots(tree, places)).skills
    return [*(skill for skill in skills if not catalog.owner(skill.real)), *_files_under(catalog, paths)]


def scripts_around(catalog: Catalog) -> list[Subject]:
    """The files that hooks and servers keep their code in."""
    plugins = {subject.place.plugin.path for subject in catalog.survey.subjects if subject.place.plugin}
    homes = [folder for folder in catalog.survey.folders if folder in plugins or folder.endswith("/.claude")]
    files = _files_under(catalog, [join(home, name) for home in homes for name in ("bin", "hooks", "scripts")])
    return [
        file
        for file in files
        if not catalog.owner(file.entry) and not catalog.is_ignored(file.entry, file.place.repository)
    ]


def records_around(catalog: Catalog, path: str) -> list[Subject]:
    """Where git, Claude Code and installers keep something under the path or the name of what is at `path`."""
    tree, places = catalog.tree, catalog.places
    repository = repository_of(real := tree.physical(path))
    above = [folder for folder in lineage(parent(real)) if repository and inside(folder, repository)]
    paths = [
        join(folder, name) for folder in above for name in (*PATTERN_FILES, ".github/CODEOWNERS", "docs/CODEOWNERS")
    ]
    if any(root.installed for root in catalog.roots):
        paths += [f"{places.home}/.agents/{USER_LOCK}", f"{parent(places.state)}/skills/{USER_LOCK}"]
    else:
        paths += [join(folder, PROJECT_LOCK) for folder in above]
    if any(root.installed for root in catalog.roots) or inside(real, places.project):
        paths += HostSettings.here(tree, places).files
    return [catalog.file(each) for each in paths if tree.kind(each) == "file"]


def _files_under(catalog: Catalog, paths: Iterable[str]) -> Iterator[Subject]:
    tree = catalog.tree
    for path in paths:
        if tree.kind(path) == "file":
            yield catalog.file(path)
        inner = (join(path, name) for name in sorted(tree.listing(path).keys() - DEPENDENCY_FOLDERS))
        yield from _files_under(
            catalog, [each for each in inner if not (tree.link_target(each) and tree.listing(each))]
        )
