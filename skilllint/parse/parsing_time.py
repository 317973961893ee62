"""Parsing with tree-sitter within a limit. Its recovery from errors can take time that grows with the text's square."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

SECONDS_PER_CHAR = 5e-6  # of processor time; real code needs under a tenth of that
LEAST_SECONDS = 0.25
CHUNK_BYTES = 1024


class TooSlowToParse(Exception):
    pass


def parse_within_limit(parser: "Parser", source: bytes) -> "Node":
    deadline = time.thread_time() + max(LEAST_SECONDS, len(source) * SECONDS_PER_CHAR)

    def read(offset: int, point: object) -> bytes:
        return source[offset : offset + CHUNK_BYTES] if time.thread_time() < deadline else b""

    root = parser.parse(read).root_node
    if time.thread_time() >= deadline:
        raise TooSlowToParse
    return root
