import re
from dataclasses import MISSING, dataclass
from itertools import chain
from typing import Any

from skilllint.api import Catalog, Edit, Fix, Plan, Refusal, Result, Subject, Table, Text, Workspace, option
from skilllint.catalog.available import open_catalog
from skilllint.catalog.hosts import RESERVED_FOLDERS
from skilllint.catalog.naming import name_problem
from skilllint.catalog.roots import user_roots
from skilllint.changes.json_keys import load, lookup, set_keys
from skilllint.changes.plan import INSTALLED
from skilllint.changes.stored import write_stored
from skilllint.commands._bindings import stage_contract_moves, stored_bindings
from skilllint.commands.native_skills import OVERRIDES, own_overrides, stage_own_overrides
from skilllint.composed import collection
from skilllint.composed.registry import Registered
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.projects import open_projects
from skilllint.fixers.frontmatter import set_value
from skilllint.model.paths import basename, inside, join, lineage, parent
from skilllint.model.places import repository_of
from skilllint.model.spelling import did_you_mean
from skilllint.model.view import Block
from skilllint.model.wording import code_series, count, shorten
from skilllint.moving.bystanders import host_files, project_files
from skilllint.moving.dependents import outsiders, paths_into, preloaded_by
from skilllint.moving.guard import refuse_new_errors
from skilllint.moving.mentions import occurrences
from skilllint.moving.moves import Moves, links_in, reaimed
from skilllint.moving.stubs import obstacle, stub_for, stub_path, target_of
from skilllint.project import Project
from skilllint.references.declared import declared_refs

MENTIONS_SHOWN = 30


@dataclass
class Params:
    """The skill is sought in this project, and then among the installed skills.

    Examples:
    skilllint rename pdf pdf-forms             preview
    skilllint rename pdf pdf-forms --apply
    skilllint rename plugins/docs/skills/pdf pdf-forms --apply
    """

    old: str = option(MISSING, "The skill's name, or the path of its folder.", positional=True)
    new: str = option(MISSING, "Its new name.", positional=True)
    apply: bool = option(False, "Make the change. Without this it is a preview.")
    root: tuple[str, ...] = option((), "Look for the skill in this folder.", metavar="DIR")


def run(params: Params, workspace: Workspace) -> Result:
    tree, new = workspace.tree, params.new
    project, subject = _find(params, workspace)
    catalog, writable = project.catalog, _writable_roots(project)
    _refuse_bad_name(new, subject, catalog)
    if writable.isdisjoint(lineage(tree.destination(subject.entry))):
        raise Refusal(f"`{subject.id}` is a plugin's, or a link to {subject.real}. Rename it where it is kept.")
    if subject.folder == subject.place.repository:
        raise Refusal(f"`{subject.id}` is this repository itself. Rename its folder, and then its `name`.")

    edits, left = _edits(subject, new, project, writable)
    places = [] if subject.kind == "composed" else [subject.folder, *subject.aliases]
    folders = {tree.physical(path): path for path in reversed(places) if basename(path) == subject.id}
    moves = Moves(tree, {path: join(parent(path), new) for path in folders.values()})
    links = [step for link in sorted(set(links_in(catalog))) if (step := reaimed(tree, link, moves))]
    stage_fixes(tree, [Fix("Rename", tuple(edits))])
    for operation in moves.operations(links):
        tree.stage(operation)
    refuse_new_errors(catalog, moves, workspace.progress)
    if subject.kind == "composed":
        _update_registry(subject, new, catalog, workspace)
    else:
        _update_bindings(subject.id, new, project.scope, workspace)
        stage_contract_moves(workspace, [(subject, new, moves.forward(subject.entry))])
    if subject.place.installed:
        _update_claude(subject, catalog.again().below([moves.forward(subject.folder)]).subjects[0], workspace)

    data = {
        "old": subject.id,
        "new": new,
        "path": moves.forward(subject.folder),
        "rewrites": len(edits),
        "links_reaimed": len(links),
        "left_alone": left,
    }
    return Result(
        data,
        _view(data, params, workspace),
        plan=Plan.staged(f"rename {subject.id} {new}", tree, project.scope),
        apply=params.apply,
    )


def _find(params: Params, workspace: Workspace) -> tuple[Project, Subject]:
    places, tree = workspace.places, workspace.tree
    path = places.absolute(params.old)
    is_path = "/" in params.old and tree.exists(path)
    here = [] if inside(places.home, places.cwd) else [repository_of(places.cwd) or places.cwd]
    installed = [root.path for root in user_roots(places) if tree.exists(root.path)]
    record = Registered(tree, places).records.get(params.old)
    searches = [here, installed, [record["config_path"]] if record else []]
    known: list[str] = []
    for paths in [[path]] if is_path else [[*map(places.absolute, params.root)]] if params.root else searches:
        for project in open_projects(tree, places, paths, {}):
            everyone = [*project.catalog.skills, *project.catalog.composed.values()]
            known += [skill.id for skill in everyone]
            own = [skill for skill in everyone if not (skill.place.installed and skill.tier == "plugin")]
            found = [s for s in own if (s.real == tree.real(path) if is_path else s.id == params.old)]
            if len(found) > 1:
                listed = code_series(places.shown(skill.folder) for skill in found)
                raise Refusal(f"{len(found)} skills are named `{params.old}`: {listed}. Give the path of one.")
            if found:
                return project, found[0]
    raise Refusal(f"There is no skill named `{params.old}`.{did_you_mean(params.old, known)}")


def _writable_roots(project: Project) -> set[str | None]:
    catalog = project.catalog
    own = (
        [root.path for root in catalog.roots if root.tier == "user"] if project.scope == INSTALLED else [project.scope]
    )
    return set(map(catalog.tree.real, own))


def _refuse_bad_name(new: str, subject: Subject, catalog: Catalog) -> None:
    patterns = [policy.name_pattern for policy in catalog.policies_for(subject) if policy.name_pattern]
    if subject.kind == "composed":
        problem = (
            None
            if re.fullmatch(r"[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*", new, re.A)
            else "needs a namespace, as in `local/name`"
        )
    elif patterns:
        fits = all(re.fullmatch(pattern, new) for pattern in patterns) and "/" not in new and new.strip(".")
        problem = None if fits else "does not match the policy's name-pattern"
    else:
        problem = "is reserved by Claude Code" if new in RESERVED_FOLDERS else name_problem(new)
    if problem or new == subject.id:
        raise Refusal(f"The name `{new}` {problem or 'is the one that it already has'}.")
    rivals = [*catalog.named(new), *catalog.declaring(new), *filter(None, [catalog.composed.get(new)])]
    # Plugins have namespaces of their own.
    rival = next(
        (other.folder for other in rivals if other is not subject and other.place.plugin == subject.place.plugin), None
    )
    beside = (name for name in catalog.tree.listing(parent(subject.folder)) if name != subject.id)
    if taken := rival or next(
        (join(parent(subject.folder), name) for name in beside if name.casefold() == new.casefold()), None
    ):
        raise Refusal(f"The name `{new}` is taken by {catalog.places.shown(taken)}.")


def _edits(
    subject: Subject, new: str, project: Project, writable: set[str | None]
) -> tuple[list[Edit], list[dict[str, Any]]]:
    """The edits to make, and the mentions that are left alone."""
    catalog, tree = project.catalog, project.catalog.tree
    value = subject.frontmatter.get("name")
    edits = [set_value(subject, value, new)] if value and value.kind == "text" else []
    others = host_files(catalog) if project.scope == INSTALLED else project_files(catalog)
    left = []
    for skill in chain((s for s in catalog.survey.subjects if s.kind in ("skill", "composed")), others):
        for name in sorted({subject.id, subject.name} - {new}):
            for document, span, certain in occurrences(name, subject, skill, catalog):
                if certain and (
                    skill.form == "file" or not writable.isdisjoint(lineage(tree.destination(document.path)))
                ):
                    edits.append(Edit(document.path, span, new))
                else:
                    line = document.line_at(span.start)
                    text = shorten(document.text[max(line.start, span.start - 40) : min(line.end, span.end + 40)], 100)
                    left.append({"path": document.path, "line": document.region(span).line, "text": text})
    if project.scope == INSTALLED:
        pages = outsiders(catalog)
        for need in (*paths_into(parent(subject.folder), pages, catalog), *preloaded_by(pages)):
            left += [{"path": need.path, "line": need.line, "text": need.text}] * (need.name == subject.id)
    return sorted(set(edits)), left


def _update_registry(subject: Subject, new: str, catalog: Catalog, workspace: Workspace) -> None:
    if not (own := collection.record_of(subject, catalog)):
        return
    registered, old = collection.registered(catalog), subject.id
    if new in registered.records:
        raise Refusal(f"The name `{new}` is taken by a registered skill.")
    registered.remove(old)
    registered.save({**own, "name": new})
    for record in map(registered.require, registered.includers(old)):
        registered.save({**record, "includes": [new if name == old else name for name in record["includes"]]})
        # Its file may lie outside the collection, and `refresh` reads that file again.
        file = catalog.again().below([record["config_path"]]).subjects[0]
        edits = tuple(Edit(file.entry, each.span, new) for each in declared_refs(file, catalog) if each.text == old)
        stage_fixes(workspace.tree, [Fix("Rename", edits)])


def _update_bindings(old: str, new: str, scope: str, workspace: Workspace) -> None:
    """A name that some other copy still answers to stays bound to that one, except in this project."""
    places, tree = workspace.places, workspace.tree
    is_left = bool(open_catalog(tree, places).named(old))

    def renamed(reasons: dict[str, str]) -> dict[str, str]:
        return {new if name == old else name: reason for name, reason in reasons.items()}

    if workspace.session and not is_left:
        workspace.session["bound"] = renamed(workspace.session.get("bound", {}))
    for path, stored in stored_bindings(workspace):
        is_ours = stored.get("project") == scope or (not is_left and (scope == INSTALLED or not stored.get("project")))
        if old in stored["skills"] and is_ours:
            write_stored(tree, path, {**stored, "skills": renamed(stored["skills"])})


def _update_claude(old: Subject, new: Subject, workspace: Workspace) -> None:
    """The stub, and the override in Claude Code's settings."""
    places, tree = workspace.places, workspace.tree
    if target_of(tree, places, old.id) == old.entry:
        tree.write(stub_path(places, old.id), None)
        if not tree.entry(stub_path(places, new.id)) and not obstacle(new):
            tree.write(stub_path(places, new.id), stub_for(new, places))
    settings = f"{places.claude}/settings.json"
    if f'"{old.id}"'.encode() in (tree.content(settings) or b"") and (
        value := lookup(load(tree, settings), (OVERRIDES, old.id))
    ):
        set_keys(tree, settings, {(OVERRIDES, old.id): None, (OVERRIDES, new.id): value})
        stage_own_overrides(
            workspace,
            {new.id if name == old.id else name: was for name, was in own_overrides(workspace).items()},
        )


def _view(data: dict[str, Any], params: Params, workspace: Workspace) -> list[Block]:
    left = list({(row["path"], row["line"]): row for row in data["left_alone"]}.values())
    rows = [(f"{workspace.places.shown(row['path'])}:{row['line']}", row["text"]) for row in left[:MENTIONS_SHOWN]]
    view: list[Block] = (
        [Table(("Where", "Text"), rows, "Left alone: these might mean something else, or lie outside the collection")]
        if rows
        else []
    )
    if len(left) > MENTIONS_SHOWN:
        view.append(Text(f"…and {len(left) - MENTIONS_SHOWN:,} more, which --format json lists.", "dim"))
    changes = f"{count(data['rewrites'], 'edit')} and {count(data['links_reaimed'], 'link')} re-aimed"
    return [
        *view,
        Text(
            f"{'Renamed' if params.apply else 'Would rename'} `{data['old']}` to `{data['new']}`, with {changes}.",
            "good",
        ),
    ]
