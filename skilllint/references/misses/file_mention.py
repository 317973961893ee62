"""What can be observed about the mention of a file. The excuses and the evidence are made of these."""

import os
import re
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, lineage, parent
from skilllint.model.spelling import similar
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref
from skilllint.parse.scan import scan_names, scan_paths
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.mention import Mention
from skilllint.references.misses.near_misses import NearMiss, find_near_miss, home_folder, without_dots
from skilllint.references.outputs import fellows_that_miss, is_workspace_file, is_written_by
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS

MAX_NEIGHBOURS = 500
_SCRIPT_SUFFIXES = (".sh", ".py", ".js", ".mjs", ".ts")
_DATA_SUFFIXES = (".json", ".jsonl")
_USUAL_SCRIPTS = (
    *("build", "test", "tests", "lint", "check", "format", "setup", "install", "bootstrap", "dev", "start", "run"),
    *("deploy", "release", "publish", "migrate", "seed", "train", "evaluate", "validate"),
)
_SOURCE_FOLDERS = ("src/", "crates/", "packages/", "apps/", "app/", "cmd/", "pkg/", "internal/", ".github/")
_CODE_BASE = re.compile(r"(?:npm|pnpm|yarn|bun) run |\b(?:src|packages|apps)/\w|\brepo(?:sitory)? root\b")
_GENERIC_STEMS = ("file", "name", "script", "example", "url", "link", "path", "image", "doc", "topic")
_IN_ANY_PROJECT = re.compile(
    r"(?i)(readme|claude|agents|gemini|skill|changelog|contributing|licen[cs]e|code_of_conduct|memory)(\.md)?"
)
_PRIVATE = re.compile(
    r"(config|settings|secrets?|credentials|state|tokens?|cache)\.(json|ya?ml|toml)"
    r"|\d{4}-\d\d-\d\d.*|.*\.(local\.\w+|log|db|sqlite|env)"
)
_ADDRESS = re.compile(r"(www\.[\w.-]+|[\w.-]+\.(com|org|net|io|dev|ai|app|edu|gov))(/|$)")
_POINTER = re.compile(r"(?i)\b(see|refer to|reference)( also)?:? [`*]*$")
_ORDER = re.compile(r"(?i)\b(see|read|use|run|load|consult|follow|refer to):? [`*@]*$")
_CITATION = re.compile(r"(?i)(^license:.*|\b(source:|source \w+|adapted from|based on) `?)\Z")
_POSSESSIVE = re.compile(
    r"(?i)(?<!skill)(?<!\bit)(?<!that)(?<!here)['’]s(\s+own)?\s+(`[^`]*`,?\s+((and|or|\+)\s+)?)*[`*]*$"
)
_DESTINATION = re.compile(
    r"(\s>>?|\s-o|--(out|save|dest)[\w-]*|(`|\.\w+) (→|->))[ =]*[\"'`]?$|\b(cp|mv|ln) +(-\w+ +)*\S+ +[\"']?$"
)


@derived
def _names_by_case(skill: Subject) -> dict[str, str]:
    return {basename(path).lower(): basename(path) for path in skill.contents}


@derived
def _names_foreign_sources(skill: Subject) -> bool:
    paths = {each.text for each in scan_paths(skill.document.text, markdown=False)}
    return sum(path.startswith(_SOURCE_FOLDERS) and path not in skill.contents for path in paths) > 2


@derived
def _enters_a_clone(skill: Subject) -> bool:
    """The skill has the agent clone some other project, and work in there."""
    clones = re.findall(r"git clone \S*?([\w.-]+?)(?:\.git)?\s+(?:&& )?cd \1\b", skill.document.text)
    return any(name != skill.id and "skill" not in name for name in clones)


@derived
def _works_on_a_code_base(skill: Subject) -> bool:
    return _CODE_BASE.search(skill.document.text) is not None


class FileMention(Mention):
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
        """Of a website, with no scheme."""
        return self.is_relative and _ADDRESS.match(self.ref.path) is not None

    @property
    def is_in_any_project(self) -> bool:
        return _IN_ANY_PROJECT.fullmatch(self.name) is not None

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

    def is_shapeless(self) -> bool:
        """A path in none of the shapes in which skills name their own files."""
        if ".md/" in self.path:
            return True
        if self.has_no_suffix and self.ref.base != "install":
            if self._sets_a_variable():
                return False
            return not (self.folder == "scripts" and self.folder_is_bundled and self.line_before.endswith(("`", '"')))
        if not self.folder and "." not in self.name and self.ref.base != "install":
            return not (self.climbs and self.name and self.is_pointed_at)
        if self.is_anchored or self.ref.base == "plugin" or self.is_in_own_project:
            return False
        if self.climbs:
            return re.search(r"from |require\(|import ", self.line_before) is not None
        if self.skill.kind != "skill" or self.ref.base == "project":  # the rest are the user's files
            return True
        if self.name.endswith(".md") or (not self.folder and self.name.endswith(_SCRIPT_SUFFIXES)):
            return False
        return not self._is_in_own_folder and self.folder not in ("skills", ".claude")

    def _sets_a_variable(self) -> bool:
        """`TOOLS="${CLAUDE_PLUGIN_ROOT}/tools"`, where the page goes on to use a file below `$TOOLS`."""
        name = re.search(r"(\w+)=[\"']?\Z", self.line_before) if self.is_own_path else None
        return bool(name and re.search(rf"\$\{{?{name[1]}\}}?\"?/[\w/-]+\.(sh|py|m?js|ts)\b", self.document.text))

    def is_any_file_name(self) -> bool:
        """Bare names are legion. Only one that is listed or asked for may be a file of the skill's."""
        if self.skill.kind != "skill" or self.is_in_any_project or re.search(r"[${}<>*]", self.name):
            return True
        if own := _names_by_case(self.skill).get(self.name.lower()):
            return own == self.name and not self.ref.target
        return not (self.leads_line or self.is_asked_for)

    def is_a_common_name(self) -> bool:
        """`CLAUDE.md` or `assets/`, with no more to it, may be that of any project or skill."""
        is_a_bare_folder = self.ref.path.endswith("/") and not self.folder and self.ref.kind != "link"
        return is_a_bare_folder or (self.is_in_any_project and self.ref.path == self.name and self.ref.kind != "link")

    def is_in_a_diagram(self) -> bool:
        return "── " in self.line_before or "│" in self.line_before

    def is_only_a_folder(self) -> bool:
        """A folder is often made when it is first needed."""
        is_a_whole_skill = self.is_anchored and not self.path
        return self.ref.path.endswith("/") and not self.is_pointed_at and not is_a_whole_skill

    def is_behind_anothers_variable(self) -> bool:
        """The variable only sounds like the skill's or the plugin's: the page sets it, or an agent is handed it."""
        ref, name = self.ref, self.ref.prefix.strip('${}"/')
        if ref.base not in ("skill", "plugin") or ref.origin or name.startswith("CLAUDE_"):
            return False
        if not self.is_own_path or (ref.prefix.startswith("$") and "base" in name.lower()):
            return True
        if ref.base == "plugin" and self.path in self.skill.contents:
            return True
        values = re.findall(rf"\b{re.escape(name)}=(\S+)", self.document.text)
        return any(f"/{self.skill.id}/" in value.rstrip('"/') for value in values)

    def may_be_a_script_of_the_project(self) -> bool:
        """Most projects have a `scripts/` too. A skill without one that works on a code base means theirs."""
        if self.folder != "scripts" or not self.is_relative or self.is_own_path:
            return False
        if self.name.partition(".")[0] in _USUAL_SCRIPTS or (not self.near_miss and _enters_a_clone(self.skill)):
            return True
        if self.folder_is_bundled or self.is_in_an_inventory or self.is_called_its_own() or self.is_in_own_project:
            return False
        return not self.near_miss and (not self.name.endswith((".py", ".sh")) or _works_on_a_code_base(self.skill))

    def is_in_a_folder_that_a_step_makes(self) -> bool:
        if not self.folder or self.folder_is_bundled or not self.is_relative or self.climbs:
            return False
        folder = rf"[\s`\"'/]{re.escape(self.folder)}"
        making = rf"(?i)\bmkdir\b.{{0,80}}{folder}\b|\b(cp|cop(y|ies|ied))\b.{{0,80}}{folder}/(?![\w-])"
        return any(_holds(page, making) for page in {self.document, self.skill.document})

    def is_in_a_skill_that_the_page_names(self) -> bool:
        """The page is about another skill, which has the file."""
        found = self.near_miss
        if not found or found.kind != "other_skill" or not self.is_relative or self.climbs or self.ref.kind == "link":
            return False
        owners = (owner for path in found.paths if (owner := self.catalog.owner(path)))
        return any(owner.id != self.skill.id and f"{owner.id}/" in self.document.text for owner in owners)

    def holds_once_installed(self) -> bool:
        """Installers put skills side by side, in whatever folders their repository sorts them."""
        name, _, rest = self.path.partition("/")
        aimed = os.path.normpath(f"{parent(self.document.path)}/{self.ref.path}")
        if not self.climbs or aimed != f"{parent(self.skill.folder)}/{self.path}" or self.skill.place.plugin:
            return False
        return any(self.catalog.tree.exists(f"{other.folder}/{rest}") for other in self.catalog.named(name))

    @property
    def aimed(self) -> str | None:
        """Where the file should be."""
        folder, path = home_folder(self.ref, self.skill, self.catalog)
        return folder and os.path.normpath(f"{folder}/{path}")

    def leaves_the_repository(self) -> bool:
        """It leads into whatever lies around the checkout, and nothing within has that name."""
        repository = self.skill.place.repository
        if not repository or not self.climbs or self.near_miss or self.skill.folder == repository:
            return False
        return not inside(os.path.normpath(f"{parent(self.document.path)}/{self.ref.path}"), repository)

    def may_be_an_asset_of_the_project(self) -> bool:
        """A web project has `assets/js/` too, and the skill has no such subfolder."""
        is_source = self.name.endswith((".js", ".ts", ".css")) and self.path.count("/") > 1 and self.ref.kind == "path"
        return is_source and self.is_relative and parent(self.path) not in self.skill.contents and not self.near_miss

    def is_only_cited(self) -> bool:
        """It is named as a licence, or as where something came from."""
        return self.ref.kind != "link" and _CITATION.search(self.line_before) is not None

    def is_a_log(self) -> bool:
        return self.name.endswith((".tsv", ".jsonl", ".log"))

    def is_said_to_be_generated(self) -> bool:
        return re.search(r" (created|generated|written|installed) by ", self.after) is not None

    def is_said_to_come_later(self) -> bool:
        """This mention has the file made or added, or allows for its absence. That speaks for its other mentions."""
        return bool(re.search(r"TODO\b", self.line_before)) or self.is_created() or self.is_optional()

    def is_made_from_a_template(self) -> bool:
        """The skill ships `login.template.js` or `templates/login.js`, of which this is the user's copy."""
        stem = self.name.partition(".")[0]
        alike = (path for path in self.skill.contents if basename(path).partition(".")[0] == stem)
        may_be_a_copy = self.is_relative and self.ref.kind == "path" and "template" not in self.path
        return may_be_a_copy and any("template" in path for path in alike)

    def may_be_the_users_data(self) -> bool:
        """A skill keeps its settings and its records in such files, which nobody ships."""
        is_shipped = self.ref.kind == "link" or self.is_pointed_at or self.is_in_an_inventory
        return self.name.endswith(_DATA_SUFFIXES) and not is_shipped and not self.is_near_miss()

    def may_be_a_route(self) -> bool:
        """A link with no suffix is a page of some website."""
        return self.has_no_suffix and self.is_relative and not self.climbs and not self.is_address

    def is_placeholder(self) -> bool:
        stem = self.name.partition(".")[0]
        is_made_up = re.search(r"TODO[:\]]", self.line_before) or cues.PLACEHOLDER.within(words(self.ref.path))
        is_generic = (
            stem in ("X", "N") or stem.lower() in _GENERIC_STEMS or (self.has_no_suffix and "/" not in self.ref.text)
        )
        return bool(is_made_up or is_generic) and not self.near_miss and not self._is_among_its_kind()

    def is_made_at_run_time(self) -> bool:
        is_hidden = "/." in f"/{self.path}".removeprefix("/.claude/")
        if self.ref.kind == "link" and self.name.endswith(".md"):  # or by an installer, as with `.agent/`
            return is_hidden and self.ref.path.startswith(self.folder) and not self.folder_is_bundled
        if self.is_relative and self.is_own_path and self.ref.path[0] == "." and self.near_miss and not self.climbs:
            return True  # where some other host installs this skill
        is_output = cues.RUNTIME_FOLDER.within(words(self.path.rpartition("/")[0])) or "node_modules/" in self.ref.text
        return is_hidden or is_output or _PRIVATE.fullmatch(self.name) is not None

    # The collection.

    def has_live_fellows(self) -> bool:
        """Other paths of the page lead into its folder, and resolve."""
        return bool(self.folder) and self.ref.prefix + self.ref.path.rpartition("/")[0] in self.page.live_folders

    def _is_among_its_kind(self) -> bool:
        return self.ref.kind == "link" and self.has_live_fellows()

    def resembles_a_neighbour(self) -> bool:
        """The project's folder has a file of nearly that name."""
        names = self.catalog.tree.listing(f"{self.skill.place.repository}/{parent(self.path)}")
        return len(names) < MAX_NEIGHBOURS and bool(similar(self.name, names, cutoff=85))

    def is_still_bundled(self) -> bool:
        """A bare name holds wherever in the skill its file has gone."""
        return self.ref.kind == "file_name" and bool(self.skill.namesakes(self.name))

    def is_one_of_many_absent_names(self) -> bool:
        """The page is about files that the skill works on, and does not have."""
        return len(self.page.dead_file_names) > 2 and not self.is_in_an_inventory and not self.is_pointed_at

    def is_boilerplate(self) -> bool:
        """It links to a file such as `LICENSE`, of the project that the page was written for."""
        return self.is_in_any_project and not self.folder and not self.is_near_miss()

    def is_near_miss(self) -> bool:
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
        return self.ref.base in ("relative", "project") and has_folder and (self.is_pointed_at or not is_source)

    def is_in_no_known_folder(self) -> bool:
        """Neither this skill, nor skills in general, nor its project have such a folder."""
        if not self.is_relative or self.climbs or self.is_anchored or self.is_in_own_project or self.is_near_miss():
            return False
        if self.is_pointed_at or (self.told_to_run and self.is_called_its_own()):
            return False
        is_listed = self.folder in COMMON_FOLDERS and self.is_in_an_inventory
        return not (self.folder_is_bundled or self.folder in BUNDLE_FOLDERS or self.folder == "examples" or is_listed)

    def is_among_a_projects_files(self) -> bool:
        """The skill describes a code base that is not here, and has no such folder of its own."""
        is_loose = self.is_relative and not (self.is_anchored or self.folder_is_bundled or self.is_in_own_project)
        may_be_its_own = self.folder.startswith("reference") or self.is_pointed_at
        return is_loose and not may_be_its_own and _names_foreign_sources(self.skill)

    def is_below_a_missing_folder(self) -> bool:
        """A step of the skill fetches such a folder, or copies the skill's scripts to one in the project."""
        if self.is_own_path:
            return (
                self.path.count("/") > 1
                and self.ref.base != "plugin"
                and not self.climbs
                and not self._is_in_own_folder
            )
        is_nested = self.folder == "scripts" and self.folder_is_bundled and self.path.count("/") > 1
        return is_nested and parent(self.path) not in self.skill.contents

    @property
    def _is_in_own_folder(self) -> bool:
        return self.folder_is_bundled or self.folder in BUNDLE_FOLDERS or self.folder in COMMON_FOLDERS

    def is_a_sites_script(self) -> bool:
        """JavaScript that is read and not run belongs to the site being built, unless the skill ships its like."""
        suffix = "." + self.name.rpartition(".")[2]
        if self.folder != "scripts" or not self.is_relative or suffix not in (".js", ".ts") or self.told_to_run:
            return False
        return not any(path.endswith(suffix) for path in self.skill.contents) and not self.is_in_an_inventory

    def is_imagined(self) -> bool:
        """A guide to writing skills names it, among other files that it does not have."""
        if not self.page.is_authoring_guide or (self.is_pointed_at and self.folder_is_bundled):
            return False
        if self.is_in_an_inventory and self.has_live_fellows():
            return False
        is_one_of_many = len(self.page.dead_bundled_paths) > 1 or self.document.path != self.skill.entry
        return is_one_of_many or self.ref.base == "plugin" or self.ref.kind == "file_name"

    def is_in_a_guides_example(self) -> bool:
        """A guide to writing skills shows links and paths that cannot be told from its own."""
        is_a_command = self.is_own_path and self.in_shell and self.document.path == self.skill.entry
        is_a_slip = self.is_near_miss() and not self.is_created() and self.document.path == self.skill.entry
        return self.page.is_about_skills and not (is_a_slip or self.climbs or is_a_command)

    def is_completed_by_an_installer(self) -> bool:
        """Several skills expect one absent folder beside them, which is no skill. Something else must put it there."""
        if not self.climbs or not self.folder or self.path.endswith(ENTRY_FILE) or self.folder in BUNDLE_FOLDERS:
            return False
        folder = f"{self.ref.path.partition(self.path)[0]}{self.folder}/"
        return fellows_that_miss(self.skill, folder, self.catalog) > 0 and not self.catalog.named(self.folder)

    def has_another_base(self) -> bool:
        """The file exists below a folder that the text names, or that its place makes plain."""
        found = self.near_miss
        if (
            not self.is_relative
            or self.climbs
            or self.is_own_path
            or not found
            or found.kind == "spelling"
            or self.ref.target
        ):
            return False
        holders = [path.removesuffix(f"/{self.path}") for path in found.paths if path.endswith(f"/{self.path}")]
        holders = [each for each in holders if inside(each, self.skill.folder) or basename(each) != self.skill.id]
        if any(inside(holder, self.skill.folder) or inside(self.skill.folder, holder) for holder in holders):
            return True
        if holders and found.kind == "other_depth" and not self.catalog.owner(holders[0]):
            return True
        if any(f"/{basename(holder)}/{self.path}" in self.document.text for holder in holders):
            return True  # the page gives the whole path elsewhere
        return bool(holders) and not set(re.findall(r"[\w-]+", self.nearby, re.A)).isdisjoint(map(basename, holders))

    def has_a_namesake(self) -> bool:
        """A bare name may stand for any file of the collection, bar one that other skills keep beside their entry."""
        holders = (parent(path) for path in self.catalog.paths_ending(self.name) if path != self.ref.target)
        return any(
            ENTRY_FILE not in self.catalog.tree.listing(each) or basename(each) in self.nearby for each in holders
        )

    def is_supplied_by_an_installer(self) -> bool:
        """It lies a little above the skill, beside a script that puts the two together."""
        tree, above = self.catalog.tree, list(lineage(parent(self.skill.folder)))[:2]
        with_installer = (each for each in above if tree.exists(f"{each}/install.sh"))
        return self.ref.base == "skill" and any(tree.exists(f"{each}/{self.path}") for each in with_installer)

    # What the text does with it.

    @cached_property
    def is_pointed_at(self) -> bool:
        return _POINTER.search(self.line_before[-20:]) is not None

    @cached_property
    def is_asked_for(self) -> bool:
        return _ORDER.search(self.line_before[-20:]) is not None

    @cached_property
    def is_wanted(self) -> bool:
        """The agent is told to read, run or use it, or it is listed among the skill's files."""
        if self.is_pointed_at or self.told_to_read() or self.told_to_run or self.is_in_an_inventory:
            return True
        is_imported = self.line_before.strip() == "@"
        return is_imported or cues.USE.closing(self.before, 2) or self._is_a_line_of_its_own()

    def _is_a_line_of_its_own(self) -> bool:
        return self.block.is_code and not (self.line_before + self.line_after).strip() and self._is_one_of_its_pages()

    def is_called_its_own(self) -> bool:
        return (self.is_own_path and self.ref.base in ("skill", "plugin")) or cues.OWN.within(
            self.sentence + self.lead_in
        )

    def told_to_read(self) -> bool:
        return cues.READ.closing(self.before) or cues.READ_AFTER.opening(self.after)

    @cached_property
    def told_to_run(self) -> bool:
        if self.block.is_code and self.name.endswith(_SCRIPT_SUFFIXES):
            if not self.line_before.strip(" $\"'"):
                return self.in_shell or self.ref.text.startswith("./")
            if not re.search(r"[#/]", self.line_before) and cues.RUN.opening(self.before):
                return True  # the first path after a runner and its options
        is_script = not self.name.endswith(".md") and not self.line_before.rstrip(" `").endswith("|")
        return is_script and (cues.RUN.closing(self.before, 2) or cues.RUN_AFTER.opening(self.after))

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

    def is_an_argument(self) -> bool:
        command = self.line_before if self.block.is_code else self.line_before.rpartition("`")[2]
        is_code = self.block.is_code or "code" in self.inlines
        return (
            is_code and self.is_relative and re.search(r"\.(py|sh|js|mjs|ts)[\"']? |test |--\w+ $", command) is not None
        )

    def is_a_caption(self) -> bool:
        """It gives the name under which to save the sample that follows, or that it opens."""
        if self.block.is_code:
            return self.line_before.strip() in ("#", "//")
        is_title = self.leads_line or self.block.kind == "heading" or self.line_before.endswith("(`")
        below = self.document.text[self.end + len(self.line_after) :][:20]
        return is_title and len(self.line_after) < 8 and below.lstrip().startswith(("```", "\\`"))

    def is_sample_code(self) -> bool:
        """In code, only a shell command, a pointer or a list of bundled pages is meant for the agent."""
        if self.block.kind == "other":
            return self.is_relative
        if not self.block.is_code:
            return "<!--" in self.line_before or self.is_a_links_label()
        if self.in_shell or self.block.language in ("markdown", "md", "mdx"):
            return not self.in_shell
        if self.block.language in ("", "text") and (self.told_to_run or self._is_one_of_its_pages()):
            return False
        return not (self.is_pointed_at or self.ref.base in ("skill", "install"))

    def only_shows_link_syntax(self) -> bool:
        return not self.is_link

    def is_a_links_label(self) -> bool:
        return self.ref.kind != "link" and "](" in self.line_after and "link" in self.inlines

    def is_a_link_in_a_sample(self) -> bool:
        """A template's links hold where it is copied to."""
        is_meant_for_here = self.climbs and self.folder_is_bundled
        return self.is_in_a_sample() and not is_meant_for_here and not (self.is_near_miss() and self.folder)

    def is_an_example(self) -> bool:
        return not self.is_pointed_at and self.is_example()

    def _is_one_of_its_pages(self) -> bool:
        return self.name.endswith((".md", ".mdx")) and self.folder_is_bundled and not self.page.is_authoring_guide

    def is_created(self) -> bool:
        if self._is_written_somewhere() or _DESTINATION.search(self.line_before):
            return True
        is_source = self.told_to_run or cues.SOURCE.closing(self.before, 1) or self.line_before.rstrip(" `")[-1:] == "|"
        return not is_source and (cues.CREATE.closing(self.before, 4) or cues.CREATE_AFTER.opening(self.after, 4))

    def links_generated_pages(self) -> bool:
        """Pages that the skill generates link to each other, and are also named where they will stand."""
        title = self.lead_in if self.lead_in.strip() else words(" ".join(self.headings[:1]))
        if self.is_listed() and cues.MAKE.closing(title, 2):
            return not self.folder_is_bundled and not self.is_near_miss()
        if self.folder in BUNDLE_FOLDERS or self.folder_is_bundled or self.climbs or self.near_miss:
            return False
        if any(words(title).endswith(" template ") for title in self.headings) and self.name.endswith(".md"):
            return True
        text = self.document.text
        in_diagram = f"── {self.name}" in text and f"── {ENTRY_FILE}" not in text
        in_output_folder = not self.folder and self.name.endswith(".md") and f"/{self.name}`" in text
        is_quoted_output = self.block.in_quote and cues.MAKE.within(self.lead_in)
        return in_diagram or in_output_folder or is_quoted_output or self._is_written_somewhere()

    def _is_written_somewhere(self) -> bool:
        return is_written_by(self.document, self.path) or is_written_by(self.skill.document, self.path)

    def is_a_file_of_the_workspace(self) -> bool:
        """The project's skills pass it from one to the next."""
        is_the_projects = self.is_in_own_project and not self.is_anchored and not self.folder_is_bundled
        return is_the_projects and is_workspace_file(self.skill, self.ref.text, self.catalog)

    def is_named_by_its_fellows(self) -> bool:
        """Its fellow skills name it too, as they would a file of the project that they work on."""
        return not self.near_miss and fellows_that_miss(self.skill, self.ref.text, self.catalog) > 1

    def is_optional(self) -> bool:
        is_tested = re.search(r"(\[|test) (! )?-[fxed] ", self.line_before + self.line_after)
        return (
            bool(is_tested)
            or cues.OPTIONAL.within(self.sentence.replace(" non optional ", " "))
            or self.before.startswith((" else ", " otherwise "))
            or cues.SEEK.within(self.before)
        )

    def follows_cd(self) -> bool:
        if not self.is_relative:
            return False
        moves = re.findall(r"\bcd +([^\s;&]+)", self.nearby if self.block.is_code else self.line_before)
        return any(
            not re.search(r"(?i)skill.?(dir|path|root)", move) and basename(move.rstrip("/\"'")) != self.skill.id
            for move in moves[-1:]
        )

    def may_be_of_a_skill_that_is_named(self) -> bool:
        """Its sentence speaks of another skill, which need not be here."""
        names = {each.text for each in scan_names(self.text_before + self.text_after, qualified=False)}
        is_of_that_one = re.search(r"\b(its|that skill\S*)\s+[`*]*\Z", self.text_before)
        may_start_there = self.is_relative and not self.climbs and self.ref.kind != "link"
        return may_start_there and bool(is_of_that_one or names - {self.skill.id, self.skill.name})

    def is_anothers(self) -> bool:
        """It is said to be in the user's project or some other, or the skill has sent the agent to a checkout."""
        if not self.is_relative or self.climbs:
            return False
        if _POSSESSIVE.search(self.text_before[-120:]):
            return True
        if self.folder.startswith("reference") and (self.folder_is_bundled or self.is_pointed_at):
            return False
        placed_after = self.after.startswith((" in ", " at ", " from ")) and cues.ELSEWHERE.opening(self.after, 4)
        if placed_after or cues.ELSEWHERE.closing(self.before, 8) or cues.ELSEWHERE.within(self.lead_in):
            return True
        return not self.folder_is_bundled and 0 <= _first_clone(self.document) < self.start


@derived
def _holds(document: Document, pattern: str) -> bool:
    return re.search(pattern, document.text) is not None


@derived
def _first_clone(document: Document) -> int:
    found = re.search(r"clone(?:(?<=git clone)|(?<=local clone)|(?<=the clone)|(?<= a clone))", document.text)
    return found.start() if found else -1
