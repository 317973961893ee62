"""`~/.claude.json`, which Claude Code writes itself. Only the MCP servers in it are the user's work."""

import json
import re
from contextlib import suppress

from skilllint.hosts.claude_settings import read_json_object
from skilllint.model.json_values import lookup
from skilllint.model.machine import Machine
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.document import Document, decode, encode

_STRING_OR_BRACKET = regex(r'("[^"\\\n]*+(?:\\.[^"\\\n]*+)*+")(?P<colon>\s*+:)?|[][{}]')


def has_something_to_judge(tree: Tree, machine: Machine) -> bool:
    """Whether the file has servers, or does not parse. Most have neither, and are too large to lint for nothing."""
    state = read_json_object(tree, machine.claude_state)
    return not state or any(lookup(state, keys) for keys in _server_keys(machine))


def read_users_part(tree: Tree, machine: Machine) -> Document:
    """Read the file with every other string blanked: the account, the history, and other projects' servers.

    So no rule can judge or show those, while each line and column, and each fault of syntax, stays where it is.
    """
    path = machine.claude_state
    try:
        text = decode(tree.read(path))  # the host's records may take it past the limit for other files
    except OSError as error:
        return Document(path, b"", error)
    return Document(path, encode(_blanked_but_for(_server_keys(machine), text)))


def _server_keys(machine: Machine) -> list[list[str]]:
    return [["mcpServers"], ["projects", machine.project, "mcpServers"]]


def _blanked_but_for(wanted: list[list[str]], text: str) -> str:
    """Keep the values that these chains of keys lead to, and the keys on the way."""
    keys: list[str] = []  # the latest one within each open bracket

    def blanked(token: re.Match[str]) -> str:
        string, colon = token[1], token["colon"] or ""
        if not string:
            keys[:] = [*keys, ""] if token[0] in "[{" else keys[:-1]
            return token[0]
        if colon and keys:
            keys[-1] = _unescaped(string)
        if any(keys[: len(chain)] == chain or (colon and keys == chain[: len(keys)]) for chain in wanted):
            return token[0]
        return f'"{" " * (len(string) - 2)}"{colon}'

    return _STRING_OR_BRACKET.sub(blanked, text)


def _unescaped(string: str) -> str:
    if "\\" in string:
        with suppress(ValueError):
            return str(json.loads(string))
    return string[1:-1]
