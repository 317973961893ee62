"""What the files themselves can show of a miss. `history.py` has what git can."""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.model.spelling import similar, typo_of
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.name_mention import NameMention
from skilllint.references.paths import BUNDLE_FOLDERS

MIN_SERIES = 3
_USUAL_FOLDERS = ("references", "reference", "assets", "templates")


def is_own_by_its_form(mention: FileMention) -> bool:
    """Whether the way in which the path is written says that the skill brings the file along."""
    ref, is_in_entry = mention.ref, mention.document.path == mention.skill.entry
    if ref.kind == "link":
        # A page in which no link resolves is often written for another place.
        return is_in_entry or mention.page.has_live_links or mention.is_anchored
    if ref.kind == "file_name":
        return mention.is_listed_under_its_folder()
    if mention.climbs:
        return mention.is_anchored and mention.is_wanted
    if mention.is_own_path:
        if mention.is_relative:  # it only passes through a folder of the skill's name
            return mention.folder in BUNDLE_FOLDERS or mention.folder_is_bundled
        return not ref.prefix.startswith("<") or ref.base == "skill"
    if is_in_the_projects_setup(mention) and mention.is_in_own_project:
        return mention.told_to_run or mention.follows_see
    if mention.is_in_own_project and mention.follows_an_order and mention.name.endswith(".md"):
        return mention.has_live_siblings() or mention.resembles_a_neighbour()
    if not mention.is_relative:
        return ref.base != "project" and mention.is_anchored and mention.is_wanted
    if mention.folder_is_bundled:
        return is_in_entry or mention.is_wanted
    if not is_in_entry or mention.skill.kind != "skill":
        return False
    if mention.folder == "scripts":
        return mention.told_to_run or mention.is_in_an_inventory
    if mention.folder in _USUAL_FOLDERS:
        return mention.is_wanted or (mention.folder.startswith("reference") and not mention.block.is_code)
    return not mention.folder and mention.told_to_run and mention.is_called_its_own()


def is_in_the_projects_setup(mention: FileMention) -> bool:
    """A project's own skill names a file in the host's folder that holds the skill too."""
    root = mention.skill.place.root
    if not root or root.tier != "project" or root.installed:
        return False
    return mention.ref.text.removeprefix("./").startswith(f"{basename(parent(root.path))}/")


def is_shown_by_a_near_miss(mention: FileMention) -> bool:
    """Whether the file is there, at another depth, prefix or spelling, and is likely to be the one that was meant."""
    found = mention.near_miss
    if not found:
        return False
    if mention.ref.kind == "file_name":
        return mention.follows_an_order
    if mention.climbs:
        return mention.ref.kind == "link" or mention.is_wanted or mention.is_listed()
    if found.kind not in ("other_depth", "other_skill"):
        return True
    plugin = mention.skill.place.plugin
    return mention.is_wanted and plugin is not None and inside(found.paths[0], plugin.path) and bool(mention.folder)


def is_missing_from_what_is_installed(mention: NameMention) -> bool:
    """Among installed skills there is no elsewhere, so an order to invoke an unknown one must fail."""
    is_an_order = mention.is_run_as_a_command() or mention.told_to_use
    return mention.catalog.installed and is_an_order and mention.is_called_by_name()


def is_missing_from_its_series(mention: NameMention) -> bool:
    """Where most skills of a folder share a prefix, such as a vendor's, a name with that prefix is one of them."""
    skill, prefix = mention.skill, mention.bare.partition("-")[0] + "-"
    if not (mention.bare.startswith(prefix) and skill.id.startswith(prefix)) or mention.is_in_a_record():
        return False
    if mention.start < mention.document.body_start:  # a description only says what the skill is not for
        return False
    members, others = _series(mention.catalog, parent(skill.folder), prefix)
    is_in_a_table_of_skills = mention.is_the_alternative() and mention.has_live_neighbours()
    is_offered = mention.is_called_by_name() or is_in_a_table_of_skills or mention.is_listed_as_related()
    return members >= max(others, MIN_SERIES) and is_offered


@derived
def _series(catalog: Catalog, folder: str, prefix: str) -> tuple[int, int]:
    """How many entries of the folder have the prefix, and how many do not."""
    names = catalog.tree.listing(folder)
    members = sum(name.startswith(prefix) for name in names)
    return members, len(names) - members


def name_meant(name: str, skill: Subject, catalog: Catalog) -> str:
    """The one skill that has this name but for a slip in one word, or for its plugin's prefix."""
    namespace, colon, bare = name.rpartition(":")
    plugins = {each.place.plugin.name for each in catalog.named(bare) if each.place.plugin}
    if len(plugins) == 1:
        return f"{plugins.pop()}:{bare}"
    matches = {each.id for each in skills_like(catalog, bare) if _is_slip(bare, each.id)}
    matches -= {skill.id}
    return namespace + colon + matches.pop() if len(matches) == 1 else ""


@derived
def skills_like(catalog: Catalog, name: str) -> list[Subject]:
    names = similar(name.rpartition(":")[2], catalog.ids, cutoff=75)
    return [skill for known in names for skill in catalog.named(known)]


def _is_slip(written: str, actual: str) -> bool:
    """One word is mistyped. Names that differ in a digit or a short word, such as `py` and `ts`, are two skills."""
    if re.sub("[-_]", "", written) == re.sub("[-_]", "", actual):
        return True
    ours, theirs = written.split("-"), actual.split("-")
    differing = [(one, other) for one, other in zip(ours, theirs, strict=False) if one != other]
    if len(ours) != len(theirs) or len(differing) != 1:
        return False
    one, other = differing[0]
    return len(one) > 3 and one[0] == other[0] and (one + other).isalpha() and typo_of(one, [other]) is not None
