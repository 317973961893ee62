"""What the files hold that would quieten `check`, and that `vet` disregards."""

import re
from collections.abc import Collection, Iterator

from skilllint.engine.baseline import FILE_NAME
from skilllint.engine.config import FILE_NAMES
from skilllint.engine.suppressions import suppressions_in
from skilllint.model.paths import basename
from skilllint.parse.document import Document
from skilllint.vet.capabilities import Fact


def silencers_in(document: Document, rules: Collection[str]) -> Iterator[Fact]:
    name = basename(document.path)
    if name in FILE_NAMES and (name != "pyproject.toml" or re.search(r"\bskilllint\b", document.text)):
        yield Fact("settings", "settings for skilllint", document.path)
    elif name == FILE_NAME:
        yield Fact("baseline", "a baseline of known findings", document.path)
    elif name == ".gitignore":
        yield Fact("ignore_file", "patterns that git ignores", document.path)
    for comment in suppressions_in(document, rules):
        if comment.rule:
            yield Fact.at(document, comment.span, "suppression", f"a comment that silences `{comment.rule}`")
