"""One thing that is linted: a skill with its files, or a single file such as an agent or a manifest."""

from functools import cached_property
from typing import Literal, NamedTuple

from skilllint.catalog.shared_documents import SharedDocuments
from skilllint.hosts.codex import forbids_implicit_use
from skilllint.hosts.kinds import KINDS, SubjectKind, parse_fields
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.places import Place
from skilllint.hosts.roots import Tier
from skilllint.model.caching import Cache, RecentCaches, derived
from skilllint.model.paths import basename, inside
from skilllint.model.tree import CardFields, Node
from skilllint.parse.document import MARKDOWN_SUFFIXES, Document
from skilllint.parse.frontmatter import Frontmatter

ENTRY_FILE = "SKILL.md"
EVERY_KIND = tuple(KINDS)
NAMED_KINDS: tuple[SubjectKind, ...] = ("skill", "composed", "agent", "command")  # of two with one name, the first wins
MAX_FOLDER_DEPTH = 64
DEPENDENCY_FOLDERS = frozenset(("node_modules", "site-packages", "bower_components", ".tox", ".nox"))
TOOL_FOLDERS = frozenset((".git", ".hg", ".svn", "__pycache__", ".mypy_cache", ".ruff_cache", ".pytest_cache"))

# "folder" is a skill as hosts expect it, and "file" a subject of any other kind. The rest were meant to
# be skills: a folder with no entry file, a Markdown file loose in a root, a link that leads nowhere.
Form = Literal["folder", "file", "no_entry", "loose", "dangling"]


def is_dependency(name: str, entries: dict[str, Node]) -> bool:
    return name in DEPENDENCY_FOLDERS or "pyvenv.cfg" in entries


class Discovered(NamedTuple):
    """A subject as the walk finds it. `aliases` are other paths that reach it, through links."""

    kind: SubjectKind
    form: Form
    id: str
    folder: str
    entry: str
    real: str
    aliases: list[str]
    is_a_package: bool  # the folder is itself a repository or a plugin


class Subject:
    """A skill, or a single file of another kind.

    `folder` is the path by which a skill was reached, and `entry` is its SKILL.md. For a file, both are its path.
    """

    def __init__(self, found: Discovered, place: Place, shared: SharedDocuments, caches: RecentCaches) -> None:
        self.kind, self.form, self.id, self.folder, self.entry, self.real, self.aliases, _ = found
        self.place = place
        self.hosts = place.hosts
        self.tree = shared.tree
        self._shared = shared
        self._caches = caches

    def __repr__(self) -> str:
        return f"Subject({self.kind!r}, {self.folder!r})"

    @property
    def cache(self) -> Cache:
        return self._caches.cache_of(self)

    @cached_property
    def frontmatter(self) -> Frontmatter:
        """Its fields: the frontmatter of a page, or all of a YAML, JSON or TOML file."""
        return parse_fields(self.kind, self.entry, self.document.text)

    @property
    def name(self) -> str:
        """The declared name, or else the folder's."""
        return self._card[0] or self.id

    @property
    def description(self) -> str:
        return self._card[1]

    @property
    def hidden_from_model(self) -> bool:
        return self._card[2]

    @property
    def tier(self) -> Tier:
        return self.place.root.tier if self.place.root else "project"

    @property
    def for_claude(self) -> bool:
        return CLAUDE in self.hosts

    @property
    def hidden_from_menu(self) -> bool:
        return bool(self.frontmatter.text("user-invocable")) and not self.frontmatter.flag("user-invocable")

    @property
    def hidden_from_codex(self) -> bool:
        return forbids_implicit_use(self.tree, self.folder)

    @property
    def document(self) -> Document:
        return self.read(self.entry)

    @cached_property
    def contents(self) -> dict[str, Node]:
        """Every entry in the skill, by its relative path. Dependencies and inner skills are left out."""
        found: dict[str, Node] = {}
        pending = [("", self.tree.listing(self.folder))]
        while pending:
            prefix, entries = pending.pop()
            for name, node in entries.items():
                if node.kind == "folder":
                    inner = self.tree.listing(f"{self.folder}/{prefix}{name}")
                    if ENTRY_FILE in inner or name in TOOL_FOLDERS or is_dependency(name, inner):
                        continue
                    if prefix.count("/") < MAX_FOLDER_DEPTH:
                        pending.append((f"{prefix}{name}/", inner))
                found[prefix + name] = node
        return found

    def namesakes(self, path: str) -> list[str]:
        """List the paths in its `contents` that have the same last segment as `path`."""
        return self._contents_by_name().get(basename(path), [])

    def files(self, suffixes: str | tuple[str, ...] = "") -> list[str]:
        """The regular files that it bundles, apart from the entry file."""
        names = (name for name, node in self.contents.items() if node.kind == "file" and name.endswith(suffixes))
        return sorted(path for name in names if (path := f"{self.folder}/{name}") != self.entry)

    @derived
    def markdown(self) -> list[Document]:
        """The entry file, then each Markdown file that it bundles for the agent."""
        paths = [path for path in self.files(MARKDOWN_SUFFIXES) if "/CHANGELOG" not in path]
        if self.folder == self.place.repository:  # most of a repository's pages are for its developers
            text = self.document.text
            paths = [path for path in paths if "/reference" in path.removeprefix(self.folder) or basename(path) in text]
        return [self.document, *map(self.read, paths)]

    def texts(self) -> list[Document]:
        """Every text file, scripts included."""
        return [document for path in (self.entry, *self.files()) if (document := self.read(path)).text]

    def read(self, path: str) -> Document:
        documents = self._documents()
        if path not in documents:
            is_bundled = path != self.entry and inside(path, self.folder)  # and so seldom asked for by another
            documents[path] = self._shared.read(path, keep=not is_bundled)
        return documents[path]

    def opened(self) -> list[Document]:
        """Its own files that have been read, the entry file first."""
        paths = dict.fromkeys((self.entry, *self._documents()))
        return [self.read(path) for path in paths if inside(path, self.folder)]

    @cached_property
    def _card(self) -> CardFields:
        """What the rules ask of every skill in a collection. With an index, the entry file need not be opened."""
        is_a_page = self.kind in ("skill", "agent", "command")
        return self.tree.card(self.entry, self._read_card) if is_a_page else self._read_card()

    def _read_card(self) -> CardFields:
        fields = self.frontmatter
        description = " ".join(fields.text("description").split())
        return fields.text("name"), description, fields.flag("disable-model-invocation")

    @derived
    def _contents_by_name(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in self.contents:
            index.setdefault(basename(path), []).append(path)
        return index

    @derived
    def _documents(self) -> dict[str, Document]:
        return {}
