from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Skill, rule
from skilllint.catalog.hosts import CLAUDE, KEYS, SPEC_KEYS, verdict
from skilllint.catalog.keys import intended_key


@rule("warning", fixable=True)
def misspelled_key(skill: Skill, context: Context) -> Iterator[Finding]:
    """A frontmatter key is nearly one that a host reads.

    The host ignores it without a word, so the restriction or permission that was meant never applies.

    Before:

        ---
        disable_model_invocation: true
        ---

    After:

        ---
        disable-model-invocation: true
        ---
    """
    frontmatter = skill.frontmatter
    for field in frontmatter.fields:
        if field.key in KEYS or not (guess := intended_key(field.key)):
            continue
        key, certain = guess
        if key in frontmatter.by_key or not (skill.for_claude or key in SPEC_KEYS):
            continue
        fix = Fix(f"Change it to `{key}`", (Edit(skill.entry, field.key_span, key),), safe=certain)
        cause, advice = f"`{field.key}` is not read as `{key}`", f"Write `{key}`."
        if key in ("name", "description"):
            yield verdict(f"no_{key}", skill.hosts).finding(skill.entry, field.key_span, cause, advice, fix)
        else:
            hosts = (CLAUDE,) if skill.for_claude else ()
            effect = "Claude Code ignores it" if hosts else "It is ignored"
            yield Finding(skill.entry, field.key_span, f"{cause}. {effect}.", advice, fix, hosts)
