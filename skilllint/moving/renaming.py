"""Renaming a subject, or moving a file or folder: the moves, and the edits that follow them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from skilllint.api import Edit, Link, Project, Refusal, Subject
from skilllint.catalog.components import claude_fields
from skilllint.catalog.layout import is_submodule
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.changes.plan import INSTALLED
from skilllint.engine.registry import Registry
from skilllint.engine.strandings import Stranding
from skilllint.fixers.frontmatter import set_value
from skilllint.hosts.kinds import CLAUDE_PLUGIN, SKILL_KINDS
from skilllint.hosts.known import RESERVED_FOLDERS
from skilllint.hosts.naming import name_problem
from skilllint.hosts.plugins import Plugin
from skilllint.model.paths import basename, inside, join, lineage, parent
from skilllint.model.regex import regex
from skilllint.model.wording import series
from skilllint.moving.following import follow, without_overlaps
from skilllint.moving.links import links_in, reaimed
from skilllint.references.moves.around import records_around, referrers
from skilllint.references.moves.move_map import Moves, RenamedPlugin
from skilllint.references.moves.plugin_mentions import plugins_of

_LOCK_FILE = regex(r".*[-.]lock(\.\w+)?|go\.sum")


class Renaming(NamedTuple):
    """`project` has the moves. Nothing is staged yet."""

    project: Project
    edits: list[Edit]
    links: list[Link]
    left: list[Stranding]


def rename_subject(project: Project, subject: Subject, new: str, registry: Registry) -> Renaming:
    """Give a skill, an agent or a command a new name."""
    tree = project.tree
    _refuse_bad_name(new, subject, project)
    if subject.folder == subject.place.repository:
        raise Refusal(f"`{subject.id}` is this repository itself. Rename its folder, and then its `name`.")
    suffix = basename(subject.entry).removeprefix(subject.id) if subject.form == "file" else ""
    places = [] if subject.kind == "composed" else [subject.folder, *subject.aliases]
    paths = {tree.physical(path): path for path in reversed(places) if basename(path) == subject.id + suffix}
    pairs = {path: join(parent(path), new + suffix) for path in paths.values()}
    renaming = _follow(project, subject.entry, Moves(tree, pairs, names={subject.entry: new}), registry)
    value = None if suffix == ".toml" else claude_fields(subject).get("name")
    own = [set_value(subject, value, new)] if value and value.kind == "text" and value.text != subject.id else []
    return renaming._replace(edits=without_overlaps([*own, *renaming.edits], project))


def move_path(project: Project, old: str, new: str, registry: Registry) -> Renaming:
    """Move a file or a folder."""
    _refuse_bad_destination(project, old, new)
    return _follow(project, old, Moves(project.tree, {old: new}), registry)


def rename_plugin(project: Project, plugin: Plugin, new: str, folder: str, registry: Registry) -> Renaming:
    """Give a plugin a new name, and move it to `folder` unless it is there."""
    if problem := name_problem(new) or ("is the one that it already has" if new == plugin.name else None):
        raise Refusal(f"The name `{new}` {problem}.")
    if taken := next((each for each in plugins_of(project.catalog) if each.name == new), None):
        raise Refusal(f"The name `{new}` is taken by {project.machine.shown(taken.path)}.")
    _refuse_bad_destination(project, plugin.path, folder)
    pairs = {} if folder == plugin.path else {plugin.path: folder}
    moves = Moves(project.tree, pairs, plugins=[RenamedPlugin(plugin.path, plugin.name, new)])
    return _follow(project, f"{plugin.path}/{CLAUDE_PLUGIN}", moves, registry)


def without_excluded(renaming: Renaming, is_excluded: Callable[[str], bool]) -> Renaming:
    """Drop the edits to the excluded files, and whatever those files mention."""
    edits = [edit for edit in renaming.edits if not is_excluded(edit.path)]
    return renaming._replace(edits=edits, left=[each for each in renaming.left if not is_excluded(each.finding.path)])


def refuse_unspellable(renaming: Renaming) -> None:
    """A reference that is surely meant, and that no edit can mend, would be broken for certain."""
    project, places = renaming.project, []
    for subject, _, finding in renaming.left:
        if not finding.fix and not finding.severity and _may_edit(project, finding.path):
            where = project.machine.shown(finding.path)
            if not finding.span:
                raise Refusal(f"{where} would lose a deny or ask rule. {finding.message} Nothing was changed.")
            places.append(f"{where}:{subject.read(finding.path).region(finding.span).line}")
    if places := list(dict.fromkeys(places)):
        have = "has a reference" if len(places) == 1 else "have references"
        raise Refusal(
            f"{series(places)} {have} that no spelling can follow. "
            "Pass --exclude for each file that you will mend yourself. Nothing was changed."
        )


def namesakes(project: Project, name: str) -> list[str]:
    """List the folders that are named after a skill, such as those of its tests, and that do not move."""
    default_roots = (project.machine.claude,) if project.scope == INSTALLED else ()
    extra = project.settings.extra_roots or default_roots
    folders = (*project.catalog.paths_ending(name), *(join(root, name) for root in extra))
    return sorted(
        {path for path in folders if project.tree.kind(path) == "folder" and not project.moves.destination_of(path)}
    )


def _follow(project: Project, moved: str, moves: Moves, registry: Registry) -> Renaming:
    tree, shown = project.tree, project.machine.shown
    project = Project(project.catalog, None, project.scope, project.config, moves)
    if not _may_edit(project, moved):
        raise Refusal(
            f"{shown(moved)} belongs to a plugin or a submodule, or is reached by a link. Rename it where it is kept."
        )
    for old, new in moves.pairs.items():
        beside = (join(parent(new), name) for name in tree.listing(parent(new)))
        alike = (path for path in beside if path.casefold() == new.casefold())
        if taken := next((path for path in alike if path != old or old == new), None):
            raise Refusal(f"The name `{basename(new)}` is taken by {shown(taken)}.")
    records = records_around(project.catalog, moved)
    ours = {each.entry for each in records}
    if project.scope == INSTALLED:  # the hosts' own files, but not the current project's
        here = project.machine.project
        files = (each.entry for each in referrers(project.catalog) if each.form == "file" and each.tier != "plugin")
        ours |= {path for path in files if here == project.machine.home or not inside(path, here)}

    def may_edit(path: str) -> bool:
        return path in ours or (_may_edit(project, path) and not _LOCK_FILE.fullmatch(basename(path)))

    edits, left = follow(project, [*referrers(project.catalog), *records], registry, may_edit)
    steps = (reaimed(tree, link, moves) for link in links_in(project.catalog) if _may_edit(project, parent(link)))
    return Renaming(project, edits, [*filter(None, steps)], left)


def _may_edit(project: Project, path: str) -> bool:
    """Say whether the path really lies in this repository, or among the user's own skills, agents and commands."""
    tree, claude = project.tree, project.machine.claude
    own = [f"{claude}/agents", f"{claude}/commands", *(r.path for r in project.catalog.roots if r.tier == "user")]
    tops = set(map(tree.real, own if project.scope == INSTALLED else [project.scope]))
    folders = lineage(tree.destination(path))
    return next((each for each in folders if each in tops or is_submodule(tree, each)), "") in tops


def _refuse_bad_destination(project: Project, old: str, new: str) -> None:
    if not _may_edit(project, new):
        raise Refusal(f"{project.machine.shown(new)} lies outside the project.")
    if ".git" in f"{old}/{new}".split("/"):
        raise Refusal("Nothing can be moved into or out of `.git`, which belongs to git.")


def _refuse_bad_name(new: str, subject: Subject, project: Project) -> None:
    catalog = project.catalog
    patterns = [policy.name_pattern for policy in catalog.policies_for(subject) if policy.name_pattern]
    if subject.kind == "composed":
        is_valid = re.fullmatch(r"[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*", new, re.A)
        problem = None if is_valid else "needs a namespace, as in `local/name`"
    elif patterns:
        fits = all(re.fullmatch(pattern, new) for pattern in patterns) and "/" not in new and new.strip(".")
        problem = None if fits else "does not match the policy's name-pattern"
    else:
        problem = "is reserved by Claude Code" if new in RESERVED_FOLDERS else name_problem(new)
    if problem or new == subject.id:
        raise Refusal(f"The name `{new}` {problem or 'is the one that it already has'}.")
    for other in catalog.survey.subjects:
        # Plugins have namespaces of their own, and so have agents and hosts.
        is_rival = other.place.plugin == subject.place.plugin and (other.kind == "agent") == (subject.kind == "agent")
        is_rival = is_rival and (other.kind in SKILL_KINDS or other.place.other_host == subject.place.other_host)
        is_named = other.kind in NAMED_KINDS and other.entry != subject.entry
        if is_rival and is_named and new in (other.id, other.name, *map(basename, other.aliases)):
            raise Refusal(f"The name `{new}` is taken by {project.machine.shown(other.folder)}.")
