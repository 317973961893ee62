from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.claude_code import SESSION_COMMANDS
from skilllint.hosts.known import CLAUDE
from skilllint.model.paths import parent


@rule("warning", on=("skill", "command"))
def shadowed_command(subject: Subject, context: Context) -> Iterator[Finding]:
    """A skill or a command takes the name of one of Claude Code's built-in commands.

    It replaces the built-in one, so `/status` or `/clear` no longer does what every user expects. Replacing a
    bundled prompt, such as `/review` or `/init`, is left alone, and so are a plugin's skills and commands, which
    have the plugin's name in front.

    Before:

        ==> status/SKILL.md <==
        Sums up the open orders.

    After:

        ==> order-status/SKILL.md <==
        Sums up the open orders.
    """
    if subject.id not in SESSION_COMMANDS or not subject.for_claude or subject.hidden_from_menu:
        return
    if subject.kind == "command":
        is_loaded = parent(subject.entry).endswith("/.claude/commands")
    else:
        roots = context.catalog.roots_of(subject)
        is_loaded = any(
            CLAUDE in root.hosts and root.tier != "plugin" and parent(path) == root.path for root, path in roots
        )
    if is_loaded:
        message = f"This replaces Claude Code's own `/{subject.id}`, which users can then no longer run."
        yield Finding(subject.entry, None, message, f"Run `skilllint rename {subject.id} NEW-NAME`.", hosts=(CLAUDE,))
