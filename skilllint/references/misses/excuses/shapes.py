"""Text that looks like a path, but not like one by which a skill names its own files."""

import re

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename
from skilllint.references.misses.file_mention import COMMON_SCRIPT_SUFFIXES, FileMention


def has_no_usual_shape(mention: FileMention) -> bool:
    """It has none of the shapes in which skills name their own files."""
    if ".md/" in mention.path:
        return True
    if mention.has_no_suffix and mention.ref.base != "install":
        if _sets_a_variable(mention):
            return False
        return not (
            mention.folder == "scripts" and mention.folder_is_bundled and mention.line_before.endswith(("`", '"'))
        )
    if not mention.folder and "." not in mention.name and mention.ref.base != "install":
        return not (mention.climbs and mention.name and mention.follows_see)
    if mention.is_anchored or mention.ref.base == "plugin" or mention.is_in_own_project:
        return False
    if mention.climbs:
        return re.search(r"from |require\(|import ", mention.line_before) is not None
    if mention.skill.kind != "skill" or mention.ref.base == "project":  # the rest are the user's files
        return True
    if mention.name.endswith(".md") or (not mention.folder and mention.name.endswith(COMMON_SCRIPT_SUFFIXES)):
        return False
    return not mention.is_in_own_folder and mention.folder not in ("skills", ".claude")


def _sets_a_variable(mention: FileMention) -> bool:
    """It is the folder in `TOOLS="${CLAUDE_PLUGIN_ROOT}/tools"`, and the page uses a script below `$TOOLS`."""
    name = re.search(r"(\w+)=[\"']?\Z", mention.line_before) if mention.is_own_path else None
    return bool(name and re.search(rf"\$\{{?{name[1]}\}}?\"?/[\w/-]+\.(sh|py|m?js|ts)\b", mention.document.text))


def is_a_passing_file_name(mention: FileMention) -> bool:
    """It is a name with no folder, which the page does not list, ask for or run."""
    if mention.skill.kind != "skill" or mention.is_in_any_project or re.search(r"[${}<>*]", mention.name):
        return True
    if own := _names_by_case(mention.skill).get(mention.name.lower()):
        return own == mention.name and not mention.ref.target
    return not (mention.leads_line or mention.follows_an_order or mention.is_given_to_an_interpreter)


def is_any_projects_script(mention: FileMention) -> bool:
    """It has a name such as `main.py` or `build.sh`, or the skill works on a code base, whose script it then is."""
    is_a_programs_start = mention.name.partition(".")[0] in ("main", "app", "server", "index", "manage", "cli")
    return is_a_programs_start or mention.has_a_usual_script_name or mention.skill_works_on_a_code_base


def is_a_common_name(mention: FileMention) -> bool:
    """It is only `CLAUDE.md` or `assets/`, which any project or skill may have."""
    is_a_bare_folder = mention.ref.path.endswith("/") and not mention.folder and mention.ref.kind != "link"
    return is_a_bare_folder or (
        mention.is_in_any_project and mention.ref.path == mention.name and mention.ref.kind != "link"
    )


def may_be_a_route(mention: FileMention) -> bool:
    """It is a link with no suffix, which leads to a page of some website."""
    return mention.has_no_suffix and mention.is_relative and not mention.climbs and not mention.is_address


def is_an_argument(mention: FileMention) -> bool:
    """It is an argument that a command gives to a script or a test."""
    command = mention.line_before if mention.block.is_code else mention.line_before.rpartition("`")[2]
    is_code = mention.block.is_code or "code" in mention.inlines
    return (
        is_code and mention.is_relative and re.search(r"\.(py|sh|js|mjs|ts)[\"']? |test |--\w+ $", command) is not None
    )


def is_still_bundled(mention: FileMention) -> bool:
    """It is a name with no folder, and the skill still has a file of that name somewhere."""
    return mention.ref.kind == "file_name" and bool(mention.skill.namesakes(mention.name))


@derived
def _names_by_case(skill: Subject) -> dict[str, str]:
    return {basename(path).lower(): basename(path) for path in skill.contents}
