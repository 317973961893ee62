"""Where a file that is not at its mentioned path may have gone."""

import os
import re
from typing import Literal, NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, join, lineage, parent, relative
from skilllint.references.ref import Ref

_GENERIC_NAME = r"(?i)(readme|index|skill|main|__init__|config|license|package|overview|template|example)s?\.\w+"
_PUT_AWAY = r"/[._]?(archived?|backups?|old|deprecated|tests?|fixtures)/"


class Sighting(NamedTuple):
    """`certain` means that exactly one file inside the same skill fits."""

    kind: Literal["case", "same_skill", "other_depth", "other_skill"]
    paths: list[str]
    certain: bool = False


def home_folder(ref: Ref, skill: Subject, catalog: Catalog) -> tuple[str | None, str]:
    """The folder that the path is meant to start from, and the path from there."""
    if ref.origin:
        return ref.origin, ref.path
    if ref.base == "install":
        name, _, rest = ref.path.partition("/")
        return (skill.folder if name == skill.id else catalog.folder_named(name, skill)), rest
    if ref.base == "plugin" and skill.place.plugin:
        return skill.place.plugin.path, ref.path
    from_file = ref.base == "relative" and (ref.kind == "link" or ref.path.startswith("../"))
    return (parent(ref.document.path) if from_file else skill.folder), ref.path


def without_dots(path: str) -> str:
    return (re.sub(r"^(\.\.?/)+", "", path) if path[:1] == "." else path).rstrip("/")


def sight(ref: Ref, skill: Subject, catalog: Catalog) -> Sighting | None:
    folder, path = home_folder(ref, skill, catalog)
    if folder is None:
        return None
    for base in (
        dict.fromkeys((folder, parent(ref.document.path), skill.folder)) if ref.base == "relative" else [folder]
    ):
        if found := _ignoring_case(catalog, base, path):
            return Sighting("case", found, len(found) == 1 and inside(found[0], skill.folder))
    suffix = without_dots(path)
    name = basename(suffix)
    if ref.kind == "file_name" or not name:
        return None
    own = [f"{skill.folder}/{known}" for known in skill.contents if known.endswith(name) and basename(known) == name]
    own = (
        [found for found in own if found != ref.document.path]
        if ref.base != "install" or folder == skill.folder
        else []
    )
    exact = [found for found in own if found.endswith(f"/{suffix}")]
    if fitting := exact or [found for found in own if _akin(suffix, relative(found, skill.folder))]:
        leaves = not inside(os.path.normpath(f"{folder}/{path}"), skill.folder) and "/" not in suffix
        is_put_away = re.search(_PUT_AWAY, fitting[0][len(skill.folder) :])
        return Sighting("same_skill", sorted(fitting), len(fitting) == 1 and not leaves and not is_put_away)
    if "/" not in suffix and re.fullmatch(_GENERIC_NAME, name):
        return None
    nearby = tuple(f"{above}/" for above in lineage(folder))
    elsewhere = sorted(catalog.paths_ending(suffix), key=lambda found: (-sum(map(found.startswith, nearby)), found))
    if not elsewhere:
        return None
    owner = catalog.owner(elsewhere[0])
    in_sibling = owner is not None and f"{owner.folder}/{suffix}" == elsewhere[0]
    return Sighting("other_skill" if in_sibling else "other_depth", elsewhere)


def _akin(mentioned: str, actual: str) -> bool:
    """Whether two paths with one file name are likely one file. A `README.md` needs more than its name."""
    if "." not in basename(mentioned) or ("/" in actual and mentioned.endswith(f"/{actual}")):
        return False  # `vendor/scripts/a.sh` is some other project's `scripts/a.sh`
    if not re.fullmatch(_GENERIC_NAME, basename(mentioned)):
        return True
    return "/" in mentioned and basename(parent(mentioned)).rstrip("s") == basename(parent(actual)).rstrip("s")


def _ignoring_case(catalog: Catalog, folder: str, path: str) -> list[str]:
    found = [folder]
    for segment in path.lower().split("/"):
        if segment == "..":
            found = [parent(each) for each in found]
        elif segment not in ("", "."):
            found = [join(each, name) for each in found for name in _by_lower_case(catalog, each).get(segment, ())]
    return sorted(found)


@derived
def _by_lower_case(catalog: Catalog, folder: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in catalog.tree.listing(folder):
        names.setdefault(name.lower(), []).append(name)
    return names
