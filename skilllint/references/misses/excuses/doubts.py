"""Reasons to report a miss only as a doubt, although its form or a near miss is evidence of a fault."""

import re

from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, normal, parent
from skilllint.parse.document import Document
from skilllint.parse.scan import scan_names
from skilllint.references.misses.excuses.made_later import is_created
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.outputs import other_skills_that_miss
from skilllint.references.paths import BUNDLE_FOLDERS

_DATA_SUFFIXES = (".json", ".jsonl")


def may_be_a_script_of_the_project(mention: FileMention) -> bool:
    """It is in `scripts/`, which most projects have too, and the skill works on a code base."""
    if mention.folder != "scripts" or not mention.is_relative or mention.is_own_path:
        return False
    if mention.has_a_usual_script_name or (not mention.near_miss and _enters_a_clone(mention.skill)):
        return True
    if (
        mention.folder_is_bundled
        or mention.is_in_an_inventory
        or mention.is_called_its_own()
        or mention.is_in_own_project
    ):
        return False
    return not mention.near_miss and (not mention.name.endswith((".py", ".sh")) or mention.skill_works_on_a_code_base)


def may_be_an_asset_of_the_project(mention: FileMention) -> bool:
    """It is in a folder such as `assets/js/`, which a web project has and the skill does not."""
    is_source = (
        mention.name.endswith((".js", ".ts", ".css")) and mention.path.count("/") > 1 and mention.ref.kind == "path"
    )
    return (
        is_source
        and mention.is_relative
        and parent(mention.path) not in mention.skill.contents
        and not mention.near_miss
    )


def may_be_the_users_data(mention: FileMention) -> bool:
    """It is a JSON file, in which a skill may keep settings and records that nobody ships."""
    is_shipped = mention.ref.kind == "link" or mention.follows_see or mention.is_in_an_inventory
    return mention.name.endswith(_DATA_SUFFIXES) and not is_shipped and not mention.is_only_misspelled()


def is_made_from_a_template(mention: FileMention) -> bool:
    """The skill ships `login.template.js` or `templates/login.js`, and this is the user's copy."""
    stem = mention.name.partition(".")[0]
    alike = (path for path in mention.skill.contents if basename(path).partition(".")[0] == stem)
    may_be_a_copy = mention.is_relative and mention.ref.kind == "path" and "template" not in mention.path
    return may_be_a_copy and any("template" in path for path in alike)


def is_in_a_folder_that_a_step_makes(mention: FileMention) -> bool:
    """A step makes its folder, or copies files into that."""
    if not mention.folder or mention.folder_is_bundled or not mention.is_relative or mention.climbs:
        return False
    folder = rf"[\s`\"'/]{re.escape(mention.folder)}"
    making = rf"(?i)\bmkdir\b.{{0,80}}{folder}\b|\b(cp|cop(y|ies|ied))\b.{{0,80}}{folder}/(?![\w-])"
    return any(_holds(page, making) for page in {mention.document, mention.skill.document})


def is_said_to_be_generated(mention: FileMention) -> bool:
    """The sentence goes on to say what creates it."""
    return re.search(r" (created|generated|written|installed) by ", mention.after) is not None


def is_completed_by_an_installer(mention: FileMention) -> bool:
    """Several skills expect the same absent folder beside them, so something else must put it there."""
    if (
        not mention.climbs
        or not mention.folder
        or mention.path.endswith(ENTRY_FILE)
        or mention.folder in BUNDLE_FOLDERS
    ):
        return False
    folder = f"{mention.ref.path.partition(mention.path)[0]}{mention.folder}/"
    return other_skills_that_miss(mention.skill, folder, mention.catalog) > 0 and not mention.catalog.named(
        mention.folder
    )


def holds_once_installed(mention: FileMention) -> bool:
    """It leads to a file of another skill, once an installer has put the two side by side."""
    name, _, rest = mention.path.partition("/")
    aimed = normal(f"{parent(mention.document.path)}/{mention.ref.path}")
    if not mention.climbs or aimed != f"{parent(mention.skill.folder)}/{mention.path}" or mention.skill.place.plugin:
        return False
    return any(mention.catalog.tree.exists(f"{other.folder}/{rest}") for other in mention.catalog.named(name))


def leaves_the_repository(mention: FileMention) -> bool:
    """It leads into whatever lies around the checkout, and nothing within has that name."""
    repository = mention.skill.place.repository
    if not repository or not mention.climbs or mention.near_miss or mention.skill.folder == repository:
        return False
    return not inside(normal(f"{parent(mention.document.path)}/{mention.ref.path}"), repository)


def is_in_a_skill_that_the_page_names(mention: FileMention) -> bool:
    """The page is about another skill, which has the file."""
    found = mention.near_miss
    if (
        not found
        or found.kind != "other_skill"
        or not mention.is_relative
        or mention.climbs
        or mention.ref.kind == "link"
    ):
        return False
    owners = (owner for path in found.paths if (owner := mention.catalog.owner(path)))
    return any(owner.id != mention.skill.id and f"{owner.id}/" in mention.document.text for owner in owners)


def may_be_of_a_skill_that_is_named(mention: FileMention) -> bool:
    """Its sentence speaks of another skill, which need not be here."""
    names = {each.text for each in scan_names(mention.text_before + mention.text_after, qualified=False)}
    is_of_that_one = re.search(r"\b(its|that skill\S*)\s+[`*]*\Z", mention.text_before)
    may_start_there = mention.is_relative and not mention.climbs and mention.ref.kind != "link"
    return may_start_there and bool(is_of_that_one or names - {mention.skill.id, mention.skill.name})


def is_in_a_guides_example(mention: FileMention) -> bool:
    """It is in a guide to writing skills, whose examples cannot be told from its own paths."""
    is_a_command = mention.is_own_path and mention.in_shell and mention.document.path == mention.skill.entry
    is_a_slip = (
        mention.is_only_misspelled() and not is_created(mention) and mention.document.path == mention.skill.entry
    )
    return mention.page.is_about_skills and not (is_a_slip or mention.climbs or is_a_command)


@derived
def _enters_a_clone(skill: Subject) -> bool:
    """The skill has the agent clone some other project, and work in there."""
    clones = re.findall(r"git clone \S*?([\w.-]+?)(?:\.git)?\s+(?:&& )?cd \1\b", skill.document.text)
    return any(name != skill.id and "skill" not in name for name in clones)


@derived
def _holds(document: Document, pattern: str) -> bool:
    return re.search(pattern, document.text) is not None
