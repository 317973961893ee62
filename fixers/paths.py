"""Edits that aim a mentioned path somewhere else, in the author's own spelling."""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model import system
from skilllint.model.findings import Edit, Span
from skilllint.model.paths import inside, is_absolute, parent, relative
from skilllint.parse.ref import Ref
from skilllint.references.misses.near_misses import home_folder


def aim_at(ref: Ref, target: str, skill: Subject, catalog: Catalog) -> Edit | None:
    """Rewrite the path so that it leads to `target`. None if its base cannot reach there."""
    folder, path = home_folder(ref, skill, catalog)
    if folder is None or (ref.base != "relative" and not inside(target, folder)):
        return None
    new = relative(target, folder)
    if path.startswith("./") and not new.startswith("."):
        new = f"./{new}"
    return replace_path(ref, ref.path.removesuffix(path) + new)


def starts_from_a_wrong_install(ref: Ref, skill: Subject) -> bool:
    """Whether the path would still fail with its end mended.

    It starts in one person's home folder, or in a skills folder, where no plugin is ever installed.
    """
    if ref.base != "install" or skill.place.installed:
        return False
    return ref.text.startswith("/") or (skill.place.plugin is not None and ref.text.startswith(("~", "$")))


def replace_path(ref: Ref, path: str, prefix: str | None = None) -> Edit | None:
    """Rewrite the concrete part of a mention. None where a space would split the path in two."""
    text = (ref.prefix if prefix is None else prefix) + path
    if ref.path.endswith("/") and not path.endswith("/"):
        text += "/"
    length = len(ref.text)
    if ref.pattern:
        concrete_segments = ref.text[len(ref.prefix) :].split("/")[: ref.path.count("/")]
        length = len(ref.prefix) + len("/".join(concrete_segments)) + 1
    if ref.kind == "link" and ref.document.text[ref.span.start - 1] != "<":
        text = text.replace(" ", "%20")
    elif ref.declared and ref.document.text.endswith("@", 0, ref.span.start):
        text = text.replace(" ", "\\ ")
    elif text.count(" ") > ref.text.count(" ") and not _is_quoted_whole(ref):
        return None
    return Edit(ref.document.path, Span(ref.span.start, ref.span.start + length), text)


def relabel(ref: Ref, edit: Edit) -> tuple[Edit, ...]:
    """The edit that keeps a link's label true, if it repeats the destination that `edit` rewrites."""
    text, (start, end) = ref.document.text, ref.span
    repaired = text[start : edit.span.start] + edit.text + text[edit.span.end : end]
    for quote in ("", "`") if ref.kind == "link" else ():
        for old, new in (ref.text, repaired), (ref.text.removeprefix("./"), repaired.removeprefix("./")):
            if text.endswith(f"[{quote}{old}{quote}](", 0, start):
                label_end = start - len(f"{quote}](")
                return (Edit(edit.path, Span(label_end - len(old), label_end), new),)
    return ()


def relocate(ref: Ref, literal: str, catalog: Catalog) -> Edit | None:
    """Rewrite a `~`, `$HOME` or absolute path to spell `literal` in the same way."""
    head, home = ref.prefix.partition("/")[0], catalog.machine.home
    if not is_absolute(ref.prefix) and inside(literal, home):
        return replace_path(ref, relative(literal, home), f"{head}/")
    if not head and ref.literal and not ref.literal.startswith("/"):  # the author wrote `/c/` for `C:/`
        literal = system.in_posix_form(literal)
    return None if head.endswith('"') else replace_path(ref, literal, "")


def rename_segment(ref: Ref, old: str, new: str) -> Edit | None:
    """Rewrite the last whole segment that is spelled `old`."""
    spans = [match.span() for match in re.finditer(rf"(?<![^/]){re.escape(old)}(?![^/])", ref.text)]
    if not spans:
        return None
    return Edit(ref.document.path, Span(*(ref.span.start + offset for offset in spans[-1])), new)


def link_target(link: str, target: str, old: str) -> str:
    """What a link must hold to lead to `target`: relative, unless its `old` text was absolute."""
    return target if is_absolute(old) else system.way_to(target, parent(link))


def _is_quoted_whole(ref: Ref) -> bool:
    text, (start, end) = ref.document.text, ref.span
    return text[start - 1 : start] in ("`", '"', "'", "<") and text[end : end + 1] in ("`", '"', "'", ">")
