"""Renaming a subject, or moving a file or folder: the moves, and the edits that follow them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Edit, Link, Project, Refusal, Span, Subject
from skilllint.catalog.components import claude_fields
from skilllint.catalog.hosts import RESERVED_FOLDERS
from skilllint.catalog.layout import is_submodule
from skilllint.catalog.naming import name_problem
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.changes.plan import INSTALLED
from skilllint.engine.registry import Registry
from skilllint.engine.strandings import Stranding
from skilllint.fixers.frontmatter import set_value
from skilllint.model.paths import basename, inside, join, lineage, parent
from skilllint.moving.following import follow, is_generated, unread_paths, without_overlaps
from skilllint.moving.links import links_in, reaimed
from skilllint.references.around import records_around, referrers
from skilllint.references.moves import Moves

_LOCK_FILE = r".*[-.]lock(\.\w+)?|go\.sum"


class LeftAlone(NamedTuple):
    path: str
    line: int
    text: str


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
    suffix = ".md" * (subject.form == "file")
    places = [] if subject.kind == "composed" else [subject.folder, *subject.aliases]
    paths = {tree.physical(path): path for path in reversed(places) if basename(path) == subject.id + suffix}
    pairs = {path: join(parent(path), new + suffix) for path in paths.values()}
    renaming = _follow(project, subject.entry, Moves(tree, pairs, names={subject.entry: new}), registry)
    value = claude_fields(subject).get("name")
    own = [set_value(subject, value, new)] if value and value.kind == "text" and value.text != subject.id else []
    return renaming._replace(edits=without_overlaps([*own, *renaming.edits], project))


def move_path(project: Project, old: str, new: str, registry: Registry) -> Renaming:
    """Move a file or a folder."""
    if not _may_edit(project, new):
        raise Refusal(f"{project.places.shown(new)} lies outside the project.")
    if ".git" in f"{old}/{new}".split("/"):
        raise Refusal("What is in `.git` is git's own.")
    return _follow(project, old, Moves(project.tree, {old: new}), registry)


def left_alone(renaming: Renaming, names: set[str]) -> Iterator[LeftAlone]:
    """The references that are not edited, and where an old name stands as a word that may mean what moves."""
    project, subjects = renaming.project, referrers(renaming.project.catalog)
    edited = {(project.tree.destination(edit.path), at) for edit in renaming.edits for at in range(*edit.span)}
    word = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, sorted(names)))})(?![\w-]|\.\w)", re.A)
    for subject in subjects:
        for document in (each for each in subject.texts() if any(name in each.text for name in names)):
            paths, real = project.path_refs(subject, [document]), project.tree.destination(document.path)
            others = {
                at for ref in paths if ref.target and not project.moves.fate(ref.target) for at in range(*ref.span)
            }
            for match in word.finditer(document.text):
                span, line = Span(*match.span()), document.line_at(match.start())
                if (real, span.start) not in edited and span.start not in others and not is_generated(document, span):
                    # In code and settings, even the rest of the line may be a secret.
                    around = document.masked.text[max(line.start, span.start - 40) : min(line.end, span.end + 40)]
                    text = " ".join(around.split()) if document.is_markdown else match[0]
                    yield LeftAlone(document.path, document.region(span).line, text)
    for subject, _, finding in renaming.left:
        document = subject.read(finding.path)
        if finding.span and not any(name in document[finding.span] for name in names):
            yield LeftAlone(
                finding.path, document.region(finding.span).line, document.masked.text[slice(*finding.span)]
            )
    yield from (LeftAlone(path, 1, project.places.tilde(old)) for path, old in unread_paths(project, subjects))


def refuse_unspellable(renaming: Renaming) -> None:
    """A reference that is surely meant, and that no edit can mend, would be broken for certain."""
    project = renaming.project
    for subject, _, finding in renaming.left:
        if not finding.fix and not finding.severity and _may_edit(project, finding.path):
            line = f":{subject.read(finding.path).region(finding.span).line}" if finding.span else ""
            what = (
                "has a reference that no spelling can follow."
                if finding.span
                else f"would lose a rule. {finding.message}"
            )
            raise Refusal(f"{project.places.shown(finding.path)}{line} {what} Nothing was changed.")


def namesakes(project: Project, name: str) -> list[str]:
    """Folders that are named after a skill, such as those of its tests or its data, and that do not move."""
    extra = project.settings.extra_roots or [project.places.claude] * (project.scope == INSTALLED)
    folders = (*project.catalog.paths_ending(name), *(join(root, name) for root in extra))
    return sorted({path for path in folders if project.tree.kind(path) == "folder" and not project.moves.fate(path)})


def _follow(project: Project, moved: str, moves: Moves, registry: Registry) -> Renaming:
    tree, shown = project.tree, project.places.shown
    project = Project(project.catalog, None, project.scope, project.config, moves)
    if not _may_edit(project, moved):
        raise Refusal(f"{shown(moved)} is a plugin's, a submodule's or reached by a link. Rename it where it is kept.")
    for old, new in moves.pairs.items():
        beside = (join(parent(new), name) for name in tree.listing(parent(new)))
        alike = (path for path in beside if path.casefold() == new.casefold())
        if taken := next((path for path in alike if path != old or old == new), None):
            raise Refusal(f"The name `{basename(new)}` is taken by {shown(taken)}.")
    records = records_around(project.catalog, moved)
    ours = {each.entry for each in records}
    if project.scope == INSTALLED:  # the hosts' own files, but not the current project's
        here = project.places.project
        files = (each.entry for each in referrers(project.catalog) if each.form == "file" and each.tier != "plugin")
        ours |= {path for path in files if here == project.places.home or not inside(path, here)}

    def may_edit(path: str) -> bool:
        return path in ours or (_may_edit(project, path) and not re.fullmatch(_LOCK_FILE, basename(path)))

    edits, left = follow(project, [*referrers(project.catalog), *records], registry, may_edit)
    steps = (reaimed(tree, link, moves) for link in links_in(project.catalog) if _may_edit(project, parent(link)))
    return Renaming(project, edits, [*filter(None, steps)], left)


def _may_edit(project: Project, path: str) -> bool:
    """Whether the path really lies in this repository, or among the user's own skills, agents and commands."""
    tree, claude = project.tree, project.places.claude
    own = [f"{claude}/agents", f"{claude}/commands", *(r.path for r in project.catalog.roots if r.tier == "user")]
    tops = set(map(tree.real, own if project.scope == INSTALLED else [project.scope]))
    folders = lineage(tree.destination(path))
    return next((each for each in folders if each in tops or is_submodule(tree, each)), "") in tops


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
        # Plugins have namespaces of their own, and so have agents.
        is_rival = other.place.plugin == subject.place.plugin and (other.kind == "agent") == (subject.kind == "agent")
        is_named = other.kind in NAMED_KINDS and other.entry != subject.entry
        if is_rival and is_named and new in (other.id, other.name, *map(basename, other.aliases)):
            raise Refusal(f"The name `{new}` is taken by {project.places.shown(other.folder)}.")
