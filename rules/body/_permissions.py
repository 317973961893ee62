"""How Claude Code matches a command against permission rules."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from skilllint.hosts.claude_code import COMMAND_WRAPPERS, READ_ONLY_COMMANDS, READ_ONLY_FORMS, WRITING_FORMS
from skilllint.hosts.claude_syntax import ToolRule, parse_tool_rules

INDEXED_WORDS = 4


class BashRules:
    """The `Bash` rules among `texts`, by their first words, so that a command meets only those that may match."""

    def __init__(self, texts: Iterable[str], inherited: "BashRules | None" = None) -> None:
        self._inherited = inherited
        rules = [rule for text in texts for rule in parse_tool_rules(text) if rule.tool == "Bash"]
        self._patterns = {rule.pattern for rule in rules}
        self._by_start: dict[tuple[str, ...], list[ToolRule]] = defaultdict(list)
        for rule in rules:
            pattern = _bare(rule.pattern or "*")
            start = takewhile(lambda word: "*" not in word, pattern.removesuffix(":*").split(" ")[:INDEXED_WORDS])
            self._by_start[tuple(start)].append(rule._replace(pattern=pattern))

    def cover_whole(self, source: str) -> bool:
        """Whether a rule allows all commands or this very text, in which case its parts are not looked at."""
        is_covered = not self._patterns.isdisjoint((None, "*", source.strip()))
        return is_covered or bool(self._inherited and self._inherited.cover_whole(source))

    def cover(self, words: list[str]) -> bool:
        written = _bare(" ".join(words))
        for command in {written, _unwrapped(written), _unwrapped(written).removeprefix("xargs ")}:
            starts = {tuple(command.split(" ")[:length]) for length in range(INDEXED_WORDS + 1)}
            if any(rule.allows(command) for start in starts for rule in self._by_start.get(start, ())):
                return True
        return bool(self._inherited and self._inherited.cover(words))


def only_reads(words: list[str]) -> bool:
    command = _unwrapped(" ".join(words))
    is_listed = command.partition(" ")[0] in READ_ONLY_COMMANDS or re.fullmatch(READ_ONLY_FORMS, command, re.S)
    return bool(is_listed) and not re.fullmatch(WRITING_FORMS, command, re.S)


def _unwrapped(command: str) -> str:
    return re.sub(f"^{COMMAND_WRAPPERS}", "", command)


def _bare(text: str) -> str:
    return re.sub(r"[\"'\\]", "", text)
