"""Which of a skill's pages an agent is led to. Nothing in the others can mislead it."""

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, relative

_COMMON_NAMES = ("README.md", "CLAUDE.md", "AGENTS.md")


@derived
def pages_led_to(skill: Subject) -> set[str]:
    """The entry file, each page that it names, each that those name, and so on."""
    entry, *unread = skill.markdown()
    reached = [entry]
    for page in reached:  # grows with the pages that each one names
        named = [other for other in unread if _is_named(other.path, page.text, skill)]
        unread = [other for other in unread if other not in named]
        reached += named
    return {page.path for page in reached}


def _is_named(path: str, text: str, skill: Subject) -> bool:
    """A name that any project has counts only as a path. A page of a list often goes by its stem alone."""
    name = basename(path)
    if name in _COMMON_NAMES:
        own = relative(path, skill.folder)
        return f"]({own}" in text or f"./{own}" in text or ("/" in own and own in text)
    stem = name.rpartition(".")[0]
    return name in text or ("-" in stem and stem in text)
