"""The commands in a piece of shell, and what else it uses, from tree-sitter's grammar of bash."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.grammars import Language, parse_tree

if TYPE_CHECKING:
    from tree_sitter import Node

MAX_COMMAND_CHARS = 20_000
MAX_SCRIPT_CHARS = 200_000
MAX_DEPTH = 200  # of the tree; the work on nested commands grows with its square
TESTS = ("[", "[[", "test")

_QUOTED = regex(r""""(?:[^"\\]|\\.)*+"|'[^']*+'|\\.""")
_ASSIGNMENT = regex(r"\w+\+?=")
_PLAIN_WORD = r"""(?:[\w./:@%+,=~-]|\$\w|\$\{\w+\}|"(?:[\w./:@%+,=~ -]|\$\w|\$\{\w+\})*+")++"""
_PLAIN_COMMAND = regex(rf" *+(?:{_PLAIN_WORD} *+)*+")
_WRAPPERS = ("exec", "env", "nohup", "time")
_COMMAND_NODES = ("command", "declaration_command", "unset_command", "test_command")
_BRANCHING_NODES = (
    *("if_statement", "case_statement", "while_statement", "for_statement", "c_style_for_statement"),
    *("function_definition", "negated_command", "ERROR"),
)
# What the grammar cannot read: the base in `$((10#$n))`, `<>`, and a here-document whose line goes on after `;`.
_UNREADABLE = (
    r"(?<=[ (*/%+<>=-])\d+#(?=\$)|(?<=<)>",
    r"""(?<!<)<<-? *+["'\\]?+(?P<closer>\w++)["']?+(?P<kept>[^\n;]{0,400}+;.*+)"""
    r"""(?:\n(?!\t*(?P=closer)$).*+)*+\n?.*""",
)


class Word(NamedTuple):
    """`source` is the word as it is written, at `span`."""

    source: str
    span: Span

    @property
    def text(self) -> str:
        """The word without its quotes and escapes. Expansions stay as they are written."""
        return _QUOTED.sub(lambda part: part[0][1:] if part[0][0] == "\\" else part[0][1:-1], self.source)


class SimpleCommand(NamedTuple):
    """`written` has all its words but redirections. It `is_guarded` if it may be skipped, or its failure is allowed."""

    written: list[Word]
    is_guarded: bool = False

    @property
    def words(self) -> list[Word]:
        """The program and its arguments, without the assignments and the words such as `exec` that stand before."""
        for index, word in enumerate(self.written):
            if word.source not in _WRAPPERS and not _ASSIGNMENT.match(word.source):
                return self.written[index:]
        return []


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


def commands_in(source: str) -> list[SimpleCommand]:
    """Every command that can be made out, even beside a syntax error."""
    if _PLAIN_COMMAND.fullmatch(source):  # most hooks are, and so never import the parser
        commands = [SimpleCommand([Word(word[0], Span(*word.span())) for word in re.finditer(_PLAIN_WORD, source)])]
    else:
        commands = Shell(source).commands()
    return [command for command in commands if command.words]


def parse_shell(source: str) -> ParsedShell | None:
    """What Claude Code checks before it runs a command. None if `source` is not valid shell, or is too long."""
    if len(source) > MAX_COMMAND_CHARS or not (shell := Shell(source)).is_valid:
        return None
    commands = [[word.text for word in command.written] for command in shell.commands()]
    assigned = {name for name, _ in shell.assignments()}
    return ParsedShell([words for words in commands if words[0] not in ("[", "[[")], [*shell.constructs()], assigned)


class Shell:
    """A parsed script. Its methods take a pattern, `holding`, and skip the parts that do not match it."""

    def __init__(self, source: str, parse: Callable[[Language, bytes], "Node"] = parse_tree) -> None:
        self._source = source
        readable = one_byte_each(source[:MAX_SCRIPT_CHARS])
        self.root = parse("shell", readable.encode())
        if self.root.has_error:
            for pattern in _UNREADABLE:
                readable = re.sub(pattern, _blanked, readable, flags=re.M)
            self.root = parse("shell", readable.encode())
        self.is_valid = not self.root.has_error

    def commands(self, holding: str = "") -> list[SimpleCommand]:
        nodes = self._nodes(holding)
        return [
            SimpleCommand(self._words(node), is_guarded) for node, is_guarded in nodes if node.type in _COMMAND_NODES
        ]

    def assignments(self, holding: str = "") -> list[tuple[str, str]]:
        """The name of each variable that is set, and its value as it is written."""
        written = (self._text(node) for node, _ in self._nodes(holding) if node.type == "variable_assignment")
        return [(name.removesuffix("+"), value) for name, _, value in (each.partition("=") for each in written)]

    def constructs(self) -> Iterator[Construct]:
        pending = [(self.root, False)]
        while pending:
            node, embedded = pending.pop()
            if node.type in _FEATURES:
                yield Construct(_FEATURES[node.type], self._text(node), embedded)
            elif node.type == "file_redirect" and re.match(r"[\d&]*>[>|]?+(?!&|\s*/dev/)", self._text(node)):
                yield Construct(Feature.OUTPUT_FILE, self._text(node))
            elif node.type == "heredoc_start" and self._text(node).isidentifier():
                yield Construct(Feature.EXPANDED_HEREDOC, f"<<{self._text(node)}")
            is_a_longer_string = node.type == "string" and (embedded or node.named_child_count > 1)
            embeds = node.type == "variable_assignment" or is_a_longer_string
            pending += [(child, embeds) for child in reversed(node.named_children)]

    def _nodes(self, holding: str) -> Iterator[tuple["Node", bool]]:
        """Each node in the order of the text, and whether it is guarded."""
        search = re.compile(holding).search
        pending = [(self.root, False, 0)]
        while pending:
            node, is_guarded, depth = pending.pop()
            if depth < MAX_DEPTH and search(self._source, node.start_byte, node.end_byte):
                yield node, is_guarded
                is_guarded = is_guarded or self._guards(node)
                pending += [(child, is_guarded, depth + 1) for child in reversed(node.named_children)]

    def _guards(self, node: "Node") -> bool:
        """Whether it is a branch, follows a test, has a fallback after `||`, or has its errors hidden."""
        if node.type == "list":
            return node.children[1].type == "||" or self._source.startswith(TESTS, node.start_byte)
        if node.type == "redirected_statement":
            return any(self._source.startswith("2>", child.start_byte) for child in node.children)
        return node.type in _BRANCHING_NODES

    def _words(self, command: "Node") -> list[Word]:
        spans: list[Span] = []
        for piece in _pieces(command):
            # The grammar cuts `$A/b/$C/d` in two.
            start = spans.pop().start if spans and spans[-1].end == piece.start_byte else piece.start_byte
            spans.append(Span(start, piece.end_byte))
        return [Word(self._source[span.start : span.end], span) for span in spans]

    def _text(self, node: "Node") -> str:
        return self._source[node.start_byte : node.end_byte]


def _pieces(command: "Node") -> Iterator["Node"]:
    """The nodes of its words. The grammar takes a test's for an expression, and `y` in `a >x y` for a destination."""
    pending = command.children[::-1]
    while pending:
        node = pending.pop()
        if node.type.endswith("_expression"):
            pending += reversed(node.children)
        elif not node.type.endswith("_redirect"):
            yield node
    sibling = command.next_named_sibling
    while sibling and sibling.type == "file_redirect":
        yield from sibling.children_by_field_name("destination")[1:]
        sibling = sibling.next_named_sibling


def one_byte_each(source: str) -> str:
    """The source in ASCII and without carriage returns, so that the parser's offsets are those of the text."""
    text = source.replace("\\\r\n", " \\\n").replace("\r\n", "\n\n")
    return text.encode("ascii", "replace").decode()


def _blanked(found: re.Match[str]) -> str:
    """Spaces take the place of all but the group `kept`, so that offsets hold."""
    if "kept" not in found.re.groupindex:
        return " " * len(found[0])
    return found["kept"].rjust(found.end("kept") - found.start()).ljust(len(found[0]))
