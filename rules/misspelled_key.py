from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Subject, rule
from skilllint.api.hosts import CLAUDE, KEYS, SPEC_KEYS, verdict
from skilllint.rules._keys import intended_key


@rule("warning", fixable=True)
def misspelled_key(skill: Subject, context: Context) -> Iterator[Finding]:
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
    slips = [(f, *guess) for f in frontmatter.fields if f.key not in KEYS and (guess := intended_key(f.key))]
    for field, key, certain in slips:
        if key in frontmatter.by_key or not (skill.for_claude or key in SPEC_KEYS):
            continue
        cause = f"`{field.key}` is not read as `{key}`"
        if rival := next((other for other, meant, _ in slips if meant == key and other is not field), None):
            advice, fix = f"Merge it with `{rival.key}` into one `{key}`.", None
        else:
            advice = f"Write `{key}`."
            fix = Fix(f"Change it to `{key}`", (Edit(skill.entry, field.key_span, key),), safe=certain)
        if key in ("name", "description"):
            yield verdict(f"no_{key}", skill.hosts).finding(skill.entry, field.key_span, cause, advice, fix)
        else:
            hosts = (CLAUDE,) if skill.for_claude else ()
            effect = "Claude Code ignores it" if hosts else "It is ignored"
            yield Finding(skill.entry, field.key_span, f"{cause}. {effect}.", advice, fix, hosts)
