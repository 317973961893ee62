"""The server's `estimate_tokens`."""

from dataclasses import dataclass

from skilllint.api import Document, Result, Workspace, option
from skilllint.catalog.cards.resolve import require_card
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import root_option
from skilllint.model.tokens import estimate_tokens


@dataclass
class Params:
    name: str | None = option(None, "One skill.")
    names: tuple[str, ...] = option((), "Several skills. With no name at all, every skill.")
    mode: str = option("body", "What to count.", choices=("body", "description"))
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    cards = cards_of(workspace, params.root)
    rows = []
    for name in [*filter(None, (params.name, *params.names))] or cards.winners:
        card = require_card(name, cards)
        text = Document.read(workspace.tree, card.path).body if params.mode == "body" else card.description
        rows.append((card.id, estimate_tokens(text)))
    skills = [{"name": name, "tokens": tokens} for name, tokens in rows]
    return Result({"mode": params.mode, "total": sum(tokens for _, tokens in rows), "skills": skills})
