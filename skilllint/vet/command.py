from collections import defaultdict
from collections.abc import Iterator
from dataclasses import MISSING, dataclass
from functools import partial
from itertools import chain
from typing import Any

from skilllint.api import Diagnostic, Fields, Result, Text, UsageError, Workspace, option
from skilllint.engine.linter import Linter
from skilllint.engine.pool import map_indexes
from skilllint.engine.registry import Registry
from skilllint.engine.report_data import report_data
from skilllint.hosts.known import TARGETS
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage, relative
from skilllint.model.settings import Settings
from skilllint.model.view import Block
from skilllint.model.wording import count
from skilllint.vet.capabilities import Fact, capabilities_of
from skilllint.vet.isolation import IsolatedProject, IsolatedTree
from skilllint.vet.silencers import silencers_in
from skilllint.vet.traces import traces_in

WORKS_ALONE = "outside_dependency"
# A fixture may be broken on purpose, but not in these ways.
_ON_SAMPLES = ("decoded_code", "downloaded_code", "hidden_instruction", "invisible_unicode", "literal_secret")
_TITLES = {
    "tool": "Tools approved without asking",
    "load_command": "Commands that run at load",
    "hook": "Hooks",
    "server": "Servers",
    "downloaded_code": "Downloads that are run",
    "decoded_code": "Encoded text that is run",
    "executable": "Bundled executables",
    "credential_file": "Credential files named",
    "variable": "Variables read",
    "address": "Addresses in code and settings",
    "link": "Addresses in prose",
    "hidden_text": "Text that a rendered page hides",
    "context": "Context",
}
_LIMITS = "This is what the files say. It does not show that they are harmless: read them before you install them."


@dataclass
class Params:
    """Examples:
    skilllint vet downloads/pdf           a skill's or a plugin's folder
    skilllint vet pdf.skill --format json
    """

    path: str = option(MISSING, "A skill or a plugin: a folder, or a .zip or .skill archive.", positional=True)
    target: tuple[str, ...] = option((), "Judge for these hosts, not by location.", choices=TARGETS, commas=True)
    show_info: bool = option(False, "List infos and unread files in text output, which otherwise only counts them.")


def run(params: Params, workspace: Workspace) -> Result:
    machine, registry = workspace.machine, Registry()
    isolated = IsolatedTree(machine.absolute(params.path), machine)
    settings = Settings(extend_select=(WORKS_ALONE,), target=params.target, suppressions=False)
    project = IsolatedProject(isolated, machine, settings)
    if all(subject.kind == "file" for subject in project.subjects):
        raise UsageError(f"No skill or plugin was found in {machine.shown(isolated.path)}.")
    report = Linter(registry).lint([project])
    samples = set(project.samples)
    found = [each for each in report.diagnostics if each.rule in _ON_SAMPLES or samples.isdisjoint(lineage(each.path))]
    report = report._replace(diagnostics=_worst_first(found), show_info=params.show_info, rules=registry.rules)

    files = [path for path in isolated.files if not isolated.link_target(path)]
    of_subjects = map_indexes(partial(_of_subject, project), len(project.subjects))
    of_files = map_indexes(partial(_of_file, project, files, set(registry.rules)), len(files))
    facts = _in_order([*chain(*of_subjects, *(traces for traces, _ in of_files))])
    silencers = [fact for _, silencing in of_files for fact in silencing]

    data = report_data(report, machine)
    data["capabilities"] = [_fact_data(fact, machine) for fact in facts]
    data["disregarded"] = [_fact_data(fact, machine) for fact in silencers]
    return Result(data, list(_view(facts, silencers, isolated.top)), ok=not report.reaches("warning"), report=report)


def _of_subject(project: IsolatedProject, index: int) -> list[Fact]:
    return list(capabilities_of(project.subjects[index], project.catalog))


def _of_file(project: IsolatedProject, files: list[str], rules: set[str], index: int) -> tuple[list[Fact], list[Fact]]:
    """Return the file's traces, and what in it would silence `check`."""
    document = project.catalog.documents.read(files[index], keep=False)
    return list(traces_in(document, project.tree)), list(silencers_in(document, rules))


def _worst_first(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Keep each finding once, and drop its fix: these files are not the user's to repair.

    What lies outside also looks missing from here, which is the same cause.
    """
    outside = {(each.path, each.line, each.column) for each in diagnostics if each.rule == WORKS_ALONE}
    unique = {
        each.order(): each._replace(fix=None)
        for each in diagnostics
        if each.rule not in ("missing_local_file", "missing_skill_ref", "dangling_symlink", "outside_plugin")
        or (each.path, each.line, each.column) not in outside
    }
    return sorted(unique.values(), key=lambda each: SEVERITIES.index(each.severity))


def _in_order(facts: list[Fact]) -> list[Fact]:
    """Sort the facts by kind. What a file says more than once is given at its first place."""
    first: dict[object, Fact] = {}
    for fact in sorted(facts, key=lambda fact: (list(_TITLES).index(fact.kind), fact.path, fact.line, fact.column)):
        first.setdefault((fact.kind, fact.detail, fact.path), fact)
    return list(first.values())


def _fact_data(fact: Fact, machine: Machine) -> dict[str, Any]:
    return fact._replace(path=relative(fact.path, machine.cwd))._asdict()


def _view(facts: list[Fact], silencers: list[Fact], top: str) -> Iterator[Block]:
    for kind, title in _TITLES.items():
        if found := [fact for fact in facts if fact.kind == kind]:
            rows = _by_name(found, top) if kind in ("credential_file", "variable", "link") else _by_place(found, top)
            yield Fields(title, rows)
    if silencers:
        yield Fields("These would silence `check`, and are ignored here", _by_place(silencers, top))
    yield Text(_LIMITS, "dim")


def _by_place(facts: list[Fact], top: str) -> list[tuple[str, str]]:
    return [(f"{relative(fact.path, top)}:{fact.line}", fact.detail) for fact in facts]


def _by_name(facts: list[Fact], top: str) -> list[tuple[str, str]]:
    """Make one row for each name, or for each site, at its first place."""
    groups = defaultdict(list)
    for place, detail in _by_place(facts, top):
        groups[detail.split("/")[2] if "://" in detail else detail].append(place)
    return [
        (first, f"{name} (and {count(len(others), 'more place')})" if others else name)
        for name, (first, *others) in groups.items()
    ]
