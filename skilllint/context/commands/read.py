"""The server's `read_skill`."""

from dataclasses import MISSING, dataclass

from skilllint.api import Document, Refusal, Result, Workspace, option
from skilllint.context.lookup.opening import cards_of, root_option
from skilllint.context.lookup.resolve import require


@dataclass
class Params:
    name: str = option(MISSING, "The skill's exact name.")
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    card = require(params.name, cards_of(workspace, params.root))
    if card.error:
        raise Refusal(f"`{card.id}` does not load: {card.error}")
    body = Document.read(workspace.tree, card.path).body
    return Result({"name": card.id, "description": card.description, "path": card.path, "body": body})
