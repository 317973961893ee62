"""A collection of skills that can refer to one another."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from skilllint.catalog.discovery import Survey
from skilllint.catalog.git import Answer, ask_ignored
from skilllint.catalog.hosts import ALL_HOSTS, CLAUDE
from skilllint.catalog.layout import Layout
from skilllint.catalog.roots import Root
from skilllint.catalog.skill import ENTRY_FILE, Skill
from skilllint.model.paths import basename, join, lineage, matcher, parent
from skilllint.model.places import Places
from skilllint.model.settings import Policy, Settings
from skilllint.model.tree import Tree


class Catalog:
    """The skills below `tops`, strongest first. Nothing is walked or read until it is asked for.

    `roots` are the skills folders known beforehand; others are recognised by their names.
    """

    focus: str | None = None  # the folder of the one skill that is being edited

    def __init__(
        self,
        tree: Tree,
        places: Places,
        tops: Iterable[str],
        roots: Iterable[Root] = (),
        settings: Settings | None = None,
        deep: bool = True,
    ) -> None:
        self.tree = tree
        self.places = places
        self.tops = tuple(dict.fromkeys(tops))
        self.roots = tuple(roots)
        self.settings = settings or Settings()
        self.deep = deep
        self.layout = Layout(tree, self.roots)
        self.memo: dict[str, Any] = {}  # work that is shared between skills
        self._asked: dict[str, Answer] = {}

    def again(self, tree: Tree | None = None) -> "Catalog":
        """The same collection, to be read afresh after changes are staged."""
        return Catalog(tree or self.tree, self.places, self.tops, self.roots, self.settings, self.deep)

    @cached_property
    def survey(self) -> Survey:
        return self._survey(self.tops, self._ignored_in(self.tops))

    @cached_property
    def skills(self) -> list[Skill]:
        return [skill for skill in self.survey.skills if skill.form == "folder"]

    @cached_property
    def searched(self) -> Survey:
        """Where names and lost files are looked for."""
        return self.survey

    def below(self, paths: Iterable[str]) -> Survey:
        """The skills at or below `paths`, without walking the rest of the collection."""
        tops = tuple(paths)
        return self.survey if tops == self.tops else self._survey(tops, self._ignored_in(tops))

    @cached_property
    def ids(self) -> list[str]:
        return sorted(self._by_id)

    @cached_property
    def composed(self) -> dict[str, Skill]:
        return {skill.id: skill for skill in self.searched.skills if skill.form == "composed"}

    def named(self, name: str) -> list[Skill]:
        """The skills whose folder has this name."""
        return self._by_id.get(name, [])

    def declaring(self, name: str) -> list[Skill]:
        """The skills whose `name` field is this name."""
        return [skill for skill in self._may_declare.get(name.lower(), ()) if skill.name == name]

    def folder_named(self, name: str, near: Skill) -> str | None:
        """The folder of the skill with this name, for preference the one beside `near`."""
        beside = join(parent(near.folder), name)
        if ENTRY_FILE in self.tree.listing(beside):
            return beside
        return next((skill.folder for skill in self.named(name)), None)

    def owner(self, path: str) -> Skill | None:
        """The innermost skill that holds `path`."""
        return next((self._by_folder[folder] for folder in lineage(path) if folder in self._by_folder), None)

    def paths_ending(self, suffix: str) -> list[str]:
        """Every path in the collection whose last segments are `suffix`."""
        above, _, name = f"/{suffix}".rpartition("/")
        folders = self._folders_holding.get(name, [])
        if above:  # every skill holds a SKILL.md, but few folders share a name
            folders = min(folders, self._folders_called.get(basename(above), []), key=len)
        return [join(each, name) for each in folders if each.endswith(above) and name in self.tree.listing(each)]

    def ignored(self, repository: str | None) -> frozenset[str]:
        """The paths that git ignores and does not track."""
        if repository and repository not in self._asked:
            self._asked[repository] = ask_ignored(repository, self.places.environment)
        return self._asked[repository].paths() if repository else frozenset()

    def is_ignored(self, path: str, repository: str | None) -> bool:
        return not self.ignored(repository).isdisjoint(lineage(path))

    def excludes(self, path: str) -> bool:
        return matcher(self.settings.exclude, self.settings.root)(path)

    def matches(self, patterns: tuple[str, ...], skill: Skill) -> bool:
        """Whether patterns from the settings cover the skill's folder."""
        return matcher(patterns, self.settings.root)(skill.entry)

    def policies_for(self, skill: Skill) -> list[Policy]:
        policies = self.settings.policy if skill.form == "folder" else ()
        return [p for p in policies if self.matches(p.paths, skill) and not self.matches(p.exempt, skill)]

    @cached_property
    def own_heads(self) -> set[str]:
        """The first segments, such as `/home`, of the absolute paths that can lead to installed skills."""
        paths = self.places.home, *(root.path for root in self.roots if root.installed)
        return {"/" + path.split("/")[1] for path in paths}

    @cached_property
    def spaced_names(self) -> tuple[str, ...]:
        """The names with spaces on the way to installed skills, which paths are expected to spell out."""
        paths = [root.path for root in self.roots if root.installed]
        paths += [f"{root}/{name}" for root in paths for name in self.tree.listing(root) if " " in name]
        return tuple(sorted({f"/{name}" for path in paths for name in path.split("/") if " " in name}))

    @cached_property
    def other_names(self) -> frozenset[str]:
        """Plugins, agents and commands, which are invoked much as skills are."""
        folders = [folder for folder in self.searched.folders if "/agents" in folder or "/commands" in folder]
        for root in self.roots:
            if root.installed:
                folders += [f"{parent(root.path)}/agents", f"{parent(root.path)}/commands"]
        names = {skill.plugin.name for skill in self._searched_skills if skill.plugin}
        for folder in folders:
            for name in self.tree.listing(folder):
                if name.endswith((".md", ".toml")):
                    stem = name.partition(".")[0]
                    names |= {stem, f"{basename(folder)}:{stem}"}
        return frozenset(names)

    def roots_of(self, skill: Skill) -> Iterator[tuple[Root, str]]:
        """Each root that reaches the skill, with the path by which it does."""
        for path in (skill.folder, *skill.aliases):
            if root := self.layout.around(parent(path)).root:
                yield root, path

    @property
    def _searched_skills(self) -> Iterator[Skill]:
        return (skill for skill in self.searched.skills if skill.form == "folder")

    @cached_property
    def _by_id(self) -> dict[str, list[Skill]]:
        index = defaultdict(list)
        for skill in self._searched_skills:
            for name in {skill.id, *map(basename, skill.aliases)}:
                index[name].append(skill)
        return index

    @cached_property
    def _may_declare(self) -> dict[str, list[Skill]]:
        """Skills by the text of their `name` line. A glance at it spares parsing every skill's YAML."""
        index = defaultdict(list)
        for skill in self._searched_skills:
            index[skill.name_at_a_glance().lower()].append(skill)
        return index

    @cached_property
    def _by_folder(self) -> dict[str, Skill]:
        return {path: skill for skill in self.searched.skills for path in (skill.real, skill.folder, *skill.aliases)}

    @cached_property
    def _folders_holding(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for folder in self.searched.folders:
            for name in self.tree.listing(folder):
                index[name].append(folder)
        return index

    @cached_property
    def _folders_called(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for folder in self.searched.folders:
            index[basename(folder)].append(folder)
        return index

    def _ignored_in(self, tops: tuple[str, ...]) -> frozenset[str]:
        around = map(self.layout.around, tops if self.deep else ())
        repositories = {a.repository for a in around if a.repository and not (a.root and a.root.installed)}
        return frozenset().union(*map(self.ignored, repositories))

    def _survey(
        self,
        tops: tuple[str, ...],
        ignored: Container[str],
        closed_in: Callable[[str], Collection[str]] | None = None,
    ) -> Survey:
        survey = Survey(self.tree, self.layout, partial(self._reason_to_skip, ignored), self.deep, closed_in)
        for skill in survey.walk(*tops).skills:
            self._situate(skill)
        return survey

    def _reason_to_skip(self, ignored: Container[str], path: str) -> str | None:
        if path in ignored:
            return "Git ignores it"
        return "The settings exclude it" if self.settings.exclude and self.excludes(f"{path}/") else None

    def _situate(self, skill: Skill) -> None:
        entries = self.tree.listing(skill.folder)
        above = self.layout.around(parent(skill.folder))
        own = self.layout.around(skill.folder) if ".git" in entries or ".claude-plugin" in entries else above
        skill.root = above.root
        skill.installed = bool(skill.root and skill.root.installed)
        skill.plugin = own.plugin_of(skill.folder) if own.plugins else None
        if not skill.installed:
            skill.repository = own.repository
        elif (repository := self.layout.around(skill.real).repository) != self.places.home:
            skill.repository = repository
        skill.hosts = self.settings.target or ((CLAUDE,) if self._is_claudes(skill) else ALL_HOSTS)

    def _is_claudes(self, skill: Skill) -> bool:
        roots = [root for root, _ in self.roots_of(skill)]
        if not roots:
            return bool(skill.plugin and skill.plugin.declares(skill.folder))
        return all(root.hosts[:1] == (CLAUDE,) or root.path == self.places.library for root in roots)
