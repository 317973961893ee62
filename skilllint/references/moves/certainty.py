"""Whether a reference that resolves is meant for its target, or only happens to fit it."""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.hosts.claude_code import BUILT_IN_NAMES, SESSION_COMMANDS
from skilllint.hosts.kinds import PAGE_FOLDERS, patterns_start
from skilllint.hosts.known import ROOTS
from skilllint.model.paths import basename, common_folder, inside, parent
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref
from skilllint.references import cues
from skilllint.references.mention import Mention
from skilllint.references.moves.namesakes import is_a_permission, is_also_a_program, is_namesake, spells_out_a_subject

_ROUTE = cues.Cues("""route*, endpoint*, get, post, put, url, api, page, path, folder, directory, visit, mount*,
    redirect*, navigate*""")
_ANOTHERS = cues.Cues("official, upstream, built in, builtin, third party, external, github com, npx, port of, fork of")
# An install folder with nothing before it, or the home folder, or a variable.
_PLAIN_INSTALL = regex(r"""(?:(?:\.|~|\$\S*|<\S*>|\{\S*\})"?/)?(?:\.config/)?[^/]+/(?:skills?/)?""")
_ANOTHER_START = regex(
    r"(?i)\b(?:cd|pushd) +(?![^\s;&]*(?:skill|plugin|dirname|project_dir|toplevel))\S"
    r"|\b(?:relative to|from|inside|within|in) (?:the |your |a |their |that |its )?(?!(?:this |current )?skill)"
    r"(?:[\w`'’/.~-]+ ){0,3}(?:root|checkout|clone|working directory|workspace)\b"
    r"|\brelative to (?!th(?:is|e) (?:skill|file))"
)
_HOSTS_FOLDERS = {name for path in (*ROOTS, *PAGE_FOLDERS, "hooks") for name in path.strip("/").split("/")}
_HISTORY = ("CHANGELOG", "HISTORY", "RELEASE-NOTES", "RELEASE_NOTES")


def is_history(path: str) -> bool:
    """Whether the file is a changelog. What it says of the past stays true, so it follows no move."""
    return basename(path).upper().startswith(_HISTORY)


def is_chance(ref: Ref, target: str, subject: Subject) -> bool:
    """Whether it is no reference at all, though it resolves."""
    if ref.declared or ref.kind in ("link", "label", "import"):
        return False
    if not ref.is_path:  # a tag, as in `<kit:name>`, or a plugin's prefix, as in `/name:command`
        text, (start, end) = ref.document.text, ref.span
        return text.endswith(("<", "</"), 0, start) or re.match(r":[a-z]", text[end : end + 2]) is not None
    if (tag := re.match(r"<(\w+)>/", ref.text)) and ref.document.text.startswith(f"</{tag[1]}>", ref.span.end):
        return True  # as in `<code>/name</code>`, where the tag is no placeholder for a folder
    segments, is_in_a_skill = ref.text.removeprefix("./").rstrip("/").split("/"), subject.form == "folder"
    if ref.document.is_markdown and _HOSTS_FOLDERS.issuperset(segments):  # as in "put it in `.claude/agents/`"
        return not (is_in_a_skill and inside(parent(target), subject.folder))
    if ref.document.is_markdown and not ref.text.strip("./"):  # as in "start the path with `../`"
        return True
    # `web/` or `./setup`, beside a skill of that name.
    is_beside = is_in_a_skill and len(segments) == 1 and parent(target) == parent(subject.folder)
    return is_beside and ENTRY_FILE in subject.tree.listing(target)


def is_certain(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    """Whether the reference resolves and is surely meant for its target, so that it may be rewritten."""
    if not ref.target or is_namesake(ref, ref.target, subject, catalog):
        return False
    if ref.declared or ref.kind in ("link", "import") or ref.literal == ref.target:
        return True
    mention = Mention(ref, subject, catalog)
    if ref.is_path:
        return _is_certain_path(mention, ref.target)
    return _is_certain_name(mention, catalog.owner(ref.target) or catalog.file(ref.target))


def _is_certain_path(mention: Mention, target: str) -> bool:
    ref, subject = mention.ref, mention.skill
    is_own = subject.form == "folder" and inside(target, subject.folder)
    is_one_word = not ref.prefix and "/" not in ref.path.rstrip("/") and ref.kind != "label"
    if is_a_permission(ref, subject):
        return True
    if is_one_word and subject.tree.kind(target) == "folder" and not patterns_start(ref.document.path):
        # `release/` may be a branch as well as a folder.
        is_set_off = mention.line_before.endswith(("`", "[", "── ")) and not re.match(r"/?\w", mention.line_after)
        return is_set_off and parent(target) in (parent(ref.document.path), subject.folder)
    if ref.base == "install":
        is_loose = ref.prefix == "skills/" and not ref.document.is_markdown
        if is_loose or not _PLAIN_INSTALL.fullmatch(ref.prefix):
            return False
    if ref.base == "relative" and ref.prefix.strip("/"):  # a variable of the author's own may hold an address
        if "." in basename(ref.path) or ref.path.startswith("..") or is_own:
            return True
        return ref.path.count("/") > 1 and spells_out_a_subject(ref, target, mention.catalog)
    is_anchored = ref.base != "relative" and not ref.prefix.startswith((".", "skills"))
    if is_anchored or not ref.document.is_markdown or ref.kind == "label" or (is_own and not ref.path.startswith("..")):
        return True
    return not _starts_elsewhere(mention)


def _starts_elsewhere(mention: Mention) -> bool:
    """Whether the text names another folder to start from. A project's root is none, if the path fits this one's."""
    ref = mention.ref
    said = mention.nearby if mention.block.is_code else f"{mention.text_lead_in} {mention.text_before}"
    another = _ANOTHER_START.search(f"{said} {mention.text_after}")
    from_the_top = f"{mention.skill.place.repository}/{ref.text.removeprefix('./')}".rstrip("/") == ref.target
    return another is not None and not (from_the_top and another[0].endswith("root"))


def _is_certain_name(mention: Mention, target: Subject) -> bool:
    ref, name, before, after = mention.ref, mention.ref.text, mention.line_before, mention.line_after
    is_compound = "-" in name or "_" in name
    if before.startswith("#") and re.search(rf"\]\(#[\w-]*{re.escape(name)}", ref.document.text):
        return False  # links lead to this heading
    if ref.kind == "call" or ":" in name:
        return not re.search(r'"skill": ?"$', before) or "Skill" in mention.nearby  # else it is a field of some data
    if _has_a_rival(mention, target) or re.search(r"['’]s [`*]*$|\w/[`*]*$", before):
        return False
    if ref.kind == "named":
        has_an_owner = re.search(r"\b(the|a|of|from) ([A-Z]\w* )+[`*]*$", before)
        return not has_an_owner and not _ANOTHERS.within(cues.words(mention.text_before + mention.text_after))
    if target.kind != "skill" and (ref.kind == "agent" or re.match(r"[`*]* (sub-?)?(agent|command)\b", after)):
        return True
    if before.endswith(("`", "**")) and cues.HAND_OVER.closing(mention.before, 2) and not is_also_a_program(target):
        return True
    if before.endswith("`/") and re.match(r" [^\s`]", after):  # a route takes no arguments
        return True
    if before.endswith("/"):
        is_for_the_agent = is_compound or mention.skill.kind != "file" or cues.INVOKE.closing(mention.before, 2)
        return is_for_the_agent and not _ROUTE.within(cues.words(before[-60:] + " " + after[:16]))
    if ref.kind == "listed" and cues.SKILLS.within(cues.words(" ".join(mention.headings[:1])) + mention.lead_in):
        return True
    return is_compound and not mention.block.is_code and not is_also_a_program(target)


def _has_a_rival(mention: Mention, target: Subject) -> bool:
    """Whether another skill of that name stands as near, or a bare name may be some other thing's."""
    ref, catalog, subject = mention.ref, mention.catalog, mention.skill
    above = common_folder([target.folder, subject.folder])
    namesakes = {skill.real for skill in catalog.named(ref.text) if inside(skill.folder, above)}
    if len(namesakes) > 1 and parent(ref.target or target.folder) != parent(subject.folder):
        return True
    if ref.kind == "named":
        return False
    is_foreign = target.place.plugin not in (None, subject.place.plugin)
    is_the_hosts = ref.text in (BUILT_IN_NAMES if is_foreign else SESSION_COMMANDS)
    return is_the_hosts or (ref.kind != "agent" and bool(namesakes) and ref.text in catalog.other_names)
