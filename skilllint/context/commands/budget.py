from dataclasses import dataclass
from functools import partial
from typing import Any

from skilllint.api import Plan, Result, Subject, Table, Text, UsageError, Workspace, option
from skilllint.catalog.available import copies, open_catalog
from skilllint.catalog.offers import claude_catalog, offers
from skilllint.commands.options import root_option
from skilllint.context.hints.callable_skills import find_callable_skills
from skilllint.context.savings import WORTHWHILE_CHARS, Remedy, recommendation, remedies
from skilllint.context.setup.names_only import read_backup, settings_note, stage_names_only
from skilllint.engine.pool import map_indexes
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.known import CLAUDE, DEFAULT_HOSTS, HOSTS
from skilllint.hosts.listing import DEFAULTS, Listing, entry, is_listed, listed_name, listing
from skilllint.hosts.listing_settings import ListingSettings, lists_names_only
from skilllint.model.spelling import did_you_mean
from skilllint.model.tokens import estimate_tokens
from skilllint.model.view import Bar, Block
from skilllint.model.wording import code_series, count, printable, series


@dataclass
class Params:
    """Claude Code's budget follows the model in its settings: 30,000 characters by default, and
    8,000 with an older model's 200k window. Token counts are estimates.

    `--apply` has Claude Code list skills, commands and plugins by name alone, and adds a hook that
    gives the model the descriptions that fit each prompt. No file moves, and every skill still works.

    Examples:
    skilllint budget                       today's cost, and the remedy that is worth it, if any
    skilllint budget --apply --keep pdf    names only, but every conversation gets this description
    skilllint budget skills --chars 8000   this folder, if all of it were installed
    """

    paths: tuple[str, ...] = option(
        (), "Judge these folders as if they were installed.", positional=True, metavar="PATH"
    )
    target: tuple[str, ...] = option((), "Only these hosts.", choices=DEFAULT_HOSTS, commas=True)
    chars: int | None = option(None, "Claude Code's budget, in characters.", metavar="N")
    top: int = option(10, "How many skills to rank (default: 10).", metavar="N")
    root: tuple[str, ...] = root_option()
    keep: str | None = option(None, "Skills whose descriptions the model always gets.", metavar="NAMES")
    apply: bool = option(False, "List by name alone, and install the prompt hook.")


def run(params: Params, workspace: Workspace) -> Result:
    given, hosts = (*params.paths, *params.root), params.target or DEFAULT_HOSTS
    advises = CLAUDE in hosts and not given
    if (params.apply or params.keep is not None) and not advises:
        raise UsageError("--apply and --keep are for what Claude Code has installed, so give no folder or other host.")
    tree, machine = workspace.tree, workspace.machine
    catalog = open_catalog(tree, machine, given)
    claudes = claude_catalog(tree, machine) if advises else catalog
    if given:
        offered = {host: [same[0] for same in copies(catalog).values()] for host in hosts}
    else:
        offered = {host: offers(claudes if host == CLAUDE else catalog, host) for host in hosts}
    if not catalog.skills and not any(offered.values()):
        raise UsageError(
            f"No skill was found in {series(given)}." if given else "No skills are installed. Give a folder."
        )
    settings = DEFAULTS if given else ListingSettings.here(tree, machine)
    settings = settings._replace(budget=params.chars or settings.budget)
    listings = [listing(skills, host, settings=settings) for host, skills in offered.items()]
    is_set_up = advises and _is_set_up(workspace)
    costs = _costs(catalog.skills if given else [skill for each in listings for skill in each.skills], settings)
    data: dict[str, Any] = {"hosts": list(map(_host_data, listings)), "skills": costs}
    view = [
        block
        for each in listings
        if each.skills or params.target
        for block in _describe(each, is_set_up and each.host == CLAUDE)
    ]
    for key, title in ("listing_tokens", "Largest descriptions"), ("body_tokens", "Loaded when used"):
        ranked = sorted(costs, key=lambda cost: -cost[key])[: params.top]
        view += [Table(("Tokens", "Skill"), [(cost[key], cost["id"]) for cost in ranked], title)] if ranked else []
    if not advises:
        return Result(data, view)
    kept = _kept(params.keep, workspace)
    options = remedies(claudes, settings, kept)
    can_use_names = not is_set_up and not HostSettings.here(tree, machine).disables_hooks
    dropped = next(each.dropped for each in listings if each.host == CLAUDE)
    best = recommendation(options, can_use_names, loses_descriptions=bool(dropped))
    data |= {"window": settings.window, "names_only": is_set_up, "remedies": [each._asdict() for each in options]}
    data["recommended"] = best.name if best else None
    if params.apply:
        return _apply(data, offered[CLAUDE], settings, kept, workspace)
    available = [each for each in options if can_use_names or each.name != "names"]
    return Result(data, [*view, *_advice(available, best, settings.window)])


def _advice(options: list[Remedy], best: Remedy | None, window: int) -> list[Block]:
    if not best:
        return [Text("No change to how Claude Code lists your skills would save enough to be worth making.", "good")]
    title = f"Net saving on each request to Claude Code, with a window of {window:,} tokens"
    rows = [(each.saving, each.how, each.price) for each in options if each.saving > 0 or each is best]
    gain = f"saves {best.saving:,} characters"
    if best.saving < WORTHWHILE_CHARS:
        gain = "saves little, but supplies the dropped descriptions when a prompt needs them"
    verdict = Text(f"Recommended: `{best.how}`, which {gain}.", "good")
    return [Table(("Characters", "Remedy", "Price"), rows, title), verdict]


def _is_set_up(workspace: Workspace) -> bool:
    return lists_names_only(HostSettings.here(workspace.tree, workspace.machine), workspace.machine.environment)


def _kept(keep: str | None, workspace: Workspace) -> list[str]:
    """Return the skills whose descriptions always stay. `--keep ""` clears an earlier choice."""
    if keep is None:
        return read_backup(workspace).kept
    names = [name.strip() for name in keep.split(",") if name.strip()]
    known = [card.qualified for card in find_callable_skills(workspace).cards]
    for name in names:
        if name not in known:
            raise UsageError(f"Claude Code's model is offered no skill named `{name}`.{did_you_mean(name, known)}")
    return list(dict.fromkeys(names))


def _apply(
    data: dict[str, Any], offered: list[Subject], before: ListingSettings, kept: list[str], workspace: Workspace
) -> Result:
    stage_names_only(workspace, kept)
    after = ListingSettings.here(workspace.tree, workspace.machine)
    was, now = (listing(offered, CLAUDE, settings=settings).sent for settings in (before, after))
    find_callable_skills(workspace).indexed(workspace.machine)  # so that the first prompt does not wait for it
    view = [
        Text(f"Claude Code's listing goes from {was:,} to {now:,} characters, from its next session on.", "good"),
        Text("A hook gives the model the descriptions that fit each prompt."),
        *([Text(f"Every conversation gets those of {code_series(kept)}.")] if kept else []),
        settings_note(workspace),
    ]
    if not _is_set_up(workspace):
        view.append(
            Text("This project's own settings give a larger budget, so here some descriptions stay.", "warning")
        )
    data |= {"kept": kept, "characters_before": was, "characters_after": now}
    data["settings_path"] = workspace.machine.claude_settings
    return Result(data, view, plan=Plan.staged("budget --apply", workspace.tree), apply=True)


def _costs(skills: list[Subject], settings: ListingSettings) -> list[dict[str, Any]]:
    distinct = list({skill.entry: skill for skill in skills}.values())
    costs = map_indexes(partial(_cost, distinct, settings), len(distinct))
    return sorted(costs, key=lambda cost: (-cost["listing_tokens"], cost["id"]))


def _cost(skills: list[Subject], settings: ListingSettings, index: int) -> dict[str, Any]:
    skill = skills[index]
    listed = estimate_tokens("".join(entry(skill, CLAUDE, settings))) if is_listed(skill, CLAUDE, settings) else 0
    return {
        "id": _name(skill),
        "path": skill.entry,
        "listing_tokens": listed,
        "body_tokens": estimate_tokens(skill.document.body),
    }


def _name(skill: Subject) -> str:
    return skill.id if skill.kind == "skill" else listed_name(skill)


def _host_data(each: Listing[Subject]) -> dict[str, Any]:
    commands = sum(skill.kind != "skill" for skill in each.skills)
    return {
        "host": each.host,
        "skills": len(each.skills) - commands,
        "commands": commands,
        "characters": each.sent,
        "characters_in_full": each.size,
        "budget": each.budget,
        "dropped": list(map(_name, each.dropped)),
    }


def _describe(each: Listing[Subject], is_by_name: bool) -> list[Block]:
    title, data = HOSTS[each.host].title, _host_data(each)
    listed = series(count(data[f"{kind}s"], kind) for kind in ("skill", "command") if data[f"{kind}s"]) or "no skills"
    if is_by_name:
        return [Text(f"{title:<12} {each.sent:,} characters for {listed}, by name alone.", "good")]
    if not each.budget:
        return [Text(f"{title:<12} {each.sent:,} characters for {listed}; no budget is known.")]
    if not each.dropped:
        return [Bar(title, each.sent, each.budget)]
    lost = count(len(each.dropped), "description" if each.host == CLAUDE else "skill")
    names = printable(series(data["dropped"], most=12))
    return [
        Bar(title, each.size, each.budget),
        Text(f"{'':<12} Sends {each.sent:,}, and drops {lost}: {names}.", "warning"),
    ]
