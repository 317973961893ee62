from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.fixers.guesses import guesses_in
from skilllint.model.spelling import asking_about, nearest
from skilllint.rules.policy._chat_commands import command_words


@rule("error", scopes=("collection",))
def policy_commands(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """Under a policy with `commands = true`, a command is malformed, claimed twice or unknown.

    `commands` is a list of `{name, description, usage, aliases}`. No two skills may claim one command
    or alias, and each of `sub_commands` must start with one that exists.

    Before:

        ==> /skilllint.toml <==
        policy = [{ commands = true }]
        ==> report/SKILL.md <==
        ---
        commands: [{name: report}, {name: totals}]
        sub_commands: ["total --all"]
        ---

    After:

        ==> /skilllint.toml <==
        policy = [{ commands = true }]
        ==> report/SKILL.md <==
        ---
        commands: [{name: report}, {name: totals}]
        sub_commands: ["totals --all"]
        ---
    """
    catalog = context.catalog
    governed = [skill for skill in skills if any(policy.commands for policy in catalog.policies_for(skill))]
    claims = defaultdict(list)
    for skill in catalog.skills if governed else ():
        for word in command_words(skill.frontmatter):
            claims[word.text].append(skill)
    for skill in governed:
        commands, steps = skill.frontmatter.get("commands"), skill.frontmatter.get("sub_commands")
        for command in (commands.items if commands.kind == "list" else [commands]) if commands else ():
            if command is commands or not command.get("name"):
                yield Finding(skill.entry, command.span, "`commands` must be a list of mappings, each with a `name`.")
        for word in command_words(skill.frontmatter):
            if rival := next((other for other in claims[word.text] if other.real != skill.real), None):
                yield Finding(skill.entry, word.span, f"The skill `{rival.id}` also claims `{word.text}`.")
        for step in steps.scalars() if steps else ():
            if (name := step.text.partition(" ")[0].removeprefix("/")) not in claims:
                alike = nearest(name, claims)
                message = f"No skill has the command `{name}`.{asking_about(alike)}"
                yield Finding(
                    skill.entry, step.span, message, guesses=guesses_in(skill.document, step.span, name, alike)
                )
