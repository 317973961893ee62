"""Having all that skilllint itself keeps about skills follow a move."""

from skilllint.api import Project, Workspace
from skilllint.engine.registry import Registry
from skilllint.engine.stores import MovedSkill
from skilllint.model.paths import basename


def stage_stores(before: Project, workspace: Workspace, registry: Registry) -> None:
    """The moves of `before` are already staged on the workspace's tree."""
    moves, moved = before.moves, []
    for skill in before.catalog.survey.subjects:
        entry = moves.forward(skill.entry)
        if skill.form == "folder" and moves.forward(skill.folder) != skill.folder:
            moved.append(MovedSkill(skill, basename(moves.forward(skill.folder)), entry))
        elif skill.kind == "composed" and (entry != skill.entry or skill.entry in moves.names):
            moved.append(MovedSkill(skill, moves.names.get(skill.entry, skill.id), entry))
    after = before.again(workspace.tree)
    for store in registry.stores:
        store.follow(moved, after, workspace)
