from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.available import by_root, offered_by
from skilllint.hosts.known import CLAUDE, CODEX, HOSTS
from skilllint.hosts.listing import Listing, listing
from skilllint.hosts.listing_settings import lists_names_only
from skilllint.model.paths import inside
from skilllint.model.wording import count

_BUDGETS = {host: HOSTS[host].listing_budget for host in (CLAUDE, CODEX)}


@rule("warning", options=_BUDGETS, scopes=("collection",))
def listing_overflow(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """A folder of skills holds more than a host will list to its model.

    Past its budget Claude Code drops whole descriptions, and Codex drops whole skills, so those stop
    triggering. The options are the budgets in characters: Claude Code's is 30,000 with a 1M context
    window and 8,000 with 200k. A marketplace or a plain folder is not installed all at once, so there
    it is an info. `skilllint budget` shows which skills are affected.

    Before:

        ==> /skilllint.toml <==
        rules.listing_overflow.codex = 20
        ==> /.codex/skills/report/SKILL.md <==
        Totals sales.

    After:

        ==> /skilllint.toml <==
        rules.listing_overflow.codex = 21700
        ==> /.codex/skills/report/SKILL.md <==
        Totals sales.
    """
    catalog, linted = context.catalog, {skill.real for skill in skills}
    reported: set[frozenset[str]] = set()
    loose = []
    for path, group in by_root(catalog).items():
        members = frozenset(skill.real for skill in group)
        if not members <= linted:
            continue
        root = catalog.layout.around(path).root
        hosts = [host for host in _BUDGETS if root and host in root.hosts and host in group[0].hosts]
        if CLAUDE in hosts and lists_names_only(catalog.host_settings(group[0]), {}):
            hosts.remove(CLAUDE)
        offered = {host: [skill for skill in group if offered_by(skill, host, catalog)] for host in hosts}
        full = [each for host in hosts if (each := listing(offered[host], host, context.options[host])).dropped]
        if full and members not in reported:
            reported.add(members)
            remedy = "split the plugin" if root and root.tier == "plugin" else "see `skilllint budget`"
            advice = f"Shorten descriptions, hide some skills, or {remedy}."
            yield Finding(path, None, " ".join(map(_effect, full)), advice, hosts=tuple(each.host for each in full))
        elif not root or (root.tier == "plugin" and not root.installed):
            loose += [skill for skill in group if skill.for_claude]
    whole = listing(loose, CLAUDE, context.options[CLAUDE])
    if whole.dropped and (top := next((top for top in catalog.tops if inside(loose[0].folder, top)), None)):
        message = f"If all of these skills were installed at once: {_effect(whole)}"
        yield Finding(top, None, message, hosts=(CLAUDE,), severity="info")


def _effect(full: Listing[Subject]) -> str:
    lost = count(len(full.dropped), "description" if full.host == CLAUDE else "skill")
    size = f"{count(len(full.skills), 'skill')} in {full.size:,} characters"
    return f"{HOSTS[full.host].title} needs to list {size}, has room for {full.budget:,}, and drops {lost}."
