"""The commands in a piece of shell, and what else it uses, from tree-sitter's grammar of bash."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from skilllint.parse.document import decode, encode

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

MAX_SCRIPT_CHARS = 20_000


class Feature(Enum):
    SUBSTITUTION = auto()  # `$(…)` or `<(…)`
    VARIABLE = auto()
    GROUP = auto()  # `(…)`, `{ …; }` or `case`
    OUTPUT_FILE = auto()
    EXPANDED_HEREDOC = auto()


class Construct(NamedTuple):
    """It is `embedded` if it is assigned to a variable, or is only a part of a quoted string."""

    feature: Feature
    text: str
    embedded: bool = False


class ParsedShell(NamedTuple):
    commands: list[list[str]]  # the unquoted words of each, from any leading `NAME=value` on
    constructs: list[Construct]
    assigned: set[str]


_FEATURES = {
    **dict.fromkeys(("command_substitution", "process_substitution"), Feature.SUBSTITUTION),
    **dict.fromkeys(("simple_expansion", "expansion"), Feature.VARIABLE),
    **dict.fromkeys(("subshell", "compound_statement", "case_statement"), Feature.GROUP),
}


def parse_shell(source: str) -> ParsedShell | None:
    """None if `source` is not valid shell, or is too long to be a command."""
    if len(source) > MAX_SCRIPT_CHARS:
        return None
    root = _parser().parse(encode(source.replace("\r\n", "\n"))).root_node
    if root.has_error:
        return None
    script = ParsedShell([], [], set())
    for node, embedded in _nodes(root):
        if node.type in ("command", "declaration_command", "unset_command"):
            script.commands.append([_unquoted(word) for word in node.children if not word.type.endswith("_redirect")])
        elif node.type in _FEATURES:
            script.constructs.append(Construct(_FEATURES[node.type], _text(node), embedded))
        elif node.type == "variable_assignment":
            script.assigned.add(_text(node.children[0]))
        elif node.type == "file_redirect" and re.match(r"[\d&]*>[>|]?+(?!&|\s*/dev/)", _text(node)):
            script.constructs.append(Construct(Feature.OUTPUT_FILE, _text(node)))
        elif node.type == "heredoc_start" and _text(node).isidentifier():
            script.constructs.append(Construct(Feature.EXPANDED_HEREDOC, f"<<{_text(node)}"))
    return script


def _nodes(root: "Node") -> Iterator[tuple["Node", bool]]:
    pending = [(root, False)]
    while pending:
        node, embedded = pending.pop()
        yield node, embedded
        embeds = node.type == "variable_assignment" or (
            node.type == "string" and (embedded or node.named_child_count > 1)
        )
        pending += [(child, embeds) for child in reversed(node.named_children)]


def _text(node: "Node") -> str:
    return decode(node.text or b"")


def _unquoted(word: "Node") -> str:
    """The word without its quotes and escapes. Expansions stay as they are written."""
    if word.type in ("string", "raw_string"):
        return _text(word)[1:-1]
    if word.type in ("command_name", "concatenation", "variable_assignment"):
        return "".join(map(_unquoted, word.children))
    return re.sub(r"\\(.)", r"\1", _text(word))


@cache
def _parser() -> "Parser":
    import tree_sitter
    import tree_sitter_bash

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))
