"""Where a file that is not at its mentioned path may have gone."""

import re
from typing import Literal, NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, join, lineage, parent
from skilllint.model.regex import regex
from skilllint.model.sample_paths import is_put_away
from skilllint.parse.ref import Ref
from skilllint.references.paths import BUNDLE_FOLDERS

MAX_NAMESAKES = 100  # the nearest are weighed, where many skills bundle a file of one name
_GENERIC_NAME = regex(r"(?i)(readme|index|skill|main|__init__|config|license|package|overview|template|example)s?\.\w+")


class NearMiss(NamedTuple):
    """Where the file is, and how that differs from the path.

    "spelling" is letter case, `_` for `-`, or a folder's plural. "from_skill" is a link that would work from the
    skill's folder. "other_depth" is anywhere else.
    """

    kind: Literal["spelling", "from_skill", "same_skill", "other_depth", "other_skill"]
    paths: list[str]


def home_folder(ref: Ref, skill: Subject, catalog: Catalog) -> tuple[str | None, str]:
    """The folder that the path is meant to start from, and the path from there."""
    if ref.origin:
        return ref.origin, ref.path
    if ref.base == "absolute":
        return _configuration(ref, skill), ref.path.removeprefix(".claude/")
    if ref.base == "install":
        name, _, rest = ref.path.partition("/")
        return (skill.folder if name == skill.id else catalog.folder_named(name, skill)), rest
    if ref.base == "plugin" and skill.place.plugin:
        return skill.place.plugin.path, ref.path
    from_file = ref.base == "relative" and (ref.kind == "link" or ref.path.startswith("../"))
    return (parent(ref.document.path) if from_file else skill.folder), ref.path


def _configuration(ref: Ref, skill: Subject) -> str | None:
    """A repository that is someone's `~/.claude`, if the path leads into a folder that it has."""
    top = skill.place.repository
    if not top or ref.prefix == "/" or not ref.path.startswith(".claude/") or ref.path.count("/") < 2:
        return None
    is_configuration = parent(parent(skill.folder)) == top and "settings.json" in skill.tree.listing(top)
    return top if is_configuration and skill.tree.exists(parent(top + ref.path.removeprefix(".claude"))) else None


def without_dots(path: str) -> str:
    return (re.sub(r"^(\.\.?/)+", "", path) if path[:1] == "." else path).rstrip("/")


def find_near_miss(ref: Ref, skill: Subject, catalog: Catalog) -> NearMiss | None:
    """Look for the file in ever less likely places."""
    folder, path = home_folder(ref, skill, catalog)
    if folder is None:
        return None
    if ref.kind == "link" and ref.target:
        return NearMiss("other_depth", [ref.target])
    suffix = without_dots(path)
    is_generic = _GENERIC_NAME.fullmatch(suffix)  # any folder may have a README.md
    is_climbing = ref.kind == "link" and path.startswith("../")
    is_bundled = is_climbing and any(f"/{each}".endswith(f"/{suffix}") for each in skill.contents)
    if is_climbing and not is_generic and not is_bundled and (found := catalog.tree.real(f"{skill.folder}/{path}")):
        return NearMiss("from_skill", [found])
    bases = [folder]
    if ref.base == "relative" and not is_climbing:
        bases += [parent(ref.document.path), skill.folder]
    for base in dict.fromkeys(bases):
        if misspelled := [each for each in _loosely_spelled(catalog, base, path) if each != ref.target]:
            return NearMiss("spelling", misspelled)
    if ref.kind == "file_name" or not basename(suffix):
        return None
    may_be_its_own = ref.base != "install" or folder == skill.folder
    if may_be_its_own and (fitting := _own_namesakes(ref, suffix, skill)):
        return NearMiss("same_skill", fitting)
    return None if is_generic else _elsewhere_in_the_collection(suffix, folder, catalog)


def _elsewhere_in_the_collection(suffix: str, folder: str, catalog: Catalog) -> NearMiss | None:
    """The files whose paths end in `suffix`, with the nearest to `folder` first."""
    below = _holders_of(catalog, suffix)
    nearest_first = (found for above in lineage(folder) for found in below.get(above, ())[:MAX_NAMESAKES])
    paths = list(dict.fromkeys(nearest_first))[:MAX_NAMESAKES]
    if not paths:
        return None
    owner = catalog.owner(paths[0])
    in_sibling = owner is not None and f"{owner.folder}/{suffix}" == paths[0]
    return NearMiss("other_skill" if in_sibling else "other_depth", paths)


@derived
def _holders_of(catalog: Catalog, suffix: str) -> dict[str, list[str]]:
    """For each folder, the paths below it that end in `suffix`."""
    below: dict[str, list[str]] = {}
    for path in sorted(catalog.paths_ending(suffix)):
        for folder in lineage(parent(path)):
            below.setdefault(folder, []).append(path)
    return below


def _own_namesakes(ref: Ref, suffix: str, skill: Subject) -> list[str]:
    own = [path for path in skill.namesakes(suffix) if f"{skill.folder}/{path}" not in (ref.document.path, ref.target)]
    fitting = [path for path in own if f"/{path}".endswith(f"/{suffix}")] or [
        path for path in own if _is_likely_the_same(ref, path)
    ]
    return sorted(f"{skill.folder}/{path}" for path in fitting if not is_put_away(path) or ref.kind == "link")


def _is_likely_the_same(ref: Ref, actual: str) -> bool:
    """Whether a path and a bundled file of the same name are likely one file."""
    mentioned = without_dots(ref.path)
    if "." not in basename(mentioned):
        return False
    if _GENERIC_NAME.fullmatch(basename(mentioned)):
        return "/" in mentioned and basename(parent(mentioned)).rstrip("s") == basename(parent(actual)).rstrip("s")
    if (
        ref.kind == "link"
        or ref.base != "relative"
        or "skills/" in mentioned
        or mentioned.startswith(".claude/scripts/")
    ):
        return True
    # `docs/week.md` and `scripts/menu/count.js` are where the user's copies of a template and a script go.
    return mentioned.partition("/")[0] in BUNDLE_FOLDERS and 0 <= actual.count("/") - mentioned.count("/") <= 1


def _loosely_spelled(catalog: Catalog, folder: str, path: str) -> list[str]:
    found = [folder]
    for segment in map(_folded, path.split("/")):
        if segment == "..":
            found = [parent(each) for each in found]
        elif segment not in ("", "."):
            found = [join(each, name) for each in found for name in _by_folded_name(catalog, each).get(segment, ())]
    return sorted(found)


@derived
def _by_folded_name(catalog: Catalog, folder: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in catalog.tree.listing(folder):
        names.setdefault(_folded(name), []).append(name)
    return names


def _folded(name: str) -> str:
    folded = name.lower().replace("_", "-")
    return folded.removesuffix("s") if f"{folded.removesuffix('s')}s" in BUNDLE_FOLDERS else folded
