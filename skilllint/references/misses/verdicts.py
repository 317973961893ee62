"""The references of a subject that lead nowhere, each as a fault or a doubt.

Each miss is judged in three steps. If one of the `excuses` holds, it is not reported. If there is `evidence` from the
files or from `history`, and an agent is led to its page (`reading`), it is a fault. Otherwise it is a doubt.
The rule makes a fault an error where its fix is certain, and a warning elsewhere.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import inside, normal, parent
from skilllint.parse.ref import Ref
from skilllint.references.declared import declared_refs
from skilllint.references.mention import Mention
from skilllint.references.misses import evidence, excuses
from skilllint.references.misses.excuses import shapes
from skilllint.references.misses.excuses.made_later import is_said_to_come_later
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.history import Loss, loss_of_name, loss_of_path, paths_into_lost_folders
from skilllint.references.misses.instructions import is_a_script_that_is_nowhere
from skilllint.references.misses.name_mention import NameMention
from skilllint.references.misses.near_misses import home_folder
from skilllint.references.misses.reading import pages_led_to
from skilllint.references.misses.vendored import is_vendored
from skilllint.references.names import is_declared_known, is_supplied, names_in, plain_names_in
from skilllint.references.paths import BUNDLE_FOLDERS, is_shipped, markdown_paths

MAX_OTHER_MENTIONS = 20


class MissingPath(NamedTuple):
    """`absent_skill` is set when the path leads into a skill that is not in the collection."""

    mention: FileMention
    is_a_doubt: bool
    loss: Loss | None
    absent_skill: str | None


class MissingName(NamedTuple):
    mention: NameMention
    is_a_doubt: bool
    loss: Loss | None


def is_needed(mention: FileMention) -> bool:
    """Whether the agent would be at a loss if the path led nowhere."""
    is_asked_for = mention.ref.kind == "link" or mention.is_wanted or mention.is_own_path
    return is_asked_for and not _is_excused(mention)


def missing_paths(skill: Subject, catalog: Catalog) -> Iterator[MissingPath]:
    """The paths that lead nowhere, in the pages that the skill's author wrote."""
    for miss in _all_missing_paths(skill, catalog):
        if not is_vendored(skill, miss.mention.document, catalog):
            yield miss


def vendored_misses(skill: Subject, catalog: Catalog) -> list[Ref]:
    """The needed paths that lead nowhere, in the pages that were copied from elsewhere."""
    mentions = (miss.mention for miss in _all_missing_paths(skill, catalog))
    return [each.ref for each in mentions if is_vendored(skill, each.document, catalog) and is_needed(each)]


def missing_names(skill: Subject, catalog: Catalog) -> Iterator[MissingName]:
    """The names that nothing answers to, in the pages that its author wrote."""
    for mention in _unresolved_names(skill, catalog):
        if (miss := _judge_name(mention)) and not is_vendored(skill, mention.document, catalog):
            yield miss


def _judge_path(mention: FileMention) -> MissingPath | None:
    if shapes.is_a_common_name(mention):  # these are many, and so are their namesakes in history
        return None
    loss = loss_of_path(mention)
    if loss and loss.was_bundled:
        if any(holds(mention) for holds in excuses.DESPITE_HISTORY_OF_FILE):
            return None
    elif _is_excused(mention):
        return None
    name = _absent_skill(mention)
    is_known = is_declared_known if mention.ref.kind == "link" else is_supplied
    if name and is_known(name, mention.catalog):
        return None
    if not _is_read(mention) or (mention.skill.kind == "instructions" and mention.ref.kind != "link"):
        is_a_doubt = True
    elif loss:
        is_a_doubt = loss.is_ignored
    else:
        is_a_doubt = not _is_evident(mention, name)
    return MissingPath(mention, is_a_doubt, loss, name)


def _is_evident(mention: FileMention, absent_skill: str | None) -> bool:
    has_evidence = _has_evidence(mention, absent_skill)
    if not has_evidence or any(holds(mention) for holds in excuses.LEAVING_A_DOUBT):
        return False
    return not _is_expected_later(mention)


def _is_expected_later(mention: FileMention) -> bool:
    """Whether the page says of this file, in another place, that it is made, added or optional."""
    same = (ref for ref in mention.page.by_path.get(mention.ref.path, ()) if ref.span != mention.ref.span)
    others = (FileMention(ref, mention.skill, mention.catalog) for ref in islice(same, MAX_OTHER_MENTIONS))
    return not mention.is_only_misspelled() and any(is_said_to_come_later(other) for other in others)


def _has_evidence(mention: FileMention, absent_skill: str | None) -> bool:
    if absent_skill and mention.ref.kind != "link":
        has_every_skill = mention.catalog.installed or evidence.is_in_the_projects_setup(mention)
        return (has_every_skill and mention.is_wanted) or skill_meant_by(mention, absent_skill) is not None
    return evidence.is_own_by_its_form(mention) or evidence.is_shown_by_a_near_miss(mention)


def skill_meant_by(mention: FileMention, name: str) -> Subject | None:
    """The one skill that has the file of a path into an absent skill: this one, or one with a similar name."""
    skill, catalog = mention.skill, mention.catalog
    rest = mention.ref.path.partition(name)[2].strip("/")
    if rest == ENTRY_FILE:  # every skill has that one
        candidates = catalog.named(evidence.name_meant(name, skill, catalog))
    else:
        candidates = [*evidence.skills_like(catalog, name), skill]
    fitting = {each.id: each for each in candidates if rest and catalog.tree.exists(f"{each.folder}/{rest}")}
    return fitting.popitem()[1] if len(fitting) == 1 else None


def _judge_name(mention: NameMention) -> MissingName | None:
    loss = loss_of_name(mention, mention.bare)
    if any(holds(mention) for holds in (excuses.DESPITE_HISTORY_OF_NAME if loss else excuses.FOR_NAMES)):
        return None
    is_evident = not loss.is_ignored if loss else _is_evident_name(mention)
    is_a_fault = is_evident and _is_read(mention) and not mention.is_from_elsewhere()
    return MissingName(mention, not is_a_fault, loss)


def _is_evident_name(mention: NameMention) -> bool:
    if mention.is_called_by_name() and evidence.name_meant(mention.name, mention.skill, mention.catalog):
        return True
    return evidence.is_missing_from_what_is_installed(mention) or evidence.is_missing_from_its_series(mention)


def _is_excused(mention: FileMention) -> bool:
    return any(holds(mention) for holds in excuses.excuses_for(mention))


def _is_read(mention: Mention) -> bool:
    return mention.document.path == mention.skill.entry or mention.document.path in pages_led_to(mention.skill)


@derived
def _all_missing_paths(skill: Subject, catalog: Catalog) -> list[MissingPath]:
    refs = [ref for ref in markdown_paths(skill, catalog) if _is_a_miss(ref, skill, catalog)]
    refs += paths_into_lost_folders(skill, catalog)
    misses = [miss for ref in refs if (miss := _judge_path(FileMention(ref, skill, catalog)))]
    private = _ignored_by_git(misses, skill, catalog)
    return [miss._replace(is_a_doubt=True) if private and miss.mention.aimed in private else miss for miss in misses]


def _ignored_by_git(misses: list[MissingPath], skill: Subject, catalog: Catalog) -> frozenset[str]:
    """An author who keeps a file out of the repository expects each machine to have its own."""
    if not (repository := skill.place.repository):
        return frozenset()
    aims = (miss.mention.aimed for miss in misses if not miss.is_a_doubt and not miss.mention.is_only_misspelled())
    paths = sorted({aim for aim in aims if aim and inside(aim, repository)})
    return catalog.git(repository).would_ignore(paths)


def _is_a_miss(ref: Ref, skill: Subject, catalog: Catalog) -> bool:
    """Whether it leads nowhere, or will once the skill is installed."""
    if ref.pattern:
        return False
    if skill.kind == "instructions" and ref.kind != "link":
        return not ref.target and is_a_script_that_is_nowhere(FileMention(ref, skill, catalog))
    if ref.target:
        return ref.kind == "link" and _resolves_only_here(ref, ref.target, skill)
    if _is_declared(ref, skill, catalog):
        return False
    return ref.base != "absolute" or _is_absent_from_home(ref, skill, catalog)


def _resolves_only_here(link: Ref, target: str, skill: Subject) -> bool:
    """A link starts from its page. An agent also tries the skill's folder, and the project in which it works."""
    if link.base != "relative" or not link.path or ".." in link.path or skill.kind != "skill" or not is_shipped(skill):
        return False
    starts = (parent(link.document.path), skill.folder)
    return all(normal(f"{start}/{link.path}") != target for start in starts)


def _unresolved_names(skill: Subject, catalog: Catalog) -> Iterator[NameMention]:
    """In a bundled page, a word that is only marked is too seldom a name to be worth judging."""
    for document in skill.markdown():
        for ref in (names_in if document.path == skill.entry else plain_names_in)(skill, document, catalog):
            if not ref.target and not _is_declared(ref, skill, catalog):
                yield NameMention(ref, skill, catalog)


def _is_declared(ref: Ref, skill: Subject, catalog: Catalog) -> bool:
    """Whether it is a field's value, such as a hook's script, for which there is another rule."""
    in_frontmatter = ref.document.path == skill.entry and ref.span.end <= ref.document.body_start
    return in_frontmatter and any(each.span.end == ref.span.end for each in declared_refs(skill, catalog))


def _is_absent_from_home(ref: Ref, skill: Subject, catalog: Catalog) -> bool:
    folder, path = home_folder(ref, skill, catalog)
    return folder is not None and not catalog.tree.exists(f"{folder}/{path}")


def _absent_skill(mention: FileMention) -> str | None:
    """A path whose file turns up outside other skills has only lost its way, unless it spells out a skills folder."""
    name, found = _skill_entered(mention.ref, mention.skill), mention.near_miss
    has_strayed = found and found.kind != "other_skill" and mention.ref.base != "install"
    is_a_part = mention.skill.id == "skills" and name in mention.skill.contents
    if not name or has_strayed or is_a_part or mention.catalog.folder_named(name, mention.skill):
        return None
    return name


def _skill_entered(ref: Ref, skill: Subject) -> str:
    """The name of the skill that the path leads into, if its shape shows one."""
    if ref.base == "install":
        return "" if "." in ref.skill_name and "/" not in ref.path else ref.skill_name
    segments = ref.path.rstrip("/").split("/")
    if len(segments) > 1 and segments[-1] == ENTRY_FILE:
        return segments[-2].strip(".")
    if "skills" in segments[:-1]:
        name = [inner for outer, inner in pairwise(segments) if outer == "skills"][-1]
        return "" if "." in name else name
    aimed = normal(f"{parent(ref.document.path)}/{ref.path}")
    if ref.base == "relative" and inside(aimed, parent(skill.folder)) and not inside(aimed, skill.folder):
        name, _, rest = aimed[len(parent(skill.folder)) + 1 :].partition("/")
        is_skill_shaped = rest.partition("/")[0] in BUNDLE_FOLDERS or (not rest and ref.path.endswith("/"))
        if is_skill_shaped and skill.kind == "skill" and not skill.tree.exists(f"{parent(skill.folder)}/{name}"):
            return name
    return ""
