"""What keeps a skill from moving into the library, where an agent merely reads its file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Project, Ref
from skilllint.catalog.subject import Subject
from skilllint.engine.registry import Registry
from skilllint.hosts.claude_code import VARIABLES
from skilllint.hosts.claude_syntax import load_commands
from skilllint.hosts.keys import APPLIED_KEYS
from skilllint.model.paths import basename, inside, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.model.wording import code_series
from skilllint.parse.document import Document
from skilllint.references import cues
from skilllint.references.mention import Mention

_NAME = r"([\w.-]+)"
_SIBLING = regex(rf"\.\./{_NAME}|(?:parent|parents\[\d\]|[\"']\.\.[\"'])\)* *[,/] *[\"']{_NAME}")
_PIECEWISE = regex(rf"skills/?[\"']\)? *[,/+] *[\"']/?{_NAME}")


class Ties(NamedTuple):
    """`siblings` must stay beside the skill. `pinned` skills must stay where they are, each for a reason."""

    needs_the_host: str | None
    siblings: set[str]
    pinned: dict[str, str]


def ties_of(project: Project, registry: Registry, skill: Subject) -> Ties:
    siblings: set[str] = set()
    pinned: dict[str, str] = {}
    for document in skill.texts():
        if not document.is_markdown:
            # A script's idea of its own folder cannot be rewritten with any confidence.
            siblings.update(a or b for a, b in _SIBLING.findall(document.text))
            if skill.form == "folder" and _climbs_out(document, skill):
                pinned[skill.id] = f"{relative(document.path, skill.folder)} reaches a file outside the skills folder"
        pinned |= dict.fromkeys(_reached_indirectly(document), _built_in_code(skill, document.path))
    for ref in project.refs(skill, skill.texts()):
        if ref.target and _is_invoked(ref, skill, project, registry):
            pinned[basename(ref.target)] = f"{project.machine.tilde(ref.document.path)} has the model invoke it by name"
        elif ref.base == "install" and not ref.literal and _starts_at_home(ref):
            pinned[ref.skill_name] = _built_in_code(skill, ref.document.path)
    if _has_environment(skill):
        pinned[skill.id] = "it holds a Python environment, which records its own path"
    return Ties(_need_of_the_host(skill), siblings, pinned)


def _is_invoked(ref: Ref, subject: Subject, project: Project, registry: Registry) -> bool:
    """Only a skill that the host lists answers to its name. To name it, or to point to it, needs no call."""
    if ref.is_path or ref.target == subject.folder or registry.is_generated(ref.document, ref.span):
        return False
    if ref.declared or ref.kind == "call":
        return project.is_certain(ref, subject)
    mention = Mention(ref, subject, project.catalog)
    before = re.sub(r"( also| the)+ $", " ", mention.before)
    if cues.POINT.closing(before, 2 if before.endswith(" to ") else 1) or cues.POINT_AFTER.opening(mention.after):
        return False
    if ref.kind == "named":
        return _gives_an_order(mention) and project.is_certain(ref, subject)
    return cues.PUT_TO_WORK.closing(before, 2)


def _gives_an_order(mention: Mention) -> bool:
    """The verb may stand anywhere in the sentence, or above the list. An arrow or a table routes work without one."""
    said = mention.lead_in + mention.sentence
    is_routed = mention.block.kind == "row" or re.search(r"→|[-=]>", mention.text_before) is not None
    return is_routed or any(each.within(said) for each in (cues.PUT_TO_WORK, cues.INVOKE_AFTER, cues.OBLIGE))


def _starts_at_home(ref: Ref) -> bool:
    """Say whether code builds the path from the home folder, as in `Path.home() / ".claude/skills/name"`."""
    lead = ref.prefix if ref.document.is_markdown else ref.document[ref.document.line_at(ref.span.start)]
    return "CONFIG_DIR" in ref.prefix or re.search(r"(?i)home|expanduser", lead) is not None


def _reached_indirectly(document: Document) -> Iterator[str]:
    """Yield the names of skills whose path is there only in pieces, or in a form that is not rewritten."""
    text = document.text
    if not document.is_markdown:
        yield from _PIECEWISE.findall(text)
        yield from re.findall(rf"\.\./skills/{_NAME}", text)
    yield from re.findall(rf"file://[^\s)]{{0,300}}/skills/{_NAME}", text)
    for match in re.finditer(r"/skills(?:/\{([\w,.-]+)\}|/?[\"']?(?=[\s;]))", text):
        before = text[max(match.start() - 200, 0) : match.start()].rpartition("\n")[2]
        if match[1]:
            yield from match[1].split(",")
        elif variable := re.search(r"\b(\w+) ?= ?\S*$", before):
            yield from re.findall(rf"{variable[1]}\W{{0,6}}[/,] *[\"']?{_NAME}", text[match.end() :][:20_000])
        elif re.search(r"\b(cd|pushd) \S*$", before):
            yield from re.findall(r"(?:\s|\./)([\w.-]+)/", text[match.end() : match.end() + 300].partition("```")[0])


def _climbs_out(script: Document, skill: Subject) -> bool:
    climbs = set(re.findall(r"\.\./(?:\.\./){1,20}\.?\w[\w.-]*", script.text))
    targets = (normal(f"{parent(script.path)}/{climb}") for climb in climbs)
    return any(not inside(target, parent(skill.folder)) and skill.tree.exists(target) for target in targets)


def _built_in_code(skill: Subject, path: str) -> str:
    where = basename(path) if skill.form == "file" else f"{skill.id}/{relative(path, skill.folder)}"
    return f"{where} builds its path in a way that cannot be rewritten"


def _has_environment(skill: Subject) -> bool:
    tree = skill.tree
    inner = [f"{skill.folder}/{name}" for name, node in skill.contents.items() if node.kind == "folder"]
    entries = (
        (f"{folder}/{name}", node) for folder in (skill.folder, *inner) for name, node in tree.listing(folder).items()
    )
    return any(node.kind == "folder" and "pyvenv.cfg" in tree.listing(path) for path, node in entries)


def _need_of_the_host(skill: Subject) -> str | None:
    """Say why the skill works properly only when Claude Code itself loads it."""
    frontmatter, document = skill.frontmatter, skill.document
    if ".claude-plugin" in skill.tree.listing(skill.folder):
        return "Claude Code loads it as a plugin"
    if skill.form == "folder" and not frontmatter.parsed:
        return "its frontmatter does not parse, so `resolve` would not find it (try `skilllint doctor --fix`)"
    if skill.hidden_from_menu:
        return "it has no slash command, so only Claude Code's listing brings it up"
    if frontmatter.flag("disable-model-invocation"):
        return "it is barred from the model, which could read it in the library"
    if load_commands(document):
        return "it runs commands as it loads"
    values = {key: value.plain() for key in APPLIED_KEYS if (value := frontmatter.get(key))}
    if keys := [key for key, value in values.items() if value and value != "inherit"]:
        return f"only Claude Code applies its {code_series(keys)}"
    variables = [f"${{{name}}}" for name in VARIABLES if name != "CLAUDE_SKILL_DIR"]
    used = [variable for variable in variables if variable in document.text]
    return f"only Claude Code fills in {code_series(used)}" if used else None
