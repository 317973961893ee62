"""The registry of composed skills, as linting and moving see it."""

from collections.abc import Sequence

from skilllint.api import Catalog, Edit, Fix, Project, Refusal, Subject, Workspace, derived
from skilllint.composed.registry import ComposedRegistry, Registration
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.stores import MovedSkill
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree


def registered_files(tree: Tree, machine: Machine) -> dict[str, str]:
    return {name: record["config_path"] for name, record in ComposedRegistry(tree, machine).records.items()}


def registration_of(skill: Subject, catalog: Catalog) -> Registration | None:
    """Only a file that the user registered is judged against the registry."""
    return _record_for(skill, _registry(catalog))


def follow_moves(moved: Sequence[MovedSkill], after: Project, workspace: Workspace) -> None:
    """Give each registered skill its new name and path, and tell the skills that include it."""
    composed = [skill for skill in moved if skill.old.kind == "composed"]
    if not composed:
        return
    registry = ComposedRegistry(workspace.tree, workspace.machine)
    for skill in composed:
        if not (record := _record_for(skill.old, registry)):
            continue
        if skill.is_renamed:
            _rename(record, skill.name, registry, after)
        else:
            registry.save({**record, "config_path": skill.entry})


def _record_for(skill: Subject, registry: ComposedRegistry) -> Registration | None:
    record = registry.records.get(skill.id)
    return record if record and skill.tree.real(record["config_path"]) == skill.real else None


def _rename(record: Registration, new: str, registry: ComposedRegistry, after: Project) -> None:
    old = record["name"]
    if new in registry.records:
        raise Refusal(f"The name `{new}` is taken by a registered skill.")
    registry.remove(old)
    registry.save({**record, "name": new})
    for includer in map(registry.require, registry.includers(old)):
        registry.save({**includer, "includes": [new if name == old else name for name in includer["includes"]]})
        # Its file may lie outside the collection, and `refresh` reads that file again.
        for file in after.catalog.again().below([includer["config_path"]]).subjects:
            edits = tuple(Edit(file.entry, ref.span, new) for ref in after.declared_refs(file) if ref.text == old)
            stage_fixes(after.tree, [Fix("Rename", edits)])


@derived
def _registry(catalog: Catalog) -> ComposedRegistry:
    return ComposedRegistry(catalog.tree, catalog.machine)
