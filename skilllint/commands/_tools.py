"""The MCP tools. Each is a command under another name, with some of its parameters on offer."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skilllint.api import Command, UsageError
from skilllint.documents.frontmatter import TRUE_WORDS
from skilllint.model.spelling import did_you_mean


class Tool(NamedTuple):
    """`pages` names the field of the result that is sent a part at a time when it is large."""

    module: str
    description: str
    arguments: str = ""
    pages: str | None = None
    writes: bool = False
    required: str = ""

    @property
    def command(self) -> Command:
        return Command(self.module, self.description, f"skilllint.commands.{self.module}")


DEFAULT_TOOLS = ("resolve_skill", "suggest_skills", "lint")
_PREVIEW = "It is a preview unless `apply` is true."

# fmt: off
TOOLS = {
    "resolve_skill": Tool("resolve", "Find the path of a skill's SKILL.md from its name. Read that file next.", "name"),
    "suggest_skills": Tool("suggest", "Name up to three skills that fit a request, or none.", "prompt budget"),
    "lint": Tool("check", "Find what is broken in the skills at some paths. Changes nothing.",
                 "paths select ignore target", pages="diagnostics"),
    "list_skills": Tool("list", "List the skills, with their descriptions.", "namespace", pages="skills"),
    "read_skill": Tool("read", "Read the body of a skill.", "name", pages="body"),
    "estimate_tokens": Tool("estimate", "Estimate what skills cost in tokens.", "name names mode", pages="skills"),
    "refresh_index": Tool("rescan", "Scan the roots again now."),
    "rescan_skills": Tool("rescan", "Scan the roots again now."),
    "get_binding": Tool("bind", "Show the bound skills and their contract."),
    "why": Tool("bind", "Say why each bound skill is bound."),
    "bind_skills": Tool("bind", "Bind up to three skills.", "names scope reason clear", writes=True),
    "write_host_contract": Tool("contract", "Write the bound skills into CLAUDE.md and a Cursor rule.",
                                "dry_run", writes=True),
    "doctor": Tool("doctor", "Check the installed skills. With `apply`, make the safe repairs.",
                   "name apply extra_roots", pages="skills", writes=True),
    "sync_commands": Tool("sync", "Write a slash command for each skill that Claude Code does not load.",
                          "dry_run", writes=True),
    "migrate": Tool("migrate", f"Move skills into the library. {_PREVIEW}",
                    "source apply copy link rollback force", pages="diff", writes=True),
    "rename_skill": Tool("rename", f"Rename a skill and the references to it. {_PREVIEW}",
                         "old new apply", pages="diff", writes=True),
    "archive_idle": Tool("archive", f"List idle skills, and archive those that are named. {_PREVIEW}",
                         "names restore apply", pages="candidates", writes=True),
    "native_skills_bypass": Tool("native_skills", "Have Claude Code list skills by name only, or restore that.",
                                 "enabled dry_run", writes=True, required="enabled"),
    "undo": Tool("undo", "Reverse the newest change, or list the changes.", "id list dry_run", writes=True),
}
# fmt: on


def chosen_tools(names: Iterable[str], environment: Mapping[str, str]) -> dict[str, Tool]:
    wanted = {name.strip() for name in names}
    for name in sorted(wanted - {"all", *TOOLS}):
        raise UsageError(f"There is no tool named `{name}`.{did_you_mean(name, TOOLS)}")
    switched_on = {name for name in TOOLS if environment.get(f"ENABLE_{name.upper()}", "").lower() in TRUE_WORDS}
    return {
        name: tool for name, tool in TOOLS.items() if "all" in wanted or name in {*DEFAULT_TOOLS, *wanted, *switched_on}
    }
