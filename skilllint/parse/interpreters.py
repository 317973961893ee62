"""The programs that run a script which they are given."""

import re

from skilllint.model.regex import regex

SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash", "fish")
POWERSHELLS = ("pwsh", "powershell")
# With no file, these run what comes on their standard input, as a shell does.
READING_INPUT = ("python", "python3", "node", "perl", "ruby", "php", "osascript")
NEEDING_A_FILE = ("bun", "deno", "tsx", "ts-node", "Rscript")
INTERPRETERS = (*SHELLS, *POWERSHELLS, *READING_INPUT, *NEEDING_A_FILE)
SOURCING = ("source", ".")

ANY_SHELL = rf"(?:{'|'.join(SHELLS)})"
ANY_READING_INPUT = rf"(?:python[\d.]*|{'|'.join(READING_INPUT)})"
_ANY = rf"python[\d.]*|{'|'.join(INTERPRETERS)}|source"
_BEFORE_A_SCRIPT = regex(rf"(?<![\w.-])({_ANY}|(?:uv|deno|bun) run)(?: --with [\w=,.-]+| -[\w=,.-]+){{0,6}} +[\"']?\Z")


def is_interpreter(program: str) -> bool:
    """`uv` and `npx` count, since they start one."""
    return program in ("uv", "npx", ".") or re.fullmatch(_ANY, program) is not None


def interpreter_before(text: str, offset: int) -> str:
    """The interpreter that is given the word at `offset`, if any. The text may be prose, so no parser is asked."""
    found = _BEFORE_A_SCRIPT.search(text[max(offset - 120, 0) : offset].rpartition("\n")[2])
    return found[1] if found else ""
