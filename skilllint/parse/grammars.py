"""Tree-sitter's parsers. Each is imported when it is first used."""

import time
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

Language = Literal["python", "shell", "javascript"]
SECONDS_PER_CHAR = 5e-6  # of processor time; real code needs under a tenth of that
LEAST_SECONDS = 0.25
CHUNK_BYTES = 1024


class TooSlowToParse(Exception):
    pass


def parse_tree(language: Language, source: bytes) -> "Node":
    return _parser(language).parse(source).root_node


def parse_within_limit(language: Language, source: bytes) -> "Node":
    """Recovery from errors can take time that grows with the square of the text's length."""
    parser = _parser(language)
    deadline = time.thread_time() + max(LEAST_SECONDS, len(source) * SECONDS_PER_CHAR)

    def read(offset: int, point: object) -> bytes:
        return source[offset : offset + CHUNK_BYTES] if time.thread_time() < deadline else b""

    root = parser.parse(read).root_node
    if time.thread_time() >= deadline:
        raise TooSlowToParse
    return root


@cache
def _parser(language: Language) -> "Parser":
    import tree_sitter

    if language == "shell":
        from tree_sitter_bash import language as grammar
    elif language == "python":
        from tree_sitter_python import language as grammar
    else:
        from tree_sitter_typescript import language_tsx as grammar  # it reads JavaScript too
    return tree_sitter.Parser(tree_sitter.Language(grammar()))
