from dataclasses import dataclass
from functools import partial
from typing import Any

from skilllint.api import Catalog, Result, Subject, Table, Text, UsageError, Workspace, option
from skilllint.catalog.available import copies, open_catalog
from skilllint.catalog.host_settings import HostSettings, read_json_object
from skilllint.catalog.hosts import ALL_HOSTS, CLAUDE, CODEX, HOSTS
from skilllint.catalog.listing import Listing, entry, is_listed, listing, offered_by
from skilllint.commands._lookup import root_option
from skilllint.engine.pool import map_indexes
from skilllint.model.tokens import estimate_tokens
from skilllint.model.view import Bar, Block
from skilllint.model.wording import count, printable, series


@dataclass
class Params:
    """Token counts are estimates. Claude Code's budget is 30,000 characters with a 1M context
    window, and 8,000 with 200k.

    Examples:
    skilllint budget                       the installed skills
    skilllint budget skills --chars 8000   this folder, if all of it were installed
    """

    paths: tuple[str, ...] = option(
        (), "Judge these folders as if they were installed.", positional=True, metavar="PATH"
    )
    target: tuple[str, ...] = option((), "Only these hosts.", choices=ALL_HOSTS, commas=True)
    chars: int | None = option(None, "Claude Code's budget, in characters.", metavar="N")
    top: int = option(10, "How many skills to rank (default: 10).", metavar="N")
    root: tuple[str, ...] = root_option()


def run(params: Params, workspace: Workspace) -> Result:
    given = (*params.paths, *params.root)
    catalog = open_catalog(workspace.tree, workspace.places, given)
    if not catalog.skills:
        raise UsageError(
            f"No skill was found in {series(given)}." if given else "No skills are installed. Give a folder."
        )
    listings = [_listing(host, catalog, params, bool(given)) for host in params.target or ALL_HOSTS]
    skills = catalog.skills if given else list({skill: None for each in listings for skill in each.skills})
    costs = sorted(
        map_indexes(partial(_cost, skills), len(skills)),
        key=lambda cost: (-cost["listing_tokens"], cost["id"]),
    )
    hosts = [
        {
            "host": each.host,
            "skills": len(each.skills),
            "characters": each.size,
            "budget": each.budget,
            "dropped": [s.id for s in each.dropped],
        }
        for each in listings
    ]
    view = [block for each in listings for block in _describe(each)]
    for key, title in ("listing_tokens", "Always loaded"), ("body_tokens", "Loaded when used"):
        ranked = sorted(costs, key=lambda cost: -cost[key])[: params.top]
        view += [Table(("Tokens", "Skill"), [(cost[key], cost["id"]) for cost in ranked], title)] if ranked else []
    return Result({"hosts": hosts, "skills": costs}, view)


def _listing(host: str, catalog: Catalog, params: Params, as_if_installed: bool) -> Listing:
    found = copies(catalog).values()
    if as_if_installed:
        return listing((skills[0] for skills in found), host, params.chars if host == CLAUDE else None)
    offered = [[skill for skill in skills if offered_by(skill, host, catalog)] for skills in found]
    # Codex lists every copy of a name, and a plugin's skills have names of their own.
    skills = [s for same in offered for s in same if s is same[0] or s.tier == "plugin" or host == CODEX]
    if host != CLAUDE:
        return listing(skills, host)
    places, tree = catalog.places, catalog.tree
    settings = HostSettings.here(tree, places)
    usage = _mapping(read_json_object(tree, places.claude_state).get("skillUsage"))
    counts = {name: number for name, use in usage.items() if isinstance(number := _mapping(use).get("usageCount"), int)}
    chosen = str(
        places.environment.get("SLASH_COMMAND_TOOL_CHAR_BUDGET")
        or settings.get("env", "SLASH_COMMAND_TOOL_CHAR_BUDGET")
    )
    fraction = settings.get("skillListingBudgetFraction")
    scaled = round(100 * fraction * (HOSTS[CLAUDE].listing_budget or 0)) if isinstance(fraction, float) else None
    budget = params.chars or (int(chosen) if chosen.isdecimal() else scaled)
    return listing(skills, host, budget, counts, settings.table("skillOverrides"))


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _cost(skills: list[Subject], index: int) -> dict[str, Any]:
    skill = skills[index]
    body = estimate_tokens(skill.document.body)
    always = estimate_tokens("".join(entry(skill, CLAUDE))) if is_listed(skill, CLAUDE) else 0
    return {"id": skill.id, "path": skill.entry, "listing_tokens": always, "body_tokens": body}


def _describe(each: Listing) -> list[Block]:
    title = HOSTS[each.host].title
    if not each.budget:
        return [
            Text(f"{title:<12} {each.size:,} characters for {count(len(each.skills), 'skill')}; no budget is known.")
        ]
    lost = count(len(each.dropped), "description" if each.host == CLAUDE else "skill")
    names = series((skill.id for skill in each.dropped), most=12)
    return [
        Bar(title, each.size, each.budget),
        *([Text(f"{'':<12} Drops {lost}: {printable(names)}.", "warning")] if names else []),
    ]
