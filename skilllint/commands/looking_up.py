"""What the look-up commands share."""

from typing import Any

from skilllint.api import Workspace, derived
from skilllint.catalog.cards.card import Card
from skilllint.catalog.cards.cards import Cards


def cards_of(workspace: Workspace, roots: tuple[str, ...] = (), force: bool = False) -> Cards:
    return _cards(workspace, roots).refresh(force)


@derived
def _cards(workspace: Workspace, roots: tuple[str, ...]) -> Cards:
    return Cards(workspace.machine, roots)


def card_data(card: Card) -> dict[str, Any]:
    fields = {key: getattr(card, key) for key in ("id", "name", "description", "path", "tier", "plugin")}
    return {**fields, "shadowed": bool(card.shadow_message), "shadow_message": card.shadow_message}
