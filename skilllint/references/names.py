"""Resolving the skills that a text mentions by name."""

from fnmatch import fnmatchcase

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, NAMED_KINDS, Subject
from skilllint.hosts.claude_code import BUILT_IN_NAMES
from skilllint.hosts.claude_settings import read_json_object
from skilllint.model.caching import derived
from skilllint.model.paths import join, parent
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref
from skilllint.parse.scan import scan_marked_names, scan_names, scan_plain_names


@derived
def names_in(subject: Subject, document: Document, catalog: Catalog) -> list[Ref]:
    """Every word in one of the subject's pages that may be a name, once each."""
    refs = {ref.span.end: ref for ref in plain_names_in(subject, document, catalog)}
    for each in scan_marked_names(document.text) if document.is_markdown else ():
        if (span := each.span).end not in refs:
            refs[span.end] = Ref(document, span, each.form, answer_to(each.text, subject, catalog))
    return list(refs.values())


@derived
def plain_names_in(subject: Subject, document: Document, catalog: Catalog) -> list[Ref]:
    """The names in a page, without the words that are only set off in code or bold."""
    if not document.is_markdown:
        return []
    found = scan_plain_names(document.text, document.path == subject.entry, subject.place.plugin is not None)
    return [Ref(document, each.span, each.form, answer_to(each.text, subject, catalog)) for each in found]


def answer_to(name: str, near: Subject, catalog: Catalog) -> str | None:
    """The skill that a host would take `name` for, where `near` is in use: the nearest of that name."""
    if "/" in name:
        return composed.entry if (composed := catalog.composed.get(name)) else None
    namespace, _, bare = name.rpartition(":")
    if not namespace and (folder := join(parent(near.folder), name)) and ENTRY_FILE in near.tree.listing(folder):
        return folder
    found = catalog.named(name) or catalog.declaring(name)
    if namespace and not found:
        namesakes = catalog.named(bare) or catalog.declaring(bare)
        found = [skill for skill in namesakes if skill.place.plugin and skill.place.plugin.name == namespace]
    nearest = max(found, key=lambda skill: _shared(skill.folder, near.folder), default=None)
    return nearest.folder if nearest else None


def _shared(one: str, other: str) -> int:
    """How many leading segments the two paths have in common."""
    pairs = zip(one.split("/"), other.split("/"), strict=False)
    return next((depth for depth, (ours, theirs) in enumerate(pairs) if ours != theirs), len(one))


def is_known(name: str, near: Subject, catalog: Catalog) -> bool:
    """Whether anything answers to `name`: a skill, an agent, a command, a host's own, or one installed from elsewhere.

    With a plugin's prefix, a skill of another plugin here does not.
    """
    namespace, _, bare = name.rpartition(":")
    if name in catalog.other_names or bare in catalog.other_names:
        return True
    is_from_outside = is_declared_known if namespace in plugin_names(catalog) else is_supplied
    if is_from_outside(name, catalog) or answer_to(name, near, catalog):
        return True
    if not namespace:
        return False
    if catalog.paths_ending(f"workflows/{bare}.js"):
        return True
    namesakes = catalog.named(bare) or catalog.declaring(bare)
    return bool(catalog.named(f"{namespace}-{bare}")) or any(
        not skill.place.plugin or namespace not in plugin_names(catalog) for skill in namesakes
    )


def is_supplied(name: str, catalog: Catalog) -> bool:
    """Whether it comes with a host, or is known to be installed from elsewhere."""
    bare = name.rpartition(":")[2]
    is_alone = len(catalog.skills) == 1 and catalog.skills[0].folder in catalog.tops  # so any other skill is elsewhere
    return is_alone or bare in BUILT_IN_NAMES or bare in _locked(catalog) or is_declared_known(name, catalog)


@derived
def plugin_names(catalog: Catalog) -> set[str]:
    return {subject.place.plugin.name for subject in catalog.survey.subjects if subject.place.plugin}


@derived
def foreign_names(catalog: Catalog) -> set[str]:
    """The names that some page of the collection gives with the prefix of a plugin that is not here."""
    pages = (subject.document.text for subject in catalog.survey.subjects if subject.kind in NAMED_KINDS)
    found = (each.text.rpartition(":") for text in pages for each in scan_names(text, qualified=True))
    return {bare for namespace, _, bare in found if namespace and namespace not in plugin_names(catalog)}


@derived
def _locked(catalog: Catalog) -> set[str]:
    """The skills that an installer's lock file says how to fetch."""
    locks = (read_json_object(catalog.tree, path).get("skills") for path in catalog.paths_ending("skills-lock.json"))
    return {name for skills in locks if isinstance(skills, dict) for name in skills}


def is_declared_known(name: str, catalog: Catalog) -> bool:
    names = (name, name.rpartition(":")[2])
    return any(fnmatchcase(each, pattern) for pattern in catalog.settings.known_skills for each in names)
