from collections.abc import Callable
from dataclasses import MISSING, dataclass
from typing import TYPE_CHECKING, Any

from skilllint.api import Result, Table, Text, UsageError, Workspace, derived, option
from skilllint.catalog.cards.card import Card
from skilllint.catalog.cards.cards import Cards
from skilllint.commands.looking_up import cards_of
from skilllint.commands.options import root_option
from skilllint.context.search.index import Index
from skilllint.context.search.ranking import rank
from skilllint.hosts.claude_settings import HostSettings
from skilllint.model.tokens import estimate_tokens

if TYPE_CHECKING:
    from skilllint.context.search.embeddings import Embeddings

MAX_PROMPT_CHARS = 50_000
NO_MATCH = "This directory has no matching skill for that prompt."
NO_MATCH_ZH = "该目录下没有匹配该提示的技能。"


@dataclass(kw_only=True)
class Ranking:
    budget: int = option(
        4000, "Tokens for the names, descriptions and paths together. It only drops candidates.", metavar="N"
    )
    embeddings: str | None = option(None, "Reorder the best matches by meaning.", choices=("off", "ollama", "onnx"))
    download_model: bool = option(False, "Allow `--embeddings onnx` to download its model.")
    root: tuple[str, ...] = root_option()


@dataclass
class Params(Ranking):
    """Examples:
    skilllint suggest "fix the login redirect"
    skilllint suggest --root skills --embeddings ollama "why was this applicant rejected?"
    """

    prompt: str = option(MISSING, "The user's request, in their words.", positional=True)


def run(params: Params, workspace: Workspace) -> Result:
    data = suggestions(params.prompt, params, workspace)
    rows = [
        (skill["name"], skill["score"], skill["matched_terms"][:6], skill["description"]) for skill in data["skills"]
    ]
    table = Table(("Skill", "Score", "Matched", "Description"), rows) if rows else Text(data["empty_message"])
    return Result(data, [table, *([Text(data["note"], "warning")] if "note" in data else [])])


def suggestions(prompt: str, ranking: Ranking, workspace: Workspace) -> dict[str, Any]:
    if len(prompt) > MAX_PROMPT_CHARS:
        raise UsageError(f"The prompt is longer than the limit of {MAX_PROMPT_CHARS:,} characters.")
    embeddings = _embeddings(ranking, workspace)
    index = _index(cards_of(workspace, ranking.root))
    skills, dropped, spent = [], [], 0
    similarity = embeddings.similarity if embeddings else None
    for card, score, terms in rank(prompt, index, _preference(workspace), similarity):
        tokens = estimate_tokens(f"{card.id} {card.description} {card.path}")
        if spent + tokens > ranking.budget:
            dropped.append(card.id)
            continue
        spent += tokens
        facts = {"name": card.id, "description": card.description, "path": card.path}
        skills.append({**facts, "score": score, "matched_terms": terms, "tokens": tokens})
        if workspace.session is not None:
            workspace.session[f"why {card.id}"] = f"Suggested for a prompt with: {', '.join(terms[:8])}."
    data = {
        "names": [skill["name"] for skill in skills],
        "none": not skills,
        "skills": skills,
        "tokens": spent,
        "dropped_for_budget": dropped,
    }
    if dropped and not skills:
        data["empty_message"] = "The matching skills do not fit the token budget."
    elif not skills:
        data |= {"empty_message": NO_MATCH, "empty_message_zh": NO_MATCH_ZH}
    if embeddings and embeddings.problem:
        data["note"] = (
            f"Ranked by words alone, as {embeddings.backend} embeddings are not available. {embeddings.problem}"
        )
    return data


@derived
def _index(cards: Cards) -> Index:
    return Index(cards.machine, cards.key, list(cards.winners.values()))


def _preference(workspace: Workspace) -> Callable[[Card], float]:
    """Over MCP it is the model that asks, and an author or the user may have hidden a skill from it."""
    if workspace.session is None:
        return lambda card: 1
    names = HostSettings.here(workspace.tree, workspace.machine).hidden_skills()
    return lambda card: 0 if card.hidden or card.id in names else 1


def _embeddings(ranking: Ranking, workspace: Workspace) -> "Embeddings | None":
    """`auto` contacts Ollama only where OLLAMA_HOST says that there is one."""
    environment = workspace.machine.environment
    mode = ranking.embeddings or environment.get("SKILL_MCP_EMBEDDINGS", "").lower() or "auto"
    backends = {
        "auto": "ollama" if environment.get("OLLAMA_HOST") else None,
        "off": None,
        "on": "ollama",
        "ollama": "ollama",
        "onnx": "onnx",
    }
    if mode not in backends:
        raise UsageError(f"SKILL_MCP_EMBEDDINGS must be one of {', '.join(backends)}, not `{mode}`.")
    return _loaded(workspace, backend, ranking.download_model) if (backend := backends[mode]) else None


@derived
def _loaded(workspace: Workspace, backend: str, download: bool) -> "Embeddings":
    from skilllint.context.search.embeddings import Embeddings

    return Embeddings(workspace.machine, backend, download)
