"""What can be observed about the mention of a file. `excuses` and `evidence` draw their conclusions from this."""

import re
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, normal, parent
from skilllint.model.regex import regex
from skilllint.model.spelling import similar
from skilllint.parse.interpreters import interpreter_before
from skilllint.parse.ref import Ref
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.mention import Mention
from skilllint.references.misses.near_misses import NearMiss, find_near_miss, home_folder, without_dots
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS

MAX_NEIGHBOURS = 500
COMMON_SCRIPT_SUFFIXES = (".sh", ".py", ".js", ".mjs", ".ts")
_USUAL_SCRIPTS = (
    *("build", "test", "tests", "lint", "check", "format", "setup", "install", "bootstrap", "dev", "start", "run"),
    *("deploy", "release", "publish", "migrate", "seed", "train", "evaluate", "validate"),
)
_CODE_BASE = regex(r"(?:npm|pnpm|yarn|bun) run |\b(?:src|packages|apps)/\w|\brepo(?:sitory)? root\b")
_IN_ANY_PROJECT = regex(
    r"(?i)(readme|claude|agents|gemini|skill|changelog|contributing|licen[cs]e|code_of_conduct|memory)(\.md)?"
)
_ADDRESS = regex(r"(www\.[\w.-]+|[\w.-]+\.(com|org|net|io|dev|ai|app|edu|gov))(/|$)")
_POINTER = regex(r"(?i)\b(see|refer to|reference)( also)?:? [`*]*$")
_ORDER = regex(r"(?i)\b(see|read|use|run|load|consult|follow|refer to):? [`*@]*$")


@derived
def _works_on_a_code_base(skill: Subject) -> bool:
    return _CODE_BASE.search(skill.document.text) is not None


class FileMention(Mention):
    """`path` is the part of the path below any skill's name or dots, `folder` its first segment and `name` its last."""

    def __init__(self, ref: Ref, skill: Subject, catalog: Catalog) -> None:
        super().__init__(ref, skill, catalog)
        below = ref.path.partition("/")[2] if ref.base in ("install", "absolute") else ref.path
        self.path = without_dots(below.rpartition(f"skills/{skill.id}/")[2])
        self.folder = self.path.partition("/")[0] if "/" in self.path else ""
        self.name = basename(self.path)
        self.climbs = ref.path.startswith("../")
        self.is_relative = ref.base == "relative"
        self.folder_is_bundled = self.folder in skill.contents

    @cached_property
    def near_miss(self) -> NearMiss | None:
        return find_near_miss(self.ref, self.skill, self.catalog)

    # Its shape.

    @property
    def has_no_suffix(self) -> bool:
        return "." not in self.name and not self.ref.path.endswith("/")

    @property
    def is_address(self) -> bool:
        """Whether it is the address of a website, without `https://`."""
        return self.is_relative and _ADDRESS.match(self.ref.path) is not None

    @property
    def is_in_any_project(self) -> bool:
        return _IN_ANY_PROJECT.fullmatch(self.name) is not None

    @property
    def has_a_usual_script_name(self) -> bool:
        return self.name.partition(".")[0] in _USUAL_SCRIPTS

    @property
    def is_own_path(self) -> bool:
        """It starts from this skill's folder or its plugin's, by a variable or by name."""
        ref, name = self.ref, self.skill.id
        if ref.base in ("skill", "plugin"):
            return self.skill.kind == "skill" if ref.base == "skill" else self.skill.place.plugin is not None
        return ref.skill_name == name or f"skills/{name}/" in ref.path or ref.path.startswith(f"{name}/reference")

    @cached_property
    def is_anchored(self) -> bool:
        """The path itself says that it leads into a skill, its plugin or the configuration around them."""
        if self.is_own_path or self.ref.base in ("install", "absolute") or self.path.endswith(f"/{ENTRY_FILE}"):
            return True
        name, _, rest = self.path.removeprefix("skills/").partition("/")
        is_shaped = self.climbs or self.folder == "skills" or rest.rpartition("/")[0] in BUNDLE_FOLDERS
        return is_shaped and ENTRY_FILE in self.catalog.tree.listing(f"{parent(self.skill.folder)}/{name}")

    @property
    def aimed(self) -> str | None:
        """Where the file should be."""
        folder, path = home_folder(self.ref, self.skill, self.catalog)
        return folder and normal(f"{folder}/{path}")

    # What the collection has.

    def has_live_siblings(self) -> bool:
        """Other paths of the page lead into its folder, and resolve."""
        return bool(self.folder) and self.ref.prefix + self.ref.path.rpartition("/")[0] in self.page.live_folders

    def resembles_a_neighbour(self) -> bool:
        """The project's folder has a file of nearly that name."""
        names = self.catalog.tree.listing(f"{self.skill.place.repository}/{parent(self.path)}")
        return len(names) < MAX_NEIGHBOURS and bool(similar(self.name, names, cutoff=85))

    @property
    def skill_works_on_a_code_base(self) -> bool:
        return _works_on_a_code_base(self.skill)

    def is_only_misspelled(self) -> bool:
        """Whether its near miss is a close one: another spelling, elsewhere in the skill, or a wrong `../`."""
        found = self.near_miss
        return found is not None and (found.kind in ("spelling", "same_skill") or self.climbs)

    @cached_property
    def is_in_own_project(self) -> bool:
        """A project's own skill names a file in a folder that the project has."""
        root, repository = self.skill.place.root, self.skill.place.repository
        if not root or root.tier != "project" or parent(parent(root.path)) != repository or not self.folder:
            return False
        is_source = self.folder in ("src", "lib", "app", "tests", "test")  # of which any file makes an example
        has_folder = self.catalog.tree.exists(f"{repository}/{parent(self.path)}")
        return self.ref.base in ("relative", "project") and has_folder and (self.follows_see or not is_source)

    @property
    def is_in_own_folder(self) -> bool:
        return self.folder_is_bundled or self.folder in BUNDLE_FOLDERS or self.folder in COMMON_FOLDERS

    # What the text does with it.

    @cached_property
    def follows_see(self) -> bool:
        """It stands right after "see" or "refer to"."""
        return _POINTER.search(self.line_before[-20:]) is not None

    @cached_property
    def follows_an_order(self) -> bool:
        """It stands right after a verb such as "read", "use" or "run"."""
        return _ORDER.search(self.line_before[-20:]) is not None

    @cached_property
    def is_wanted(self) -> bool:
        """The agent is told to read, run or use it, or it is listed among the skill's files."""
        if self.follows_see or self.told_to_read() or self.told_to_run or self.is_in_an_inventory:
            return True
        is_imported = self.line_before.strip() == "@"
        return is_imported or cues.USE.closing(self.before, 2) or self._is_a_line_of_its_own()

    def _is_a_line_of_its_own(self) -> bool:
        return self.block.is_code and not (self.line_before + self.line_after).strip() and self.is_one_of_its_pages()

    def is_called_its_own(self) -> bool:
        return (self.is_own_path and self.ref.base in ("skill", "plugin")) or cues.OWN.within(
            self.sentence + self.lead_in
        )

    def told_to_read(self) -> bool:
        return cues.READ.closing(self.before) or cues.READ_AFTER.opening(self.after)

    @cached_property
    def told_to_run(self) -> bool:
        if self.block.is_code and self.name.endswith(COMMON_SCRIPT_SUFFIXES):
            if not self.line_before.strip(" $\"'"):
                return self.in_shell or self.ref.text.startswith("./")
            if not re.search(r"[#/]", self.line_before) and cues.RUN.opening(self.before):
                return True  # the first path after a runner and its options
        is_script = not self.name.endswith(".md") and not self.line_before.rstrip(" `").endswith("|")
        return is_script and (cues.RUN.closing(self.before, 2) or cues.RUN_AFTER.opening(self.after))

    @property
    def is_given_to_an_interpreter(self) -> bool:
        return not self.name.endswith(".md") and bool(interpreter_before(self.document.text, self.start))

    def is_listed(self) -> bool:
        return not self.block.is_code and self.block.kind != "heading" and (self.leads_line or self.block.kind == "row")

    @cached_property
    def is_in_an_inventory(self) -> bool:
        """It leads an item in a list of the skill's files."""
        is_item = self.leads_line and self.line_before.strip(" `*") and self.is_listed()
        return bool(is_item) and cues.INVENTORY.within(words(" ".join(self.headings[:2])) + self.lead_in)

    def is_listed_under_its_folder(self) -> bool:
        """A bare name leads an item below a title such as "scripts/" or "References"."""
        title = words(" ".join(self.headings[:1])) + self.lead_in
        is_an_item = self.is_in_an_inventory and self.block.kind != "row" and "://" not in self.line_after
        return is_an_item and cues.BUNDLE.within(title)

    def is_one_of_its_pages(self) -> bool:
        return self.name.endswith((".md", ".mdx")) and self.folder_is_bundled and not self.page.is_authoring_guide
