"""Making a skill's `name` match its folder."""

import re

from skilllint.api import Project, derived
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.fixers.frontmatter import add_field, replace_value, set_value
from skilllint.hosts.naming import name_problem
from skilllint.model.findings import Fix


def name_after_folder(skill: Subject, catalog: Catalog) -> Fix | None:
    """Safe if the skill had no name, or one that differed only in case and that nothing refers to.

    There is no fix for a name that is in use, since its callers would be left behind.
    """
    new, field = skill.id, skill.frontmatter.by_key.get("name")
    if name_problem(new) or skill.folder == skill.place.repository:
        return None
    if re.search(r"[<{\[$]", skill.document[field.value.span] if field else ""):
        return None  # a placeholder, which something else fills in
    if any(other.real != skill.real and other.id != new for other in catalog.declaring(new)):
        return None
    old = skill.frontmatter.text("name")
    if old and old.lower() != new and _is_called(old, catalog):
        return None
    if not field:
        edits = add_field(skill, "name", new)
    elif field.value.kind == "text":
        edits = (set_value(skill, field.value, new),)
    else:
        edits = (replace_value(skill, field, new),)
    unnamed = not old and not (field and (field.value.items or field.value.fields))
    safe = unnamed or (old.lower() == new and old not in _names_in_use(catalog))
    return Fix(f"Name it `{new}`", edits, safe) if edits else None


def _is_called(name: str, catalog: Catalog) -> bool:
    """A name with a prefix, as in `shop:report`, is chosen to be typed."""
    return ":" in name or name in _words_called(catalog)


@derived
def _words_called(catalog: Catalog) -> set[str]:
    """What the skills' entry files give as a slash command, or alone in a code span."""
    called = re.compile(r"[`/](?<![\w.]/)([\w-]+)(?![\w/-]|\.\w)")
    return {word for skill in catalog.skills for word in called.findall(skill.document.text)}


@derived
def _names_in_use(catalog: Catalog) -> set[str]:
    """The words that are used as names, in the pages that spell some skill's name in its wrong case."""
    project, used = Project(catalog), set[str]()
    miscased = {skill.name for skill in catalog.skills if skill.name != skill.id == skill.name.lower()}
    spelled = re.compile("|".join(map(re.escape, miscased)))
    for skill in catalog.skills:
        pages = [page for page in skill.markdown() if spelled.search(page.text)]
        used.update(ref.text for ref in project.refs(skill, pages) if not ref.is_path)
    return used
