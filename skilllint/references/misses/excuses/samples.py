"""A placeholder, an example, sample code, a diagram, a comment, a template, a log or a plan."""

import re

from skilllint.model.regex import regex
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.misses.file_mention import FileMention

_GENERIC_STEMS = ("file", "name", "script", "example", "url", "link", "path", "image", "doc", "topic")
_CITATION = regex(r"(?i)(^license:.*|\b(source:|source \w+|adapted from|based on) `?)\Z")


def is_placeholder(mention: FileMention) -> bool:
    """Its name is made up, such as `foo.md` or `path/to/file`, and no file fits it."""
    stem = mention.name.partition(".")[0]
    is_made_up = re.search(r"TODO[:\]]", mention.line_before) or cues.PLACEHOLDER.within(words(mention.ref.path))
    is_generic = (
        stem in ("X", "N") or stem.lower() in _GENERIC_STEMS or (mention.has_no_suffix and "/" not in mention.ref.text)
    )
    return (
        bool(is_made_up or is_generic)
        and not mention.near_miss
        and not (mention.ref.kind == "link" and mention.has_live_siblings())
    )


def is_an_example(mention: FileMention) -> bool:
    """The text gives it as an example, and does not send the reader to it."""
    return not mention.follows_see and mention.is_example()


def is_imagined(mention: FileMention) -> bool:
    """A guide to writing skills names it, among other files that the guide does not have."""
    if not mention.page.is_authoring_guide or (mention.follows_see and mention.folder_is_bundled):
        return False
    if mention.is_in_an_inventory and mention.has_live_siblings():
        return False
    is_one_of_many = len(mention.page.dead_bundled_paths) > 1 or mention.document.path != mention.skill.entry
    return is_one_of_many or mention.ref.base == "plugin" or mention.ref.kind == "file_name"


def is_sample_code(mention: FileMention) -> bool:
    """It is in code or a comment, and is not a shell command, a pointer or a list of the skill's pages."""
    if mention.block.kind == "other":
        return mention.is_relative
    if not mention.block.is_code:
        return mention.is_commented_out() or is_a_links_label(mention)
    if mention.in_shell or mention.block.language in ("markdown", "md", "mdx"):
        return not mention.in_shell
    if mention.block.language in ("", "text") and (mention.told_to_run or mention.is_one_of_its_pages()):
        return False
    return not (mention.follows_see or mention.ref.base in ("skill", "install"))


def only_shows_link_syntax(mention: FileMention) -> bool:
    """It is written like a link, but Markdown does not read it as one."""
    return not mention.is_link


def is_a_links_label(mention: FileMention) -> bool:
    """It is the label of a link, whose destination is judged instead."""
    return mention.ref.kind != "link" and "](" in mention.line_after and "link" in mention.inlines


def is_a_caption(mention: FileMention) -> bool:
    """It is the name under which to save the sample that follows it, or that it opens."""
    if mention.block.is_code:
        return mention.line_before.strip() in ("#", "//")
    is_title = mention.leads_line or mention.block.kind == "heading" or mention.line_before.endswith("(`")
    below = mention.document.text[mention.end + len(mention.line_after) :][:20]
    return is_title and len(mention.line_after) < 8 and below.lstrip().startswith(("```", "\\`"))


def is_in_a_diagram(mention: FileMention) -> bool:
    """It is in a drawing of a folder tree."""
    return "── " in mention.line_before or "│" in mention.line_before


def is_a_link_in_a_sample(mention: FileMention) -> bool:
    """It is a link in a template, which holds where the template is copied to."""
    is_meant_for_here = mention.climbs and mention.folder_is_bundled
    return mention.is_in_a_sample() and not is_meant_for_here and not (mention.is_only_misspelled() and mention.folder)


def is_only_cited(mention: FileMention) -> bool:
    """It is named as a licence, or as the place that something came from."""
    return mention.ref.kind != "link" and _CITATION.search(mention.line_before) is not None
