"""One skill, read on demand."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from skilllint.catalog.hosts import CLAUDE
from skilllint.catalog.layout import Plugin
from skilllint.catalog.roots import Root, Tier
from skilllint.documents.document import MARKDOWN_SUFFIXES, Document
from skilllint.documents.frontmatter import FALSE_WORDS, Frontmatter, parse_frontmatter, parse_whole
from skilllint.model.paths import basename
from skilllint.model.tree import Node, Tree

if TYPE_CHECKING:
    from skilllint.documents.scan import Candidates

ENTRY_FILE = "SKILL.md"
_PLAIN_NAME = re.compile(rb"---\r?\nname: (\w[\w +/-]*\w)\r?\n[\w-]")
MAX_FOLDER_DEPTH = 64
DEPENDENCY_FOLDERS = frozenset(("node_modules", "site-packages", "bower_components", ".tox", ".nox"))
TOOL_FOLDERS = frozenset((".git", ".hg", ".svn", "__pycache__", ".mypy_cache", ".ruff_cache", ".pytest_cache"))

# "folder" is a skill as hosts expect it, and "composed" a YAML file of tools. The rest were meant to
# be skills: a folder with no entry file, a Markdown file loose in a root, a link that leads nowhere.
Form = Literal["folder", "composed", "no_entry", "loose", "dangling"]


def is_dependency(name: str, entries: dict[str, Node]) -> bool:
    return name in DEPENDENCY_FOLDERS or "pyvenv.cfg" in entries


def plain_name(head: bytes) -> str | None:
    """The declared name, if the first line of the frontmatter leaves no doubt about it."""
    found = _PLAIN_NAME.match(head)
    return found[1].decode() if found else None


class Skill:
    """`folder` is the path by which the skill was reached, and `entry` is its SKILL.md."""

    root: Root | None = None
    plugin: Plugin | None = None
    repository: str | None = None
    hosts: tuple[str, ...] = ()  # those it is judged for
    installed = False

    def __init__(self, tree: Tree, folder: str, entry: str, form: Form = "folder") -> None:
        self.tree = tree
        self.folder = folder
        self.entry = entry
        self.form = form
        self.id = basename(folder).removesuffix(".md") if form == "loose" else basename(folder)
        self.real = tree.real(folder) or folder
        self.aliases: list[str] = []  # other paths that reach it, through links
        self.memo: dict[str, Any] = {}  # work that several rules share
        self.scanned: dict[str, Candidates] = {}  # by file, if another process did that ahead
        self._documents: dict[str, Document] = {}

    def __repr__(self) -> str:
        return f"Skill({self.folder!r})"

    @cached_property
    def frontmatter(self) -> Frontmatter:
        # Only the fields are kept, so that a large catalog holds no bodies.
        document = self._documents.get(self.entry) or Document.read(self.tree, self.entry)
        return (parse_whole if self.form == "composed" else parse_frontmatter)(document.text)

    @property
    def name(self) -> str:
        """The declared name, or else the folder's."""
        return self.frontmatter.text("name") or self.id

    def name_at_a_glance(self) -> str:
        """The same as `name`, read without the YAML parser where that can be done."""
        return ("frontmatter" not in vars(self) and plain_name(self.tree.head(self.entry))) or self.name

    @cached_property
    def description(self) -> str:
        return " ".join(self.frontmatter.text("description").split())

    @property
    def tier(self) -> Tier:
        return self.root.tier if self.root else "project"

    @property
    def for_claude(self) -> bool:
        return CLAUDE in self.hosts

    @property
    def hidden_from_menu(self) -> bool:
        return bool(self.frontmatter.text("user-invocable")) and not self.frontmatter.flag("user-invocable")

    @property
    def hidden_from_codex(self) -> bool:
        if "agents" not in self.tree.listing(self.folder):
            return False
        policy = Document.read(self.tree, f"{self.folder}/agents/openai.yaml").text
        setting = Frontmatter(False, source="\n".join(line.strip() for line in policy.splitlines()))
        return setting.text("allow_implicit_invocation").partition(" ")[0].lower() in FALSE_WORDS

    @property
    def document(self) -> Document:
        return self.read(self.entry)

    @cached_property
    def contents(self) -> dict[str, Node]:
        """Every entry in the skill, by its relative path. Dependencies and inner skills are left out."""
        found: dict[str, Node] = {}
        pending = [("", self.tree.listing(self.folder))] if self.form != "composed" else []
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

    def files(self, suffixes: str | tuple[str, ...] = "") -> list[str]:
        """The regular files that it bundles, less the entry file."""
        paths = (
            f"{self.folder}/{n}" for n, node in self.contents.items() if node.kind == "file" and n.endswith(suffixes)
        )
        return sorted(path for path in paths if path != self.entry)

    def markdown(self) -> list[Document]:
        """The entry file, then each Markdown file that it bundles for the agent."""
        if "markdown" not in self.memo:
            paths = [path for path in self.files(MARKDOWN_SUFFIXES) if "/CHANGELOG" not in path]
            if self.folder == self.repository:  # most of a repository's pages are for its developers
                text = self.document.text
                paths = [p for p in paths if "/reference" in p[len(self.folder) :] or basename(p) in text]
            self.memo["markdown"] = [self.document, *map(self.read, paths)]
        documents: list[Document] = self.memo["markdown"]
        return documents

    def texts(self) -> list[Document]:
        """Every text file, scripts included."""
        return [document for path in (self.entry, *self.files()) if (document := self.read(path)).text]

    def read(self, path: str) -> Document:
        if path not in self._documents:
            self._documents[path] = Document.read(self.tree, path)
        return self._documents[path]

    def opened(self) -> list[Document]:
        return list(self._documents.values())

    def release(self) -> None:
        """Let go of file contents. They are read again if they are needed again."""
        self._documents.clear()
        self.memo.clear()
        self.scanned.clear()
