"""The table of the commands that spend less context, or look skills up. Each is imported when it runs."""

from skilllint.api import Command, Tool, hookimpl
from skilllint.api.command import PREVIEW_NOTE, TABLE_FORMATS

_RESCAN = "Scan the roots again now."
_SYNC = "Write a slash command for each skill that Claude Code does not load"


def _row(name: str, summary: str, *tools: Tool, formats: tuple[str, ...] = TABLE_FORMATS) -> Command:
    return Command(name, summary, f"{__name__}.{name.replace('-', '_')}", formats, tools)


# fmt: off
_GROUPS = {
    "Spend less context": (
        _row("budget", "Show what skills cost in context, and cut that with --apply"),
        _row("native-skills", "Switch Claude Code's listing to names only, or restore it",
             Tool("native_skills_bypass", "Have Claude Code list skills by name only, or restore that.",
                  "enabled dry_run", writes=True, required="enabled")),
        _row("migrate", "Move skills into the library",
             Tool("migrate", f"Move skills into the library. {PREVIEW_NOTE}",
                  "names exclude source apply copy link rollback force replace", pages="diff", writes=True)),
        _row("sync", _SYNC, Tool("sync_commands", f"{_SYNC}.", "dry_run", writes=True)),
        _row("archive", "Put unused skills away, or restore one",
             Tool("archive_idle", f"List idle skills, and archive those that are named. {PREVIEW_NOTE}",
                  "names restore apply", pages="candidates", writes=True)),
        _row("bind", "Choose up to three skills for the agent",
             Tool("get_binding", "Show the bound skills and their contract."),
             Tool("why", "Say why each bound skill is bound."),
             Tool("bind_skills", "Bind up to three skills.", "names scope reason clear", writes=True)),
        _row("contract", "Tell Claude Code and Cursor which skills are bound",
             Tool("write_host_contract", "Write the bound skills into CLAUDE.md and a Cursor rule.",
                  "dry_run", writes=True)),
    ),
    "Look skills up": (
        _row("list", "List the installed skills",
             Tool("list_skills", "List the skills, with their descriptions.", "namespace", pages="skills")),
        _row("show", "Show a skill, and what uses a skill, an agent, a command or a path"),
        _row("resolve", "Find a skill's path from its name",
             Tool("resolve_skill", "Find the path of a skill's SKILL.md from its name. Read that file next.",
                  "name", default=True)),
        _row("suggest", "Name the skills that fit a prompt",
             Tool("suggest_skills", "Name up to three skills that fit a request, or none.",
                  "prompt budget", default=True)),
        _row("eval", "Score `suggest` on your own prompts"),
        _row("read", "", Tool("read_skill", "Read the body of a skill.", "name", pages="body")),
        _row("estimate", "",
             Tool("estimate_tokens", "Estimate what skills cost in tokens.", "name names mode", pages="skills")),
        _row("rescan", "", Tool("refresh_index", _RESCAN), Tool("rescan_skills", _RESCAN)),
    ),
    "Connect": (
        _row("install", "Connect skilllint to a host"),
    ),
}
# fmt: on


@hookimpl
def skilllint_commands() -> list[Command]:
    return [command._replace(group=group) for group, commands in _GROUPS.items() for command in commands]
