from collections import Counter
from dataclasses import dataclass
from typing import Any

from skilllint.api import Diagnostic, Diff, Heading, Plan, Report, Result, Table, Text, Workspace, option
from skilllint.catalog.available import search_roots
from skilllint.catalog.cards.cards import Cards
from skilllint.catalog.cards.resolve import card_named, require_card
from skilllint.commands.looking_up import card_data, cards_of
from skilllint.commands.options import plugin_option, root_option
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.engine.report_data import diagnostic_data, report_data
from skilllint.hosts.known import titles
from skilllint.hosts.roots import Root
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, parent
from skilllint.model.view import Block
from skilllint.model.wording import count, printable


@dataclass
class Params:
    """Examples:
    skilllint doctor            every installed skill, worst first
    skilllint doctor pdf --fix  repair one
    skilllint doctor --diff     show what --fix would change
    """

    name: str | None = option(None, "Check only this skill.", positional=True)
    apply: bool = option(False, "Make the safe repairs. Installed plugins are never changed.", "--fix", "--apply")
    unsafe_fixes: bool = option(False, "With --fix or --diff, also make the repairs that involve a guess.")
    diff: bool = option(False, "Show the repairs, and change nothing.")
    extra_roots: tuple[str, ...] = option(
        (), "Another folder in which skills keep files.", "--extra-root", metavar="DIR"
    )
    root: tuple[str, ...] = root_option()
    plugin: tuple[str, ...] = plugin_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine, tree = workspace.machine, workspace.tree
    roots = [root for root in search_roots(tree, machine, params.root) if tree.exists(root.path)]
    cards = cards_of(workspace, params.root)
    registry = Registry(map(machine.absolute, params.plugin))
    paths = _paths(params, workspace, registry, roots, cards)
    in_plugins = [path for path in paths if any(root.tier == "plugin" and inside(path, root.path) for root in roots)]
    flags = {"extra_roots": tuple(map(machine.absolute, params.extra_roots))}
    projects = open_projects(tree, machine, [path for path in paths if path not in in_plugins], flags)
    own = Linter(registry, params.apply or params.diff, params.unsafe_fixes, progress=workspace.progress).lint(projects)
    # An installed plugin is not the user's to repair, so it is linted without fixes.
    others = Linter(registry).lint(open_projects(tree, machine, in_plugins, flags))
    diagnostics = [*own.diagnostics, *(diagnostic._replace(fix=None) for diagnostic in others.diagnostics)]
    report = Report(own.skills + others.skills, diagnostics, own.skipped + others.skipped, own.fixed)

    groups = _worst_first(diagnostics)
    counts = Counter(next((root for root in roots if inside(card.path, root.path)), None) for card in cards.all)
    data: dict[str, Any] = {
        **{key: value for key, value in report_data(report, machine).items() if key != "diagnostics"},
        "roots": [
            {"path": root.path, "tier": root.tier, "hosts": root.hosts, "skills": counts[root]} for root in roots
        ],
        "shadowed": [card_data(card) for card in cards.all if card.shadow_message and params.name in (None, card.id)],
        **{key: value for store in registry.stores if store.status for key, value in store.status(workspace).items()},
        "skills": [{"id": name, "issues": [_issue(each, machine) for each in found]} for name, found in groups.items()],
    }
    plan = Plan.staged("doctor --fix", tree, *sorted({project.scope for project in projects})) if own.fixed else None
    ok = not report.reaches("warning")
    view = _view(data, groups, report._replace(fixed=0) if params.diff else report, machine)
    if params.diff:
        data["diff"] = plan.diff(machine) if plan else ""
        return Result(data, [*view, Diff(data["diff"])], ok and not plan)
    return Result(data, view, ok, plan, apply=True)


def _paths(params: Params, workspace: Workspace, registry: Registry, roots: list[Root], cards: Cards) -> list[str]:
    tree = workspace.tree
    registered = {} if params.root else registry.registered_files(tree, workspace.machine)
    files = {name: path for name, path in registered.items() if tree.exists(path)}
    if not params.name:
        return [*(root.path for root in roots), *files.values()]
    if params.name in files:
        return [files[params.name]]
    # A folder that is too broken to be in the catalog can still be examined.
    broken = [f"{root.path}/{params.name}" for root in roots if params.name in tree.listing(root.path)]
    return broken if broken and not card_named(params.name, cards) else [parent(require_card(params.name, cards).path)]


def _worst_first(diagnostics: list[Diagnostic]) -> dict[str, list[Diagnostic]]:
    groups: dict[str, list[Diagnostic]] = {}
    for diagnostic in sorted(diagnostics, key=lambda each: SEVERITIES.index(each.severity)):
        groups.setdefault(diagnostic.skill or diagnostic.path, []).append(diagnostic)

    def badness(name: str) -> tuple[Any, ...]:
        totals = Counter(diagnostic.severity for diagnostic in groups[name])
        is_dropped = any(diagnostic.hosts and diagnostic.severity == "error" for diagnostic in groups[name])
        return not is_dropped, *(-totals[severity] for severity in SEVERITIES), name

    return {name: groups[name] for name in sorted(groups, key=badness)}


def _issue(diagnostic: Diagnostic, machine: Machine) -> dict[str, Any]:
    return {**diagnostic_data(diagnostic, machine), "path": diagnostic.path, "auto_fixable": diagnostic.has_safe_fix}


def _view(data: dict[str, Any], groups: dict[str, list[Diagnostic]], report: Report, machine: Machine) -> list[Block]:
    rows = [(machine.tilde(r["path"]), r["tier"], r["skills"], titles(r["hosts"]) or None) for r in data["roots"]]
    view: list[Block] = [
        Table(("Root", "Tier", "Skills", "Scanned by"), rows) if rows else Text("No skills are installed.")
    ]
    view += [Text(f"{machine.tilde(parent(row['path']))}: {row['shadow_message']}", "dim") for row in data["shadowed"]]
    for name, found in groups.items():
        if problems := [diagnostic for diagnostic in found if diagnostic.severity != "info"]:
            view += [Heading(name), *(_line(diagnostic, machine) for diagnostic in problems)]
    totals = ", ".join(count(report.total(severity), severity) for severity in SEVERITIES[:2])
    summary = f"Checked {count(report.skills, 'skill')}: {totals}."
    if report.fixed:
        summary += f" Fixed {report.fixed}."
    if fixable := sum(diagnostic.has_safe_fix for diagnostic in report.diagnostics):
        summary += f" [*] {fixable} fixable with --fix."
    return [*view, Heading(summary)]


def _line(diagnostic: Diagnostic, machine: Machine) -> Text:
    mark = " [*]" if diagnostic.has_safe_fix else ""
    label = f"{diagnostic.severity}[{diagnostic.rule}]{mark}"
    place = f"{machine.tilde(diagnostic.path)}:{diagnostic.line}"
    return Text(printable(f"  {label} {place} {diagnostic.message} {diagnostic.suggestion or ''}".rstrip()))
