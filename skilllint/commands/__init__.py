"""The table of the core's commands, for the command line and the MCP server. Each is imported when it runs."""

from skilllint.api import Command, Tool, hookimpl
from skilllint.api.command import PREVIEW_NOTE, REPORT_FORMATS, TABLE_FORMATS


def _row(name: str, summary: str, *tools: Tool, formats: tuple[str, ...] = TABLE_FORMATS) -> Command:
    return Command(name, summary, f"{__name__}.{name}", formats, tools)


# fmt: off
_GROUPS = {
    "Find and repair faults": (
        _row("check", "Lint skills, and repair them with --fix",
             Tool("lint", "Find what is broken in the skills at some paths. Changes nothing.",
                  "paths select ignore target since", pages="diagnostics", default=True),
             formats=REPORT_FORMATS),
        _row("doctor", "Lint the skills that are installed",
             Tool("doctor", "Check the installed skills. With `apply`, make the safe repairs.",
                  "name apply extra_roots", pages="skills", writes=True)),
        _row("rule", "List the rules, or explain one"),
    ),
    "Change skills": (
        _row("rename", "Rename a skill, an agent or a command, or move a file, with every reference",
             Tool("rename_skill", f"Rename a skill, or move a file, with the references to it. {PREVIEW_NOTE}",
                  "old new apply", pages="diff", writes=True)),
        _row("undo", "Reverse the newest change",
             Tool("undo", "Reverse the newest change, or list the changes.", "id list dry_run", writes=True)),
    ),
}
# fmt: on


@hookimpl
def skilllint_commands() -> list[Command]:
    return [command._replace(group=group) for group, commands in _GROUPS.items() for command in commands]
