from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.keys import DESCRIPTION_KEYS, SKILL_KEYS, SPEC_KEYS
from skilllint.hosts.known import SPEC
from skilllint.rules.frontmatter._keys import intended_key


@rule("info")
def unknown_key(skill: Subject, context: Context) -> Iterator[Finding]:
    """No host reads this frontmatter key.

    That does no harm, unless the skill is uploaded to claude.ai or the Skills API, which reject every
    key outside the specification. With `--target spec` such a key is an error.

    Before:

        ---
        author: Finance
        ---

    After:

        ---
        metadata:
          author: Finance
        ---
    """
    strays = {field.key_span for key in DESCRIPTION_KEYS for field in skill.frontmatter.stray_lines(key)}
    for field in skill.frontmatter.fields:
        if SPEC in skill.hosts and field.key not in SPEC_KEYS:
            message = f"The specification has no key `{field.key}`, so an upload is refused."
            yield Finding(skill.entry, field.key_span, message, "Move it under `metadata`.", severity="error")
        elif field.key not in SKILL_KEYS and not intended_key(field.key):
            if field.key_span in strays:
                continue  # `cut_description` reports it
            policies = context.catalog.policies_for(skill)
            if not any(policy.mentions(field.key) for policy in policies):
                yield Finding(skill.entry, field.key_span, f"No host reads the key `{field.key}`.")
