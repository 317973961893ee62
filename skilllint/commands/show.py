from dataclasses import MISSING, dataclass

from skilllint.api import Fields, Result, Text, Workspace, option
from skilllint.catalog.available import open_catalog
from skilllint.commands._lookup import card_data, cards_of, root_option
from skilllint.lookup.resolve import require
from skilllint.model.paths import inside, relative
from skilllint.model.tokens import estimate_tokens
from skilllint.model.view import Block
from skilllint.references.graph import skills_used, users_of
from skilllint.references.paths import markdown_paths


@dataclass
class Params:
    """Examples:
    skilllint show pdf --body
    skilllint show local/git-github --format yaml
    """

    name: str = option(MISSING, "A skill, or a composed skill such as local/git-github.", positional=True)
    body: bool = option(False, "Include the body of SKILL.md.")
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    if "/" in params.name:
        from skilllint.commands._composed import details
        from skilllint.composed.registry import Registered

        registered = Registered(workspace.tree, workspace.places)
        return Result(*details(registered.require(params.name), registered, "Skill Details"))
    card = require(params.name, cards_of(workspace, params.root))
    catalog = open_catalog(workspace.tree, workspace.places, params.root)
    skill = next(skill for skill in catalog.skills if skill.entry == card.path)
    fields = {field.key: field.value.plain() for field in skill.frontmatter.fields}
    body = skill.document.body
    tokens = {"description": estimate_tokens(f"{card.id}: {card.description}"), "body": estimate_tokens(body)}
    targets = {ref.target for ref in markdown_paths(skill, catalog) if ref.target and ref.target != skill.entry}
    files = sorted(
        relative(path, skill.folder) for path in targets if inside(path, skill.folder) and path != skill.folder
    )
    uses = sorted(other.id for other in skills_used(skill, catalog))
    used_by = sorted(other.id for other in users_of([skill], catalog)[skill])
    data = {
        **card_data(card),
        "error": card.error,
        "fields": fields,
        "tokens": tokens,
        "files": files,
        "uses": uses,
        "used_by": used_by,
    }
    facts = [
        ("Path", workspace.places.tilde(card.path)),
        ("Tier", card.tier),
        ("Tokens", f"about {tokens['description']:,} always, and {tokens['body']:,} when it is used"),
        ("Files it names", files or None),
        ("Uses", uses or None),
        ("Used by", used_by or None),
    ]
    view: list[Block] = [Fields(card.qualified, facts), Fields("Frontmatter", list(fields.items()))]
    view += [Text(note, "warning") for note in (card.shadow_message, card.error) if note]
    if params.body:
        data["body"] = body
        view.append(Text(body.strip("\r\n")))
    return Result(data, view)
