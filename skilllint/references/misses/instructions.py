"""Which paths are judged in CLAUDE.md and its like, which speak of the project at large."""

from skilllint.catalog.components import classify
from skilllint.model.paths import parent
from skilllint.references.misses.file_mention import COMMON_SCRIPT_SUFFIXES, FileMention


def is_a_script_that_is_nowhere(mention: FileMention) -> bool:
    """An interpreter is given it, no file of the project has its name, and git does not expect one to be made.

    The command may be run in any folder, so a namesake anywhere will do.
    """
    is_run = (
        mention.is_relative and mention.name.endswith(COMMON_SCRIPT_SUFFIXES) and mention.is_given_to_an_interpreter
    )
    repository, catalog = mention.skill.place.repository, mention.catalog
    if not is_run or mention.climbs or mention.skill.place.installed or catalog.paths_ending(mention.name):
        return False
    folder = classify(mention.skill, catalog).folder.removesuffix("/.claude")
    if not catalog.tree.listing(parent(f"{folder}/{mention.path}")):
        return False
    return not (repository and catalog.git(repository).would_ignore([f"{folder}/{mention.path}"]))
