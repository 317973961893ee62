"""Which skills use which."""

from collections.abc import Iterable

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.paths import basename
from skilllint.references.declared import declared_refs
from skilllint.references.names import names_in
from skilllint.references.paths import all_paths


def skills_reached(skill: Subject, catalog: Catalog) -> set[Subject | None]:
    """The owners of whatever its paths and links lead to."""
    links = (
        catalog.tree.real(f"{skill.folder}/{name}") for name, node in skill.contents.items() if node.kind == "link"
    )
    return {catalog.owner(path) for path in (*links, *(ref.target for ref in all_paths(skill, catalog))) if path}


def skills_used(skill: Subject, catalog: Catalog) -> set[Subject]:
    """The other skills that it reaches by a path or a link, or calls by name."""
    used = skills_reached(skill, catalog)
    named = (ref for document in skill.markdown() for ref in names_in(skill, document, catalog))
    used |= {catalog.owner(ref.target) for ref in (*declared_refs(skill, catalog), *named) if ref.target}
    return {other for other in used if other and other.real != skill.real}


def users_of(targets: Iterable[Subject], catalog: Catalog) -> dict[Subject, list[Subject]]:
    """For each target, the skills that use it. Only those whose text or links could are resolved."""
    users: dict[Subject, list[Subject]] = {target: [] for target in targets}
    names = {basename(path) for target in users for path in (target.folder, *target.aliases)}
    for skill in catalog.skills if users else ():
        has_links = any(node.kind == "link" for node in skill.contents.values())
        if has_links or len(names) > 50 or any(name in page.text for page in skill.texts() for name in names):
            for target in skills_used(skill, catalog) & users.keys():
                users[target].append(skill)
    return users
