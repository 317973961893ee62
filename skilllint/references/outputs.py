"""The paths that skills write, and so may name before they exist."""

import re
from collections import defaultdict

from skilllint.catalog.catalog import Catalog
from skilllint.documents.document import Document
from skilllint.documents.scan import scan_paths
from skilllint.model.caching import derived
from skilllint.model.paths import parent
from skilllint.references import cues
from skilllint.references.mention import REACH, occurrences, prose

_MAKING = re.compile(
    r"(?i)(\b(create|write|save|generate|output)s?( (?!from|in |using|per |with )\w+){0,3}:?\**|\s>>?|\s-o|--out\w*"
    r"|创建|生成|写入|保存到) ?[*`\"']*[\w./~${}-]*$"
)


@derived
def is_written_by(document: Document, path: str) -> bool:
    text = document.text
    return any(_MAKING.search(text[max(at - 80, 0) : at].rpartition("\n")[2]) for at in occurrences(text, path))


@derived
def is_workspace_file(catalog: Catalog, root: str, path: str) -> bool:
    """Whether any skill of that root writes the file, or allows for its absence."""
    return any(
        _MAKING.search(before[-80:]) or cues.OPTIONAL.within(prose(before) + prose(after))
        for before, after in _lines_by_path(catalog, root).get(path, ())
    )


@derived
def _lines_by_path(catalog: Catalog, root: str) -> dict[str, list[tuple[str, str]]]:
    lines = defaultdict(list)
    for text in (skill.document.text for skill in catalog.skills if parent(skill.folder) == root):
        for path in scan_paths(text, markdown=False):
            start, end = path.span
            before, after = text[max(start - REACH, 0) : start], text[end : end + REACH]
            lines[path.text].append((before.rpartition("\n")[2], after.partition("\n")[0]))
    return lines
