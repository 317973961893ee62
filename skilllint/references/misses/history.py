"""Evidence from git: a reference held until a commit deleted or renamed its target."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.git.deletions import Deletion, Deletions
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, common_folder, inside, normal, parent, relative
from skilllint.parse.ref import Ref
from skilllint.references.mention import Mention
from skilllint.references.misses.near_misses import home_folder
from skilllint.references.paths import is_shipped, paths_in

MAX_TRIED = 20  # deletions of one name, newest first


class Loss(NamedTuple):
    """`successor` is the file that git takes for the target under its new name, if that is still there."""

    commit: str
    was_bundled: bool  # the target was a part of a skill or a plugin, and not just some file of the repository
    is_ignored: bool  # it was only taken out of git, and is meant to be on each machine still
    successor: str | None

    @property
    def short_commit(self) -> str:
        return self.commit[:7]


@derived
def deletions_in(catalog: Catalog, repository: str) -> Deletions:
    return Deletions(catalog.git(repository))


def loss_of_path(mention: Mention) -> Loss | None:
    """The page may have moved since, so a deleted file fits if it stood in the same place as seen from the page."""
    deletions, page = _deletions_for(mention.skill, mention.catalog), mention.document.path
    name = basename(mention.ref.path.rstrip("/"))
    if not deletions or not deletions.named(name):
        return None
    for aim in _aims(mention):
        shared = common_folder([parent(aim), parent(page)])
        ending = aim.removeprefix(shared)
        fitting = [deletion for deletion in deletions.named(name) if deletion.path.endswith(ending)]
        for deletion in fitting[:MAX_TRIED]:
            old_page = deletion.path.removesuffix(ending) + page.removeprefix(shared)
            if _line_predates(mention, deletions, deletion, old_page):
                return _loss(deletion, deletions, mention.catalog, _is_bundled(aim, mention))
    return None


def loss_of_name(mention: Mention, name: str) -> Loss | None:
    """A skill, an agent, a command, or a page of this skill went by that name."""
    skill, page = mention.skill, mention.document.path
    deletions = _deletions_for(skill, mention.catalog)
    if not deletions or not (deletions.named(name) or deletions.named(f"{name}.md")):
        return None
    entries = [Deletion(each.commit, f"{each.path}/{ENTRY_FILE}") for each in deletions.named(name)]
    entries = [each for each in entries if deletions.includes(each.path)][:MAX_TRIED]
    pages = [each for each in deletions.named(f"{name}.md") if _was_called_by_name(each.path, skill)]
    if not entries and not pages:
        return None
    earlier_folders = dict.fromkeys(each.path for each in deletions.named(basename(skill.folder))[:MAX_TRIED])
    earlier_pages = [folder + page.removeprefix(skill.folder) for folder in earlier_folders]
    for deletion in (*entries, *pages[:MAX_TRIED]):
        if any(_line_predates(mention, deletions, deletion, old_page) for old_page in (page, *earlier_pages)):
            return _loss(deletion, deletions, mention.catalog, was_bundled=True)
    return None


def paths_into_lost_folders(skill: Subject, catalog: Catalog) -> Iterator[Ref]:
    """Where the entry file names a deleted file of the skill in a way that no scan takes for a path."""
    deletions, page = _deletions_for(skill, catalog), skill.document
    lost = {relative(each.path, skill.folder) for each in deletions.within(skill.folder)} if deletions else set()
    lost = {path for path in lost if "." in basename(path) and path in page.text and path not in skill.contents}
    scanned = {ref.span.end for ref in paths_in(skill, page, catalog)} if lost else set()
    for path in sorted(lost):
        for match in re.finditer(rf"(?<![\w./-]){re.escape(path)}(?![\w/-]|\.\w)", page.text):
            if match.end() not in scanned:
                yield Ref(page, Span(*match.span()), "path" if "/" in path else "file_name", None, path=path)


def _deletions_for(skill: Subject, catalog: Catalog) -> Deletions | None:
    repository = skill.place.repository
    return deletions_in(catalog, repository) if repository and inside(skill.folder, repository) else None


def _aims(mention: Mention) -> Iterator[str]:
    """Each place that the path may have led to."""
    ref, skill = mention.ref, mention.skill
    folder, path = home_folder(ref, skill, mention.catalog)
    starts = [folder]
    if ref.base == "install":
        starts, path = [parent(skill.folder)], ref.path
    elif ref.base in ("relative", "project") and ref.kind != "link":
        starts += [parent(ref.document.path), parent(skill.folder)]
        starts.append(skill.place.plugin and skill.place.plugin.path)
        if not is_shipped(skill) or "skills/" in path:
            starts.append(skill.place.repository)
    return (normal(f"{start}/{path}") for start in dict.fromkeys(starts) if start)


def _was_called_by_name(path: str, skill: Subject) -> bool:
    return inside(path, skill.folder) or basename(parent(path)) in ("agents", "commands")


def _line_predates(mention: Mention, deletions: Deletions, deletion: Deletion, old_page: str) -> bool:
    if old_page != mention.document.path and not deletions.includes(old_page):
        return False  # the page has not moved from there
    line = mention.document[mention.document.line_at(mention.start)]
    return line.strip() in deletions.lines_before(deletion.commit, old_page)


def _is_bundled(path: str, mention: Mention) -> bool:
    """A folder or a hidden file may as well be something that the skill makes."""
    skill, ref = mention.skill, mention.ref
    if ref.path.endswith("/") or re.search(r"/\.", f"/{relative(path, skill.folder).replace('../', '')}"):
        return False
    is_in_a_skill = inside(path, skill.folder) or mention.catalog.owner(path) or basename(path) == ENTRY_FILE
    return bool(is_in_a_skill) or ref.base == "plugin"


def _loss(deletion: Deletion, deletions: Deletions, catalog: Catalog, was_bundled: bool) -> Loss:
    names = deletions.later_names(deletion)
    successor = next((path for path in names if catalog.tree.exists(path)), None)
    return Loss(deletion.commit, was_bundled, deletions.is_ignored(deletion.path), successor)
