"""The files that skills write or share at run time, and so may name before they exist."""

from bisect import bisect_left
from collections import defaultdict

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import parent
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.references import cues
from skilllint.references.mention import REACH, occurrences, prose

MAX_SKILLS_ASKED = 100  # so that the work does not grow with the square of their number
_MAKING = regex(
    r"(?i)(\b(create|write|save|generate|output)s?( (?!from|in |using|per |with )\w+){0,3}:?\**|\s>>?|\s-o|--out\w*"
    r"|创建|生成|写入|保存到) ?[*`\"']*[\w./~${}-]*$"
)


@derived
def is_written_by(document: Document, path: str) -> bool:
    text = document.text
    return any(_MAKING.search(text[max(at - 80, 0) : at].rpartition("\n")[2]) for at in occurrences(text, path))


def is_workspace_file(skill: Subject, path: str, catalog: Catalog) -> bool:
    """Whether a skill beside this one writes the file, or allows for its absence."""
    for page in _pages_beside(skill, catalog):
        lines = (page[page.line_at(at)][:REACH] for at in occurrences(page.text, path))
        if is_written_by(page, path) or any(cues.OPTIONAL.within(prose(line)) for line in lines):
            return True
    return False


def other_skills_that_miss(skill: Subject, path: str, catalog: Catalog) -> int:
    """How many skills beside this one name the file too, and have it no more than this one does."""
    pages = (page for page in _pages_beside(skill, catalog) if path in page.text and page.path != skill.entry)
    return sum(not catalog.tree.exists(f"{parent(page.path)}/{path}") for page in pages)


def _pages_beside(skill: Subject, catalog: Catalog) -> list[Document]:
    root = parent(skill.folder)
    return _pages(catalog, root, bisect_left(_entries(catalog).get(root, []), skill.entry) // MAX_SKILLS_ASKED)


@derived
def _pages(catalog: Catalog, root: str, batch: int) -> list[Document]:
    entries = _entries(catalog).get(root, [])[batch * MAX_SKILLS_ASKED :][:MAX_SKILLS_ASKED]
    return [catalog.documents.read(entry) for entry in entries]


@derived
def _entries(catalog: Catalog) -> dict[str, list[str]]:
    by_root = defaultdict(list)
    for skill in sorted(catalog.skills, key=lambda skill: skill.entry):
        by_root[parent(skill.folder)].append(skill.entry)
    return by_root
