from dataclasses import dataclass
from typing import Literal, get_args

from skilllint.api import Plan, Refusal, Result, Subject, Text, UsageError, Workspace, option
from skilllint.catalog.available import copies, offered_by
from skilllint.catalog.catalog import Catalog
from skilllint.commands.options import dry_run_option
from skilllint.context.library.stubs import stub_for, stub_path, stub_target, why_no_stub
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.roots import user_roots
from skilllint.model.wording import code_series, count

StubChange = Literal["added", "updated", "unchanged"]


@dataclass
class Params:
    """A stub stays out of the model's listing. Only stubs that skilllint wrote, and that you have
    not edited, are ever changed or deleted.

    Examples:
    skilllint sync
    skilllint sync --whitelist pdf,xlsx --dry-run
    """

    whitelist: tuple[str, ...] = option(
        (), "Only these skills (or set SYNC_COMMANDS_WHITELIST).", metavar="NAMES", commas=True
    )
    blacklist: tuple[str, ...] = option(
        (), "All but these (or set SYNC_COMMANDS_BLACKLIST).", metavar="NAMES", commas=True
    )
    dry_run: bool = dry_run_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine, tree = workspace.machine, workspace.tree
    whitelist, blacklist = map(set, (params.whitelist, params.blacklist))
    if not whitelist and not blacklist:
        whitelist, blacklist = (set(machine.words(f"SYNC_COMMANDS_{kind}")) for kind in ("WHITELIST", "BLACKLIST"))
    if whitelist and blacklist:
        raise UsageError("A whitelist and a blacklist are both set. Use one or neither.")
    roots = user_roots(machine)
    catalog = Catalog(tree, machine, roots, deep=False)
    by_name = copies(catalog)
    if whitelist and whitelist.isdisjoint(by_name):
        raise Refusal(f"There is no skill named {code_series(sorted(whitelist), 'or')}, so nothing was changed.")
    unloaded = {
        name: found[0] for name, found in by_name.items() if not any(offered_by(s, CLAUDE, catalog) for s in found)
    }
    wanted = {name: s for name, s in unloaded.items() if name not in blacklist and (not whitelist or name in whitelist)}

    reasons = {name: _reason_to_skip(skill, workspace) for name, skill in wanted.items()}
    skipped = [{"id": name, "reason": reason} for name, reason in reasons.items() if reason]
    changes_by_name = {name: _stage(skill, workspace) for name, skill in wanted.items() if not reasons[name]}
    deleted = []
    for name in (file.removesuffix(".md") for file in sorted(tree.listing(machine.commands))):
        target = stub_target(tree, machine, name) if name not in changes_by_name else None
        # A stub whose skill is there, but in no root, is kept: SKILLS_DIR may only be mistyped.
        if target and (name in by_name or (unloaded and not tree.exists(target))):
            tree.write(stub_path(machine, name), None)
            deleted.append(name)
    totals = {kind: list(changes_by_name.values()).count(kind) for kind in get_args(StubChange)}
    data = {
        "synced": len(changes_by_name),
        **totals,
        "deleted": len(deleted),
        "deleted_ids": deleted,
        "commands_dir": machine.commands,
        "skipped": skipped,
    }
    view = [Text(f"Skipped `{row['id']}`: {row['reason']}.", "warning") for row in skipped]
    if unknown := sorted((whitelist | blacklist) - by_name.keys()):
        view.append(Text(f"There is no skill named {code_series(unknown, 'or')}.", "warning"))
    if not unloaded and not deleted:
        data["note"] = (
            f"No skill needs a stub, so nothing was changed. The library is {machine.tilde(machine.library)}."
        )
        return Result(data, [Text(str(data["note"]), "warning")], ok=bool(by_name))
    changes = ", ".join(f"{data[kind]} {kind}" for kind in (*totals, "deleted"))
    view.append(Text(f"{count(len(changes_by_name), 'stub')} in {machine.tilde(machine.commands)}: {changes}.", "good"))
    return Result(data, view, plan=Plan.staged("sync", tree), apply=not params.dry_run)


def _reason_to_skip(skill: Subject, workspace: Workspace) -> str | None:
    machine, tree = workspace.machine, workspace.tree
    path = stub_path(machine, skill.id)
    if tree.entry(path) and not stub_target(tree, machine, skill.id):
        return f"{machine.tilde(path)} was written or edited by you"
    return why_no_stub(skill)


def _stage(skill: Subject, workspace: Workspace) -> StubChange:
    path, stub = stub_path(workspace.machine, skill.id), stub_for(skill, workspace.machine)
    earlier = workspace.tree.content(path)
    workspace.tree.write(path, stub)
    if earlier is None:
        return "added"
    return "unchanged" if earlier == stub else "updated"
