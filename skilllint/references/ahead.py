"""Scanning needs no parser, so another process can do it while this one still imports them."""

import marshal

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.documents.scan import Reference
from skilllint.references.names import name_candidates
from skilllint.references.paths import path_candidates


def scan_ahead(skill: Skill, catalog: Catalog) -> bytes:
    """What the scans find in a skill's Markdown, packed for `take_over`."""
    scans = {}
    for document in skill.markdown():
        scans["paths", document.path] = path_candidates(document, skill, catalog)
        scans["names", document.path] = name_candidates(document, skill)
    skill.release()
    return marshal.dumps({key: list(map(tuple, found)) for key, found in scans.items()})


def take_over(skill: Skill, packed: bytes) -> None:
    for (kind, path), found in marshal.loads(packed).items():
        skill.memo[f"{kind} {path}"] = list(map(Reference._make, found))
