"""Edits that aim a mentioned path somewhere else, in the author's own spelling."""

import os
import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.model.findings import Edit, Span
from skilllint.model.paths import inside, relative
from skilllint.references.paths import Use
from skilllint.references.whereabouts import home_folder


def aim_at(use: Use, target: str, skill: Skill, catalog: Catalog) -> Edit | None:
    """Rewrite the path so that it leads to `target`. None if its base cannot reach there."""
    folder, path = home_folder(use, skill, catalog)
    if folder is None or (use.base != "relative" and not inside(target, folder)):
        return None
    new = relative(target, folder)
    return replace_path(
        use, use.path.removesuffix(path) + ("./" if path.startswith("./") and new[0] != "." else "") + new
    )


def replace_path(use: Use, path: str, prefix: str | None = None) -> Edit | None:
    """Rewrite the concrete part of a mention. None where a space would split the path in two."""
    reference = use.reference
    text = (
        (use.prefix if prefix is None else prefix) + path + ("/" if use.path.endswith("/") and path[-1:] != "/" else "")
    )
    length = len(reference.text)
    if use.pattern:
        length = (
            len(use.prefix) + len("/".join(reference.text[len(use.prefix) :].split("/")[: use.path.count("/")])) + 1
        )
    if reference.form == "link" and use.document.text[reference.start - 1] != "<":
        text = text.replace(" ", "%20")
    elif text.count(" ") > reference.text.count(" ") and not _is_quoted_whole(use):
        return None
    return Edit(use.document.path, Span(reference.start, reference.start + length), text)


def relocate(use: Use, literal: str, catalog: Catalog) -> Edit | None:
    """Rewrite a `~`, `$HOME` or absolute path to spell `literal` in the same way."""
    head, home = use.prefix.partition("/")[0], catalog.places.home
    if head and inside(literal, home):
        return replace_path(use, relative(literal, home), f"{head}/")
    return None if head.endswith('"') else replace_path(use, literal, "")


def rename_segment(use: Use, old: str, new: str) -> Edit | None:
    """Rewrite the last whole segment that is spelled `old`."""
    spans = [match.span() for match in re.finditer(rf"(?<![^/]){re.escape(old)}(?![^/])", use.reference.text)]
    if not spans:
        return None
    return Edit(use.document.path, Span(*(use.reference.start + offset for offset in spans[-1])), new)


def link_target(link: str, target: str, old: str) -> str:
    """What a link must hold to lead to `target`: relative, unless its `old` text was absolute."""
    return target if os.path.isabs(old) else os.path.relpath(target, os.path.dirname(link))


def _is_quoted_whole(use: Use) -> bool:
    text, (start, end) = use.document.text, use.reference.span
    return text[start - 1 : start] in ("`", '"', "'", "<") and text[end : end + 1] in ("`", '"', "'", ">")
