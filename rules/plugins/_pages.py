"""Which files in a folder of agents or commands were written to be loaded."""

import re

from skilllint.api import Catalog, Subject
from skilllint.model.paths import basename, parent


def is_for_people(subject: Subject) -> bool:
    """Whether the page is a README, or is named as if it were one."""
    return re.fullmatch(r"[A-Z_-]+(\.[\w-]+)?|(?i:readme.*|index)|[_.].*", subject.id) is not None


def is_put_away(path: str) -> bool:
    """Whether its name marks it as hidden, retired, unfinished or a sample."""
    return re.search(r"(?i)^[._]|template|example|deprecated|archived?$|draft|^test", basename(path)) is not None


def files_below(folder: str, subject: Subject) -> list[str]:
    """The files at any depth below `folder`. Links to folders are not followed."""
    folders, files = [folder], list[str]()
    for above in folders:
        for name, node in subject.tree.listing(above).items():
            (folders if node.kind == "folder" else files).append(f"{above}/{name}")
    return sorted(files)


def pages_to_load(folder: str, subject: Subject, catalog: Catalog) -> list[str]:
    """The Markdown files that were written as agents or commands. A subfolder may also hold notes for these."""
    pages = (catalog.file(path) for path in files_below(folder, subject) if path.endswith(".md"))
    return [
        page.entry
        for page in pages
        if not is_for_people(page)
        and (parent(page.entry) == folder or (page.description and not is_put_away(parent(page.entry))))
    ]
