"""The last checks on a staged move. Each refuses it, and names the places."""

from collections.abc import Callable, Iterator

from skilllint.api import Project, Refusal
from skilllint.api.command import Progress
from skilllint.catalog.git import Git
from skilllint.engine.comparison import new_findings
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.path_rules import RESTRICTIONS, PathRule, path_rule
from skilllint.model.machine import repository_of
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.model.tree import Tree
from skilllint.model.wording import count, series
from skilllint.moving.ignoring import IgnorePatterns
from skilllint.parse.document import Document
from skilllint.references.moves.around import referrers
from skilllint.references.moves.search import words_in
from skilllint.scripts.built_paths import built_paths

PathFilter = Callable[[str], bool]
# These take much of a run, and only the settings can make their findings errors.
_NEVER_ERRORS = {"broken_anchor", "description_collision", "hidden_instruction", "unused_suppression"}


def refuse_new_errors(
    before: Project,
    tree: Tree,
    registry: Registry,
    progress: Progress | None,
    is_excluded: PathFilter = lambda path: False,
) -> None:
    """In each of these checks, `tree` has the moves of `before` staged on it."""
    moves, shown = before.moves, before.machine.shown
    after = before.again(tree)
    if "error" in after.settings.severity.values():  # even a comment that silences no warning may be an error
        run = Run(after, registry)
    else:
        run = Run(after, registry, registry.rules.keys() - _NEVER_ERRORS, only_errors=True)
    errors = [each for each in run.report(progress=progress).diagnostics if each.severity == "error"]
    errors = [error for error in errors if not moves.destination_of(error.path)]  # the original of a copy
    errors = [error for error in errors if not is_excluded(error.path)]
    if new := new_findings(errors, before, moves, registry, same_lines=True):
        listed = " ".join(f"{shown(error.path)}:{error.line}: {error.message}" for error in new[:3])
        raise Refusal(f"This would add {count(len(new), 'error')}, so nothing was changed. {listed}")


def refuse_exposing_ignored_files(before: Project, tree: Tree) -> None:
    machine, patterns_before = before.machine, IgnorePatterns(before.tree, before.machine)
    patterns_after, tracked = IgnorePatterns(tree, machine), _tracked(before)
    exposed = [
        machine.shown(old)
        for old, new in _moved_files(before, tree)
        if old not in tracked and patterns_before.ignore(old) and repository_of(new) and not patterns_after.ignore(new)
    ]
    if exposed:
        listed = series(exposed, most=4)
        raise Refusal(f"Git ignores {listed}, and would not afterwards. Make the pattern fit both places.")


def refuse_hiding_files_from_git(before: Project, tree: Tree) -> None:
    machine, patterns_before = before.machine, IgnorePatterns(before.tree, before.machine)
    patterns_after, tracked = IgnorePatterns(tree, machine), _tracked(before)
    for old, new in _moved_files(before, tree):
        if (source := patterns_after.ignore(new)) and (old in tracked or not patterns_before.ignore(old)):
            raise Refusal(
                f"Git would ignore {machine.shown(new)}, because of {machine.shown(source)}, and so drop it from the "
                "next commit. Choose another name, or change that pattern. Nothing was changed."
            )


def refuse_splitting_a_sparse_checkout(before: Project) -> None:
    for path in _files_at(before.tree, list(before.moves.pairs)):
        if before.tree.kind(path) == "absent":
            raise Refusal(
                f"{before.machine.shown(path)} is left out of this sparse checkout, so it cannot move with the rest. "
                "Check it out first. Nothing was changed."
            )


def refuse_changing_restrictions(before: Project, tree: Tree) -> None:
    """A file that a `deny` or `ask` rule covers must be covered afterwards too, and no other file may become so."""
    shown = before.machine.shown
    for verdict in RESTRICTIONS:
        rules_before, rules_after = _path_rules(before, before.tree, verdict), _path_rules(before, tree, verdict)
        for old, new in _moved_files(before, tree) if rules_before else ():
            then = {rule.tool: place for rule, place in rules_before if rule.covers(old)}
            now = {rule.tool: place for rule, place in rules_after if rule.covers(new)}
            for tool in sorted(then.keys() ^ now.keys()):
                change = f"would no longer cover {shown(old)}" if tool in then else f"would cover {shown(new)}"
                raise Refusal(f"The {verdict} rule {(then | now)[tool]} {change}. Nothing was changed.")


def refuse_misleading_scripts(before: Project, tree: Tree, is_excluded: PathFilter) -> None:
    """A path that a script builds from its own location must lead to the same thing afterwards."""
    moves, places = before.moves, []
    for subject in referrers(before.catalog):
        for script in subject.texts():
            if is_excluded(script.path) or not (
                moves.destination_of(script.path) or words_in(script, before.moved_names)
            ):
                continue
            if not (paths := built_paths(script)):
                continue
            reached = {built.target for built in built_paths(Document.read(tree, moves.forward(script.path)))}
            for built in paths:
                if before.tree.exists(built.target) and moves.forward(built.target) not in reached:
                    places.append(f"{before.machine.shown(script.path)}:{script.region(built.span).line}")
    if places:
        raise Refusal(
            "A path that a script builds from its own location would lead to the wrong place, and cannot be rewritten: "
            f"{series(dict.fromkeys(places))}. Pass --exclude for each script that you will mend yourself. "
            "Nothing was changed."
        )


def _moved_files(before: Project, tree: Tree) -> Iterator[tuple[str, str]]:
    for old in _files_at(before.tree, list(before.moves.pairs)):
        yield before.tree.physical(old), tree.physical(before.moves.forward(old))


def _files_at(tree: Tree, paths: list[str]) -> Iterator[str]:
    """Yield every file and link at or below the paths."""
    for path in paths:  # grows with what each folder holds
        if (node := tree.entry(path)) and node.kind == "folder":
            paths += [join(path, name) for name in sorted(tree.listing(path)) if name != ".git"]
        else:
            yield path


def _tracked(before: Project) -> frozenset[str]:
    repositories = {repository_of(before.tree.physical(old)) for old in before.moves.pairs}
    return frozenset().union(*(Git(each, before.machine.environment).tracked() for each in repositories if each))


def _path_rules(project: Project, tree: Tree, verdict: str) -> list[tuple[PathRule, str]]:
    """Return the rules in all the settings that hold where the moves are, each with its name for a message."""
    machine = project.machine
    above = {folder for old in project.moves.pairs for folder in lineage(parent(old)) if inside(folder, project.scope)}
    own = [f"{folder}/.claude/{name}" for folder in sorted(above) for name in ("settings.json", "settings.local.json")]
    rules = []
    for file in dict.fromkeys((*HostSettings.here(tree, machine).files, *own)):
        for text in HostSettings(tree, [file]).permissions(verdict):
            if rule := path_rule(text, file, machine):
                rules.append((rule, f"`{text}` in {machine.shown(file)}"))
    return rules
