"""The walk that finds subjects, and accounts for what it leaves out."""

import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from skilllint.catalog.composed_files import YAML_SUFFIXES, composed_name
from skilllint.catalog.layout import Layout
from skilllint.catalog.subject import ENTRY_FILE, MAX_FOLDER_DEPTH, TOOL_FOLDERS, Discovered, Form, is_dependency
from skilllint.hosts.kinds import SubjectKind
from skilllint.hosts.known import ROOTS
from skilllint.hosts.markers import PLUGIN_MARKER, is_plugin_cache
from skilllint.model.findings import Skipped
from skilllint.model.paths import basename, inside, join, parent
from skilllint.model.regex import regex
from skilllint.model.tree import Node, Tree
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import parse_frontmatter

_SKILL_HOLDERS = {"skills", "skill", *(root.partition("/")[0] for root in ROOTS)}
_NOT_SKILLS = ("README.MD", "SKILL.MD", "CLAUDE.MD", "AGENTS.MD")
_SUPPORT_FOLDER = regex(
    r"[._].*|(.*[-_])?(shared|common|workspace)|(shared|common)[-_].*|lib|bin|utils?|docs?|data|config|scripts?"
    r"|references?|assets|templates?|examples?|tests?|evals?|hooks|agents|commands|resources|learned|synced"
)
_TEST_FOLDER = regex(
    r"(.*[-_.])?fixtures_*|_*tests?_*|test[-_]?data|evals|benchmarks|sandbox(es)?|sample[-_]skills|.+-workspaces?"
)
_TEMPLATE_FOLDER = regex(r"_?((skill|plugin)[-_])?templates?")
_BUNDLED_SAMPLES = ("assets", "examples", "samples")
_ARCHIVE_FOLDER = regex(r"[._]?(archived?|deprecated|retired)|[._]backups?|.+\.(bak|archive)")
_SKILL_PARTS = {"references", "scripts", "assets"}
_LEADS_NOWHERE = "It is a link that leads nowhere"


class Found(NamedTuple):
    """The result of a walk. It has only plain values, so that it can be stored."""

    subjects: list[Discovered]
    skipped: list[Skipped]
    folders: list[str]


class Walk:
    """Real folders are walked before links, so a skill that is reached twice keeps its own path.

    `reason_to_skip` is asked about each folder. Unless `deep`, the walk stops at a skill's folder.
    In the methods, `real` is a folder's path with links followed, and `outer` is the skill that holds the folder.
    """

    def __init__(self, tree: Tree, layout: Layout, reason_to_skip: Callable[[str], str | None], deep: bool) -> None:
        self.skills: list[Discovered] = []
        self.others: list[Discovered] = []  # agents, manifests and the like
        self.skipped: list[Skipped] = []
        self.folders: list[str] = []
        self._tree = tree
        self._layout = layout
        self._reason_to_skip = reason_to_skip
        self._deep = deep
        self._seen: dict[str, Discovered | None] = {}
        self._links: deque[tuple[str, int, Discovered | None]] = deque()

    def through(self, *tops: str) -> "Walk":
        for top in tops:
            if top.endswith(YAML_SUFFIXES) and self._tree.kind(top) == "file":
                self._add_composed(top)
            elif self._tree.kind(top) == "file" and self._is_root(parent(top)):
                self._add_loose(top)
            elif self._tree.kind(top) == "file":
                self._add_other(top)
            elif real := self._tree.real(top):
                self._visit(top, real, 0, None)
            elif self._tree.entry(top) and self._stands_for_other_files(top):
                self.skipped.append(Skipped(top, _LEADS_NOWHERE))
            elif self._tree.entry(top):
                self._add(top, top, "dangling")
        while self._links:
            self._follow(*self._links.popleft())
        return self

    def single(self, path: str) -> Discovered:
        kind = self._layout.kind_of(path)
        name = re.sub(r"\.(md|toml)$", "", basename(path)) if kind in ("agent", "command") else basename(path)
        return self._discovered(kind, "file", name, path, path)

    def _visit(self, folder: str, real: str, depth: int, outer: Discovered | None) -> None:
        if real in self._seen:
            self._add_aliases(folder, real)
            return
        entries = self._tree.listing(folder)
        skill = self._seen[real] = self._skill_in(folder, entries, outer)
        self.folders.append(folder)
        if not entries and self._tree.unreadable(folder):
            self.skipped.append(Skipped(folder, "The folder cannot be read"))
        if skill and not self._deep:
            return
        outer = skill or outer
        with_skills, without_skills = self._visit_subfolders(folder, real, depth, outer)
        self._add_files(folder, outer)
        is_mostly_skills = folder.endswith("/skills") and not outer and len(with_skills) > len(without_skills)
        if is_mostly_skills or self._is_root(folder):
            self._account_for_the_rest(folder, entries, [] if skill else without_skills)  # a skill's are its own

    def _visit_subfolders(
        self, folder: str, real: str, depth: int, outer: Discovered | None
    ) -> tuple[list[str], list[str]]:
        """Return those in which skills were found, and those in which none were. Links are put off until later."""
        entries = self._tree.listing(folder)
        with_skills, without_skills = [], []
        for name in sorted([name for name, node in entries.items() if node.kind != "file"]):
            path, skills_before = join(folder, name), len(self.skills)
            if entries[name].kind == "link":
                self._links.append((path, depth + 1, outer))
            elif entries[name].kind == "folder" and name not in TOOL_FOLDERS and self._enters(path, depth):
                if unused := self._unused_contents(path, outer):
                    self._visit_unused(path, join(real, name), depth + 1, outer, unused)
                else:
                    self._visit(path, join(real, name), depth + 1, outer)
                if len(self.skills) > skills_before or self._seen.get(join(real, name)):
                    with_skills.append(path)
                else:
                    without_skills.append(path)
        return with_skills, without_skills

    def _add_files(self, folder: str, outer: Discovered | None) -> None:
        """Add the subjects that are single files. A skill that is a repository or a plugin has some too."""
        if self._deep and not outer:
            for name in sorted(name for name in self._tree.listing(folder) if name.endswith(YAML_SUFFIXES)):
                self._add_composed(join(folder, name))
        in_skill = outer is not None and self._tree.listing(outer.folder).keys().isdisjoint((".git", PLUGIN_MARKER))
        for name in sorted(self._layout.likely_subjects(folder, in_skill)):
            self._add_other(join(folder, name))

    def _unused_contents(self, folder: str, outer: Discovered | None) -> str | None:
        """Say what the folder holds, if no host is meant to load that."""
        if self._holds_samples(folder, outer):
            contents = "fixtures or templates"
        elif self._is_archive(folder):
            contents = "archived files"
        elif is_plugin_cache(self._tree, folder):
            contents = "copies of installed plugins"
        else:
            return None
        plugins = self._layout.around(folder).plugins
        is_shipped = any(inside(path, folder) for plugin in plugins for path in (plugin.path, *plugin.declared))
        return None if is_shipped else contents

    def _is_archive(self, folder: str) -> bool:
        """A host may still load an archive that is in its root, or among its agents or commands."""
        if not _ARCHIVE_FOLDER.fullmatch(basename(folder)) or ENTRY_FILE in self._tree.listing(folder):
            return False
        root = self._layout.around(folder).root
        if root and (root.installed or not root.is_claudes):
            return False
        return self._layout.kind_of(f"{folder}/page.md") == "file"

    def _holds_samples(self, folder: str, outer: Discovered | None) -> bool:
        """Whether skills in there are fixtures or templates, which no host is meant to load."""
        name, entries = basename(folder), self._tree.listing(folder)
        if _TEMPLATE_FOLDER.fullmatch(name):  # a template for projects ships live skills, in a folder of skills
            is_named_so = _SKILL_HOLDERS.isdisjoint(entries)
        else:
            is_bundled = outer and ".git" not in self._tree.listing(outer.folder)  # and not the repository's own
            is_sample = name in _BUNDLED_SAMPLES and (is_bundled or basename(parent(folder)) == "docs")
            is_named_so = bool(_TEST_FOLDER.fullmatch(name) or is_sample)
        if not is_named_so or (ENTRY_FILE in entries and not _TEMPLATE_FOLDER.fullmatch(name)):
            return False
        if name.endswith("-workspace"):  # where skill-creator keeps its trial runs, beside the skill
            return True
        return bool(outer) or not (self._layout.around(folder).root or basename(parent(folder)) == "skills")

    def _visit_unused(self, folder: str, real: str, depth: int, outer: Discovered | None, contents: str) -> None:
        """Index a folder's files, so that they can be referred to, but take no subject from it."""
        inner = Walk(self._tree, self._layout, self._reason_to_skip, self._deep)
        inner._visit(folder, real, depth, outer)
        self.folders += inner.folders
        if inner.skills or inner.others or inner._links or inner.skipped:
            self.skipped.append(Skipped(folder, f"It holds {contents}; name it to have it checked"))

    def _enters(self, folder: str, depth: int) -> bool:
        if reason := self._reason_to_skip(folder) or self._reason_to_stay_out(folder, depth):
            self.skipped.append(Skipped(folder, reason))
        return not reason

    def _reason_to_stay_out(self, folder: str, depth: int) -> str | None:
        name = basename(folder)
        if is_dependency(name, self._tree.listing(folder)):
            return "It holds dependencies"
        if self._is_worktree(folder):
            return "It is another worktree"
        if self._tree.kind(f"{folder}/{ENTRY_FILE}") == "absent":
            return "It is not checked out"
        if depth >= MAX_FOLDER_DEPTH:
            return f"It is more than {MAX_FOLDER_DEPTH} folders deep"
        if name.startswith(".") and self._hidden_from_hosts(folder):
            return "Hosts do not look inside this dot folder"
        return None

    def _is_worktree(self, folder: str) -> bool:
        marker = f"{folder}/.git"
        return self._tree.kind(marker) == "file" and "/worktrees/" in Document.read(self._tree, marker).text

    def _hidden_from_hosts(self, folder: str) -> bool:
        root = self._layout.around(parent(folder)).root
        is_a_skill = ENTRY_FILE in self._tree.listing(folder)
        return root is not None and root.path == parent(folder) and root.hides_dot_folder(is_a_skill)

    def _skill_in(self, folder: str, entries: dict[str, Node], outer: Discovered | None) -> Discovered | None:
        if ENTRY_FILE in entries:
            return self._add(folder, join(folder, ENTRY_FILE))
        name = None if outer else next((name for name in entries if name.lower() == "skill.md"), None)
        if not name or self._is_root(folder):
            return None
        among_skills = self._is_root(parent(folder)) or basename(parent(folder)) == "skills"
        is_skill = among_skills or self._reads_as_skill(join(folder, name), "name")
        return self._add(folder, join(folder, name)) if is_skill else None

    def _account_for_the_rest(self, folder: str, entries: dict[str, Node], without_skills: list[str]) -> None:
        """In a folder of skills, add whatever was meant to be a skill, and list the other folders as skipped."""
        for path in without_skills:
            inner = self._tree.listing(path)
            if any(node.kind == "link" for node in inner.values()) or any(path == each.path for each in self.skipped):
                continue
            if _SUPPORT_FOLDER.fullmatch(basename(path)) or not self._was_meant_as_skill(path):
                self.skipped.append(Skipped(path, f"It has no {ENTRY_FILE}, and does not look like a skill"))
            else:
                self._add(path, join(path, ENTRY_FILE), "no_entry")
        if self._is_root(folder):
            for name in sorted(entries):
                self._add_loose(join(folder, name))

    def _was_meant_as_skill(self, folder: str) -> bool:
        """It has a skill's folders, a single page, or a file that is named or written as a skill. A plugin is none."""
        names = self._tree.listing(folder).keys()
        if PLUGIN_MARKER in names:
            return False
        pages = [name for name in names if ".md" in name.lower()]
        if pages == ["README.md"] and any(name == "hooks" or name.endswith(".sh") for name in names):
            return self._reads_as_skill(join(folder, pages[0]), "description")  # or else it is a set of hooks
        is_named_so = any(re.match(r"(?i)skills?\.(md|markdown|txt)|.*\.skill$", name) for name in names)
        if is_named_so or names & _SKILL_PARTS or len(pages) == 1:
            return True
        return any(self._reads_as_skill(join(folder, page), "description") for page in pages)

    def _follow(self, link: str, depth: int, outer: Discovered | None) -> None:
        """Follow a link that stands for skills. Any other could lead across the whole disk."""
        real = self._tree.real(link)
        in_skills_folder = self._is_root(parent(link)) or "skills" in link.split("/")[-4:]
        stands_for_skills = not outer and (in_skills_folder or basename(link) in _SKILL_HOLDERS)
        if real is None:
            if stands_for_skills and not self._reason_to_skip(link):
                self._add(link, link, "dangling")
            elif not outer and self._stands_for_other_files(link):
                self.skipped.append(Skipped(link, _LEADS_NOWHERE))
        elif self._tree.kind(link) == "folder" and not inside(self._tree.physical(link), real):
            wanted = stands_for_skills or ENTRY_FILE in self._tree.listing(link)
            is_among_pages = not outer and self._layout.kind_of(f"{parent(link)}/page.md") in ("agent", "command")
            if (wanted or is_among_pages) and self._enters(link, depth):
                self._visit(link, real, depth, None)

    def _stands_for_other_files(self, link: str) -> bool:
        return any(self._layout.kind_of(path) != "file" for path in (link, f"{link}/page.md"))

    def _add_aliases(self, path: str, real: str) -> None:
        """Record that `path` is a second way to a skill, or to a folder of them."""
        itself = self._seen[real]
        reached = [itself] if itself else [skill for skill in self.skills if inside(skill.real, real)]
        for skill in reached:
            if (alias := path + skill.real[len(real) :]) != skill.folder:
                skill.aliases.append(alias)

    def _add(self, folder: str, entry: str, form: Form = "folder") -> Discovered:
        name = basename(folder).removesuffix(".md") if form == "loose" else basename(folder)
        self.skills.append(self._discovered("skill", form, name, folder, entry))
        return self.skills[-1]

    def _discovered(self, kind: SubjectKind, form: Form, name: str, folder: str, entry: str) -> Discovered:
        entries = self._tree.listing(folder)
        is_a_package = ".git" in entries or PLUGIN_MARKER in entries
        return Discovered(kind, form, name, folder, entry, self._tree.real(folder) or folder, [], is_a_package)

    def _add_other(self, path: str) -> None:
        found = self.single(path)
        if found.kind == "file" or self._tree.kind(path) != "file" or self._reason_to_skip(path):
            return
        if found.kind == "command" and self._layout.is_unlisted_command(path):
            self.skipped.append(Skipped(path, "Its plugin does not list it"))
        else:
            self.others.append(found)

    def _add_loose(self, path: str) -> None:
        is_page = path.endswith(".md") and basename(path).upper() not in _NOT_SKILLS
        is_page = is_page and not _TEMPLATE_FOLDER.fullmatch(basename(path).lower().removesuffix(".md"))
        if is_page and not self._reason_to_skip(path) and self._reads_as_skill(path, "description"):
            self._add(path, path, "loose")

    def _add_composed(self, path: str) -> None:
        name = composed_name(Document.read(self._tree, path).text)
        if name and not self._reason_to_skip(path):
            self.skills.append(self._discovered("composed", "file", name, path, path))

    def _is_root(self, folder: str) -> bool:
        root = self._layout.around(folder).root
        return root is not None and root.path == folder

    def _reads_as_skill(self, path: str, key: str) -> bool:
        return bool(parse_frontmatter(Document.read(self._tree, path).text).text(key))
