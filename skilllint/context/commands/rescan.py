"""The server's `refresh_index` and `rescan_skills`."""

from dataclasses import dataclass

from skilllint.api import Result, Workspace
from skilllint.catalog.available import search_roots
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import root_option


@dataclass
class Params:
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    cards = cards_of(workspace, params.root, force=True)
    roots = [root.path for root in search_roots(workspace.tree, workspace.machine, params.root)]
    return Result({"count": len(cards.winners), "roots": [path for path in roots if workspace.tree.exists(path)]})
