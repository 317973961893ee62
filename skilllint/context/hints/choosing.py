"""Choosing the descriptions that go with a prompt, each once in a conversation."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from skilllint.catalog.cards.cache import is_current
from skilllint.catalog.cards.card import Card
from skilllint.context.search.index import Index
from skilllint.context.search.ranking import Match, rank
from skilllint.model.cache_file import CacheFile
from skilllint.model.inputs import Stamp
from skilllint.model.machine import Machine

HEADER = "Skills that may fit. If one does, call it with the Skill tool:"
# The model has every name already, and a wrong hint stays in the conversation. So the bar is far above `suggest`'s.
CONVINCING = 2.5
RUNNER_UP_SHARE = 0.8
BOUND_PREFERENCE = 1.5
LONG_PROMPT_CHARS = 1000  # a longer one is mostly pasted, with the request in its first line or its last
MEMORY_SECONDS = 30 * 86_400


class CallableSkills(NamedTuple):
    """All that hints need, cached so that a prompt costs no walk and no YAML. It is valid while its `stamps` are."""

    cards: list[Card]
    bound: list[str]
    kept: list[str]
    room: int  # for one hint, in characters
    roots: str  # projects with the same roots share an index
    stamps: dict[str, Stamp]

    @classmethod
    def cached(cls, machine: Machine, find: Callable[[], "CallableSkills"]) -> "CallableSkills":
        folders = (
            machine.claude,
            machine.claude_plugins,
            machine.project,
            machine.cwd,
            machine.state,
            machine.bindings,
        )
        file = CacheFile(machine, "stock", repr((folders, machine.environment.get("SKILL_MCP_SESSION_ID"))))
        if (fields := file.load()) and is_current(fields[-1]):
            return cls(list(map(Card._make, fields[0])), *fields[1:])
        skills = find()
        file.save((list(map(tuple, skills.cards)), *skills[1:]))
        return skills

    def indexed(self, machine: Machine) -> Index:
        return Index(machine, f"callable {self.roots}", self.cards)


class Conversation:
    """The names of the skills that the model has been told of. Nothing of a prompt is stored."""

    def __init__(self, machine: Machine, session: str) -> None:
        self._folder = f"{machine.cache}/conversations"
        self._file = CacheFile(machine, "conversations/told", session)
        self.told: list[str] = self._file.load() or []

    def remember(self, names: list[str]) -> None:
        self._file.save(names)
        if not self.told:
            self._forget_old_conversations()
        self.told = names

    def _forget_old_conversations(self) -> None:
        with suppress(OSError):
            for entry in os.scandir(self._folder):
                if entry.stat().st_mtime < time.time() - MEMORY_SECONDS:
                    os.remove(entry)


def hint(prompt: str, skills: CallableSkills, conversation: Conversation, machine: Machine) -> str:
    """Return the text that goes with a prompt. Descriptions that do not fit wait for the next prompt."""
    fitting = [match.card for match in _matches(prompt, skills, machine)]
    kept = [card for card in skills.cards if card.qualified in skills.kept]
    text, names = HEADER, []
    for card in dict.fromkeys((*fitting, *kept)):
        line = f"\n- {card.qualified}: {card.description}"
        if card.qualified not in conversation.told and len(text + line) < skills.room:
            text += line
            names.append(card.qualified)
    if not names:
        return ""
    conversation.remember([*conversation.told, *names])
    return text


def _matches(prompt: str, skills: CallableSkills, machine: Machine) -> list[Match]:
    if re.match(r"\s*/[\w:.-]+(\s|$)", prompt):  # the user has chosen a command
        return []

    def preference(card: Card) -> float:
        return BOUND_PREFERENCE if card.id in skills.bound or card.qualified in skills.bound else 1

    parts, index = [prompt], skills.indexed(machine)
    if len(prompt) > LONG_PROMPT_CHARS:
        head, tail = prompt.lstrip()[: LONG_PROMPT_CHARS // 2], prompt.rstrip()[-LONG_PROMPT_CHARS // 2 :]
        parts = [f"{head} {tail}", head.partition("\n")[0], tail.rpartition("\n")[2]]
    found = max((rank(part, index, preference) for part in parts), key=lambda found: [m.confidence for m in found])
    return [match for match in found if match.confidence >= max(CONVINCING, RUNNER_UP_SHARE * found[0].confidence)]
