from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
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
    catalog, frontmatter = context.catalog, skill.frontmatter
    for policy in catalog.settings.policy if frontmatter.parsed else ():
        applies = policy in catalog.policies_for(skill)
        for key in policy.require if applies else ():
            value = frontmatter.get(key)
            if not value or not (frontmatter.text(key) or value.items or value.fields):
                yield Finding(
                    skill.entry,
                    Span(0, 3),
                    f"The policy requires `{key}`.",
                    f"Add `{key}` to the frontmatter.",
                )
        for key, allowed in policy.allow.items() if applies else ():
            value = frontmatter.get(key)
            for item in (value.items or [value]) if value and value.kind != "null" else ():
                if (item.text.lower() if item.kind == "boolean" else item.text) not in allowed:
                    message = f"The policy does not allow `{item.text or item.kind}` as `{key}`."
                    yield Finding(skill.entry, item.span, message, f"Use {code_series(allowed, 'or', 20)}.")
        for key, reserved in () if applies else policy.reserve.items():
            for item in value.scalars() if (value := frontmatter.get(key)) else ():
                if item.text in reserved:
                    message = f"The policy reserves `{key}: {item.text}` for {code_series(policy.paths)}."
                    yield Finding(skill.entry, item.span, message, "Use another value.")
