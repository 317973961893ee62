import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.rules.policy._chat_commands import command_words


@rule("error")
def policy_name(skill: Subject, context: Context) -> Iterator[Finding]:
    """A folder, name, command or alias does not match a policy's `name-pattern`.

    The pattern must match the whole name. It replaces the limits of `invalid_name`.

    Before:

        ==> /skilllint.toml <==
        policy = [{ name-pattern = "[a-z_]+" }]
        ==> dead-code/SKILL.md <==
        Finds dead code.

    After:

        ==> /skilllint.toml <==
        policy = [{ name-pattern = "[a-z_]+" }]
        ==> dead_code/SKILL.md <==
        Finds dead code.
    """
    for pattern in filter(None, (policy.name_pattern for policy in context.catalog.policies_for(skill))):
        if not re.fullmatch(pattern, skill.id):
            message = f"The folder name `{skill.id}` does not match the policy's `{pattern}`."
            yield Finding(skill.entry, None, message, "Change it with `skilllint rename`.")
        name = skill.frontmatter.get("name")
        for value in (*(name.scalars() if name else ()), *command_words(skill.frontmatter)):
            if not re.fullmatch(pattern, value.text):
                yield Finding(skill.entry, value.span, f"`{value.text}` does not match the policy's `{pattern}`.")
