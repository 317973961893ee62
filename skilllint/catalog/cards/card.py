"""What a look-up knows of one skill."""

from typing import NamedTuple

from skilllint.model.inputs import Stamp


class Card(NamedTuple):
    id: str
    name: str
    description: str
    path: str  # of its SKILL.md
    tier: str
    plugin: str | None
    hidden: bool  # from the model, by its author
    error: str | None  # why it does not load
    shadow_message: str | None
    stamp: Stamp

    @property
    def qualified(self) -> str:
        return f"{self.plugin}:{self.id}" if self.plugin else self.id
