"""The subjects of a collection, and the indexes by which they are found."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from skilllint.catalog.discovery import Found, Walk
from skilllint.catalog.git import Git
from skilllint.catalog.layout import Layout
from skilllint.catalog.shared_documents import SharedDocuments
from skilllint.catalog.subject import ENTRY_FILE, Discovered, Subject
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.kinds import OTHER_HOSTS, SKILL_KINDS, SubjectKind
from skilllint.hosts.known import CLAUDE, DEFAULT_HOSTS
from skilllint.hosts.markers import sole_host
from skilllint.hosts.places import Place, hosts_of_plugin, hosts_of_shared_skill
from skilllint.hosts.plugins import Plugin
from skilllint.hosts.roots import Root
from skilllint.hosts.setup_files import package_files, user_files
from skilllint.model.caching import Cache, RecentCaches, derived
from skilllint.model.findings import Skipped
from skilllint.model.machine import Machine
from skilllint.model.paths import basename, inside, join, lineage, parent
from skilllint.model.patterns import matcher
from skilllint.model.settings import Policy, Settings
from skilllint.model.tree import Tree


class Survey(NamedTuple):
    """What one walk found, what it left out, and every folder that it entered."""

    subjects: list[Subject]
    skipped: list[Skipped]
    folders: list[str]


EXCLUDED = "The settings exclude it"


class Catalog:
    """The subjects below `tops`, strongest first. Nothing is walked or read until it is asked for.

    `roots` are the skills folders known beforehand, and by default the tops; others are recognised by their
    names. Unless `deep`, a skill's own folder is not searched for more.
    """

    def __init__(
        self,
        tree: Tree,
        machine: Machine,
        roots: Iterable[Root],
        tops: Iterable[str] | None = None,
        settings: Settings | None = None,
        deep: bool = True,
    ) -> None:
        self.tree = tree
        self.machine = machine
        self.roots = tuple(roots)
        self.tops = tuple(dict.fromkeys((root.path for root in self.roots) if tops is None else tops))
        self.settings = settings or Settings()
        self.deep = deep
        self.installed = any(root.installed for root in self.roots)
        self.layout = tree.recall((Layout, self.roots), partial(Layout, tree, self.roots, machine))
        self.cache: Cache = {}
        self.documents = SharedDocuments(tree, machine)
        self._caches = RecentCaches()
        self._listed_skills = {root.path: root.only for root in self.roots if root.only}

    def again(self, tree: Tree | None = None) -> "Catalog":
        """Make a catalog of the same collection that reads everything anew."""
        return Catalog(tree or self.tree, self.machine, self.roots, self.tops, self.settings, self.deep)

    @cached_property
    def survey(self) -> Survey:
        return self._survey(self.tops)

    def below(self, paths: Iterable[str]) -> Survey:
        """The subjects at or below `paths`, without walking the rest of the collection."""
        tops = tuple(paths)
        return self.survey if tops == self.tops else self._survey(tops)

    @derived
    def file(self, path: str) -> Subject:
        """Make a subject of any one file, of the kind that a host would take it for."""
        return self._subject_for(self._walk(()).single(path))

    @cached_property
    def skills(self) -> list[Subject]:
        return [subject for subject in self.survey.subjects if subject.form == "folder"]

    @derived
    def of_kind(self, kind: SubjectKind) -> list[Subject]:
        beside = self._beside_installed_skills if kind in ("agent", "command") else ()
        return [subject for subject in (*self.survey.subjects, *beside) if subject.kind == kind]

    @cached_property
    def ids(self) -> list[str]:
        return sorted(self._by_id)

    @cached_property
    def composed(self) -> dict[str, Subject]:
        return {skill.id: skill for skill in self.of_kind("composed")}

    def named(self, name: str) -> list[Subject]:
        """The skills whose folder has this name."""
        return self._by_id.get(name, [])

    def declaring(self, name: str) -> list[Subject]:
        """The skills whose `name` field is this name."""
        return self._by_name.get(name, [])

    def folder_named(self, name: str, near: Subject) -> str | None:
        """The folder of the skill with this name, for preference the one beside `near`."""
        beside = join(parent(near.folder), name)
        if ENTRY_FILE in self.tree.listing(beside):
            return beside
        return next((skill.folder for skill in self.named(name)), None)

    def owner(self, path: str) -> Subject | None:
        """The innermost skill that holds `path`."""
        return next((self._by_folder[folder] for folder in lineage(path) if folder in self._by_folder), None)

    def paths_ending(self, suffix: str) -> list[str]:
        """Every path in the collection whose last segments are `suffix`."""
        above, _, name = f"/{suffix}".rpartition("/")
        folders = self._folders_holding.get(name, [])
        if above:  # every skill holds a SKILL.md, but few folders share a name
            folders = min(folders, self._folders_called.get(basename(above), []), key=len)
        return [join(each, name) for each in folders if each.endswith(above) and name in self.tree.listing(each)]

    @derived
    def git(self, repository: str) -> Git:
        return Git(repository, self.machine.environment)

    @derived
    def ignored(self, repository: str | None) -> frozenset[str]:
        """The paths that git ignores and does not track."""
        if not repository:
            return frozenset()
        return self.tree.recall((Git.ignored, repository), self.git(repository).ignored)

    def is_ignored(self, path: str, repository: str | None) -> bool:
        return not self.ignored(repository).isdisjoint(lineage(path))

    def excludes(self, path: str) -> bool:
        return matcher(self.settings.exclude, self.settings.root)(path)

    def matches(self, patterns: tuple[str, ...], skill: Subject) -> bool:
        """Whether patterns from the settings cover the skill's folder."""
        return matcher(patterns, self.settings.root)(skill.entry)

    def policies_for(self, skill: Subject) -> list[Policy]:
        policies = self.settings.policy if skill.form == "folder" else ()
        return [each for each in policies if self.matches(each.paths, skill) and not self.matches(each.exempt, skill)]

    def host_settings(self, subject: Subject) -> HostSettings:
        """The settings that hold wherever the subject is used: the user's, or those that its repository shares."""
        if subject.place.installed:
            return self._settings_of(self.machine.claude_settings)
        if subject.place.repository:
            return self._settings_of(f"{subject.place.repository}/.claude/settings.json")
        return self._settings_of()

    @cached_property
    def spaced_names(self) -> tuple[str, ...]:
        """The folder names with spaces in the paths of installed skills. A space in these does not end a path."""
        paths = [root.path for root in self.roots if root.installed]
        paths += [f"{root}/{name}" for root in paths for name in self.tree.listing(root) if " " in name]
        return tuple(sorted({f"/{name}" for path in paths for name in path.split("/") if " " in name}))

    @cached_property
    def other_names(self) -> frozenset[str]:
        """The names of plugins, agents and commands, which are invoked much as skills are."""
        folders = [folder for folder in self.survey.folders if "/agents" in folder or "/commands" in folder]
        for root in self.roots:
            if root.installed:
                top = root.package.path if root.package else parent(root.path)
                folders += [f"{top}/agents", f"{top}/commands"]
        names = {skill.place.plugin.name for skill in self.skills if skill.place.plugin}
        names |= {agent.name for agent in self.of_kind("agent")} | {each.id for each in self.of_kind("command")}
        for folder in folders:
            for name in self.tree.listing(folder):
                if name.endswith((".md", ".toml")):
                    stem = name.partition(".")[0]
                    names |= {stem, f"{basename(folder)}:{stem}"}
        return frozenset(names)

    def roots_of(self, skill: Subject | Discovered) -> Iterator[tuple[Root, str]]:
        """Each root that reaches the skill, with the path by which it does."""
        for path in (skill.folder, *skill.aliases):
            if root := self.layout.around(parent(path)).root:
                yield root, path

    @derived
    def _settings_of(self, *files: str) -> HostSettings:
        return HostSettings(self.tree, files)

    @cached_property
    def _beside_installed_skills(self) -> list[Subject]:
        """The user's and the plugins' other files, which lie in no root."""
        if not self.installed:
            return []
        packages = dict.fromkeys(root.package for root in self.roots if root.package)
        paths = [
            *user_files(self.tree, self.machine),
            *(p for each in packages for p in package_files(self.tree, each)),
        ]
        return self.below(path for path in paths if not any(inside(path, top) for top in self.tops)).subjects

    @cached_property
    def _by_id(self) -> dict[str, list[Subject]]:
        index = defaultdict(list)
        for skill in self.skills:
            for name in {skill.id, *map(basename, skill.aliases)}:
                index[name].append(skill)
        return index

    @cached_property
    def _by_name(self) -> dict[str, list[Subject]]:
        index = defaultdict(list)
        for skill in self.skills:
            index[skill.name].append(skill)
        return index

    @cached_property
    def _by_folder(self) -> dict[str, Subject]:
        skills = (subject for subject in self.survey.subjects if subject.kind in SKILL_KINDS)
        return {path: skill for skill in skills for path in (skill.real, skill.folder, *skill.aliases)}

    @cached_property
    def _folders_holding(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for folder in self.survey.folders:
            for name in self.tree.listing(folder):
                index[name].append(folder)
        return index

    @cached_property
    def _folders_called(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for folder in self.survey.folders:
            index[basename(folder)].append(folder)
        return index

    def _survey(self, tops: tuple[str, ...]) -> Survey:
        # A host loads what is installed, whatever git ignores there.
        are_installed = bool(self.roots) and all(root.installed for root in self.roots)
        surroundings = [self.layout.around(top) for top in tops] if self.deep and not are_installed else []
        repositories = {each.repository for each in surroundings if not (each.root and each.root.installed)}
        ignored = frozenset().union(*map(self.ignored, repositories)).difference(tops)  # what is named is checked
        exclusion = (self.settings.exclude, self.settings.root) if self.settings.exclude else None
        key = tops, self.roots, self.deep, exclusion, tuple(sorted(ignored)), self.machine.claude

        def walk(tree: Tree) -> Found:
            done = (self if tree is self.tree else self.again(tree))._walk(ignored).through(*tops)
            return Found([*done.skills, *done.others], done.skipped, done.folders)

        found = self.tree.explore(key, walk) if tops == self.tops else self.tree.recall(key, partial(walk, self.tree))
        return Survey([*map(self._subject_for, found.subjects)], found.skipped, found.folders)

    def _walk(self, ignored: Container[str]) -> Walk:
        return Walk(self.tree, self.layout, partial(self._reason_to_skip, ignored), self.deep)

    def _reason_to_skip(self, ignored: Container[str], path: str) -> str | None:
        if path in ignored:
            return "Git ignores it"
        if (only := self._listed_skills.get(parent(path))) and path not in only:
            return "Its plugin does not list it"
        return EXCLUDED if self.settings.exclude and self.excludes(f"{path}/") else None

    def _subject_for(self, found: Discovered) -> Subject:
        subject = Subject(found, self._place_of(found), self.documents, self._caches)
        package = subject.place.root and subject.place.root.package
        if package and package.path == found.folder:  # the folder is named after a version
            subject.id = subject.frontmatter.text("name") or package.prefix or found.id
        return subject

    def _place_of(self, found: Discovered) -> Place:
        above = self.layout.around(parent(found.folder))
        own = self.layout.around(found.folder) if found.is_a_package else above
        root, repository = above.root, own.repository
        plugin = own.plugin_of(found.folder) if own.plugins else None
        if root and root.package and root.package.prefix:
            plugin = Plugin(root.package.path, root.package.prefix, root.package.skills)
        installed = bool(root and root.installed)
        if found.form == "file" and not root and any(each.installed for each in self.roots):
            installed = not any(inside(found.folder, top) for top in self.tops)  # a host's own file, beside its roots
        if installed:
            repository = self.layout.around(found.real).repository
            if repository == self.machine.home:
                repository = None
        if found.kind in ("agent", "command") and (host := OTHER_HOSTS.get(self.layout.classify(found.entry).home)):
            return Place(root, None, repository, (host,), installed, host)
        hosts = self.settings.target or self._hosts_by_location(found, plugin, installed)
        return Place(root, plugin, repository, hosts, installed)

    def _hosts_by_location(self, found: Discovered, plugin: Plugin | None, installed: bool) -> tuple[str, ...]:
        if roots := [root for root, _ in self.roots_of(found)]:
            if not all(root.is_claudes or root.path == self.machine.library for root in roots):
                return hosts_of_shared_skill(roots)
        elif found.kind in SKILL_KINDS and not (plugin and plugin.declares(found.folder)):
            host = self._sole_host(found.folder.rpartition("/skills/")[0])
            return (host,) if host else DEFAULT_HOSTS
        if plugin and found.kind == "skill" and not installed:
            return hosts_of_plugin(self.tree.listing(plugin.path))
        return (CLAUDE,)

    @derived
    def _sole_host(self, folder: str) -> str | None:
        return sole_host(self.tree, folder) if folder else None
