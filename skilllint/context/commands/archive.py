from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from skilllint.api import Catalog, Plan, Refusal, Result, Subject, Table, Text, UsageError, Workspace, option
from skilllint.catalog.available import copies, offered_by, search_roots
from skilllint.changes.disk import same_tree
from skilllint.commands.options import apply_option
from skilllint.composed.registry import ComposedRegistry
from skilllint.context.binding.bound import current_binding, stored_bindings
from skilllint.context.library.archive import Archive, Archived
from skilllint.context.library.stubs import stub_path, stub_target
from skilllint.engine.registry import Registry
from skilllint.hosts.known import HOSTS, titles
from skilllint.hosts.listing_settings import skill_usage
from skilllint.model.paths import inside, parent
from skilllint.model.spelling import did_you_mean
from skilllint.model.view import Block
from skilllint.model.wording import code_series, count
from skilllint.moving.following import unread_paths
from skilllint.moving.links import links_in
from skilllint.project import Project
from skilllint.references.moves.around import referrers
from skilllint.references.moves.move_map import Moves


@dataclass
class Params:
    """A skill is idle if Claude Code has counted no use of it, and it is not bound.
    --apply moves only the skills that you name, and shadowed copies that are identical to the
    winning one. It never moves a bound skill, a project's skill, or one that another needs.

    Examples:
    skilllint archive                      list idle and shadowed skills
    skilllint archive old-notes --apply
    skilllint archive --restore old-notes
    """

    names: tuple[str, ...] = option((), "Skills to put away.", positional=True, metavar="NAME")
    restore: str | None = option(None, "Put this skill back where it was.", metavar="NAME")
    apply: bool | None = apply_option(default=None)


def run(params: Params, workspace: Workspace) -> Result:
    if params.restore and params.names:
        raise UsageError("Give either names or --restore.")
    if params.restore:
        return _restore(params.restore, workspace, apply=params.apply is not False)
    machine, tree = workspace.machine, workspace.tree
    archive = Archive(tree, machine)
    catalog = Catalog(tree, machine, search_roots(tree, machine))
    by_name, bound = copies(catalog), _bound(workspace)
    own = {name: [skill for skill in found if _is_own(skill, catalog)] for name, found in by_name.items()}
    named = _named(params.names, own, bound, catalog)
    duplicates = [
        skill
        for winner, *others in filter(None, own.values())
        for skill in others
        if skill not in named and skill.id not in bound and _is_spare(skill, winner, catalog)
    ]
    duplicates = _unreferenced(duplicates, catalog)
    folders = {path: skill.id for skill in (*named, *duplicates) for path in _places_of(skill, catalog)}
    moving = {*named, *duplicates}
    usage = skill_usage(tree, machine)

    def status(skill: Subject) -> str:
        if skill is not by_name[skill.id][0]:
            return "shadowed"
        return "used" if usage.get(skill.id) else "idle"

    candidates = [
        {"name": name, "path": skill.folder, "status": status(skill), "moves": skill in moving}
        for name, found in own.items()
        for skill in found
        if name not in bound and (skill in moving or status(skill) != "used")
    ]
    losing = {
        host
        for host in HOSTS
        for duplicate in duplicates
        if offered_by(duplicate, host, catalog) and not offered_by(own[duplicate.id][0], host, catalog)
    }
    stored = list(archive.contents())
    for name in {skill.id for skill in named}:
        if stub_target(tree, machine, name):
            tree.write(stub_path(machine, name), None)
    archived = archive.put(folders)
    data = {
        "candidates": candidates,
        "archived": _rows(archived),
        "in_archive": _rows(stored),
        "hosts_losing_a_copy": sorted(losing),
    }
    return Result(data, _view(data, params, workspace), plan=Plan.staged("archive", tree), apply=bool(params.apply))


def _restore(name: str, workspace: Workspace, apply: bool) -> Result:
    machine, tree = workspace.machine, workspace.tree
    restored = Archive(tree, machine).restore(name)
    verb = "Restored" if apply else "Would restore"
    view = [Text(f"{verb} {machine.tilde(entry.origin)}.", "good") for entry in restored]
    if inside(restored[0].origin, machine.library):
        view.append(Text("`skilllint sync` gives it a slash command."))
    return Result({"restored": _rows(restored)}, view, plan=Plan.staged(f"archive --restore {name}", tree), apply=apply)


def _bound(workspace: Workspace) -> set[str]:
    """Return the skills that any project or session has bound, or that a composed skill offers."""
    names = {name for _, stored in stored_bindings(workspace) for name in stored["skills"]}
    records = ComposedRegistry(workspace.tree, workspace.machine).records.values()
    return {
        *names,
        *current_binding(workspace).reasons,
        *(name for record in records for name in record["agent_skills"]),
    }


def _is_own(skill: Subject, catalog: Catalog) -> bool:
    return any(root.tier == "user" for root, _ in catalog.roots_of(skill)) and not catalog.owner(parent(skill.folder))


def _places_of(skill: Subject, catalog: Catalog) -> list[str]:
    """List the skill's links and then its folder, as far as they are in the user's own roots."""
    tree = catalog.tree
    paths = {tree.physical(path): path for root, path in reversed([*catalog.roots_of(skill)]) if root.tier == "user"}
    return list(paths.values())


def _named(names: tuple[str, ...], own: dict[str, list[Subject]], bound: set[str], catalog: Catalog) -> list[Subject]:
    for name in names:
        if name not in own:
            raise Refusal(f"There is no skill named `{name}`.{did_you_mean(name, own)}")
        if not own[name]:
            raise Refusal(f"`{name}` belongs to a project or a plugin. Only your own skills are archived.")
        if name in bound:
            raise Refusal(f"`{name}` is bound, here or in another project, or a composed skill uses it.")
    skills = [skill for name in dict.fromkeys(names) for skill in own[name]]
    for skill in skills:
        if any(root.tier == "project" for root, _ in catalog.roots_of(skill)):
            raise Refusal(f"`{skill.id}` is linked with this project's skills.")
    for skill, user, _ in _needs(skills, catalog):
        raise Refusal(f"`{skill.id}` is needed by {user}.")
    return skills


def _needs(skills: list[Subject], catalog: Catalog) -> Iterator[tuple[Subject, str, bool]]:
    """Yield each use of one of these by something that remains: the skill, its user, and whether it is by path."""
    tree, tilde = catalog.tree, catalog.machine.tilde
    leaving = {path: skill for skill in skills for path in (skill.folder, *skill.aliases)}
    if not leaving:
        return
    project = Project(catalog, moves=Moves(tree, {}, gone=leaving))
    users, registry = referrers(catalog), Registry()
    for user in users:
        name = f"`{user.id}`" if user.form == "folder" else tilde(user.entry)
        for ref, _, fate in project.refs_that_move(user):
            is_a_use = ref.kind != "setting" and not registry.is_generated(ref.document, ref.span)
            if fate and is_a_use and project.is_certain(ref, user):
                yield leaving[fate.holder], name, ref.is_path
    for link in links_in(catalog):
        if not project.moves.destination_of(link) and (fate := project.moves.destination_of(tree.real(link) or "/")):
            yield leaving[fate.holder], tilde(link), True
    yield from ((leaving[old], tilde(path), True) for path, old in unread_paths(project, users))


def _is_spare(skill: Subject, winner: Subject, catalog: Catalog) -> bool:
    """Say whether the skill is a plain copy of the winner, byte for byte."""
    return not skill.aliases and not catalog.tree.link_target(skill.folder) and same_tree(skill.real, winner.real)


def _unreferenced(duplicates: list[Subject], catalog: Catalog) -> list[Subject]:
    """A name leads to the copy that remains, but a path or a link leads to just one."""
    needed = {duplicate for duplicate, _, by_place in _needs(duplicates, catalog) if by_place}
    return [duplicate for duplicate in duplicates if duplicate not in needed]


def _rows(entries: list[Archived]) -> list[dict[str, str]]:
    return [{"name": entry.name, "origin": entry.origin, "path": entry.path} for entry in entries]


def _view(data: dict[str, Any], params: Params, workspace: Workspace) -> list[Block]:
    shown = [row for row in data["candidates"] if row["moves"] or not (params.names or params.apply)]
    rows = [(row["name"], row["status"], row["moves"], workspace.machine.tilde(row["path"])) for row in shown]
    view: list[Block] = [Table(("Skill", "Status", "Moves", "Path"), rows)] if rows else []
    if data["in_archive"] and not params.names:
        names = sorted({row["name"] for row in data["in_archive"]})
        view.append(Text(f"In the archive: {code_series(names, most=30)}.", "dim"))
    if data["hosts_losing_a_copy"]:
        view.append(Text(f"{titles(data['hosts_losing_a_copy'])} cannot see the copy that remains.", "warning"))
    if not data["archived"]:
        return [*view, Text("Nothing moves unless you name it: `skilllint archive NAME --apply`.")]
    done = f"Archived {count(len(rows), 'skill')}. `skilllint archive --restore NAME` puts one back."
    return [*view, Text(done, "good")] if params.apply else view
