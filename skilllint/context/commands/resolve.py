from dataclasses import MISSING, dataclass

from skilllint.api import Result, Text, Workspace, option
from skilllint.catalog.cards.resolve import resolve
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import root_option
from skilllint.model.wording import code_series, shorten


@dataclass
class Params:
    """Examples:
    skilllint resolve pdf                 the path of its SKILL.md
    skilllint resolve "merge two files"   the one skill whose description has that phrase
    """

    name: str = option(MISSING, "A skill's name, a word of it, or a phrase from its description.", positional=True)
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    card, matched_by, suggestions = resolve(params.name, cards_of(workspace, params.root))
    if card and not card.error:
        inexact = {"matched_by": matched_by} if matched_by else {}
        note = [Text(f"`{card.id}`, matched by {matched_by}.", "dim")] if matched_by else []
        return Result({"found": True, "id": card.id, "skill_md_path": card.path, **inexact}, [Text(card.path), *note])
    if card:
        error = f"`{card.id}` does not load: {card.path}: {card.error}"
    elif "/" in params.name.strip("/") and _is_composed(params.name, workspace):
        error = f"`{params.name}` is a composed skill, which has no SKILL.md. `skilllint show` describes it."
        suggestions = ()
    else:
        error = f"No skill matches `{shorten(params.name)}`."
    hint = f" Did you mean {code_series(suggestions, 'or')}?" if suggestions else ""
    data = {"found": False, "error": error, "suggestions": list(suggestions)}
    return Result(data, [Text(error + hint, "error")], ok=False)


def _is_composed(name: str, workspace: Workspace) -> bool:
    from skilllint.composed.registry import ComposedRegistry

    return name in ComposedRegistry(workspace.tree, workspace.machine).records
