"""Edits that make a reference follow a move, in the author's own spelling."""

from typing import NamedTuple

from skilllint.catalog.subject import Subject
from skilllint.fixers.paths import relocate, replace_path
from skilllint.hosts.kinds import patterns_start
from skilllint.model import system
from skilllint.model.findings import Edit, Span
from skilllint.model.paths import basename, inside, join, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref
from skilllint.project import Project
from skilllint.scripts.imports import respelled

_SPECIAL = regex(r"""["'`$\\()<>|&;*?#\n]""")  # to a shell, to JSON or in a link


class Respelling(NamedTuple):
    """With no `edit`, no text would do. Unless `safe`, the new spelling may be read from the wrong folder."""

    edit: Edit | None
    safe: bool = True


def respell(ref: Ref, target: str, subject: Subject, project: Project) -> Respelling | None:
    """How the reference must change to hold after the project's moves. None if it holds as it is."""
    new = _path(ref, target, subject, project) if ref.is_path else _name(ref, project.subject_at(target), project)
    if new and new.edit and set(_SPECIAL.findall(new.edit.text)) - set(ref.text):
        return Respelling(None)
    return new


def _name(ref: Ref, named: Subject, project: Project) -> Respelling | None:
    old = ref.text if named.kind == "composed" else ref.text.rpartition(":")[2]
    new = project.moves.new_name(named, called=old)
    if old != ref.text and (prefix := _new_prefix(named, project)) is not None:
        text = prefix + (new or old)
        return Respelling(Edit(ref.document.path, ref.span, text)) if text != ref.text else None
    return Respelling(Edit(ref.document.path, Span(ref.span.end - len(old), ref.span.end), new)) if new else None


def _new_prefix(named: Subject, project: Project) -> str | None:
    """What callers must put before the name of a subject that leaves its plugin. None if it stays there."""
    plugin, forward = named.place.plugin, project.moves.forward
    if not plugin or project.moves.destination_of(plugin.path) or not project.moves.destination_of(named.entry):
        return None
    around = project.catalog.layout.around(parent(forward(named.folder)))
    is_a_projects_own = around.root is not None and around.root.tier != "plugin"
    new = None if is_a_projects_own else around.plugin_of(forward(named.folder))
    if new and new.name == plugin.name:
        return None
    return f"{new.name}:" if new else ""


def _path(ref: Ref, target: str, subject: Subject, project: Project) -> Respelling | None:
    moves = project.moves
    if not ref.path:
        return None
    if ref.kind == "import":
        text = respelled(ref, moves.forward)
        return None if text == ref.text else Respelling(Edit(ref.document.path, ref.span, text) if text else None)
    if ref.literal == target:
        return (
            Respelling(relocate(ref, moves.forward(target), project.catalog)) if moves.destination_of(target) else None
        )
    if target == ref.document.path and ref.text == basename(target):  # a file that gives its own name
        return _changed(ref, basename(moves.forward(target)))
    return _relative(ref, target, subject, project)


def _relative(ref: Ref, target: str, subject: Subject, project: Project) -> Respelling | None:
    """Find the folder that the path starts from, see where that goes, and spell the way from there to the target.

    The path keeps its shape if new names for its segments are enough.
    """
    forward, own, place = project.moves.forward, parent(ref.document.path), subject.place
    head, start, path = _start_of(ref.path, target, [ref.origin] if ref.origin else [own, subject.folder])
    new_target, new_start = forward(target), forward(start)
    if ref.kind == "label":
        return _changed(ref, head + "/".join(new_target.split("/")[-len(path.strip("/").split("/")) :]))
    from_the_root = start == parent(subject.folder) != own  # as in `other-skill/notes.md`
    if ref.base == "install" and not head:  # wherever the skill is kept, it is installed under its name
        new_start = parent(forward(join(start, path.partition("/")[0])))
    elif from_the_root:
        new_start = parent(forward(subject.folder))
    elif start == own and _starts_at_its_page(ref, subject):
        new_start = parent(forward(ref.document.path))
    renamed = _with_new_segments(start, path, project)
    is_left_behind = start == place.repository and not inside(forward(subject.folder), start)
    if normal(f"{new_start}/{renamed}") == new_target and not is_left_behind:
        return _changed(ref, head + renamed)
    if not inside(new_target, new_start):
        if patterns_start(ref.document.path):
            return None
        if ref.base == "plugin":  # no installed copy has what lies outside
            return Respelling(None)
        if ref.base == "skill" and place.installed:
            return Respelling(replace_path(ref, new_target, ""))
        if from_the_root:
            start, new_start = subject.folder, forward(subject.folder)
    new = relative(new_target, new_start)
    if new.startswith(".."):  # a link on the way would lead the dots astray
        new = system.way_to(project.tree.physical(new_target), project.tree.destination(new_start))
    is_read_from_there = ref.document.is_markdown and start in (own, subject.folder)
    stays_together = not place.installed and start in (own, ref.origin)
    is_safe = not is_left_behind and (is_read_from_there or stays_together or not new.startswith(".."))
    dot = "./" if path.startswith("./") and not new.startswith(".") else ""
    return Respelling(replace_path(ref, head + dot + new), is_safe)


def _starts_at_its_page(ref: Ref, subject: Subject) -> bool:
    """In a page at the top of a skill, a plain path starts from the skill, wherever the page goes."""
    if ref.origin:
        return ref.base == "relative" and subject.kind == "instructions"
    return parent(ref.document.path) != subject.folder or ref.kind != "path" or ref.path.startswith("..")


def _changed(ref: Ref, path: str) -> Respelling | None:
    return None if path.rstrip("/") == ref.path.rstrip("/") else Respelling(replace_path(ref, path))


def _start_of(path: str, target: str, likely: list[str]) -> tuple[str, str, str]:
    """The part of `path` that only spells a folder, that folder, and the rest of the path, which leads to `target`."""
    if start := next((each for each in likely if normal(f"{each}/{path}") == target), None):
        return "", start, path
    segments, start, cut = path.rstrip("/").split("/"), target, len(path.rstrip("/"))
    while segments and segments[-1] in (basename(start), "."):
        start = start if segments[-1] == "." else parent(start)
        cut -= len(segments.pop()) + 1
    return path[: cut + 1], start, path[cut + 1 :]


def _with_new_segments(start: str, path: str, project: Project) -> str:
    """`path`, with each folder on its way under the name that it comes to have."""
    segments, reached = [], start
    for segment in path.split("/"):
        reached = normal(f"{reached}/{segment}")
        segments.append(segment if segment in ("", ".", "..") else basename(project.moves.forward(reached)))
    return "/".join(segments)
