"""Which of a skill's pages an agent is led to. Nothing in the others can mislead it."""

from collections import defaultdict

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, relative

_COMMON_NAMES = ("README.md", "CLAUDE.md", "AGENTS.md")


@derived
def pages_led_to(skill: Subject) -> set[str]:
    """The entry file, each page that it names, each that those name, and so on."""
    entry, *others = skill.markdown()
    unseen = defaultdict(list)
    for page in others:
        for spelling in _spellings(page.path, skill):
            unseen[spelling].append(page)
    reached, newest = {entry.path}, [entry]
    while newest and unseen:
        text = "\0".join(page.text for page in newest)
        found = [spelling for spelling in unseen if spelling in text]
        newest = [page for spelling in found for page in unseen.pop(spelling) if page.path not in reached]
        reached.update(page.path for page in newest)
    return reached


def _spellings(path: str, skill: Subject) -> list[str]:
    """A name that any project has counts only as a path. A page of a list often goes by its stem alone."""
    name = basename(path)
    if name in _COMMON_NAMES:
        own = relative(path, skill.folder)
        return [own] if "/" in own else [f"]({own}", f"./{own}"]
    stem = name.rpartition(".")[0]
    return [stem if "-" in stem else name]
