"""The server's `read_skill`."""

from dataclasses import MISSING, dataclass

from skilllint.api import Document, Refusal, Result, Workspace, option
from skilllint.catalog.cards.resolve import require_card
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import root_option


@dataclass
class Params:
    name: str = option(MISSING, "The skill's exact name.")
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    card = require_card(params.name, cards_of(workspace, params.root))
    if card.error:
        raise Refusal(f"`{card.id}` does not load: {card.error}")
    body = Document.read(workspace.tree, card.path).body
    return Result({"name": card.id, "description": card.description, "path": card.path, "body": body})
