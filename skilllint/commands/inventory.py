"""What `doctor` counts, and how it says what each number is."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from skilllint.api import Project, Subject, Table, Text
from skilllint.catalog.available import open_catalog
from skilllint.catalog.cards.cards import Cards
from skilllint.catalog.components import classify
from skilllint.catalog.offers import claude_catalog, offers
from skilllint.hosts.kinds import SKILL_KINDS
from skilllint.hosts.known import CLAUDE, DEFAULT_HOSTS, titles
from skilllint.hosts.listing import is_listed
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.hosts.roots import Root
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage, parent
from skilllint.model.tree import Tree
from skilllint.model.view import Block
from skilllint.model.wording import count, series

Row = dict[str, Any]
_OTHER_KINDS = ("agents", "commands", "others")


def inventory(projects: list[Project], roots: list[Root], cards: Cards, with_listings: bool) -> dict[str, list[Row]]:
    counts = {"roots": _roots(projects, roots, cards), "other_files": _other_files(projects)}
    listed = _listed(projects[0].tree, projects[0].machine) if with_listings and projects else []
    return {**counts, "listed": listed}


def inventory_view(counts: dict[str, list[Row]], machine: Machine) -> list[Block]:
    roots = [
        (label, row["tier"], row["checked"], row["linked"] or None, titles(row["hosts"]) or None)
        for label, row in _labelled(counts["roots"], ("checked", "linked"), machine)
    ]
    others = [
        (label, *(row[kind] for kind in _OTHER_KINDS))
        for label, row in _labelled(counts["other_files"], _OTHER_KINDS, machine)
    ]
    view: list[Block] = [
        Table(("Root", "Tier", "Skills", "Links", "Scanned by"), roots) if roots else Text("No skills are installed.")
    ]
    if others:
        view.append(Table(("Other files in", "Agents", "Commands", "Settings, servers and the rest"), others))
    if any(row["linked"] for row in counts["roots"]):
        view.append(Text("Links are further ways to skills that are already counted.", "dim"))
    if counts["listed"]:
        view.append(Text("The tables count all that was checked, even if it is hidden, shadowed or misplaced.", "dim"))
        listings = "; ".join(map(_listing, counts["listed"]))
        view.append(Text(f"`budget` counts what each model is offered: {listings}.", "dim"))
    return view


def _labelled(rows: list[Row], summed: tuple[str, ...], machine: Machine) -> Iterator[tuple[str, Row]]:
    """People have dozens of plugins, so those of one host share a row."""
    plugins: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in rows:
        if row["package"]:
            plugins[row["hosts"]].append(row)
        else:
            yield "~" if row["path"] == machine.home else machine.tilde(row["path"]), row
    for hosts, group in plugins.items():
        label = count(len({row["package"] for row in group}), "plugin")
        totals = {key: sum(row[key] for row in group) for key in summed}
        yield f"{label} of {titles(hosts)}" if hosts else f"{label}, not enabled", group[0] | totals


def _roots(projects: list[Project], roots: list[Root], cards: Cards) -> list[Row]:
    """`skills` are those that look-ups know. `checked` has the nested and the broken too, each under one root."""
    by_path = {root.path: root for root in reversed(roots)}

    def root_of(path: str) -> Root | None:
        return next((by_path[folder] for folder in lineage(path) if folder in by_path), None)

    skills = [subject for project in projects for subject in project.subjects if subject.kind in SKILL_KINDS]
    known = Counter(root_of(card.path) for card in cards.all)
    checked = Counter(root_of(skill.folder) for skill in skills)
    linked = Counter(root_of(alias) for skill in skills for alias in skill.aliases)
    return [
        {"path": root.path, "tier": root.tier, "hosts": root.hosts, "package": root.package and root.package.path}
        | {"skills": known[root], "checked": checked[root], "linked": linked[root]}
        for root in roots
    ]


def _other_files(projects: list[Project]) -> list[Row]:
    rows: dict[str, Row] = {}
    for project in projects:
        packages = {root.package.path: root.hosts for root in project.catalog.roots if root.package}
        for subject in (each for each in project.subjects if each.kind not in SKILL_KINDS):
            package = next((folder for folder in lineage(subject.entry) if folder in packages), None)
            folder = package or _holder(subject, project)
            empty = {"path": folder, "package": package, "hosts": packages.get(folder, ())}
            row = rows.setdefault(folder, empty | dict.fromkeys(_OTHER_KINDS, 0))
            row[f"{subject.kind}s" if subject.kind in ("agent", "command") else "others"] += 1
    return list(rows.values())


def _holder(subject: Subject, project: Project) -> str:
    """Return the host's folder or the root that a file is counted under."""
    root = subject.place.root
    return root.path if root else classify(subject, project.catalog).folder or parent(subject.entry)


def _listed(tree: Tree, machine: Machine) -> list[Row]:
    settings, every_hosts, rows = ListingSettings.here(tree, machine), open_catalog(tree, machine), []
    for host in DEFAULT_HOSTS:
        offered = offers(claude_catalog(tree, machine) if host == CLAUDE else every_hosts, host)
        if listed := [each for each in offered if is_listed(each, host, settings)]:
            skills = sum(each.kind == "skill" for each in listed)
            rows.append({"host": host, "skills": skills, "commands": len(listed) - skills})
    return rows


def _listing(row: Row) -> str:
    totals = series(count(row[f"{kind}s"], kind) for kind in ("skill", "command") if row[f"{kind}s"])
    return f"{totals} in {titles([row['host']])}"
