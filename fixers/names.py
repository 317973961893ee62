"""Making a skill's `name` match its folder."""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.naming import name_problem
from skilllint.catalog.skill import Skill
from skilllint.documents.document import Document, decode
from skilllint.fixers.frontmatter import add_field, replace_value, set_value
from skilllint.model.findings import Fix


def name_after_folder(skill: Skill, catalog: Catalog) -> Fix | None:
    """Safe if the skill had no name, or one that differed only in case and that nothing refers to."""
    new, field = skill.id, skill.frontmatter.by_key.get("name")
    if name_problem(new) or skill.folder == skill.repository:
        return None
    if any(other.real != skill.real and other.id != new for other in catalog.declaring(new)):
        return None
    if not field:
        edits = add_field(skill, "name", new)
    elif field.value.kind == "text":
        edits = (set_value(skill, field.value, new),)
    else:
        edits = (replace_value(skill, field, new),)
    old = skill.frontmatter.text("name")
    unnamed = not old and not (field and (field.value.items or field.value.fields))
    safe = unnamed or (old.lower() == new and not catalog.focus and not _is_referred_to(old, catalog))
    return Fix(f"Name it `{new}`", edits, safe) if edits else None


def _is_referred_to(name: str, catalog: Catalog) -> bool:
    """Whether any skill's Markdown uses `name` as a name: in code, as a command, or beside "skill"."""
    if "referred" not in catalog.memo:  # one pass serves every miscased name
        names = {skill.name for skill in catalog.skills if skill.name != skill.id == skill.name.lower()}
        spelled = "|".join(map(re.escape, sorted(names | {name}, key=len, reverse=True)))
        occurrence = re.compile(rf"(?:{spelled})(?![\w-])".encode(errors="surrogateescape"))
        before = re.compile(rb"(?:[`/$(]|\w:|[Ss]kill:? |\n +- |spawns:.*)[\"']?$")
        after = re.compile(rb"[*\"']* skill\b")
        referred = catalog.memo["referred"] = set()
        for skill in catalog.skills:
            for path in (skill.entry, *skill.files(".md")):
                data = Document.read(catalog.tree, path).data
                for match in occurrence.finditer(data):
                    start, end = match.span()
                    if before.search(data, max(start - 80, 0), start) or after.match(data, end):
                        referred.add(decode(match[0]))
    return name in catalog.memo["referred"]
