from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.model.settings import Policy
from skilllint.model.wording import code_series


@rule("error")
def policy_field(skill: Subject, context: Context) -> Iterator[Finding]:
    """The frontmatter breaks a policy's `require`, `allow` or `reserve`.

    `require` lists keys that must have a value, and `allow` the values that a key may have. `reserve`
    lists values that only skills within the policy's `paths` may use.

    Before:

        ==> /skilllint.toml <==
        policy = [{ allow = { group = ["code", "status"] } }]
        ==> report/SKILL.md <==
        ---
        group: sales
        ---

    After:

        ==> /skilllint.toml <==
        policy = [{ allow = { group = ["code", "status"] } }]
        ==> report/SKILL.md <==
        ---
        group: status
        ---
    """
    if not skill.frontmatter.parsed:
        return
    for policy in context.catalog.settings.policy:
        if policy in context.catalog.policies_for(skill):
            yield from _missing_keys(skill, policy)
            yield from _disallowed_values(skill, policy)
        else:
            yield from _reserved_values(skill, policy)


def _missing_keys(skill: Subject, policy: Policy) -> Iterator[Finding]:
    for key in policy.require:
        value = skill.frontmatter.get(key)
        if not value or not (skill.frontmatter.text(key) or value.items or value.fields):
            yield Finding(skill.entry, Span(0, 3), f"The policy requires `{key}`.", f"Add `{key}` to the frontmatter.")


def _disallowed_values(skill: Subject, policy: Policy) -> Iterator[Finding]:
    for key, allowed in policy.allow.items():
        value = skill.frontmatter.get(key)
        if not value or value.kind == "null":
            continue
        for item in value.items or [value]:
            text = item.text.lower() if item.kind == "boolean" else item.text
            if text not in allowed:
                message = f"The policy does not allow `{item.text or item.kind}` as `{key}`."
                yield Finding(skill.entry, item.span, message, f"Use {code_series(allowed, 'or', 20)}.")


def _reserved_values(skill: Subject, policy: Policy) -> Iterator[Finding]:
    for key, reserved in policy.reserve.items():
        value = skill.frontmatter.get(key)
        for item in value.scalars() if value else ():
            if item.text in reserved:
                message = f"The policy reserves `{key}: {item.text}` for {code_series(policy.paths)}."
                yield Finding(skill.entry, item.span, message, "Use another value.")
