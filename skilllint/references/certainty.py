"""Whether a reference that resolves is meant for its target, or only happens to fit it."""

import os
import re

from skilllint.catalog.around import PATTERN_FILES
from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.references import cues
from skilllint.references.mention import Mention
from skilllint.references.ref import Ref

_ROUTE = cues.Cues("""route*, endpoint*, get, post, put, url, api, page, path, folder, directory, visit, mount*,
    redirect*, navigate*""")
_ANOTHERS = cues.Cues("official, upstream, built in, builtin, third party, external, github com, npx, port of, fork of")
# An install folder with nothing before it, or the home folder, or a variable.
_PLAIN_INSTALL = re.compile(r"""(?:(?:\.|~|\$\S*|<\S*>|\{\S*\})"?/)?(?:\.config/)?[^/]+/(?:skills?/)?""")
_ANOTHER_START = re.compile(
    r"(?i)\b(?:cd|pushd) +(?![^\s;&]*(?:skill|plugin|dirname|project_dir|toplevel))\S"
    r"|\b(?:relative to|from|inside|within|in) (?:the |your |a |their |that |its )?(?!(?:this |current )?skill)"
    r"(?:[\w`'’/.~-]+ ){0,3}(?:root|checkout|clone|working directory|workspace)\b"
    r"|\brelative to (?!th(?:is|e) (?:skill|file))"
)
_HISTORY = ("CHANGELOG", "HISTORY", "RELEASE-NOTES", "RELEASE_NOTES")


def is_history(path: str) -> bool:
    """What such a file says of the past stays true."""
    return basename(path).upper().startswith(_HISTORY)


def is_certain(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    if ref.declared or ref.kind in ("link", "import"):
        return True
    mention = Mention(ref, subject, catalog)
    return _is_certain_path(mention) if ref.is_path else _is_certain_name(mention)


def _is_certain_path(mention: Mention) -> bool:
    ref, subject = mention.ref, mention.skill
    if ref.literal and ref.literal == ref.target:
        return True
    if _is_one_folder(ref, subject):
        return ref.target in (
            f"{parent(ref.document.path)}/{ref.path.strip('/')}",
            f"{subject.folder}/{ref.path.strip('/')}",
        ) and (re.search(r"(`|\[|── )$", mention.line_before) is not None and not re.match(r"/?\w", mention.line_after))
    if ref.base == "install":
        is_loose = ref.prefix == "skills/" and not ref.document.is_markdown
        if is_loose or not _PLAIN_INSTALL.fullmatch(ref.prefix):
            return False
    if ref.base == "relative" and ref.prefix.strip("/"):  # a variable of the author's own may hold an address
        return "." in basename(ref.path) or ref.path.startswith("..") or inside(ref.target or "", subject.folder)
    if (
        not (ref.base == "relative" or ref.prefix.startswith((".", "skills")))
        or not ref.document.is_markdown
        or ref.kind == "label"
    ):
        return True
    is_own = subject.form == "folder" and inside(ref.target or "", subject.folder) and not ref.path.startswith("..")
    said = mention.nearby if mention.block.is_code else f"{mention.text_lead_in} {mention.text_before}"
    another = _ANOTHER_START.search(f"{said} {mention.text_after}")
    # What is said to start from a project's root does, if the path resolves from this repository's.
    from_the_top = f"{subject.place.repository}/{ref.text.removeprefix('./')}".rstrip("/") == ref.target
    return is_own or not another or (from_the_top and another[0].endswith("root"))


def _is_one_folder(ref: Ref, subject: Subject) -> bool:
    """`release/` may be a branch as well as a folder."""
    is_bare = not ref.prefix and "/" not in ref.path.rstrip("/") and ref.kind != "label"
    return (
        is_bare
        and basename(ref.document.path) not in PATTERN_FILES
        and subject.tree.kind(ref.target or "/") == "folder"
    )


def _is_certain_name(mention: Mention) -> bool:
    ref, catalog = mention.ref, mention.catalog
    target = catalog.owner(ref.target or "/") or catalog.file(ref.target or "/")
    name, before = ref.text, mention.line_before
    if before.startswith("#") and re.search(rf"\]\(#[\w-]*{re.escape(name)}", ref.document.text):
        return False  # links lead to this heading
    if ref.kind == "call" or ":" in name:
        return not re.search(r'"skill": ?"$', before) or "Skill" in mention.nearby  # else it is a field of some data
    if _has_a_rival(mention) or re.search(r"['’]s [`*]*$|\w/[`*]*$", before):
        return False
    if ref.kind == "named":
        has_an_owner = re.search(r"\b(the|a|of|from) ([A-Z]\w* )+[`*]*$", before)
        return not has_an_owner and not _ANOTHERS.within(cues.words(mention.text_before + mention.text_after))
    if re.match(r"[`*]* (sub-?)?(agent|command)\b", mention.line_after) and not catalog.named(name):
        return True
    if before.endswith(("`", "**")) and (cues.HAND_OVER.closing(mention.before, 2) and not _is_also_a_program(target)):
        return True
    is_compound = "-" in name or "_" in name
    if before.endswith("/"):
        is_for_the_agent = is_compound or mention.skill.kind != "file" or cues.INVOKE.closing(mention.before, 2)
        return is_for_the_agent and not _ROUTE.within(cues.words(before[-60:] + " " + mention.line_after[:16]))
    if ref.kind == "listed" and cues.SKILLS.within(cues.words(" ".join(mention.headings[:1])) + mention.lead_in):
        return True
    return is_compound and not mention.block.is_code and not _is_also_a_program(target)


def _has_a_rival(mention: Mention) -> bool:
    """Whether another skill of that name stands as near, or a bare name may be a plugin's, agent's or command's."""
    ref, catalog = mention.ref, mention.catalog
    target = ref.target or "/"
    above = os.path.commonpath([target, mention.skill.folder])
    namesakes = {skill.real for skill in catalog.named(ref.text) if inside(skill.folder, above)}
    if len(namesakes) > 1 and target != mention.skill.folder and parent(target) != parent(mention.skill.folder):
        return True
    return ref.kind != "named" and bool(namesakes) and ref.text in catalog.other_names


@derived
def _is_also_a_program(skill: Subject) -> bool:
    """Many skills are named after the tool or the package that they teach."""
    name = re.escape(skill.id)
    pattern = rf"(?m)\b(install|add|npx|uvx|import) (-\S+ )?{name}(?![\w-])|(`|^|\$ ){name} [-a-z<]"
    return re.search(pattern, skill.document.text) is not None
