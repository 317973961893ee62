"""Resolving the paths that a skill mentions."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, NAMED_KINDS, Subject
from skilllint.hosts.roots import INSTALL_PREFIX
from skilllint.model import system
from skilllint.model.caching import derived
from skilllint.model.paths import inside, is_absolute, lineage, normal, parent
from skilllint.model.regex import regex
from skilllint.model.tree import Node
from skilllint.parse.document import Document
from skilllint.parse.ref import Base, Ref
from skilllint.parse.scan import Candidate, scan_file_names, scan_paths

BUNDLE_FOLDERS = frozenset(("references", "reference", "assets", "templates", "scripts"))
COMMON_FOLDERS = frozenset(
    ("examples", "resources", "rules", "guides", "prompts", "workflows", "agents", "tests", "evals")
)
_WORTH_A_LOOK = BUNDLE_FOLDERS | COMMON_FOLDERS | {".", "..", "skills", "docs", "/Users", "/home", "/root"}

_NAMELESS = ("skills", "skill", "docs")  # a skill in such a folder is installed under some other name
_HOME = ("~", "$HOME", "${HOME}", '$HOME"', '${HOME}"')
_DRIVE = regex(r"\b[A-Za-z]:")
_INSTALL = regex(INSTALL_PREFIX)
_VARIABLES: tuple[tuple[str, Base], ...] = (
    (
        r"(claude|this|current)?skill(base)?(dir|directory|path|root|folder|home)?|basedir|pathto(this)?skill",
        "skill",
    ),
    (r"(claude)?pluginroot", "plugin"),
    (r"(claude)?(project|repo)(dir|root)", "project"),
    (r"skills\w*(dir|directory|path|root|home)", "install"),
)
_ASSIGNED_FOLDER = regex(r'="?((\$\{?\w+\}?)/[\w./-]+)"?(?=\s)')
_IN_A_HOSTS_FOLDER = regex(r"/\.claude/|/\.(gemini|opencode)/(agent|command)s?/")
_TEMPLATE = regex(r"[$<>{}*\[\]%]|\.\.\.|…")


@derived
def paths_in(skill: Subject, document: Document, catalog: Catalog) -> list[Ref]:
    """The paths that one of the subject's files mentions."""
    found = scan_paths(document.text, document.is_markdown, catalog.spaced_names)
    found += scan_file_names(document.text) if document.path == skill.entry else ()
    resolve = Resolver(document, skill, catalog).resolve
    return [ref for candidate in found if (ref := resolve(candidate))]


def markdown_paths(skill: Subject, catalog: Catalog) -> Iterator[Ref]:
    return (ref for document in skill.markdown() for ref in paths_in(skill, document, catalog))


def is_shipped(subject: Subject) -> bool:
    """Whether it is read in other people's projects, where the top of this repository is not at hand."""
    place = subject.place
    if place.installed or (place.root and place.root.tier != "plugin") or _IN_A_HOSTS_FOLDER.search(subject.entry):
        return False
    if subject.kind in NAMED_KINDS:
        return True
    return place.plugin is not None and place.plugin.path != place.repository


def _is_in_a_skills_folder(skill: Subject) -> bool:
    """Whether it stands in a folder of skills, where its folder's name is the one that it goes by."""
    return skill.place.root is not None or "skills" in skill.folder.split("/")[-3:-1]


@derived
def _bases(skill: Subject, own: str, catalog: Catalog) -> dict[str, dict[str, Node]]:
    """The folders from which an agent would try a path that a file in `own` gives, likeliest first."""
    place = skill.place
    folders = [own, skill.folder, parent(skill.folder)]
    folders += [place.plugin.path] if place.plugin else []
    folders += [place.repository] if place.repository else []
    if place.root and not place.installed:
        folders.append(parent(parent(place.root.path)))
    for root in catalog.settings.extra_roots or ([catalog.machine.claude] if place.installed else []):
        folders += [f"{root}/{skill.id}", root]
    return {folder: catalog.tree.listing(folder) for folder in folders}


class Resolver:
    """It finds what a path in one document leads to, for the linter, for moves and for the editor."""

    def __init__(self, document: Document, skill: Subject, catalog: Catalog) -> None:
        self.document = document
        self.skill = skill
        self.catalog = catalog
        self.tree = catalog.tree
        self.bases = _bases(skill, parent(document.path), catalog)

    def resolve(self, found: Candidate) -> Ref | None:
        """The way in which the path begins decides where it starts. None means that it is no path worth judging."""
        if self.skill.place.installed:
            found = self._with_drive(found)
        text = found.text
        head, slash, _ = text.partition("/")
        if prefix := self._install_prefix(found):
            return self._anchored(found, "install", prefix)
        if slash and head in _HOME:
            return self._anchored(found, "absolute", f"{head}/")
        if is_absolute(text):  # with one segment only, it is a command or a route
            return self._anchored(found, "absolute", f"{head}/") if text.count("/") > 1 else None
        if slash and head[0] in "$<{%":
            return self._from_variable(found, head)
        is_plausible = head in _WORTH_A_LOOK or any(head in names for names in self.bases.values())
        return self._relative(found) if is_plausible or found.form != "path" or "/skills/" in text else None

    def _with_drive(self, found: Candidate) -> Candidate:
        """The scanner, which reads alike on every platform, finds `C:/notes/a.md` from its first slash."""
        drive = _DRIVE.search(self.document.text, max(found.start - 2, 0), found.start)
        if drive and found.text.startswith("/") and is_absolute(drive[0] + found.text):
            return found._replace(start=drive.start(), text=drive[0] + found.text)
        return found

    def _install_prefix(self, found: Candidate) -> str:
        """The start of the path, if that spells a folder in which skills are installed."""
        text = found.text
        if "skill" not in text:
            return ""
        if install := _INSTALL.search(text):
            return text[: install.end()]
        head = text.partition("/")[0]
        if head in _HOME and not self.skill.place.installed and (own := text.find(f"/skills/{self.skill.id}/")) > 0:
            return f"{text[:own]}/skills/"  # the folder of some other host
        if head == "skills" and found.form == "path" and not self._near(text):
            return "skills/" if self._installed(text[len("skills/") :]) else ""
        return ""

    def _from_variable(self, found: Candidate, variable: str) -> Ref | None:
        if variable.startswith("$") and (folder := self._variables.get(variable.strip('${}"'))):
            return self._below_variable(found, f"{variable}/", folder)
        base = _base_named(variable)
        return self._anchored(found, base, f"{variable}/") if base else None

    @cached_property
    def _variables(self) -> dict[str, Ref]:
        """The shell variables that a page sets once, to a folder below the skill's or the plugin's variable."""
        text, folders = self.document.text, {}
        for match in _ASSIGNED_FOLDER.finditer(text) if self.document.is_markdown else ():
            name = re.search(r"\w*\Z", text[max(match.start() - 40, 0) : match.start()])
            base = _base_named(match[2])
            if name and base in ("skill", "plugin") and set(re.findall(rf"\b{name[0]}=(\S*)", text)) == {match[0][1:]}:
                folder = self._anchored(Candidate("path", match.start(1), match[1]), base, f"{match[2]}/")
                if folder and folder.target and not folder.pattern:
                    folders[name[0]] = folder
        return folders

    def _below_variable(self, found: Candidate, prefix: str, folder: Ref) -> Ref | None:
        path, pattern = _concrete(found, len(prefix))
        origin = folder.target or ""
        ref = Ref(self.document, found.span, found.form, self._at(origin, path), False, folder.base, prefix, path)
        return ref._replace(pattern=pattern, origin=origin) if path else None

    def _relative(self, found: Candidate) -> Ref | None:
        path, pattern = _concrete(found, 0)
        if not path and found.text:
            return None
        if found.form == "link" and path.startswith("../"):  # a link starts from its page alone
            target = self._at(parent(self.document.path), path)
        else:
            target = self._near(path) if path else self.document.path
        return Ref(self.document, found.span, found.form, target, path=path, pattern=pattern, fragment=found.fragment)

    def _anchored(self, found: Candidate, base: Base, prefix: str) -> Ref | None:
        path, pattern = _concrete(found, len(prefix))
        if not path and base != "skill":
            return None
        skill, literal, target = self.skill, self._literal(prefix, path), None
        if base == "absolute" and skill.place.installed and literal:
            base, prefix, path = self._as_install(prefix, path, literal)
        if literal and skill.place.installed and self.tree.exists(literal):
            target = literal
        elif base == "skill":
            target = self._at(skill.folder, path) or self._near(path)
        elif base == "plugin" and skill.place.plugin:
            target = self._at(skill.place.plugin.path, path)
        elif base == "plugin":  # the skill was installed without its plugin
            target = self._installed(path.removeprefix("skills/")) or self._near(path)
        elif base == "project":
            target = self._near(path)
        elif base == "install":
            target = self._installed(path) or (None if literal else self._near(prefix + path))
        return Ref(
            self.document, found.span, found.form, target, False, base, prefix, path, literal, pattern, found.fragment
        )

    def _literal(self, prefix: str, path: str) -> str | None:
        head, _, rest = prefix.partition("/")
        if is_absolute(prefix):
            return normal(system.from_posix_form(f"{head.upper()}/{rest}{path}"))
        return normal(f"{self.catalog.machine.home}/{rest}{path}") if head in _HOME else None

    def _as_install(self, prefix: str, path: str, literal: str) -> tuple[Base, str, str]:
        """Any folder may hold installed skills: a known root, or one that is called `skills`."""
        roots = [root.path for root in self.catalog.roots if inside(literal, root.path) and literal != root.path]
        if roots:
            below = literal[len(roots[0]) + 1 :]
        else:
            below = literal.rpartition("/skills/")[2]
            if below == literal or not self.catalog.named(below.partition("/")[0]):
                return "absolute", prefix, path
        cut = path.rfind(below)
        return ("install", prefix + path[:cut], path[cut:]) if cut >= 0 else ("absolute", prefix, path)

    def _installed(self, path: str) -> str | None:
        """Map `name/rest` onto the collection, wherever its skills are kept."""
        name, _, rest = path.partition("/")
        skill, catalog = self.skill, self.catalog
        # A download has its own name for the folder, and an installer gives it the declared one.
        is_own = name == skill.id or (name == skill.name and not _is_in_a_skills_folder(skill))
        nearest = skill.folder if is_own else catalog.folder_named(name, skill)
        if target := (nearest and self._at(nearest, rest)) or self._at(parent(skill.folder), path):
            return target
        for other in catalog.named(name):
            if target := self._at(other.folder, rest):
                return target
        if nearest:
            return None
        if skill.id in _NAMELESS and not _is_in_a_skills_folder(skill) and (target := self._at(skill.folder, rest)):
            return target
        return self._in_a_folder_above(path)

    def _in_a_folder_above(self, path: str) -> str | None:
        """The repository, or a folder of skills within it, may be what is installed under the path's first name."""
        repository, rest = self.skill.place.repository, path.partition("/")[2]
        if not repository:
            return None
        above = [folder for folder in lineage(parent(self.skill.folder)) if inside(folder, repository)]
        if self.skill.folder == repository:
            above.append(repository)
        for folder in above:
            if target := self._at(folder, path):
                return target
            if (
                rest not in ("", ENTRY_FILE)
                and self._is_installable(folder, rest)
                and (target := self._at(folder, rest))
            ):
                return target
        return None

    def _is_installable(self, folder: str, path: str) -> bool:
        """Whether the folder is a plugin or a skill, or `path` leads from it into a skill."""
        holders = (folder, f"{folder}/{path.partition('/')[0]}")
        is_a_plugin = self.tree.exists(f"{folder}/.claude-plugin")
        return is_a_plugin or any(ENTRY_FILE in self.tree.listing(each) for each in holders)

    def _near(self, path: str) -> str | None:
        head = path.partition("/")[0]
        if head == "..":  # climbing from any other base would land somewhere by luck
            return self._at(parent(self.document.path), path) or self._at(self.skill.folder, path)
        for folder, listing in self.bases.items():
            if (head in listing or head == ".") and (target := self._at(folder, path)):
                return target
        return None

    def _at(self, folder: str, path: str) -> str | None:
        """A link that dangles counts as present: it has a rule of its own."""
        joined = f"{folder}/{path}"
        if folder == self.skill.folder and path in self.skill.contents:
            return joined
        if self.tree.entry(plain := normal(joined)):
            return plain
        return self.tree.real(joined) if ".." in path else None


@cache
def _base_named(variable: str) -> Base | None:
    name = re.sub(r"[^a-z]", "", variable.lower())
    return next((base for pattern, base in _VARIABLES if re.fullmatch(pattern, name)), None)


def _concrete(found: Candidate, start: int) -> tuple[str, bool]:
    """The text from `start` up to the first segment that is a pattern, and whether there is one."""
    path = found.text[start:]
    if found.form == "link" and ("%" in path or "\\" in path or "&" in path):
        path = _decoded(path)
    template = _TEMPLATE.search(path)
    return (path[: path.rfind("/", 0, template.start()) + 1], True) if template else (path, False)


def _decoded(destination: str) -> str:
    """Undo escapes, entities and percent signs. A backslash before a dot is left, as it is a Windows separator."""
    from html import unescape
    from urllib.parse import unquote

    return unquote(re.sub(r"\\([_()*\[\]&~+!-])|&\w+;", lambda match: match[1] or unescape(match[0]), destination))
