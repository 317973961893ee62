import re
from dataclasses import MISSING, dataclass
from typing import Any

from skilllint.api import Document, Fields, Project, Refusal, Result, Subject, Table, Text, Value, Workspace, option
from skilllint.catalog.available import open_catalog
from skilllint.catalog.cards.resolve import card_named
from skilllint.commands.looking_up import card_data, cards_of
from skilllint.commands.options import root_option
from skilllint.composed.registry import ComposedRegistry
from skilllint.engine import baseline
from skilllint.engine.registry import Registry
from skilllint.model.paths import inside, parent, relative
from skilllint.model.tokens import estimate_tokens
from skilllint.model.view import Block
from skilllint.moving.named import Named, find_named
from skilllint.parse.masking import mask


@dataclass
class Params:
    """A name is looked for in this project, and then among what is installed.

    Examples:
    skilllint show pdf --body
    skilllint show skills/pdf/scripts/fill.py      what uses this file
    skilllint show local/git-github --format yaml
    """

    name: str = option(MISSING, "A skill, a composed skill, an agent, a command or a path.", positional=True)
    body: bool = option(False, "Include the body of SKILL.md.")
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine = workspace.machine
    if re.fullmatch(r"[\w.-]+/[\w.-]+", params.name) and not workspace.tree.entry(machine.absolute(params.name)):
        from skilllint.composed.views import details

        registered = ComposedRegistry(workspace.tree, machine)
        return Result(*details(registered.require(params.name), registered, "Skill Details"))
    project, path, subject, _ = _find(params, workspace)
    users = [(user, ref) for user, ref in project.refs_to(path) if user.id != baseline.FILE_NAME]
    places_of_use = {
        (ref.document.path, ref.document.region(ref.span).line): ref.document.masked.text[slice(*ref.span)]
        for _, ref in users
    }
    references: list[dict[str, Any]] = [
        {"path": file, "line": line, "text": text} for (file, line), text in sorted(places_of_use.items())
    ]
    data: dict[str, Any] = {"path": path, "used_by": sorted({user.id for user, _ in users}), "references": references}
    view: list[Block] = []
    if subject and subject.form == "folder":
        facts, view = _skill(subject, project, params, workspace)
        data |= facts
    rows = [(f"{machine.shown(row['path'])}:{row['line']}", row["text"]) for row in references]
    view.append(Table(("Where", "Text"), rows, "Used by") if rows else Text(f"Nothing uses {machine.shown(path)}."))
    if params.body and subject:
        data["body"] = subject.document.body
        view.append(Text(subject.document.body.strip("\r\n")))
    return Result(data, view)


def _find(params: Params, workspace: Workspace) -> Named:
    """Of several copies, and for a plugin's skill, the look-up's winner is meant."""
    try:
        return find_named(params.name, workspace, Registry(), params.root)
    except Refusal:
        if not (card := card_named(params.name, cards_of(workspace, params.root))):
            raise
    project = Project(open_catalog(workspace.tree, workspace.machine, params.root))
    return Named(project, parent(card.path), project.subject_at(card.path))


def _skill(
    skill: Subject, project: Project, params: Params, workspace: Workspace
) -> tuple[dict[str, Any], list[Block]]:
    # A repository's skill need not stand where a host finds it.
    cards = (card for roots in (params.root, (skill.folder,)) for card in cards_of(workspace, roots).all)
    card = next(card for card in cards if workspace.tree.real(card.path) == workspace.tree.real(skill.entry))
    fields = {mask(field.key): _shown(field.value, skill.document) for field in skill.frontmatter.fields}
    tokens = {
        "description": estimate_tokens(f"{card.id}: {card.description}"),
        "body": estimate_tokens(skill.document.body),
    }
    targets = {
        ref.target for ref in project.refs(skill, skill.texts()) if ref.target and project.is_certain(ref, skill)
    }
    files = sorted(
        relative(path, skill.folder) for path in targets - {skill.entry, skill.folder} if inside(path, skill.folder)
    )
    uses = sorted({other.id for path in targets if (other := project.catalog.owner(path)) and other.real != skill.real})
    facts = [
        ("Path", workspace.machine.tilde(card.path)),
        ("Tier", card.tier),
        ("Tokens", f"about {tokens['description']:,} always, and {tokens['body']:,} when it is used"),
        ("Files it names", files or None),
        ("Uses", uses or None),
    ]
    view: list[Block] = [Fields(card.qualified, facts), Fields("Frontmatter", list(fields.items()))]
    view += [Text(note, "warning") for note in (card.shadow_message, card.error) if note]
    return {
        **card_data(card),
        "error": card.error,
        "fields": fields,
        "tokens": tokens,
        "files": files,
        "uses": uses,
    }, view


def _shown(value: Value, document: Document) -> Any:
    """The value as JSON can hold it, less its secrets."""
    if value.kind == "mapping":
        return {mask(field.key): _shown(field.value, document) for field in value.fields}
    if value.kind == "list":
        return [_shown(item, document) for item in value.items]
    return document.masked.quotation(value.text, value.span) if value.kind in ("text", "number") else value.plain()
