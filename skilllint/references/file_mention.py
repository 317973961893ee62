"""What can be observed about the mention of a file. `signals` weighs these observations."""

import re
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.documents.document import Document
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.references import cues
from skilllint.references.mention import Mention
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS
from skilllint.references.ref import Ref
from skilllint.references.whereabouts import Sighting, sight, without_dots

_SCRIPT_SUFFIXES = (".sh", ".py", ".js", ".mjs", ".ts")
_GENERIC_STEMS = ("file", "name", "script", "example", "url", "link", "path", "image", "doc", "topic")
_IN_ANY_PROJECT = ("readme", "claude", "agents", "gemini", "skill", "changelog", "contributing", "memory")
_PRIVATE = (
    r"(config|settings|secrets?|credentials|state|tokens?|cache)\.(json|ya?ml|toml)|.*\.(local\.\w+|log|db|sqlite|env)"
)
_POINTER = r"(?i)\b(see|refer to|reference)( also)?:? [`*]*$"
_DESTINATION = r"(\s>>?|\s-o|--(out|save|dest)[\w-]*|(`|\.\w+) (→|->))[ =]*[\"'`]?$|\b(cp|mv|ln) +(-\w+ +)*\S+ +[\"']?$"
_MAKING = (
    r"(?i)(\b(create|write|save|generate)s?( \w+){0,3}:?|\s>>?|\s-o|--out\w*|创建|生成|写入|保存到)"
    r" ?[*`\"']*[\w./~${}-]*$"
)


class FileMention(Mention):
    def __init__(self, ref: Ref, skill: Subject, catalog: Catalog) -> None:
        super().__init__(ref, skill, catalog)
        self.path = without_dots(ref.path.partition("/")[2] if ref.base == "install" else ref.path)
        self.folder = self.path.partition("/")[0] if "/" in self.path else ""
        self.name = basename(self.path)
        self.climbs = ref.path.startswith("../")
        self.is_relative = ref.base == "relative"
        self.looks_like_link = ref.kind == "link"

    @cached_property
    def sighting(self) -> Sighting | None:
        return sight(self.ref, self.skill, self.catalog)

    # Its shape.

    @property
    def folder_is_bundled(self) -> bool:
        return self.folder in self.skill.contents

    def has_no_suffix(self) -> bool:
        return "." not in self.name and not self.ref.path.endswith("/")

    def is_shapeless(self) -> bool:
        """It has none of the shapes in which skills name their own files."""
        if self.looks_like_link:
            return False
        if self.has_no_suffix() or (not self.folder and "." not in self.name) or ".md/" in self.path:
            return True
        if self.ref.kind == "file_name":
            if self.name[:-3].lower() in _IN_ANY_PROJECT:
                return True
            return not self.sighting and not (self.name[0].isupper() and self.is_pointed_at())
        if self.ref.base in ("skill", "plugin", "install") or self.name.endswith(".md"):
            return False
        if self.climbs:
            return re.search(r"from |require\(|import ", self.line_before) is not None
        is_own = self.folder in BUNDLE_FOLDERS or self.folder == "skills" or self.folder_is_bundled
        return not is_own and not self.is_in_own_project()

    def is_placeholder(self) -> bool:
        is_made_up = "TODO" in self.line_before or cues.PLACEHOLDER.within(cues.words(self.ref.path))
        return is_made_up and not (self.sighting and self.sighting.certain)

    def has_generic_name(self) -> bool:
        stem = self.name.partition(".")[0]
        return len(stem) == 1 or stem.lower() in _GENERIC_STEMS

    def is_made_at_run_time(self) -> bool:
        if self.looks_like_link and self.name.endswith(".md"):
            return False
        folders = cues.words(self.path.rpartition("/")[0])
        return (
            cues.RUNTIME_FOLDER.within(folders)
            or "/." in f"/{self.path}".removeprefix("/.claude/")
            or bool(re.fullmatch(_PRIVATE, self.name))
        )

    def is_near_miss(self) -> bool:
        return self.sighting is not None and (self.sighting.kind in ("case", "same_skill") or self.climbs)

    def enters_a_sibling(self) -> bool:
        return self.climbs and ENTRY_FILE in self.catalog.tree.listing(f"{parent(self.skill.folder)}/{self.folder}")

    def has_fellows(self) -> bool:
        """Its folder is bundled, and holds other files of its kind."""
        suffix = "." + self.name.rpartition(".")[2]
        fellows = self.catalog.tree.listing(f"{self.skill.folder}/{parent(self.path)}") if self.folder else ()
        return self.folder not in BUNDLE_FOLDERS and any(name.endswith(suffix) for name in fellows)

    def is_in_own_project(self) -> bool:
        """A project's own skill names a file in a folder that the project has."""
        root, repository = self.skill.place.root, self.skill.place.repository
        if not root or root.tier != "project" or parent(parent(root.path)) != repository or not self.folder:
            return False
        return self.ref.base in ("relative", "project") and self.catalog.tree.exists(
            f"{repository}/{parent(self.path)}"
        )

    # What the text does with it.

    def is_pointed_at(self) -> bool:
        return re.search(_POINTER, self.line_before[-20:]) is not None

    @cached_property
    def told_to_read(self) -> bool:
        return cues.READ.closing(self.before) or cues.READ_AFTER.opening(self.after)

    @cached_property
    def told_to_run(self) -> bool:
        if self.block.is_code and self.name.endswith(_SCRIPT_SUFFIXES):
            if not self.line_before.strip(" $\"'"):
                return self.in_shell or self.ref.text.startswith("./")
            if not re.search(r"[#/]", self.line_before) and cues.RUN.opening(self.before):
                return True  # the first path after a runner and its options
        return cues.RUN.closing(self.before, 2) or cues.RUN_AFTER.opening(self.after)

    def is_run_by_a_hook(self) -> bool:
        """It is a file of the skill or its plugin under `hooks`, where quotes belong to YAML or the shell."""
        hooks = self.skill.frontmatter.get("hooks") if self.document.path == self.skill.entry else None
        return bool(hooks and self.ref.base in ("skill", "plugin") and hooks.span.start <= self.start < hooks.span.end)

    def is_listed(self) -> bool:
        return not self.looks_like_link and not self.block.is_code and (self.leads_line or self.block.kind == "row")

    def may_be_a_layout(self) -> bool:
        """It is merely listed, under no heading for resources, in a skill that has no such folder."""
        is_page = self.name.endswith(".md") or self.folder_is_bundled
        return not is_page and self.is_listed() and not cues.RESOURCE_HEADING.within(self.heading + self.lead_in)

    def is_in_a_page_template(self) -> bool:
        if not self.looks_like_link or self.folder in BUNDLE_FOLDERS or self.folder_is_bundled or self.sighting:
            return False
        under_template = any(cues.words(title).endswith(" template ") for title in self.headings)
        return under_template or (self.block.in_quote and cues.MAKE.within(self.lead_in))

    def is_sample_code(self) -> bool:
        """In code, only a shell command or a comment that points at the file is meant for the agent."""
        if not self.block.is_code or self.in_shell:
            return False
        if self.block.language in ("markdown", "md", "mdx"):
            return True
        is_command = self.block.language in ("", "text") and self.told_to_run
        return not (is_command or self.is_pointed_at() or self.ref.base in ("skill", "install"))

    def is_created(self) -> bool:
        if self.is_link:
            return self.folder not in BUNDLE_FOLDERS and not self.climbs and self._is_planned_output()
        if not self.told_to_run:
            created = cues.CREATE.closing(self.before, 7) and not cues.READ.closing(self.before, 2)
            if created or cues.CREATE_AFTER.opening(self.after, 4) or re.search(_DESTINATION, self.line_before):
                return True
        return self._is_created_elsewhere()

    def _is_planned_output(self) -> bool:
        """Pages that the skill generates link to each other, and are also named where they will stand."""
        text = self.document.text
        in_diagram = f"── {self.name}" in text and "── SKILL.md" not in text
        in_output_folder = not self.folder and f"/{self.name}`" in text and not self.sighting
        return in_diagram or in_output_folder or self._is_created_elsewhere()

    def _is_created_elsewhere(self) -> bool:
        return _makes(self.document, self.path) or _makes(self.skill.document, self.path)

    # Where else it may be.

    def has_another_base(self) -> bool:
        """The file exists below a folder that the text names, or that its place makes plain."""
        if not self.is_relative or self.climbs or self.looks_like_link:
            return False
        found = self.sighting
        if found and found.kind == "case":
            return False
        holders = [path.removesuffix(f"/{self.path}") for path in found.paths] if found else []
        holders = [holder for holder in holders if found and holder not in found.paths]
        if any(inside(holder, self.skill.folder) or inside(self.skill.folder, holder) for holder in holders):
            return True
        if found and found.kind == "other_depth" and not self.catalog.owner(found.paths[0]):
            return True
        catalog, beside = self.catalog, parent(self.skill.folder)
        if not holders:
            return False
        named = set(re.findall(r"[\w-]+", self.nearby, re.A))
        others = [f"{beside}/{name}" for name in named & catalog.tree.listing(beside).keys()]
        is_held = any(basename(holder) in named for holder in holders)
        return is_held or any(catalog.tree.exists(f"{other}/{self.path}") for other in others)

    def follows_cd(self) -> bool:
        moves = re.findall(r"\bcd +([^\s;&]+)", self.nearby if self.block.is_code else self.line_before)
        if not moves or not self.is_relative:
            return False
        return (
            not re.search(r"(?i)skill.?(dir|path|root)", moves[-1])
            and basename(moves[-1].rstrip("/\"'")) != self.skill.id
        )

    def is_in_users_project(self) -> bool:
        if not self.is_relative or self.is_link:
            return False
        placed_after = self.after.startswith((" in ", " at ", " from ")) and cues.ELSEWHERE.opening(self.after, 4)
        is_anothers = re.search(r"(?<!skill)['’]s [`*]*$", self.line_before) is not None
        return (
            is_anothers or placed_after or cues.ELSEWHERE.closing(self.before, 8) or cues.ELSEWHERE.within(self.lead_in)
        )

    def is_in_a_clone(self) -> bool:
        """The skill bundles no such folder, and has already sent the agent to a checkout."""
        if self.folder_is_bundled or not self.is_relative or self.is_link:
            return False
        above = self.document.text[: self.start]
        return "clone" in above and re.search(r"git clone|\b(the|a|local) clone\b|\bcloned\b", above) is not None

    def may_be_fetched(self) -> bool:
        """It lies in a folder of the skill that is not there, and that skills do not usually ship."""
        is_own = self.ref.base == "skill" or self.ref.skill_name == self.skill.id
        is_usual = self.folder in BUNDLE_FOLDERS or self.folder in COMMON_FOLDERS or self.folder_is_bundled
        return is_own and self.path.count("/") > 1 and not is_usual and not self.climbs

    def may_be_a_project_script(self) -> bool:
        """A skill with no scripts at all, showing a command as one would type it in any project."""
        if self.folder != "scripts" or self.folder_is_bundled or not self.is_relative or self.is_pointed_at():
            return False
        has_own_runner = re.search(r"\b(npx (?!tsx|ts-node)|npm|yarn|pnpm|docker|kubectl|forge|ssh)", self.line_before)
        return self.ref.path.startswith("./") or self.document.path != self.skill.entry or bool(has_own_runner)


@derived
def _makes(document: Document, path: str) -> bool:
    text = document.text
    return any(re.search(_MAKING, text[max(at - 80, 0) : at].rpartition("\n")[2]) for at in _occurrences(text, path))


def _occurrences(text: str, word: str, most: int = 30) -> list[int]:
    found: list[int] = []
    while len(found) < most and (at := text.find(word, found[-1] + 1 if found else 0)) >= 0:
        found.append(at)
    return found
