from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from skilllint.api import Diagnostic, Plan, Project, Result, Text, Workspace, option
from skilllint.catalog.available import search_roots
from skilllint.catalog.cards.cards import Cards
from skilllint.catalog.cards.resolve import card_named, require_card
from skilllint.commands.inventory import inventory, inventory_view
from skilllint.commands.looking_up import card_data, cards_of
from skilllint.commands.options import no_baseline_option, plugin_option, root_option, show_info_option, strict_option
from skilllint.commands.unfixed import notes_on_unfixed
from skilllint.engine.baseline import baselines_of
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_exactly, open_projects
from skilllint.engine.reach import users_own
from skilllint.engine.registry import Registry
from skilllint.engine.report_data import diagnostic_data, report_data
from skilllint.hosts.roots import Root, plugin_roots
from skilllint.hosts.setup_files import package_files, project_files, user_files
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, parent


@dataclass
class Params:
    """It checks what the hosts would load here: skills, agents, commands, settings, hooks and
    servers, whether they are yours, this project's or an installed plugin's.

    Examples:
    skilllint doctor            everything that is installed, worst first
    skilllint doctor pdf --fix  repair one skill
    skilllint doctor --diff     show what --fix would change
    """

    name: str | None = option(None, "Check only this skill.", positional=True)
    apply: bool = option(False, "Make the safe repairs. Installed plugins are never changed.", "--fix", "--apply")
    unsafe_fixes: bool = option(False, "With --fix or --diff, also make the repairs that involve a guess.")
    diff: bool = option(False, "Show the repairs, and change nothing.")
    strict: bool = strict_option()
    show_info: bool = show_info_option()
    no_baseline: bool = no_baseline_option()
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
    projects = _projects(params, workspace, _skill_paths(params, workspace, registry, roots, cards), roots)
    counts = inventory(projects, roots, cards, with_listings=not (params.name or params.root))

    fixing = params.apply or params.diff
    report = Linter(registry, fixing, params.unsafe_fixes, progress=workspace.progress, reach=users_own).lint(projects)
    for baseline in () if params.no_baseline else baselines_of(projects, registry.rules, None, create=False):
        report = baseline.subtract(report)
    groups = _worst_first(report.diagnostics)
    shadowed = [card for card in cards.all if card.shadow_message and params.name in (None, card.id)]
    shadows = [Text(f"{machine.tilde(parent(card.path))}: {card.shadow_message}", "dim") for card in shadowed]
    report = report._replace(
        diagnostics=[diagnostic for found in groups.values() for diagnostic in found],
        show_info=params.show_info,
        rules=registry.rules,
        from_home=True,
        preface=[*([] if params.name else inventory_view(counts, machine)), *shadows],
        closing=notes_on_unfixed(report, tree, machine),
    )
    data: dict[str, Any] = {
        **report_data(report, machine),
        **counts,
        "shadowed": list(map(card_data, shadowed)),
        **{key: value for store in registry.stores if store.status for key, value in store.status(workspace).items()},
        "skills": [{"id": name, "issues": [_issue(each, machine) for each in found]} for name, found in groups.items()],
        "notes": list(report.closing),
    }
    if workspace.session is not None:  # a model need not read each finding twice
        del data["diagnostics"]
    plan = Plan.staged("doctor --fix", tree, *sorted({project.scope for project in projects})) if report.fixed else None
    ok = not report.reaches("warning")
    if params.diff:
        return Result({**data, "diff": plan.diff(machine) if plan else ""}, ok=ok and not plan, report=report)
    return Result(data, ok=ok, plan=plan, apply=True, report=report)


def _skill_paths(
    params: Params, workspace: Workspace, registry: Registry, roots: list[Root], cards: Cards
) -> list[str]:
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


def _projects(params: Params, workspace: Workspace, skills: list[str], roots: list[Root]) -> list[Project]:
    """The user's own are linted apart from what plugins ship, as `check` would lint them."""
    machine, tree = workspace.machine, workspace.tree
    flags = {"extra_roots": tuple(map(machine.absolute, params.extra_roots)), "strict": params.strict}
    shipped = [path for path in skills if any(root.tier == "plugin" and inside(path, root.path) for root in roots)]
    own = [path for path in skills if path not in shipped]
    if params.name or params.root:
        return [*open_projects(tree, machine, own, flags), *open_projects(tree, machine, shipped, flags)]
    users = user_files(tree, machine)
    return [
        *open_exactly(tree, machine, [*own, *users, *project_files(tree, machine)], flags, installed=users),
        *open_projects(tree, machine, shipped, flags),
        *_around_shipped_skills(workspace, shipped, flags),
    ]


def _around_shipped_skills(workspace: Workspace, skills: list[str], flags: Mapping[str, Any]) -> list[Project]:
    """Open the other files of the installed plugins, each for the host that installed it."""
    machine, tree = workspace.machine, workspace.tree
    by_hosts: dict[tuple[str, ...], list[str]] = {}
    for package in dict.fromkeys(root.package for root in plugin_roots(tree, machine) if root.package):
        files = (path for path in package_files(tree, package) if not any(inside(path, each) for each in skills))
        by_hosts.setdefault(package.hosts, []).extend(files)
    return [
        project
        for hosts, paths in by_hosts.items()
        for project in open_exactly(tree, machine, paths, {**flags, "target": hosts}, installed=paths)
    ]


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
