"""A file of the user's project, or one below a folder or a skill that the text names."""

import re

from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.scan import scan_paths
from skilllint.references import cues
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.outputs import other_skills_that_miss
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS

_POSSESSIVE = regex(r"(?i)(?<!skill)(?<!\bit)(?<!that)(?<!here)['’]s(\s+own)?\s+(`[^`]*`,?\s+((and|or|\+)\s+)?)*[`*]*$")
_SOURCE_FOLDERS = ("src/", "crates/", "packages/", "apps/", "app/", "cmd/", "pkg/", "internal/", ".github/")


def is_said_to_be_elsewhere(mention: FileMention) -> bool:
    """The text places it in the user's project or in some other, or has sent the agent to a checkout."""
    if not mention.is_relative or mention.climbs:
        return False
    if _POSSESSIVE.search(mention.text_before[-120:]):
        return True
    if mention.folder.startswith("reference") and (mention.folder_is_bundled or mention.follows_see):
        return False
    placed_after = mention.after.startswith((" in ", " at ", " from ")) and cues.ELSEWHERE.opening(mention.after, 4)
    if placed_after or cues.ELSEWHERE.closing(mention.before, 8) or cues.ELSEWHERE.within(mention.lead_in):
        return True
    return not mention.folder_is_bundled and 0 <= _first_clone(mention.document) < mention.start


def is_in_no_known_folder(mention: FileMention) -> bool:
    """Neither this skill, nor its project, nor skills in general have such a folder."""
    if (
        not mention.is_relative
        or mention.climbs
        or mention.is_anchored
        or mention.is_in_own_project
        or mention.is_only_misspelled()
    ):
        return False
    if mention.follows_see or (mention.told_to_run and mention.is_called_its_own()):
        return False
    is_listed = mention.folder in COMMON_FOLDERS and mention.is_in_an_inventory
    return not (
        mention.folder_is_bundled or mention.folder in BUNDLE_FOLDERS or mention.folder == "examples" or is_listed
    )


def is_among_a_projects_files(mention: FileMention) -> bool:
    """The skill describes a code base that is not here, and has no such folder of its own."""
    is_loose = mention.is_relative and not (
        mention.is_anchored or mention.folder_is_bundled or mention.is_in_own_project
    )
    may_be_its_own = mention.folder.startswith("reference") or mention.follows_see
    return is_loose and not may_be_its_own and _names_foreign_sources(mention.skill)


def is_a_sites_script(mention: FileMention) -> bool:
    """It is JavaScript that is read and not run, so it belongs to the site that is being built."""
    suffix = "." + mention.name.rpartition(".")[2]
    if mention.folder != "scripts" or not mention.is_relative or suffix not in (".js", ".ts") or mention.told_to_run:
        return False
    return not any(path.endswith(suffix) for path in mention.skill.contents) and not mention.is_in_an_inventory


def is_boilerplate(mention: FileMention) -> bool:
    """It links to a file such as `LICENSE`, of the project that the page was written for."""
    return mention.is_in_any_project and not mention.folder and not mention.is_only_misspelled()


def is_one_of_many_absent_names(mention: FileMention) -> bool:
    """The page is about many files that the skill works on, and does not have."""
    return len(mention.page.dead_file_names) > 2 and not mention.is_in_an_inventory and not mention.follows_see


def is_named_by_other_skills(mention: FileMention) -> bool:
    """The skills beside this one name it too, as they would a file of the project that they work on."""
    return not mention.near_miss and other_skills_that_miss(mention.skill, mention.ref.text, mention.catalog) > 1


def is_behind_a_foreign_variable(mention: FileMention) -> bool:
    """Its variable only sounds like the skill's or the plugin's: the page sets it, or an agent is handed it."""
    ref, name = mention.ref, mention.ref.prefix.strip('${}"/')
    if ref.base not in ("skill", "plugin") or ref.origin or name.startswith("CLAUDE_"):
        return False
    if not mention.is_own_path or (ref.prefix.startswith("$") and "base" in name.lower()):
        return True
    if ref.base == "plugin" and mention.path in mention.skill.contents:
        return True
    values = re.findall(rf"\b{re.escape(name)}=(\S+)", mention.document.text)
    return any(f"/{mention.skill.id}/" in value.rstrip('"/') for value in values)


def follows_cd(mention: FileMention) -> bool:
    """A `cd` before it leaves the skill's folder."""
    if not mention.is_relative:
        return False
    moves = re.findall(r"\bcd +([^\s;&]+)", mention.nearby if mention.block.is_code else mention.line_before)
    return any(
        not re.search(r"(?i)skill.?(dir|path|root)", move) and basename(move.rstrip("/\"'")) != mention.skill.id
        for move in moves[-1:]
    )


def has_another_base(mention: FileMention) -> bool:
    """The file exists below a folder that the text names, or that lies within or around the skill."""
    found = mention.near_miss
    if (
        not mention.is_relative
        or mention.climbs
        or mention.is_own_path
        or not found
        or found.kind == "spelling"
        or mention.ref.target
    ):
        return False
    holders = [path.removesuffix(f"/{mention.path}") for path in found.paths if path.endswith(f"/{mention.path}")]
    holders = [each for each in holders if inside(each, mention.skill.folder) or basename(each) != mention.skill.id]
    if any(inside(holder, mention.skill.folder) or inside(mention.skill.folder, holder) for holder in holders):
        return True
    if holders and found.kind == "other_depth" and not mention.catalog.owner(holders[0]):
        return True
    if any(f"/{basename(holder)}/{mention.path}" in mention.document.text for holder in holders):
        return True  # the page gives the whole path elsewhere
    return bool(holders) and not set(re.findall(r"[\w-]+", mention.nearby, re.A)).isdisjoint(map(basename, holders))


def has_a_namesake(mention: FileMention) -> bool:
    """It is a name with no folder, and the collection has a file of that name that it may mean."""
    holders = (parent(path) for path in mention.catalog.paths_ending(mention.name) if path != mention.ref.target)
    return any(
        ENTRY_FILE not in mention.catalog.tree.listing(each) or basename(each) in mention.nearby for each in holders
    )


@derived
def _names_foreign_sources(skill: Subject) -> bool:
    paths = {each.text for each in scan_paths(skill.document.text, markdown=False)}
    return sum(path.startswith(_SOURCE_FOLDERS) and path not in skill.contents for path in paths) > 2


@derived
def _first_clone(document: Document) -> int:
    found = re.search(r"clone(?:(?<=git clone)|(?<=local clone)|(?<=the clone)|(?<= a clone))", document.text)
    return found.start() if found else -1
