from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.hosts import CLAUDE, HOSTS, SPEC, SPEC_LIMITS, is_listed, listed_text


@rule("warning")
def long_description(skill: Subject, context: Context) -> Iterator[Finding]:
    """The description is longer than a host's limit.

    Codex cuts it at 1,024 characters, which is also the specification's limit. Claude Code cuts it,
    together with `when_to_use`, at 1,536. The triggers tend to come last, so they are what is lost.

    Before:

        ---
        description: <Totals sales. × 120>
        ---

    After:

        ---
        description: Totals sales.
        ---
    """
    value = skill.frontmatter.get("description")
    if not value or len(skill.frontmatter.source) <= SPEC_LIMITS["description"]:
        return
    effects = {}
    for host in skill.hosts:
        limit = SPEC_LIMITS["description"] if host == SPEC else HOSTS[host].description_limit
        length = len(listed_text(skill) if host == CLAUDE else skill.description)
        if limit and length > limit and is_listed(skill, host):
            who = "The specification allows" if host == SPEC else f"{HOSTS[host].title} keeps the first"
            effects[host] = f"{who} {limit:,} of {length:,} characters"
    if effects:
        message = f"The description is too long. {'; '.join(effects.values())}."
        hosts = tuple(host for host in effects if host != SPEC)
        yield Finding(skill.entry, value.span, message, "Shorten it, and put the triggers first.", hosts=hosts)
