import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Any

from skilllint.api import (
    Catalog,
    Fix,
    Heading,
    Plan,
    Refusal,
    Result,
    Table,
    Text,
    UsageError,
    Workspace,
    option,
)
from skilllint.catalog.offers import claude_catalog, offers
from skilllint.catalog.subject import Subject
from skilllint.changes.journal import Journal
from skilllint.commands.options import apply_option, plugin_option
from skilllint.commands.undo import reverse
from skilllint.context.library.archive import Archive
from skilllint.context.library.migration import Migration, Migrator, catalog_around, entries_with_skills
from skilllint.context.library.next_steps import migration_advice
from skilllint.context.library.stubs import stub_path, stub_target
from skilllint.context.library.transfer import kept_private, stage_copy
from skilllint.context.savings import WORTHWHILE_CHARS, saved_by_leaving, saved_by_names
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.registry import Registry
from skilllint.hosts.known import CLAUDE, HOSTS, titles
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.model.operations import Link, Write
from skilllint.model.paths import basename, inside, join
from skilllint.model.spelling import did_you_mean
from skilllint.model.tree import Tree
from skilllint.model.view import Block
from skilllint.model.wording import code_series, count
from skilllint.moving.guard import refuse_changing_restrictions, refuse_exposing_ignored_files, refuse_new_errors
from skilllint.moving.links import stage_moves
from skilllint.moving.stores import stage_stores


@dataclass
class Params:
    """The library is SKILLS_DIR, or ~/.local/share/skilllint/skills. No host scans it by default, so
    its skills cost no context until `resolve` or `suggest` finds them.

    Examples:
    skilllint migrate                    preview every move and rewrite
    skilllint migrate --apply
    skilllint migrate pdf xlsx --apply   only these two
    skilllint migrate --source ~/.codex/skills --link --apply
    skilllint migrate --rollback         reverse the newest migration
    """

    names: tuple[str, ...] = option((), "Only these skills (default: all).", positional=True, metavar="NAME")
    exclude: tuple[str, ...] = option((), "Leave these skills where they are.", metavar="NAMES", commas=True)
    source: str | None = option(None, "Where the skills are now (default: Claude Code's skills folder).", metavar="DIR")
    copy: bool = option(False, "Copy, and leave the originals as they are.")
    link: bool = option(False, "Link to the skills from the library, and change nothing in them.")
    force: bool = option(False, "Also move the skills that would behave differently.")
    replace: bool = option(False, "Where the library has a skill of the same name, put that one in the archive.")
    apply: bool | None = apply_option(default=None)
    rollback: bool = option(False, "Reverse the newest migration.")
    plugin: tuple[str, ...] = plugin_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine, tree = workspace.machine, workspace.tree
    if params.rollback:
        return _rollback(workspace, apply=params.apply is not False)
    if params.copy and params.link:
        raise UsageError("Choose either --copy or --link.")
    mode = "copy" if params.copy else "link" if params.link else "move"
    source, library = machine.absolute(params.source or f"{machine.claude}/skills"), machine.library
    catalog = catalog_around(source, tree, machine)
    entries = entries_with_skills(catalog, source)
    if unknown := sorted({*params.names, *params.exclude} - entries.keys()):
        raise Refusal(f"{machine.tilde(source)} has no skill named `{unknown[0]}`.{did_you_mean(unknown[0], entries)}")
    chosen = [name for name in params.names or entries if name not in params.exclude]
    migrator = Migrator(catalog, source, Registry(map(machine.absolute, params.plugin)), params.force, params.copy)
    if params.link:  # a skill that is already linked into the library is already there
        fresh = [name for name in chosen if tree.real(join(library, name)) != tree.real(join(source, name))]
        migration = Migration(migrator.project(fresh), {}, [], [])
    else:
        migration = migrator.plan(chosen)
    pairs = migration.project.moves.pairs
    replaced = {path: basename(path) for path in pairs.values() if params.replace and tree.entry(path)}
    Archive(tree, machine).put(replaced)
    _refuse_collisions(tree, library, [basename(path) for path in pairs])

    effects = _effects_on_listings(catalog, migrator.skills_moved(migration), source, mode)
    _stage(tree, migration, mode, source, library)
    if pairs and mode != "link":
        refuse_new_errors(migration.project, tree, migrator.registry, workspace.progress)
        refuse_exposing_ignored_files(migration.project, tree)
        refuse_changing_restrictions(migration.project, tree)
    if mode == "move":
        stage_stores(migration.project, workspace, migrator.registry)
    data = {
        "mode": mode,
        "source": source,
        "destination": library,
        "source_note": _source_note(len(entries), machine.tilde(source)),
        "skills": [{"id": basename(old), "from": old, "to": new} for old, new in pairs.items()],
        "staying": [{"id": name, "reason": reason} for name, reason in migration.staying.items()],
        "replaced": sorted(replaced.values()),
        "rewrites": len(migration.edits),
        "links_reaimed": len(migration.links),
        "source_empty": all(name.startswith(".") for name in tree.listing(source)),
        **effects,
        **migration_advice(machine),
    }
    if params.copy and not params.apply:
        data["diff"] = _copy_preview(migration, workspace)
    plan = Plan.staged("migrate" if mode == "move" else f"migrate --{mode}", tree)
    return Result(data, _view(data, params, workspace), plan=plan, apply=bool(params.apply))


def _source_note(skills: int, source: str) -> str:
    found = f"Found {count(skills, 'skill')} in {source}."
    return found if skills else f"{found} Pass --source to name another folder."


def _rollback(workspace: Workspace, apply: bool) -> Result:
    machine, tree = workspace.machine, workspace.tree
    newest = next((each for each in Journal(machine).entries() if each.command.startswith("migrate")), None)
    if not newest:
        raise Refusal("There is no migration to roll back.")
    result = reverse(newest, machine, apply)
    assert result.plan
    afterwards = tree.copy()
    for step in result.plan.operations:
        afterwards.stage(step)
    for name in (file.removesuffix(".md") for file in sorted(tree.listing(machine.commands))):
        if (target := stub_target(afterwards, machine, name)) and tree.exists(target) and not afterwards.exists(target):
            tree.write(stub_path(machine, name), None)
    return result._replace(plan=result.plan._replace(then=Plan.staged("sync", tree)))


def _refuse_collisions(tree: Tree, library: str, names: list[str]) -> None:
    """Names that differ only in case or in Unicode form are one name on many disks."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    taken = Counter(map(folded, (*tree.listing(library), *names)))
    remedy = "Pass --replace to put the library's in the archive, or leave these out with --exclude."
    if clashes := [name for name in names if taken[folded(name)] > 1]:
        raise Refusal(f"The library would have two of {code_series(clashes)}. " + remedy)


def _effects_on_listings(catalog: Catalog, moved: list[Subject], source: str, mode: str) -> dict[str, Any]:
    """Work out which hosts start or stop listing the skills, and what Claude Code saves by that."""
    tree, machine = catalog.tree, catalog.machine

    def scanners(folder: str) -> set[str]:
        roots = (root for root in catalog.roots if tree.destination(root.path) == tree.destination(folder))
        return {host for root in roots for host in root.hosts} if moved else set()

    before, after = scanners(source), scanners(machine.library)
    losing = before - after if mode == "move" else set()
    claudes, settings = claude_catalog(tree, machine), ListingSettings.here(tree, machine)
    return {
        "listing_characters_saved": saved_by_leaving(claudes, settings, moved) if CLAUDE in losing else 0,
        "names_only_would_save": saved_by_names(offers(claudes, CLAUDE), settings) if CLAUDE in losing else 0,
        "hosts_gaining": [host for host in HOSTS if host in after - before],
        "hosts_losing": [host for host in HOSTS if host in losing],
    }


def _stage(tree: Tree, migration: Migration, mode: str, source: str, library: str) -> None:
    moves = migration.project.moves
    if mode == "link":
        for old, new in moves.pairs.items():
            tree.stage(Link(new, None, old))
    elif mode == "copy":
        targets = {link.path: link.after for link in migration.links}
        with kept_private(tree, source, library, moves.pairs.values()):
            for old, new in moves.pairs.items():
                stage_copy(tree, old, new, targets)
        edits = [
            edit._replace(path=moves.forward(edit.path)) for edit in migration.edits if moves.destination_of(edit.path)
        ]
        # An edit never goes through a copied link, which may lead back to an original.
        own = [edit for edit in edits if inside(tree.destination(edit.path), tree.destination(library))]
        stage_fixes(tree, [Fix("Follow the copy", tuple(own))])
    else:
        stage_fixes(tree, [Fix("Follow the move", tuple(migration.edits))])
        with kept_private(tree, source, library, moves.pairs.values()):
            stage_moves(tree, moves, migration.links)


def _copy_preview(migration: Migration, workspace: Workspace) -> str:
    """The plan has a step for each file. The preview has only what will differ from the originals."""
    tree, machine, moves = workspace.tree, workspace.machine, migration.project.moves
    copied = {path: moves.forward(path) for path in sorted({edit.path for edit in migration.edits})}
    steps = [Write(new, tree.read(old), tree.read(new)) for old, new in copied.items() if tree.exists(new)]
    links = [link._replace(path=moves.forward(link.path)) for link in migration.links]
    copies = (f"copy {machine.shown(old)} -> {machine.shown(new)}\n" for old, new in moves.pairs.items())
    return "".join(copies) + Plan("", (), (*steps, *links)).preview(machine)


def _view(data: dict[str, Any], params: Params, workspace: Workspace) -> list[Block]:
    staying = [(row["id"], row["reason"]) for row in data["staying"]]
    title = "These stay (--force moves most of them anyway)"
    view: list[Block] = [Table(("Skill", "Reason"), staying, title)] if staying else []
    mode, tilde = data["mode"], workspace.machine.tilde
    if not data["skills"]:
        return [*view, Text(f"{data['source_note']} There is nothing to {mode}.")]
    verb = {"move": "Moved", "copy": "Copied", "link": "Linked"}[mode] if params.apply else f"Would {mode}"
    what = f"{count(len(data['skills']), 'folder')} into {tilde(data['destination'])}"
    changes = f"{count(data['rewrites'], 'path')} rewritten and {count(data['links_reaimed'], 'link')} re-aimed"
    view.append(Text(f"{verb} {what}, with {changes}.", "good"))
    if data["replaced"]:
        view.append(Text(f"The library's earlier {code_series(data['replaced'])} goes to the archive."))
    saved, by_names = data["listing_characters_saved"], data["names_only_would_save"]
    if saved > 0:
        view.append(Text(f"That takes {saved:,} characters out of Claude Code's listing."))
    if by_names >= WORTHWHILE_CHARS and by_names > saved and not params.apply:
        view.append(Text(f"`skilllint budget --apply` would save {by_names:,}, and move nothing.", "warning"))
    if data["hosts_gaining"]:
        view.append(Text(f"{titles(data['hosts_gaining'])} will start to list them."))
    if data["hosts_losing"]:
        view.append(Text(f"{titles(data['hosts_losing'])} will no longer list them."))
    if params.apply:
        view += [Heading("Next"), *(Text(f"- {step['title']}. {step['detail']}") for step in data["next_steps"])]
        note = Text(data["claude_md_suggestion"] + "\n")  # the blank line shows where the text to copy ends
        view += [Heading(f"For {tilde(data['claude_md_target'])}"), note]
    return view
