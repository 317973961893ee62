"""A file that is made at run time or by a step, or that the text calls optional."""

import re

from skilllint.catalog.subject import ENTRY_FILE
from skilllint.model.paths import lineage, parent
from skilllint.model.regex import regex
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.outputs import is_workspace_file, is_written_by
from skilllint.references.paths import BUNDLE_FOLDERS

_PRIVATE = regex(
    r"(config|settings|secrets?|credentials|state|tokens?|cache)\.(json|ya?ml|toml)"
    r"|\d{4}-\d\d-\d\d.*|.*\.(local\.\w+|log|db|sqlite|env)"
)
_DESTINATION = regex(
    r"(\s>>?|\s-o|--(out|save|dest)[\w-]*|(`|\.\w+) (→|->))[ =]*[\"'`]?$|\b(cp|mv|ln) +(-\w+ +)*\S+ +[\"']?$"
)


def is_made_at_run_time(mention: FileMention) -> bool:
    """It is hidden, private, or in a folder for output."""
    is_hidden = "/." in f"/{mention.path}".removeprefix("/.claude/")
    if mention.ref.kind == "link" and mention.name.endswith(".md"):  # or by an installer, as with `.agent/`
        return is_hidden and mention.ref.path.startswith(mention.folder) and not mention.folder_is_bundled
    if (
        mention.is_relative
        and mention.is_own_path
        and mention.ref.path[0] == "."
        and mention.near_miss
        and not mention.climbs
    ):
        return True  # where some other host installs this skill
    is_output = (
        cues.RUNTIME_FOLDER.within(words(mention.path.rpartition("/")[0])) or "node_modules/" in mention.ref.text
    )
    return is_hidden or is_output or _PRIVATE.fullmatch(mention.name) is not None


def is_a_log(mention: FileMention) -> bool:
    """Its suffix is that of a log, which a skill writes as it works."""
    return mention.name.endswith((".tsv", ".jsonl", ".log"))


def is_only_a_folder(mention: FileMention) -> bool:
    """It is a folder, and a folder is often made when it is first needed."""
    is_a_whole_skill = mention.is_anchored and not mention.path
    return mention.ref.path.endswith("/") and not mention.follows_see and not is_a_whole_skill


def is_below_a_missing_folder(mention: FileMention) -> bool:
    """It lies in a subfolder that the skill lacks, and that a step may fetch or fill."""
    if mention.is_own_path:
        return (
            mention.path.count("/") > 1
            and mention.ref.base != "plugin"
            and not mention.climbs
            and not mention.is_in_own_folder
        )
    is_nested = mention.folder == "scripts" and mention.folder_is_bundled and mention.path.count("/") > 1
    return is_nested and parent(mention.path) not in mention.skill.contents


def is_created(mention: FileMention) -> bool:
    """The text has the agent write the file."""
    if _is_written_somewhere(mention) or _DESTINATION.search(mention.line_before):
        return True
    is_source = (
        mention.told_to_run or cues.SOURCE.closing(mention.before, 1) or mention.line_before.rstrip(" `")[-1:] == "|"
    )
    return not is_source and (cues.CREATE.closing(mention.before, 4) or cues.CREATE_AFTER.opening(mention.after, 4))


def links_generated_pages(mention: FileMention) -> bool:
    """It is a link between pages that the skill generates."""
    title = mention.lead_in if mention.lead_in.strip() else words(" ".join(mention.headings[:1]))
    if mention.is_listed() and cues.MAKE.closing(title, 2):
        return not mention.folder_is_bundled and not mention.is_only_misspelled()
    if mention.folder in BUNDLE_FOLDERS or mention.folder_is_bundled or mention.climbs or mention.near_miss:
        return False
    if any(words(title).endswith(" template ") for title in mention.headings) and mention.name.endswith(".md"):
        return True
    text = mention.document.text
    in_diagram = f"── {mention.name}" in text and f"── {ENTRY_FILE}" not in text
    in_output_folder = not mention.folder and mention.name.endswith(".md") and f"/{mention.name}`" in text
    is_quoted_output = mention.block.in_quote and cues.MAKE.within(mention.lead_in)
    return in_diagram or in_output_folder or is_quoted_output or _is_written_somewhere(mention)


def _is_written_somewhere(mention: FileMention) -> bool:
    """This page or the entry file writes to the same path."""
    return is_written_by(mention.document, mention.path) or is_written_by(mention.skill.document, mention.path)


def is_supplied_by_an_installer(mention: FileMention) -> bool:
    """The file lies a little above the skill, beside a script that puts the two together."""
    tree, above = mention.catalog.tree, list(lineage(parent(mention.skill.folder)))[:2]
    with_installer = (each for each in above if tree.exists(f"{each}/install.sh"))
    return mention.ref.base == "skill" and any(tree.exists(f"{each}/{mention.path}") for each in with_installer)


def is_a_file_of_the_workspace(mention: FileMention) -> bool:
    """The project's skills pass the file from one to the next."""
    is_the_projects = mention.is_in_own_project and not mention.is_anchored and not mention.folder_is_bundled
    return is_the_projects and is_workspace_file(mention.skill, mention.ref.text, mention.catalog)


def is_optional(mention: FileMention) -> bool:
    """The text tests for the file, or allows for its absence."""
    is_tested = re.search(r"(\[|test) (! )?-[fxed] ", mention.line_before + mention.line_after)
    return (
        bool(is_tested)
        or cues.OPTIONAL.within(mention.sentence.replace(" non optional ", " "))
        or mention.before.startswith((" else ", " otherwise "))
        or cues.SEEK.within(mention.before)
    )


def is_said_to_come_later(mention: FileMention) -> bool:
    """This mention has the file made or added, or allows for its absence."""
    return bool(re.search(r"TODO\b", mention.line_before)) or is_created(mention) or is_optional(mention)
