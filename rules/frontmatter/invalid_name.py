from collections import Counter
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Span, Subject, derived, rule
from skilllint.fixers.names import name_after_folder
from skilllint.hosts.known import CLAUDE, MAX_NAME_CHARS, SPEC
from skilllint.hosts.naming import name_problem
from skilllint.hosts.outcomes import verdict


@rule("info", fixable=True)
def invalid_name(skill: Subject, context: Context) -> Iterator[Finding]:
    """`name` is missing, is not text, or breaks the specification.

    A name has up to 64 lower-case letters, digits and single hyphens. Gemini CLI and OpenCode drop a skill that has
    none, and Codex one whose name is too long. A policy's `name-pattern` replaces the limits on characters. It is a
    warning or an error if it harms one of the hosts that the skill is checked for, and with `--target spec`.

    The fix is safe if the name is absent, since hosts then use the folder's name, or if it differs from the
    folder's only in case and no skill uses that spelling. A placeholder is never overwritten, and
    neither is a name that has a prefix or that skills call.

    Before:

        ---
        name: Report
        ---

    After:

        ---
        name: report
        ---
    """
    frontmatter, catalog = skill.frontmatter, context.catalog
    if not frontmatter.parsed or skill.form != "folder":
        return
    value, name = frontmatter.get("name"), frontmatter.text("name")
    is_odd = False
    if value is None:
        if any(key.lower() == "name" for key in frontmatter.by_key):
            return  # a misspelled key
        fault, cause = "no_name", "The frontmatter has no `name`"
    elif value.kind in ("list", "mapping"):
        fault, cause = "collection_name", f"`name` is a {value.kind}, not text"
    elif not name:
        fault, cause = "null_name" if value.kind == "null" else "empty_name", "`name` is empty"
    elif value.kind != "text":
        fault, cause = "not_a_string", f"`name` is a {value.kind}, not text"
    elif problem := name_problem(name):
        fault = "long_name" if len(name) > MAX_NAME_CHARS else "colon_in_name" if ":" in name else "odd_name"
        cause = f"The name `{name[:80]}` {problem}, which the specification does not allow"
        is_odd = not any(policy.name_pattern for policy in catalog.policies_for(skill))
    else:
        return
    harm, root = verdict(fault, skill.hosts), skill.place.root
    if not harm.fatal and root and root.hosts[:1] == (CLAUDE,) and skill.aliases and not catalog.settings.target:
        harm = verdict(fault, (CLAUDE,))  # the others only borrow it through a link, and still load it
    if fault == "colon_in_name" and not harm.fatal and _is_a_convention(name, catalog) and not catalog.settings.target:
        harm = verdict(fault, (CLAUDE,))
    matters = bool(harm) or (SPEC in skill.hosts and (is_odd or fault != "odd_name"))
    if matters or is_odd:
        fix = name_after_folder(skill, catalog)
        advice = f"Name it `{skill.id}`, like its folder." if fix else "Use `skilllint rename` to give it a valid name."
        finding = harm.finding(skill.entry, value.span if value else Span(0, 3), cause, advice, fix)
        if matters:
            yield finding._replace(severity=finding.severity or "warning")
        else:
            yield finding._replace(fix=fix if fix and fix.safe else None)


def _is_a_convention(name: str, catalog: Catalog) -> bool:
    """Several skills have the same prefix before a colon, so their author knows how the hosts show it."""
    return _prefixes(catalog)[name.partition(":")[0]] > 2


@derived
def _prefixes(catalog: Catalog) -> Counter[str]:
    return Counter(skill.name.partition(":")[0] for skill in catalog.skills if ":" in skill.name)
