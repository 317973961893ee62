from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.fixers.names import name_after_folder
from skilllint.hosts.known import CLAUDE, HOSTS, SPEC, titles
from skilllint.hosts.naming import name_problem
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import basename


@rule("info", fixable=True)
def name_mismatch(skill: Subject, context: Context) -> Iterator[Finding]:
    """`name` differs from the folder's name.

    The specification requires them to match. Claude Code uses the folder's name and the other hosts use `name`, so
    a reference or a setting works on one and not on another. Most hosts load the skill, so it is a warning only
    with `--target spec`, or for a host that needs them to match. Only then is there a fix. It is unsafe, since
    either of the two may be the intended name.

    Before:

        ---
        name: sales-report
        ---

    After:

        ---
        name: report
        ---
    """
    value = skill.frontmatter.get("name")
    if not value or value.kind != "text" or value.text == skill.id or skill.form != "folder":
        return
    # A repository's own folder is named by whoever clones it.
    if skill.folder == skill.place.repository or value.text in map(basename, (skill.real, *skill.aliases)):
        return
    catalog = context.catalog
    if not value.text or (name_problem(value.text) and not any(p.name_pattern for p in catalog.policies_for(skill))):
        return
    if not value.text.isascii() and _composed(value.text) == _composed(skill.id):
        return
    others = tuple(host for host in skill.hosts if host in HOSTS and host != CLAUDE)
    effect = f" {titles(others)} will know it only as `{value.text}`." if others else ""
    cause = f"The name `{value.text}` differs from the folder, `{skill.id}`"
    message = f"{cause}, which the specification does not allow.{effect}"
    advice = f"Change the name, or run `skilllint rename {skill.id} {value.text}`."
    finding = Finding(skill.entry, value.span, message, advice, hosts=others)
    if harm := verdict("name_mismatch", skill.hosts):
        finding = harm.finding(skill.entry, value.span, f"The name differs from the folder, `{skill.id}`", advice)
    if harm or SPEC in skill.hosts:
        finding = finding._replace(severity=finding.severity or "warning", fix=name_after_folder(skill, catalog))
    yield finding


def _composed(text: str) -> str:
    """macOS may store an accent apart from its letter."""
    import unicodedata

    return unicodedata.normalize("NFC", text)
