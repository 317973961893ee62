"""References that resolve only because something else of the same name happens to be there.

A plugin's skill that says "read `CLAUDE.md`" means the file of whoever installs it, even if the plugin's own
repository has one too. Such a mention never follows a move, and deleting its namesake does not break it.
"""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import NAMED_KINDS, Subject
from skilllint.hosts.kinds import FILE_NAMES, patterns_start
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, lineage, normal, parent
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref
from skilllint.references.mention import Mention
from skilllint.references.names import plugin_names
from skilllint.references.outputs import is_written_by
from skilllint.references.paths import is_shipped
from skilllint.scripts.imports import SCRIPT_SUFFIXES

# Files that any project, plugin or skill may have.
_COMMON_FILE = regex(
    r"(?i)(readme|skill|changelog|contributing|license|security|todo|index|main|__init__|config|setup|package"
    r"|tsconfig|pyproject|requirements|cargo|makefile|dockerfile|justfile|\.env|\.gitignore)(\.\w+)*"
)
_COMMON_FOLDERS = ("docs", "src", "lib", "test", "tests", "build", "dist", "examples", "config", "tmp")
_PLACEHOLDER_START = ("<", "{", "%")


def is_namesake(ref: Ref, target: str, subject: Subject, catalog: Catalog) -> bool:
    if ref.declared or ref.kind == "import" or ref.literal == target:
        return False
    if is_a_permission(ref, subject):
        return False
    if not ref.is_path:
        return _may_name_a_product(ref, catalog.owner(target) or catalog.file(target), catalog)
    mention = Mention(ref, subject, catalog)
    if _may_name_a_repository(mention, target):
        return True
    if spells_out_a_subject(ref, target, catalog):
        return False
    if _is_a_link_from_its_page(mention, target):
        return False
    if ref.base in ("install", "plugin", "skill") and not ref.prefix.startswith(_PLACEHOLDER_START):
        return not _is_where_its_prefix_says(ref, target, subject)
    if _is_common_name(ref.path) or _belongs_to_a_skill_that_is_named(mention, target):
        return True
    if _is_a_model_of_the_projects(ref, target, subject):
        return True
    if "/" not in ref.text.rstrip("/"):
        return _is_ambiguous_alone(ref, target, subject, catalog)
    if ref.base == "relative" and ref.prefix.strip("/"):
        return not _is_behind_own_variable(ref, target, subject)
    return is_shipped(subject) and not _stays_within_own_folder(ref, target, subject)


def is_a_permission(ref: Ref, subject: Subject) -> bool:
    """Whether it stands in one of the permission rules of a settings file."""
    permissions = subject.frontmatter.get("permissions") if subject.kind == "hooks" else None
    return permissions is not None and permissions.span.start <= ref.span.start < permissions.span.end


@derived
def is_also_a_program(skill: Subject) -> bool:
    """Many skills are named after the tool or the package that they teach."""
    name = re.escape(skill.id)
    pattern = rf"(?m)\b(install|add|npx|uvx|import) (-\S+ )?{name}(?![\w-])|(`|^|\$ ){name} [-a-z<]"
    return re.search(pattern, skill.document.text) is not None


def _may_name_a_product(ref: Ref, named: Subject, catalog: Catalog) -> bool:
    """Whether a word that is merely set off may mean the plugin, the package or the program of that name."""
    if ref.kind != "marked" or ref.document.text.endswith("/", 0, ref.span.start):
        return False
    before = ref.document.text[max(ref.span.start - 24, 0) : ref.span.start]
    if re.search(r"(?i)\b(invoke|load|see|prefer|delegate to|hand off to) (the )?[`*]+\Z", before):
        return False
    return ref.text in plugin_names(catalog) or is_also_a_program(named)


def _may_name_a_repository(mention: Mention, target: str) -> bool:
    """`acme/skills` may be a repository on GitHub, and the folder that a clone makes holds a whole one."""
    ref, catalog = mention.ref, mention.catalog
    if catalog.tree.kind(target) != "folder" or ref.kind == "link":
        return False
    if re.search(r"\bgit clone [^;&|]*\Z", mention.line_before):
        return target != mention.skill.place.repository
    return re.fullmatch(r"\w[\w-]*/[\w.-]+", ref.text) is not None and _is_a_subject(parent(target), catalog)


def spells_out_a_subject(ref: Ref, target: str, catalog: Catalog) -> bool:
    """Whether the path names a skill, a plugin, an agent or a command on its way, which is no coincidence."""
    segments = ref.text.strip("/").split("/")
    named = (path for path in lineage(target) if basename(path) in segments)
    return len(segments) > 1 and any(_is_a_subject(path, catalog) for path in named)


def _is_a_subject(path: str, catalog: Catalog) -> bool:
    if catalog.tree.kind(path) == "file":
        return catalog.file(path).kind in NAMED_KINDS and basename(path) != "SKILL.md"
    entries = catalog.tree.listing(path)
    is_a_plugin = any(plugin.path == path for plugin in catalog.layout.around(path).plugins)
    return ".git" not in entries and ("SKILL.md" in entries or is_a_plugin)


def _is_a_link_from_its_page(mention: Mention, target: str) -> bool:
    """A link, or its label, is read from the page that it stands in. One in a code sample is only text."""
    ref = mention.ref
    if ref.kind == "label":
        is_sample = mention.block.is_code or "link" not in mention.inlines
        return not is_sample and re.match(r"[\w./-]*[`*]*\]\(", mention.line_after) is not None
    start = ref.origin or parent(ref.document.path)
    if ref.base != "relative" or normal(f"{start}/{ref.path}") != target:
        return False
    repeats_the_destination = re.match(rf"[`*]*\]\((?:\./)?{re.escape(ref.text)}[)#]", mention.line_after)
    return "link" in mention.inlines if repeats_the_destination else mention.is_link


def _is_where_its_prefix_says(ref: Ref, target: str, subject: Subject) -> bool:
    """A path from a host's variable or an install folder also resolves from other folders, for the linter's sake."""
    if ref.base == "plugin" and subject.place.plugin:
        return True
    if ref.base == "install" and ref.skill_name not in (subject.id, subject.name):
        return f"/{ref.skill_name}/" in f"{target}/"
    return inside(target, subject.folder) or ref.path.startswith("../")


def _is_common_name(path: str) -> bool:
    """Whether the path says no more than a name that any project has, as `.claude/settings.json` does."""
    folders, _, name = path.removeprefix("./").rpartition("/")
    is_the_hosts_folder = all(each.startswith(".") or each == "hooks" for each in folders.split("/") if each)
    is_common = name in FILE_NAMES or _COMMON_FILE.fullmatch(name) is not None
    return is_common and is_the_hosts_folder and ".." not in folders


def _belongs_to_a_skill_that_is_named(mention: Mention, target: str) -> bool:
    """Whether its line names another skill that has a file at the same path."""
    path = mention.ref.path.removeprefix("./").rstrip("/")
    if mention.ref.prefix or not mention.document.is_markdown:
        return False
    for word in re.findall(r"[\w-]+", f"{mention.line_before} {mention.line_after}"):
        for skill in mention.catalog.named(word):
            if not inside(target, skill.folder) and path in skill.contents:
                return True
    return False


def _is_a_model_of_the_projects(ref: Ref, target: str, subject: Subject) -> bool:
    """A skill's `template/.tasks/state.json` is not the `.tasks/state.json` of the project that it works in."""
    is_only_its_tail = ref.kind == "label" and inside(target, subject.folder)
    return is_only_its_tail and "/." in parent(target).removeprefix(subject.folder)


def _is_ambiguous_alone(ref: Ref, target: str, subject: Subject, catalog: Catalog) -> bool:
    """Whether a name with no folder may as well mean another file."""
    is_own = subject.form == "folder" and inside(target, subject.folder)
    if is_own and ref.document.is_markdown:
        return False
    if ref.document.is_markdown and (ref.text.rstrip("/") in _COMMON_FOLDERS or is_written_by(ref.document, ref.text)):
        return True
    if len(subject.namesakes(target) if is_own else catalog.paths_ending(basename(target))) > 1:
        return True
    if patterns_start(ref.document.path):
        return False
    if not ref.document.is_markdown:  # code joins a name to a folder that only it knows, unless it runs a script
        return not target.endswith(SCRIPT_SUFFIXES)
    return is_shipped(subject) and not _stays_within_own_folder(ref, target, subject)


def _is_behind_own_variable(ref: Ref, target: str, subject: Subject) -> bool:
    """A placeholder stands for any folder. The author's variable is taken at its word within the skill or plugin."""
    if ref.prefix.startswith(_PLACEHOLDER_START):
        return False
    return not is_shipped(subject) or _stays_within_own_folder(ref, target, subject)


def _stays_within_own_folder(ref: Ref, target: str, subject: Subject) -> bool:
    """Whether the path starts from its page, its skill or its plugin, and not from the top of the repository."""
    place, own = subject.place, parent(ref.document.path)
    starts = {own, subject.folder}
    if place.plugin and place.plugin.path != place.repository:
        starts.add(place.plugin.path)
    if subject.folder != place.repository:
        starts.discard(place.repository or "")
    if ref.kind == "label":
        return inside(target, subject.folder)
    return ref.base != "project" and any(normal(f"{start}/{ref.path}") == target for start in starts)
