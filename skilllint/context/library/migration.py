"""Deciding which entries of a folder can go into the library, and what must be rewritten if they do."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from skilllint.api import Catalog, Edit, Finding, Link, Project, Refusal, Span, Subject
from skilllint.catalog.git import Git
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.context.library.reasons_to_stay import Ties, ties_of
from skilllint.engine.config import read_config, user_config
from skilllint.engine.pool import map_indexes
from skilllint.engine.registry import Registry
from skilllint.engine.strandings import Stranding, findings_on_moves
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.known import CLAUDE, RESERVED_FOLDERS
from skilllint.hosts.roots import Root, installed_roots
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import basename, inside, join, lineage, relative
from skilllint.model.settings import Settings
from skilllint.model.tree import Tree
from skilllint.moving.following import follow, unread_paths
from skilllint.moving.links import aim, links_in, reaimed
from skilllint.references.moves.around import files_around, files_elsewhere, referrers
from skilllint.references.moves.move_map import Moves

SKILL_DIR = "${CLAUDE_SKILL_DIR}"


class Migration(NamedTuple):
    project: Project  # with the moves
    staying: dict[str, str]  # the reason, by the name of the entry
    edits: list[Edit]
    links: list[Link]


def catalog_around(source: str, tree: Tree, machine: Machine) -> Catalog:
    """Open all that is installed, with the folder that the skills leave and the library that they enter."""
    if tree.kind(source) != "folder":
        raise Refusal(f"{machine.tilde(source)} is not a folder. Name the folder of skills with --source.")
    if ENTRY_FILE in tree.listing(source):
        raise Refusal(f"{machine.tilde(source)} is one skill. Give --source the folder that holds it.")
    real_source, real_library = tree.destination(source), tree.destination(machine.library)
    if inside(real_source, real_library) or inside(real_library, real_source):
        raise Refusal(
            f"The source, {machine.tilde(source)}, and the library, {machine.tilde(machine.library)}, overlap. "
            "Set SKILLS_DIR to another folder."
        )
    known = {root.path: root for root in installed_roots(tree, machine)}
    roots = {path: Root(path, (), "user", installed=True) for path in (source, machine.library)} | known
    # Before and after are judged for the same host, wherever a skill stands.
    settings = read_config(tree, file, machine) if (file := user_config(tree, machine)) else Settings()
    settings = settings._replace(
        target=(CLAUDE,), exclude=(), extra_roots=machine.extra_roots() or settings.extra_roots
    )
    return Catalog(tree.copy(), machine, roots.values(), settings=settings)


def entries_with_skills(catalog: Catalog, source: str) -> dict[str, list[Subject]]:
    """Group the skills by the entry of `source` that holds them. Dot folders and reserved ones belong to the host."""
    entries: dict[str, list[Subject]] = defaultdict(list)
    for skill in catalog.skills:
        for path in (skill.folder, *skill.aliases):
            name = relative(path, source).partition("/")[0] if inside(path, source) else "."
            if not name.startswith(".") and name not in RESERVED_FOLDERS:
                entries[name].append(skill)
    return dict(sorted(entries.items()))


class Migrator(NamedTuple):
    """With `copy` the originals remain, so only the copies need rewriting."""

    catalog: Catalog
    source: str
    registry: Registry
    force: bool
    copy: bool

    def project(self, names: Collection[str]) -> Project:
        pairs = {join(self.source, name): join(self.catalog.machine.library, name) for name in sorted(names)}
        return Project(self.catalog, moves=Moves(self.catalog.tree, pairs))

    def plan(self, chosen: Collection[str]) -> Migration:
        entries = entries_with_skills(self.catalog, self.source)
        unchosen, everyone = entries.keys() - set(chosen), referrers(self.catalog)
        widest = self.project(self.catalog.tree.listing(self.source).keys() - unchosen)
        studied = map_indexes(partial(_study, widest, self.registry, everyone), len(everyone))
        staying, together = self._ties(entries, dict(zip(everyone, (ties for ties, _ in studied), strict=True)))
        staying |= dict.fromkeys(unchosen, "it was not chosen")
        unaffected = {subject for subject, (_, is_so) in zip(everyone, studied, strict=True) if is_so}
        while True:
            _spread(staying, together)
            migration, stuck = self._follow(self.project({*entries, *together} - staying.keys()), unaffected)
            if not stuck:
                return migration._replace(staying={name: staying[name] for name in sorted(staying) if name in chosen})
            staying |= stuck

    def skills_moved(self, migration: Migration) -> list[Subject]:
        entries, pairs = entries_with_skills(self.catalog, self.source), migration.project.moves.pairs
        return [skill for name, skills in entries.items() if join(self.source, name) in pairs for skill in skills]

    def _ties(
        self, entries: dict[str, list[Subject]], ties: dict[Subject, Ties]
    ) -> tuple[dict[str, str], dict[str, set[str]]]:
        """Find the entries that stay whatever else moves, and those that can move only together."""
        catalog, tree, source = self.catalog, self.catalog.tree, self.source
        staying: dict[str, str] = {}
        together: dict[str, set[str]] = defaultdict(set)
        for name, skills in entries.items():
            for skill in skills:
                if (reason := ties[skill].needs_the_host) and not self.force:
                    staying[name] = reason
                for sibling in () if tree.link_target(join(source, name)) else ties[skill].siblings - {name}:
                    if sibling in tree.listing(source):
                        together[name].add(sibling)
                        together[sibling].add(name)
        if self._is_careful:
            hidden = dict.fromkeys(
                HostSettings.here(tree, catalog.machine).hidden_skills(), "your `skillOverrides` hide it"
            )
            for pinned in (*(each.pinned for each in ties.values()), hidden, self._tracked()):
                staying |= {name: reason for name, reason in pinned.items() if name in entries}
        return staying, together

    @property
    def _is_careful(self) -> bool:
        """Say whether a skill stays for the sake of those that would no longer find it."""
        return not self.force and not self.copy

    def _tracked(self) -> dict[str, str]:
        """Return the entries that git tracks, each with that as its reason to stay."""
        machine, source = self.catalog.machine, self.catalog.tree.destination(self.source)
        repository = repository_of(source)
        tracked = Git(repository, machine.environment).tracked() if repository else ()
        names = {relative(path, source).partition("/")[0] for path in tracked if inside(path, source)}
        return dict.fromkeys(names, f"git tracks it in {machine.tilde(repository or '')}")

    def _follow(self, project: Project, unaffected: set[Subject]) -> tuple[Migration, dict[str, str]]:
        """Find the edits for these moves, and the entries that cannot move because an edit cannot be made."""
        catalog, tree, moves, tilde = self.catalog, project.tree, project.moves, project.machine.tilde
        own = {tree.real(root.path) for root in catalog.roots if root.tier != "plugin"}
        around = {page.entry for page in files_around(catalog) if page.tier != "plugin"}
        elsewhere = set(files_elsewhere(catalog))
        subjects = [each for each in referrers(catalog) if self._is_careful or each not in elsewhere]
        subjects = [each for each in subjects if not self.copy or moves.destination_of(each.folder)]

        def may_edit(path: str) -> bool:
            return path in around or not own.isdisjoint(lineage(tree.destination(path)))

        edits, left = follow(project, (each for each in subjects if each not in unaffected), self.registry, may_edit)
        stuck: dict[str, str] = {}
        for stranding in left:
            if stranding.finding.severity == "info":  # only a namesake of what moves
                continue
            if reason := self._obstacle(stranding.finding, stranding.subject in elsewhere):
                stuck[_cause(stranding, project)] = reason
        for path, old in unread_paths(project, subjects) if self._is_careful else ():
            stuck[old] = f"{tilde(path)} has its path, and cannot be rewritten"
        for holder, edit in _filled_in(project, {(edit.path, edit.span.start) for edit in edits}):
            if re.fullmatch(r"[\w./@+:-]+", edit.text) and may_edit(edit.path):
                edits.append(edit)
            else:
                stuck[holder] = f"`{SKILL_DIR}` in {tilde(edit.path)} cannot be filled in"
        links = []
        for link in links_in(catalog):
            step = reaimed(tree, link, moves) if not self.copy or moves.destination_of(link) else None
            if step and not own.isdisjoint(lineage(link)):
                links.append(step)
            elif step and (fate := moves.destination_of(aim(tree, link))):
                stuck[fate.holder] = f"the link {tilde(link)} leads to it, and cannot be re-aimed"
        return Migration(project, {}, edits, links), {basename(path): reason for path, reason in stuck.items()}

    def _obstacle(self, finding: Finding, is_elsewhere: bool) -> str | None:
        """Say why a reference that was not rewritten keeps its skill in place."""
        where = self.catalog.machine.tilde(finding.path)
        if is_elsewhere:
            return f"{where} has its path"
        if not finding.fix:
            return f"a path in {where} could not be spelled with the new location" if finding.span else finding.message
        if finding.fix.safe:
            return f"{where} would need an edit, and it belongs to a link or a plugin"
        return None if self.force else f"a path in {where} may start from another folder, so it cannot be rewritten"


def _study(widest: Project, registry: Registry, subjects: list[Subject], index: int) -> tuple[Ties, bool]:
    """Both answers need the subject's references, which are found once for the two."""
    subject = subjects[index]
    return ties_of(widest, registry, subject), _is_unaffected(subject, widest, registry)


def _is_unaffected(subject: Subject, widest: Project, registry: Registry) -> bool:
    """Say whether a skill needs no edit, whichever of the `widest` moves are made, so that no round need search it.

    That is so if it needs none when all are made, and none of its paths leads into another folder that may move.
    """
    has_house_rules = any(
        "move" in rule.scopes and not rule.check.__module__.startswith("skilllint.") for rule in registry.rules.values()
    )
    if has_house_rules or subject.form != "folder" or subject.aliases or findings_on_moves(subject, widest, registry):
        return False
    own = widest.moves.destination_of(subject.folder)
    reached = {fate.holder for ref, _, fate in widest.refs_that_move(subject) if fate and ref.is_path}
    return reached <= {own and own.holder}


def _cause(stranding: Stranding, project: Project) -> str:
    """Return the moved folder that breaks the reference."""
    subject, _, finding = stranding
    fates = (fate for ref, _, fate in project.refs_that_move(subject) if (ref.document.path, ref.span) == finding[:2])
    if fate := next(fates, None) or project.moves.destination_of(finding.path):
        return fate.holder
    raise Refusal(f"{project.machine.shown(finding.path)}: {finding.message} Nothing was changed.")


def _filled_in(project: Project, edited: set[tuple[str, int]]) -> Iterator[tuple[str, Edit]]:
    """Claude Code puts the absolute path in place of the variable, and an agent that reads the file would not."""
    for skill in project.catalog.skills:
        if (fate := project.moves.destination_of(skill.folder)) and fate.path:
            for match in re.finditer(re.escape(SKILL_DIR), skill.document.text):
                if (skill.entry, match.start()) not in edited:
                    yield fate.holder, Edit(skill.entry, Span(*match.span()), fate.path)


def _spread(staying: dict[str, str], together: dict[str, set[str]]) -> None:
    """Hold back each entry that must stay beside one that stays."""
    pending = list(staying)
    for name in pending:  # grows as more entries are held back
        for other in sorted(together.get(name, set()) - staying.keys()):
            staying[other] = f"a script needs it to be beside `{name}`, which stays"
            pending.append(other)
