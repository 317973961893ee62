"""Which skills use which."""

import re
from collections.abc import Iterable

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.model.paths import basename
from skilllint.references.names import named_in
from skilllint.references.paths import all_uses


def skills_reached(skill: Skill, catalog: Catalog) -> set[Skill | None]:
    """The owners of whatever its paths and links lead to."""
    links = (
        catalog.tree.real(f"{skill.folder}/{name}") for name, node in skill.contents.items() if node.kind == "link"
    )
    return {catalog.owner(path) for path in (*links, *(use.target for use in all_uses(skill, catalog))) if path}


def skills_used(skill: Skill, catalog: Catalog) -> set[Skill]:
    """The other skills that it reaches by a path or a link, or calls by name."""
    used = skills_reached(skill, catalog)
    names = {reference.text for _, reference in named_in(skill)}
    for document in skill.markdown():  # a hyphenated name in code or bold is no ordinary word
        names.update(re.findall(r"(?:`|\*\*)[/$]?([a-z0-9]+(?:-[a-z0-9]+)+)[`*]", document.text))
    for name in names:
        if folder := catalog.folder_named(name, skill) or catalog.folder_named(name.rpartition(":")[2], skill):
            used.add(catalog.owner(folder))
    return {other for other in used if other and other.real != skill.real}


def users_of(targets: Iterable[Skill], catalog: Catalog) -> dict[Skill, list[Skill]]:
    """For each target, the skills that use it. Only those whose text or links could are resolved."""
    users: dict[Skill, list[Skill]] = {target: [] for target in targets}
    names = {basename(path) for target in users for path in (target.folder, *target.aliases)}
    for skill in catalog.skills if users else ():
        has_links = any(node.kind == "link" for node in skill.contents.values())
        if has_links or len(names) > 50 or any(name in page.text for page in skill.texts() for name in names):
            for target in skills_used(skill, catalog) & users.keys():
                users[target].append(skill)
        skill.release()
    return users
