"""The table of the core's commands, for the command line and the MCP server. Each is imported when it runs."""

from skilllint.api import Tool
from skilllint.api.command import PREVIEW_NOTE, REPORT_FORMATS, TABLE_FORMATS
from skilllint.commands.table import ON_STDIO, command_table, row

# fmt: off
skilllint_commands = command_table(__name__, {
    "Find and repair faults": (
        row("check", "Lint skills, and repair them with --fix",
            Tool("lint", "Find what is broken in the skills at some paths. Changes nothing.",
                 "paths select ignore target since", pages="diagnostics", default=True),
            Tool("fix", "Make the safe repairs in the skills at some paths, and list the findings that are left.",
                 "paths select ignore target since diff", pages="diagnostics", writes=True, switches_on="fix"),
            formats=REPORT_FORMATS),
        row("doctor", "Lint what is installed: skills, agents, settings, hooks and servers",
            Tool("doctor", "Check installed skills, agents, hooks and servers. With `apply`, make the safe repairs.",
                 "name apply extra_roots", pages="skills", writes=True),
            formats=tuple(dict.fromkeys((*REPORT_FORMATS, *TABLE_FORMATS)))),
        row("rule", "List the rules, or explain one"),
    ),
    "Change skills": (
        row("rename", "Rename a skill, an agent or a command, or move a file, with every reference",
            Tool("rename_skill", f"Rename a skill, or move a file, with the references to it. {PREVIEW_NOTE}",
                 "old new apply", pages="diff", writes=True)),
        row("undo", "Reverse the newest change",
            Tool("undo", "Reverse the newest change, or list the changes.", "id list dry_run", writes=True)),
    ),
    "Connect": (
        row("init", "Adopt a repository: a baseline, the pre-commit entry and the GitHub workflow"),
        row("serve", "Run the MCP server on stdio", formats=ON_STDIO, module="skilllint.cli.serve"),
        row("lsp", "Run the language server on stdio", formats=ON_STDIO, module="skilllint.cli.lsp"),
        row("hook", "Answer Claude Code's hooks: lint what it edited, or describe the skills that fit a prompt",
            formats=ON_STDIO, module="skilllint.cli.hook"),
    ),
})
# fmt: on
