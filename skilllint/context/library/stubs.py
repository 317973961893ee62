"""Slash commands that stand for skills which Claude Code does not load.

A stub's last line holds a digest of its name and of everything above that line. So a stub that the user
has edited or copied is told from one of ours with no record kept anywhere else.
"""

import hashlib
import json
import re
from collections.abc import Sequence

from skilllint.api import Document, Project, Span, Workspace
from skilllint.catalog.subject import Subject
from skilllint.engine.stores import MovedSkill
from skilllint.hosts.claude_settings import permission_path
from skilllint.hosts.claude_syntax import tool_rules
from skilllint.hosts.keys import COMMAND_KEYS
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.parse.document import encode
from skilllint.parse.masking import mask
from skilllint.parse.yaml_tree import quoted

_MARK = "<!-- skilllint stub 1 "


def stub_path(machine: Machine, name: str) -> str:
    return f"{machine.commands}/{name}.md"


def is_stub(document: Document, span: Span) -> bool:
    return _MARK in document.text


def follow_moves(moved: Sequence[MovedSkill], after: Project, workspace: Workspace) -> None:
    """Write the stub of each skill afresh, unless the user has edited it or has a command of the new name."""
    tree, machine = workspace.tree, workspace.machine
    for old, name, entry in moved:
        if stub_target(tree, machine, old.id) == old.entry:
            tree.write(stub_path(machine, old.id), None)
            skill = after.subject_at(entry)
            if not tree.entry(stub_path(machine, name)) and not why_no_stub(skill):
                tree.write(stub_path(machine, name), stub_for(skill, machine))


def stub_target(tree: Tree, machine: Machine, name: str) -> str | None:
    """Return the SKILL.md behind the stub of this name, if skilllint wrote the stub and nobody has changed it."""
    path = stub_path(machine, name)
    text = Document.read(tree, path).text
    content = text.rpartition(_MARK)[0]
    target = re.search(r"(?m)^Read `(.*)` ", content)
    return target[1] if target and text == _sealed(name, content) and not tree.link_target(path) else None


def why_no_stub(skill: Subject) -> str | None:
    """Say why the skill can have no stub, if it cannot."""
    if not skill.frontmatter.parsed:
        return "its frontmatter does not parse"
    if skill.hidden_from_menu:
        return "its author hid it from the slash menu"
    if not all(re.fullmatch(r"[\w /.:@+'-]+", path) for path in (skill.folder, skill.real)):
        return "its path has characters that Claude Code would read as a pattern or a command"
    return None


def stub_for(skill: Subject, machine: Machine) -> bytes:
    frontmatter = skill.frontmatter
    names = re.findall(r"[A-Za-z_]\w*", json.dumps(value.plain())) if (value := frontmatter.get("arguments")) else []
    lines = [f"description: {quoted(mask(skill.description))}", "disable-model-invocation: true"]
    for key in COMMAND_KEYS:
        if (value := frontmatter.get(key)) and value.kind != "null":
            lines.append(f"{key}: {quoted(mask(value.text or frontmatter.raw(value.span)))}")
    lines += [
        f"{key}: [{', '.join(map(quoted, rules))}]" for key, rules in _tool_rules(skill, machine).items() if rules
    ]
    body = [
        f"Read `{skill.entry}` and follow it. Its relative paths start from its own folder.",
        f'If the file is not there, call the `resolve_skill` tool with the name "{skill.id}".',
        "",
        f"Its arguments{' (' + ', '.join(names) + ')' if names else ''}, if any: $ARGUMENTS",
    ]
    return encode(_sealed(skill.id, "\n".join(["---", *lines, "---", *body, "", ""])))


def _tool_rules(skill: Subject, machine: Machine) -> dict[str, list[str]]:
    """Return the skill's own rules for tools, and one by which the stub may read the skill."""
    frontmatter = skill.frontmatter
    folders = dict.fromkeys(permission_path(folder, machine) for folder in (skill.folder, skill.real))
    own = {
        key: [rule.text.replace("${CLAUDE_SKILL_DIR}", skill.folder) for rule in tool_rules(frontmatter, key)]
        for key in ("allowed-tools", "disallowed-tools")
    }
    if frontmatter.get("hooks"):  # they may be what restrains these tools, and a stub has none
        own["allowed-tools"] = []
    # An asterisk in a rule is a wildcard. So a masked rule may deny more, but it must not allow more.
    own["allowed-tools"] = [rule for rule in own["allowed-tools"] if mask(rule) == rule]
    own["disallowed-tools"] = [re.sub(r"\*{3,}", "*", mask(rule)) for rule in own["disallowed-tools"]]
    own["allowed-tools"] += [f"Read({folder}/**)" for folder in folders]
    return own


def _sealed(name: str, content: str) -> str:
    return f"{content}{_MARK}{hashlib.sha256(encode(name + content)).hexdigest()[:16]} -->\n"
