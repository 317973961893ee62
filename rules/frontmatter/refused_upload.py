import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, derived, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.known import SPEC
from skilllint.hosts.refusals import UPLOAD_FILES, UPLOAD_RESERVED_WORDS, UPLOAD_TAG
from skilllint.model.paths import lineage, parent, relative
from skilllint.model.wording import shorten


@rule("warning")
def refused_upload(skill: Subject, context: Context) -> Iterator[Finding]:
    """claude.ai would refuse the skill on upload, though the specification allows it.

    It refuses a name that contains `claude` or `anthropic`, an XML tag in the description, a second
    SKILL.md, and more than 200 files. This is documented or reported, and was not observed. It is
    checked only with `--target spec`.

    Before:

        ==> /skilllint.toml <==
        target = ["spec"]
        ==> report/SKILL.md <==
        ---
        description: Totals the <table> of sales.
        ---

    After:

        ==> /skilllint.toml <==
        target = ["spec"]
        ==> report/SKILL.md <==
        ---
        description: Totals the table of sales.
        ---
    """
    if SPEC not in skill.hosts or skill.form != "folder":
        return
    for key, cause, advice in _faults(skill, context):
        value = skill.frontmatter.get(key)
        message = f"{cause}, so claude.ai refuses the upload (documented, not observed)."
        yield Finding(skill.entry, value.span if value else None, message, advice)


def _faults(skill: Subject, context: Context) -> Iterator[tuple[str, str, str]]:
    if word := next((word for word in UPLOAD_RESERVED_WORDS if word in skill.name.lower()), None):
        yield "name", f"The name contains the reserved word `{word}`", "Rename it with `skilllint rename`."
    if tag := re.search(UPLOAD_TAG, skill.description):
        yield (
            "description",
            f"The description contains the tag `{shorten(tag[0], 40)}`",
            "Leave out the angle brackets.",
        )
    catalog = context.catalog
    if inner := _entries_below(catalog).get(skill.folder):
        cause = f"`{relative(inner, skill.folder)}` is a second {ENTRY_FILE}"
        yield "", cause, "Rename it, or move that skill out."
    files = 1 + sum(not catalog.is_ignored(each, skill.place.repository) for each in skill.files())
    if files > UPLOAD_FILES:
        yield "", f"The skill has {files:,} files, and the limit is {UPLOAD_FILES}", "Merge or remove some."


@derived
def _entries_below(catalog: Catalog) -> dict[str, str]:
    """For each folder, the first entry file in any folder below it."""
    paths = reversed(catalog.paths_ending(ENTRY_FILE))
    return {folder: path for path in paths for folder in lineage(parent(parent(path)))}
