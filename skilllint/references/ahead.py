"""Scanning needs no parser, so another process can do it while this one still imports them."""

import marshal

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.documents.scan import Candidates, Reference
from skilllint.references.names import name_candidates
from skilllint.references.paths import path_candidates


def scan_ahead(skill: Skill, catalog: Catalog) -> bytes:
    """What the scans find in a skill's Markdown, packed for `take_over`."""
    scans = {}
    for document in skill.markdown():
        found = Candidates(path_candidates(document, skill, catalog), name_candidates(document, skill))
        scans[document.path] = [list(map(tuple, references)) for references in found]
    skill.release()
    return marshal.dumps(scans)


def take_over(skill: Skill, packed: bytes) -> None:
    for path, found in marshal.loads(packed).items():
        skill.scanned[path] = Candidates(*(list(map(Reference._make, references)) for references in found))
