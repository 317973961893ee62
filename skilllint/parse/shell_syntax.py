"""The syntax errors that bash is sure to stop at.

Tree-sitter's grammar also rejects some valid shell, so its verdict alone proves nothing. This scan follows only
quotes, brackets and operators, and gives up at any form that changes how those are read.
"""

from skilllint.model.regex import regex

_EXPANSION = r"""\$\{[^{}()'"`\\]*+\}|\$\(\([^()'"`\\]*+\)\)"""
_HARD_EXPANSION = r"`|\$\{|\$\[|\$\(\("
_IN_QUOTES = regex(rf'(?s)(?P<text>\\.|{_EXPANSION})|(?P<unknown>{_HARD_EXPANSION})|(?P<bracket>\$\(|")|.')
_IN_COMMAND = regex(
    r"(?s)(?P<blank>[ \t]++|\\\n|(?<![^\s;&|(])#[^\n]*+)"
    rf"""|(?P<word>(?:\\.|{_EXPANSION}|\$'(?:[^'\\]|\\.)*+'|'[^']*+'|\$(?![({{\['])|[^\s$\\'"`;&|<>()\[])++)"""
    rf"|(?P<unknown>{_HARD_EXPANSION}|<<(?!<)|\(\(|(?<=[=?*+@!])\(|\)#|\[\[|(?<=\w)\[|&\||\r)"
    r"""|(?P<quote>\$?')|(?P<bracket>[$<>]?\(|["\)])"""
    r"|(?P<redirection><<<|&>>?|[<>]&|>[>|]|<>|[<>])|(?P<joiner>&&|\|[|&]?)|(?P<end>[;&\n])|."
)
_NO_TARGET = regex(r"[ \t]*+(?:[\n;|)]|&&|\Z)")
_CLOSERS = {'"': '"', "if": "fi", **dict.fromkeys(("for", "while", "until"), "done")}
_BEFORE_A_COMMAND = ("if", "then", "elif", "else", "while", "until", "do")


def certain_syntax_error(source: str) -> str | None:
    """Say what is wrong, as a clause. None does not mean that the source is valid."""
    opened: list[str] = []
    offset, expects_command, joiner = 0, True, ""
    while token := (_IN_QUOTES if opened[-1:] == ['"'] else _IN_COMMAND).match(source, offset):
        kind, text, offset = token.lastgroup, token[0], token.end()
        if kind == "unknown" or (kind == "word" and text == "case"):
            return None
        if kind == "blank" or (text == "\n" and expects_command):
            continue
        if kind == "quote":
            return "a `'` is never closed"
        if kind == "redirection" and _NO_TARGET.match(source, offset):
            return f"`{text}` is followed by no file"
        if kind == "joiner" and expects_command:
            return f"`{text}` follows no command"
        is_keyword = kind == "word" and expects_command
        if opened and kind in ("word", "bracket") and text == _CLOSERS.get(opened[-1], ")"):
            opened.pop()
        elif text == ")" and kind == "bracket":
            return None if opened else "a `)` closes nothing"
        elif kind == "bracket" or (is_keyword and text in _CLOSERS):
            opened.append(text)
        starts_a_list = (kind == "bracket" and text.endswith("(")) or (is_keyword and text in _BEFORE_A_COMMAND)
        expects_command = kind in ("joiner", "end") or starts_a_list
        joiner = text if kind == "joiner" else ""
    if opened:
        return f"`{opened[-1]}` has no closing `{_CLOSERS.get(opened[-1], ')')}`"
    return f"`{joiner}` is followed by no command" if joiner else None
