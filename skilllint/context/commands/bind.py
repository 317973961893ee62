from dataclasses import dataclass

from skilllint.api import Plan, Refusal, Result, Table, Text, UsageError, Workspace, option
from skilllint.catalog.cards.resolve import require_card
from skilllint.changes.plan import INSTALLED
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import dry_run_option, root_option
from skilllint.context.binding.bound import MAX_BOUND, SCOPES, Binding, current_binding, stage_binding
from skilllint.context.binding.contract import binding_data
from skilllint.model.view import Block


@dataclass
class Params:
    """A session's binding beats the project's, which beats the global one.

    Examples:
    skilllint bind                              show what is bound, and why
    skilllint bind pdf xlsx --scope project     bind two skills here
    skilllint bind --clear --scope project
    """

    names: tuple[str, ...] = option((), "Up to three skills.", positional=True, metavar="NAME")
    scope: str = option("global", "Where the binding holds (default: global).", choices=SCOPES)
    reason: str | None = option(None, "Why these are bound.", metavar="TEXT")
    clear: bool = option(False, "Remove the binding of that scope.")
    dry_run: bool = dry_run_option()
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    names = list(dict.fromkeys(params.names))
    if names and params.clear:
        raise UsageError("Give either names or --clear.")
    if len(names) > MAX_BOUND:
        raise Refusal(f"At most {MAX_BOUND} skills can be bound, and {len(names)} were named.")
    reasons, plan = {name: _reason(name, params, workspace) for name in names}, None
    if names or params.clear:
        stage_binding(workspace, params.scope, reasons)
        plan = Plan.staged(
            "bind", workspace.tree, workspace.machine.project if params.scope == "project" else INSTALLED
        )
    active = current_binding(workspace)
    overruled = bool(names) and active.scope != params.scope
    shown = Binding(params.scope, reasons) if overruled else active
    data = binding_data(workspace, shown, params.root)
    rows = [
        (skill["name"], skill["why"], workspace.machine.tilde(skill["path"] or "(no longer installed)"))
        for skill in data["skills"]
    ]
    view: list[Block] = [
        Table(("Skill", "Why", "Path"), rows, f"Bound at {shown.scope} scope") if rows else Text("No skills are bound.")
    ]
    if overruled:
        data["note"] = f"The {active.scope} binding still takes precedence here."
        view.append(Text(data["note"], "warning"))
    return Result(data, view, plan=plan, apply=not params.dry_run)


def _reason(name: str, params: Params, workspace: Workspace) -> str:
    card = require_card(name, cards_of(workspace, params.root))
    if card.error:
        raise Refusal(f"`{name}` does not load: {card.error}")
    return params.reason or (workspace.session or {}).get(f"why {name}") or "Bound by name."
