from collections.abc import Callable
from dataclasses import MISSING, dataclass, replace
from typing import Any

from skilllint.api import Fix, Plan, Project, Result, Table, Text, UsageError, Workspace, option
from skilllint.commands.options import apply_option, plugin_option
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.registry import Registry
from skilllint.model import system
from skilllint.model.paths import basename, join, parent
from skilllint.model.patterns import matcher
from skilllint.model.tree import Tree
from skilllint.model.view import Block
from skilllint.model.wording import code_series, count
from skilllint.moving import guard
from skilllint.moving.left_alone import left_alone
from skilllint.moving.links import stage_moves
from skilllint.moving.named import Named, find_named
from skilllint.moving.renaming import (
    Renaming,
    move_path,
    namesakes,
    refuse_unspellable,
    rename_plugin,
    rename_subject,
    without_excluded,
)
from skilllint.moving.stores import stage_stores
from skilllint.moving.unrecorded import command_to_keep_bits, refuse_moving_links_kept_as_text
from skilllint.references.moves.move_map import Moves
from skilllint.references.moves.plugin_mentions import plugins_of

MENTIONS_SHOWN = 10
KEEP_BITS = "Git forgets that a moved script is executable. After the move, run this in Git Bash"


@dataclass
class Params:
    """A name is looked for in this project, and then among what is installed.

    Examples:
    skilllint rename pdf pdf-forms             preview
    skilllint rename pdf pdf-forms --apply
    skilllint rename plugins/docs/skills/pdf pdf-forms --apply
    skilllint rename skills/pdf/fill.py skills/pdf/scripts/fill.py --apply
    skilllint rename docs-kit papers --exclude docs/plans/
    """

    old: str = option(MISSING, "The name of a skill, an agent, a command or a plugin, or any path.", positional=True)
    new: str = option(MISSING, "Its new name, or its new path.", positional=True)
    apply: bool = apply_option()
    exclude: tuple[str, ...] = option(
        (), "Edit no file that matches this .gitignore pattern, such as `docs/plans/`.", metavar="PATTERN"
    )
    root: tuple[str, ...] = option((), "Look for the skill in this folder.", metavar="DIR")
    plugin: tuple[str, ...] = plugin_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine, registry = workspace.machine, Registry(map(workspace.machine.absolute, params.plugin))
    if not params.old or not params.new:
        raise UsageError("A name cannot be empty.")
    params = replace(params, old=system.with_slashes(params.old), new=system.with_slashes(params.new))
    named = find_named(params.old, workspace, registry, params.root)
    is_excluded = matcher(params.exclude, machine.cwd)
    renaming = without_excluded(_renaming(named, params, registry), is_excluded)
    refuse_unspellable(renaming)
    project, edits, links, _ = renaming
    moves, subject = project.moves, named.subject
    old, new = _names(named, moves)
    names = {old, subject.name if subject else old} - {new}
    mentions = [mention for mention in left_alone(renaming, names, registry) if not is_excluded(mention.path)]
    data = {
        "old": old,
        "new": new,
        "path": moves.forward(named.path),
        "rewrites": len(edits),
        "links_reaimed": len(links),
        "left_alone": [mention._asdict() for mention in mentions],
        "namesakes": namesakes(project, old) if subject and names else [],
        "git_command": command_to_keep_bits(project),
    }

    tree = workspace.tree = project.tree.copy()
    stage_fixes(tree, [Fix("Rename", tuple(edits))])
    stage_moves(tree, moves, links)
    _refuse_harm(project, tree, registry, workspace, is_excluded)
    stage_stores(project, workspace, registry)
    plan = Plan.staged(f"rename {old} {new}", tree, project.scope)
    return Result(data, _view(data, machine.shown(named.path), params, workspace), plan=plan, apply=params.apply)


def _names(named: Named, moves: Moves) -> tuple[str, str]:
    """Return the name of what is renamed, before and after."""
    if moves.plugins:
        return moves.plugins[0].old, moves.plugins[0].new
    new_file_name = basename(moves.forward(named.path))
    if named.subject:
        return named.subject.id, moves.new_name(named.subject) or new_file_name
    return basename(named.path), new_file_name


def _refuse_harm(
    before: Project, tree: Tree, registry: Registry, workspace: Workspace, is_excluded: Callable[[str], bool]
) -> None:
    refuse_moving_links_kept_as_text(before)
    guard.refuse_splitting_a_sparse_checkout(before)
    guard.refuse_exposing_ignored_files(before, tree)
    guard.refuse_hiding_files_from_git(before, tree)
    guard.refuse_changing_restrictions(before, tree)
    guard.refuse_misleading_scripts(before, tree, is_excluded)
    guard.refuse_new_errors(before, tree, registry, workspace.progress, is_excluded)


def _renaming(named: Named, params: Params, registry: Registry) -> Renaming:
    """Work out whether NEW is a name or a path, and so whether this renames a plugin or a subject, or moves a path."""
    project, path, subject, plugin = named
    if plugin and "/" not in params.new:
        is_named_after_it = basename(path) == plugin.name and path != project.scope
        folder = join(parent(path), params.new) if is_named_after_it else path
        return rename_plugin(project, plugin, params.new, folder, registry)
    is_a_folder = params.new.endswith("/")
    was_named = subject is not None and (params.old == subject.id or subject.kind == "composed")
    if subject and ("/" not in params.new or (was_named and not is_a_folder)):
        return rename_subject(project, subject, params.new.removesuffix(".md").removesuffix(".toml"), registry)
    new = project.machine.new_path(params.new, None if "/" in params.new else parent(path))
    new = join(new, basename(path)) if is_a_folder else new
    if subject and parent(new) == parent(path) and (subject.form == "folder" or new.endswith(".md")):
        return rename_subject(project, subject, basename(new).removesuffix(".md"), registry)
    plugins = (each for each in plugins_of(project.catalog) if (each.path, each.name) == (path, basename(path)))
    if not subject and basename(new) != basename(path) and (plugin := next(plugins, None)):
        return rename_plugin(project, plugin, basename(new), new, registry)
    return move_path(project, path, new, registry)


def _view(data: dict[str, Any], old: str, params: Params, workspace: Workspace) -> list[Block]:
    left = list({(row["path"], row["line"]): row for row in data["left_alone"]}.values())
    rows = [(f"{workspace.machine.shown(row['path'])}:{row['line']}", row["text"]) for row in left[:MENTIONS_SHOWN]]
    title = (
        "These are left alone, as they may mean something else or lie outside the collection. The likeliest come first"
    )
    view: list[Block] = [Table(("Where", "Text"), rows, title)] if rows else []
    if len(left) > MENTIONS_SHOWN:
        view.append(Text(f"…and {len(left) - MENTIONS_SHOWN:,} more, which --format json lists.", "dim"))
    if folders := code_series(map(workspace.machine.shown, data["namesakes"])):
        view.append(Text(f"These folders are named after it, and are not renamed: {folders}.", "warning"))
    changes = f"{count(data['rewrites'], 'edit')} and {count(data['links_reaimed'], 'link')} re-aimed"
    ends = (data["old"], data["new"]) if data["old"] != data["new"] else (old, workspace.machine.shown(data["path"]))
    verb = "Renamed" if params.apply else "Would rename"
    view.append(Text(f"{verb} `{ends[0]}` to `{ends[1]}`, with {changes}.", "good"))
    if data["git_command"]:
        view += [Text(f"{KEEP_BITS}:", "warning"), Text(data["git_command"])]
    return view
