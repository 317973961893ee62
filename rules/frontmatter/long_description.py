from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.known import CLAUDE, HOSTS, SPEC, SPEC_LIMITS
from skilllint.hosts.listing import is_listed, listed_text
from skilllint.model.regex import regex

_TRIGGER = regex(r"(?i)\bwhen(ever)?\b|\btrigger|\buse (this|it|for)\b")


@rule("warning")
def long_description(skill: Subject, context: Context) -> Iterator[Finding]:
    """The description is longer than a host's limit.

    Codex cuts it at 1,024 characters, which is also the specification's limit. Claude Code cuts it, together with
    `when_to_use`, at 1,536. It is a warning if the cut removes everything that says when to use the skill, and with
    `--target`. A description that loses only its last details is an info.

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
    effects, matters = {}, bool(context.project.settings.target)
    for host in skill.hosts:
        limit = SPEC_LIMITS["description"] if host == SPEC else HOSTS[host].description_limit
        text = listed_text(skill) if host == CLAUDE else skill.description
        if limit and len(text) > limit and is_listed(skill, host):
            trigger = _TRIGGER.search(text)
            matters = matters or bool(trigger and trigger.end() > limit)
            who = "The specification allows" if host == SPEC else f"{HOSTS[host].title} keeps the first"
            effects[host] = f"{who} {limit:,} of {len(text):,} characters"
    if effects:
        message = f"The description is too long. {'; '.join(effects.values())}."
        hosts = tuple(host for host in effects if host != SPEC)
        finding = Finding(
            skill.entry, value.span, message, "Shorten it, and begin with when to use the skill.", hosts=hosts
        )
        yield finding if matters else finding._replace(severity="info")
