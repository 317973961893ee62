"""Finding what a user names: in this repository first, and then among what is installed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skilllint.api import Project, Refusal, Subject, Workspace
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.changes.plan import INSTALLED
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.hosts.plugins import Plugin
from skilllint.hosts.roots import user_roots
from skilllint.model.machine import repository_of
from skilllint.model.paths import inside
from skilllint.model.spelling import did_you_mean
from skilllint.model.wording import code_series
from skilllint.references.moves.around import files_around
from skilllint.references.moves.plugin_mentions import plugins_of


class Named(NamedTuple):
    """With no `subject`, it is a plugin or else a plain file or folder."""

    project: Project
    path: str
    subject: Subject | None
    plugin: Plugin | None = None  # only if it was given by its name


def find_named(text: str, workspace: Workspace, registry: Registry, roots: Sequence[str] = ()) -> Named:
    machine, tree = workspace.machine, workspace.tree
    path, known = machine.absolute(text), []
    is_a_path = "/" in text and tree.entry(path)
    for project in () if is_a_path else _projects(text, workspace, registry, roots):
        own = [each for each in _named_subjects(project) if not (each.place.installed and each.tier == "plugin")]
        known += [subject.id for subject in own]
        for kind in NAMED_KINDS:
            found = [subject for subject in own if (subject.kind, subject.id) == (kind, text)]
            found = [each for each in found if not each.place.other_host] or found  # the others are often its copies
            if len(found) > 1:
                listed = code_series(machine.shown(subject.folder) for subject in found)
                raise Refusal(f"{len(found)} {kind}s are named `{text}`: {listed}. Give the path of one.")
            if found:
                return Named(project, found[0].folder, found[0])
        plugins = [] if project.scope == INSTALLED else plugins_of(project.catalog)
        known += [plugin.name for plugin in plugins]
        if plugin := next((each for each in plugins if each.name == text), None):
            return Named(project, plugin.path, None, plugin)
    if not tree.entry(path):
        raise Refusal(f"There is no skill, agent, command, plugin or path named `{text}`.{did_you_mean(text, known)}")
    is_the_hosts = any(inside(path, f"{machine.claude}/{name}") for name in ("agents", "commands"))
    [project] = open_projects(tree, machine, [machine.claude if is_the_hosts else path], {})
    if project.scope != INSTALLED and inside(project.scope, machine.cwd) and not inside(machine.home, machine.cwd):
        # Outside git, nothing but the working directory says how far the project reaches.
        [project] = open_projects(tree, machine, [path if repository_of(path) else machine.cwd], {})
    subjects = (each for each in _named_subjects(project) if each.real == tree.real(path))
    return Named(project, path, next(subjects, None))


def _projects(text: str, workspace: Workspace, registry: Registry, roots: Sequence[str]) -> Iterator[Project]:
    machine, tree = workspace.machine, workspace.tree
    if roots:
        yield from open_projects(tree, machine, list(map(machine.absolute, roots)), {})
        return
    here = [] if inside(machine.home, machine.cwd) else [repository_of(machine.cwd) or machine.cwd]
    installed = [root.path for root in user_roots(machine) if tree.exists(root.path)]
    for paths in here, installed:
        yield from open_projects(tree, machine, paths, {})
    if file := registry.registered_files(tree, machine).get(text):
        yield from open_projects(tree, machine, [file], {})


def _named_subjects(project: Project) -> list[Subject]:
    around = files_around(project.catalog) if project.scope == INSTALLED else []
    subjects = {each.entry: each for each in (*around, *project.catalog.survey.subjects)}.values()
    return [each for each in subjects if each.kind in NAMED_KINDS and each.form in ("folder", "file")]
