"""The dialect in which a skill declares chat commands: `commands: [{name, aliases}, …]`."""

from skilllint.api import Frontmatter, Value


def command_words(frontmatter: Frontmatter) -> list[Value]:
    """The name and the aliases of each command."""
    commands = frontmatter.get("commands")
    words: list[Value] = []
    for command in commands.items if commands else ():
        for value in (command.get("name"), command.get("aliases")) if command.fields else (command,):
            words += value.scalars() if value else ()
    aliases = frontmatter.get("aliases")
    return words + (aliases.scalars() if aliases else [])
