"""The files that are being vetted, as a page or a script names them."""

import re
from collections import defaultdict
from fnmatch import fnmatch

from skilllint.api import Catalog, Document, Span, derived
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.model.caching import Cache
from skilllint.model.paths import basename, inside, lineage, parent
from skilllint.model.regex import regex
from skilllint.parse.document import MARKDOWN_SUFFIXES
from skilllint.rules._bundled import is_script
from skilllint.scripts.imports import language_of

PROGRAM_STARTS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\0asm", b"#!")
# A name with a suffix, or any name at the end of a path. One with other characters is searched for as it is.
_NAME = regex(r"(?<![\w.-])(?:[\w-]*+(?:\.[\w-]++)++|(?<=/)[\w-]++)(?!/)", re.A)


class Bundle:
    """A file is found by its last name, which holds however the path before it is put together."""

    def __init__(self, catalog: Catalog, files: list[str]) -> None:
        self.cache: Cache = {}
        self.numbers = {path: number for number, path in enumerate(files)}
        self._catalog = catalog
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in files:
            self._by_name[basename(path)].append(path)
        self._unusual_names = [name for name in self._by_name if not re.fullmatch(r"[\w.-]+", name, re.A)]

    def read(self, path: str) -> Document:
        return self._catalog.documents.read(path)

    def called(self, name: str, caller: str) -> list[str]:
        """Return the files of that name which are nearest to `caller`. Another skill's are not its own."""
        return self._nearest(name, parent(caller)) if name in self._by_name else []

    @derived
    def _nearest(self, name: str, folder: str) -> list[str]:
        owner = self._catalog.owner(folder)
        for above in lineage(folder):
            if paths := [path for path in self._by_name[name] if path.startswith(f"{above}/")]:
                return [path for path in paths if not owner or self._catalog.owner(path) in (owner, None)]
        return []

    def meant_by(self, text: str, caller: str) -> list[str]:
        """Return the files that a path in a script may stand for. Its last name may be a pattern."""
        before, slash, name = text.rpartition("/")
        if name.startswith("*") and slash:
            return self._matching(basename(before), name, parent(parent(caller)))
        return [
            path
            for path in self.called(name, caller)
            if self.is_beside(path, caller) or self._is_meant(path, before + slash, caller)
        ]

    @derived
    def _matching(self, folder_name: str, pattern: str, top: str) -> list[str]:
        paths = (path for path in self.numbers if path.startswith(top) and basename(parent(path)) == folder_name)
        return [path for path in paths if fnmatch(basename(path), pattern)]

    @derived
    def named_in(self, page: str) -> list[tuple[str, Span]]:
        """List each file that a page names, and where. Another skill is a start of its own, and is left out."""
        text = self.read(page).text
        mentions = [found for found in _NAME.finditer(text) if found[0] in self._by_name and found[0] != ENTRY_FILE]
        mentions += (
            found for name in self._unusual_names if name in text for found in re.finditer(re.escape(name), text)
        )
        return [
            (path, Span(*found.span()))
            for found in sorted(mentions, key=re.Match.start)
            for path in self.called(found[0], page)
            if self._is_meant(path, text[max(found.start() - 100, 0) : found.start()], page)
        ]

    def _is_meant(self, path: str, before: str, caller: str) -> bool:
        """A name alone means a file close by. `README.md` in a skill is seldom the one at the top of its repository."""
        if self.is_beside(path, caller):
            return bool(self._catalog.owner(caller)) or not path.endswith(MARKDOWN_SUFFIXES) or before.endswith("/")
        return re.search(rf"(?:\b{re.escape(basename(parent(path)))}|\.\.|[_}}]\W?|_ROOT)/\Z", before) is not None

    def is_beside(self, path: str, caller: str) -> bool:
        """Say whether it is in the caller's skill or, outside a skill, in the caller's folder."""
        owner = self._catalog.owner(caller)
        return inside(path, owner.folder if owner else parent(caller))

    def obstacle_in(self, script: Document) -> str | None:
        """Say why a file's text cannot be had, as a clause."""
        tree = self._catalog.tree
        if tree.link_target(script.path) and not tree.exists(script.path):
            return "is a link to something that is not among these files"
        if script.is_too_large:
            return "is too large to read"
        if script.is_binary:
            return "is not UTF-8 text"
        return "cannot be opened" if script.problem and not tree.listing(script.path) else None


def is_in_another_language(script: Document) -> bool:
    """A file with neither a suffix nor a `#!` line is in the language of whatever runs it."""
    return not language_of(script) and (is_script(script) or "." in basename(script.path))
