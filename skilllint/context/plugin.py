"""What the context features register: their commands and their stores. Each is imported when it is needed."""

from skilllint.api import Tool, hookimpl
from skilllint.api.command import PREVIEW_NOTE
from skilllint.commands.table import ON_STDIO, command_table, row
from skilllint.engine.stores import Store

_RESCAN = "Scan the roots again now."
_SYNC = "Write a slash command for each skill that Claude Code does not load"


# fmt: off
skilllint_commands = command_table("skilllint.context.commands", {
    "Spend less context": (
        row("budget", "Show what skills cost in context, and cut that with --apply"),
        row("native-skills", "Switch Claude Code's listing to names only, or restore it",
            Tool("native_skills_bypass", "Have Claude Code list skills by name only, or restore that.",
                 "enabled dry_run", writes=True, required="enabled")),
        row("migrate", "Move skills into the library",
            Tool("migrate", f"Move skills into the library. {PREVIEW_NOTE}",
                 "names exclude source apply copy link rollback force replace", pages="diff", writes=True)),
        row("sync", _SYNC, Tool("sync_commands", f"{_SYNC}.", "dry_run", writes=True)),
        row("archive", "Put unused skills away, or restore one",
            Tool("archive_idle", f"List idle skills, and archive those that are named. {PREVIEW_NOTE}",
                 "names restore apply", pages="candidates", writes=True)),
        row("bind", "Choose up to three skills for the agent",
            Tool("get_binding", "Show the bound skills and their contract."),
            Tool("why", "Say why each bound skill is bound."),
            Tool("bind_skills", "Bind up to three skills.", "names scope reason clear", writes=True)),
        row("contract", "Tell Claude Code and Cursor which skills are bound",
            Tool("write_host_contract", "Write the bound skills into CLAUDE.md and a Cursor rule.",
                 "dry_run", writes=True)),
    ),
    "Look skills up": (
        row("list", "List the installed skills",
            Tool("list_skills", "List the names of the skills.", "namespace details", pages="skills")),
        row("show", "Show a skill, and what uses a skill, an agent, a command or a path"),
        row("resolve", "Find a skill's path from its name",
            Tool("resolve_skill", "Find the path of a skill's SKILL.md from its name. Read that file next.",
                 "name", default=True)),
        row("suggest", "Name the skills that fit a prompt",
            Tool("suggest_skills", "Name up to three skills that fit a request, or none.",
                 "prompt budget", default=True)),
        row("eval", "Score `suggest` on your own prompts"),
        row("read", "", Tool("read_skill", "Read the body of a skill.", "name", pages="body")),
        row("estimate", "",
            Tool("estimate_tokens", "Estimate what skills cost in tokens.", "name names mode", pages="skills")),
        row("rescan", "", Tool("refresh_index", _RESCAN), Tool("rescan_skills", _RESCAN)),
    ),
    "Connect": (
        row("install", "Connect skilllint to a host, show what is connected, or remove it"),
        row("hook prompt", "", formats=ON_STDIO, module="skilllint.context.hints.prompt_hook"),
    ),
})
# fmt: on


@hookimpl
def skilllint_stores() -> list[Store]:
    from skilllint.context.binding import bound, contract
    from skilllint.context.library import stubs
    from skilllint.context.setup import names_only

    return [
        Store(bound.follow_moves, status=bound.status),
        Store(contract.follow_moves, wrote=contract.is_in_contract),
        Store(names_only.follow_moves),
        Store(stubs.follow_moves, wrote=stubs.is_stub),
    ]
