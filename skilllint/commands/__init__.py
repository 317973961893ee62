"""The table of commands. Each is one module, imported only when it runs."""

from skilllint.api import Command, hookimpl
from skilllint.api.command import TABLE_FORMATS

REPORT_FORMATS = ("full", "concise", "json", "sarif", "github")

_SUMMARIES = {
    "check": "Lint skills, and repair them with --fix",
    "doctor": "Lint the skills that are installed",
    "rule": "List the rules, or explain one",
    "budget": "Show what skills cost in context",
    "list": "List the installed skills",
    "show": "Show one skill, what it uses and what uses it",
    "resolve": "Find a skill's path from its name",
    "suggest": "Name the skills that fit a prompt",
    "eval": "Score `suggest` on your own prompts",
    "bind": "Choose up to three skills for the agent",
    "contract": "Tell Claude Code and Cursor which skills are bound",
    "migrate": "Move skills into the library",
    "rename": "Rename a skill and every reference to it",
    "sync": "Write a slash command for each skill that Claude Code does not load",
    "archive": "Put unused skills away, or restore one",
    "native-skills": "List skills to Claude Code's model by name only",
    "add": "Register a composed skill",
    "remove": "Unregister a composed skill",
    "tools": "List a composed skill's tools",
    "refresh": "Ask a composed skill's MCP servers for their tools",
    "install": "Connect skilllint to a host",
    "undo": "Reverse the newest change",
}


@hookimpl
def skilllint_commands() -> list[Command]:
    return [
        Command(
            name,
            summary,
            f"{__name__}.{name.replace('-', '_')}",
            REPORT_FORMATS if name == "check" else TABLE_FORMATS,
        )
        for name, summary in _SUMMARIES.items()
    ]
